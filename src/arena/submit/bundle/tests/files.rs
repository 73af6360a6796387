//! Code that names other files, or asks cargo.

use super::workshop::{assert_reports, refusal};

#[test]
fn a_comment_ends_with_its_line_in_a_file_of_bare_crs() {
    assert_reports(&[("common.rs", "// Old.\rpub fn report() { println!(\"a\rb\") }\r")], "a\nb");
}

#[test]
fn a_path_attribute_leads_where_rustc_goes() {
    let common = r#"
        #[path = "tables/fresh.rs"] mod values;
        mod inline { #[path = "other.rs"] pub mod named; }
        #[path = "tables"] mod folder { pub mod plain; }
        #[cfg_attr(test, path = "absent.rs")] #[cfg_attr(not(test), path = "tables/plain.rs")] mod chosen;
        mod only_tests;
        pub fn report() {
            println!("{} {} {} {} {}", values::IT, values::child::IT, inline::named::IT, folder::plain::IT, chosen::IT);
        }"#;
    let files = [
        ("common.rs", common),
        ("common/values.rs", "pub const IT: u8 = 0;"),
        ("common/only_tests.rs", "#![cfg(test)]\nmod absent;"),
        ("tables/fresh.rs", "#!/usr/bin/env rust\npub mod child; pub const IT: u8 = 1;"),
        ("tables/child.rs", "pub const IT: u8 = 2;"),
        ("common/inline/other.rs", "pub const IT: u8 = 3;"),
        ("tables/plain.rs", "pub const IT: u8 = 4;"),
    ];
    assert_reports(&files, "1 2 3 4 4");
}

#[test]
fn a_path_that_is_not_certain_is_refused() {
    for (module, cause) in [
        (
            "#[cfg_attr(unix, path = \"a.rs\")] mod it;",
            "src/common.rs:2: this path depends on the machine",
        ),
        ("#[path = \"absent.rs\"] mod it;", "src/common.rs:2: there is no file src/absent.rs"),
        ("#[path = \"common.rs\"] mod it;", "src/common.rs:2: the module `it` contains itself"),
        ("include!(\"common.rs\");", "src/common.rs includes itself"),
    ] {
        let message =
            refusal(&[("common.rs", &format!("pub fn report() {{}}\n{module}"))], "greedy");
        assert!(message.contains(cause) && message.len() < 100, "{message}");
    }
}

#[test]
fn included_files_and_cargos_variables_are_written_out() {
    let common = r#"include!("data/items.rs");
        macro_rules! column { () => { "own" }; }
        pub fn report() {
            print!("{} {} {:?} ", twice(), include!("data/sum.rs") * 2, std::include_bytes!("data/text.txt"));
            println!(concat!(env!("CARGO_PKG_NAME"), " {:?} {}:{} {}"), option_env!("CARGO_PKG_VERSION"), file!(), line!(), column!());
        }"#;
    let files = [
        ("common.rs", common),
        (
            "data/items.rs",
            "/// Docs.\nfn twice() -> String { include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/src/data/text.txt\")).trim().repeat(2) }",
        ),
        ("data/sum.rs", "1 + 2"),
        ("data/text.txt", "a\r\n"),
    ];
    assert_reports(&files, "aa 6 [97, 13, 10] my-own-bot Some(\"7.8.9\") src/common.rs:5 own");
}
