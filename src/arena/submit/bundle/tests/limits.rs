//! A source that is too deep or too large is refused, and one just within the limits is bundled.

use super::workshop::{checkout, recipe, refusal, FORMS};
use crate::arena::submit::bundle::{with_deep_stack, Bundle, Program};

/// Each kind of chain with about this many links, as the body of a function.
fn chains(links: usize) -> Vec<String> {
    let nested = |cost, open: &str, core: &str, close: &str| {
        [&open.repeat(links / cost), core, &close.repeat(links / cost)].concat()
    };
    vec![
        nested(1, "1 + ", "1", ""),
        nested(1, "a = ", "1", ""),
        nested(2, "", "a", ".b()"),
        nested(1, "", "a", "[0]"),
        nested(1, "", "a", "?"),
        nested(1, "", "1", " as u8"),
        nested(1, "-", "1", ""),
        nested(1, "return ", "1", ""),
        nested(3, "|a, b| ", "1", ""),
        nested(3, "if a {} else ", "{}", ""),
        format!("let a: {};", nested(1, "&", "u8", "")),
        format!("let a: {};", nested(3, "fn() -> ", "u8", "")),
        format!("let a: {};", nested(2, "Vec<", "u8", ">")),
        format!("let a: {};", nested(4, "Of<u8, ", "u8", ", u8>")),
        format!("use {};", nested(2, "std::", "b", "")),
    ]
}

fn in_function(body: &str) -> String {
    format!("pub fn report() {{ {body} }}")
}

#[test]
fn every_kind_of_depth_is_refused_with_its_limit() {
    for chain in chains(2_100) {
        let message = refusal(&[("common.rs", &in_function(&chain))], "greedy");
        assert!(
            message.starts_with("src/common.rs:1: ") && message.contains("limit of 2000"),
            "{message}"
        );
    }
    for (open, close) in [("(", ")"), ("[", "]"), ("{", "}"), ("vec![", "]")] {
        let body = open.repeat(3_000) + &close.repeat(3_000);
        let message = refusal(&[("common.rs", &in_function(&body))], "greedy");
        assert!(message.contains("limit of 128"), "{message}");
    }
}

#[test]
fn a_source_at_the_limits_overflows_no_stack() {
    let brackets = "{".repeat(127) + &"}".repeat(127);
    let (_root, sources) =
        checkout(&[("common.rs", &in_function(&(chains(1_980).join(";") + &brackets)))]);
    let forms = with_deep_stack(|| {
        let program = Program::new(&recipe(&sources, "greedy"))?;
        Ok(FORMS.map(|form| Bundle::new(&program, form).text.matches("return").count()))
    });
    assert!(forms.unwrap()[..2] == [1_980; 2]);
}

#[test]
fn long_lists_are_not_deep() {
    let body = format!(
        "let _ = [{}]; match 1 {{ {} _ => {{}} }} {}",
        "-1 << 2, ".repeat(1_000),
        "a if a < 1 => {} ".repeat(1_000),
        "if 1 < 2 {} ".repeat(1_000)
    );
    let (_root, sources) =
        checkout(&[("common.rs", &("/// Docs.\n".repeat(2_100) + &in_function(&body)))]);
    Program::new(&recipe(&sources, "greedy")).unwrap();
}

#[test]
fn too_many_bytes_or_files_are_refused_with_the_limit() {
    let (large, half) = (" ".repeat(3 << 20), " ".repeat(1 << 20));
    let many = "include!(\"a.rs\");".repeat(50);
    let dense = "1+".repeat(400_000);
    for (files, cause) in [
        (&[("common.rs", &*dense)][..], "limit of 300000 words"),
        (&[("common.rs", &large)], "src/common.rs takes its crate past the limit of 2 MB"),
        (&[("common.rs", "mod a; mod b;"), ("common/a.rs", &half), ("common/b.rs", &half)], "2 MB"),
        (&[("common.rs", "const A: &[u8] = include_bytes!(\"a\");"), ("a", &large)], "2 MB"),
        (
            &[("common.rs", &many), ("a.rs", &many.replace("a.rs", "b.rs")), ("b.rs", "")],
            "2000 files",
        ),
    ] {
        let message = refusal(files, "greedy");
        assert!(message.contains(cause), "{message}");
    }
}
