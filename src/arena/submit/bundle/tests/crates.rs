//! Small crates that trip other bundlers. Each is bundled in every form, built and run.

use super::workshop::*;
use crate::arena::submit::bundle::form::SIZE_LIMIT;
use crate::arena::submit::bundle::{Bundle, Program};

#[test]
fn globs_crate_names_and_every_module_layout_work() {
    let common = r#"
        mod flat;
        mod inline { pub mod r#type; }
        use self::{flat::deep::*, inline::r#type::*};
        use arrayvec::*;
        pub fn report() {
            let (arrayvec, my_own_bot) = (ArrayVec::<_, 2>::from_iter([ONE, two()]), 3);
            let fxhash = ::fxhash::FxHashSet::from_iter(arrayvec.clone());
            println!("{:?} {} {}", arrayvec, fxhash.len(), my_own_bot);
        }"#;
    let files = [
        ("common.rs", common),
        ("common/flat.rs", "pub mod deep;"),
        ("common/flat/deep/mod.rs", "pub const ONE: u8 = 1;"),
        ("common/inline/type.rs", "pub fn two() -> u8 { 2 }"),
    ];
    assert_reports(&files, "[1, 2] 2 3");
}

#[test]
fn files_as_windows_saves_them_keep_their_strings() {
    let common = "\u{feff}//! Docs.\r\npub fn report() {\r\n    let raw = r#\"a  \"b\" // c\r\n   d\"#;\r\n    \
                  println!(\"{raw}|e\r\n  /* f */ \\\r\n   é\");\r\n} // no final newline";
    assert_reports(&[("common.rs", common)], "a  \"b\" // c\n   d|e\n  /* f */ é");
}

#[test]
fn minifying_changes_no_meaning() {
    let common = r#"
        trait Limit { const C: i32; }
        impl Limit for u8 { const C: i32 = 9; }
        macro_rules! documented { ($text:expr, [$($item:expr,)*]) => {{ #[doc = $text] struct Unit; 0 $(+ $item)* }}; }
        pub fn report() {
            let (a, b, pointer) = (6, 3, &2);
            let (single,) = (a & &b,);
            let nested: Vec<Vec<(Result<u8, u8>,)>> = vec![vec![(Ok(1),)]];
            let found = 'outer: loop { break 'outer 1. .. 2.; };
            println!("{single} {} {} {} {nested:?} {found:?}", a / *pointer, a < <u8 as Limit>::C, a < -b);
            println!("{}", documented!("text", [1, 2,]));
        }"#;
    assert_reports(&[("common.rs", common)], "2 3 true false [[(Ok(1),)]] 1.0..2.0\n3");
}

#[test]
fn short_names_spare_what_the_standard_library_or_a_string_uses() {
    let common = r#"
        use std::{array::from_fn, cmp::Ordering};
        const EPSILON: f32 = 0.5;
        const LONG_CONSTANT: usize = 4;
        #[derive(Debug)]
        enum Heading { Left }
        struct Left;
        struct Cell { start: usize, long_field: usize, min: usize }
        impl Cell { fn long_field(&self) -> usize { self.long_field + 1 } }
        macro_rules! name_of { ($name:ident) => { stringify!($name) }; }
        pub fn report() {
            let (long_field, min, width, captured, quoted, format) = (1, 2, 3, 4, 5, 6);
            let cell = Cell { start: (7..8).start, long_field, min };
            let (_, len) = (Left, |items: &[u8]| items.len());
            let shared = std::cell::Cell::new(from_fn::<_, LONG_CONSTANT, _>(|index| index.min(cell.min)));
            println!("{captured:width$} {} {} {}", name_of!(quoted), quoted, format!("{}", format));
            println!("{} {} {:?} {:?}", cell.start, cell.long_field(), shared.get(), 0..len(&[1]));
            println!("{} {:?} {:?}", f32::EPSILON < EPSILON, Heading::Left, Ordering::Less);
        }"#;
    let [.., shortened] = assert_reports(
        &[("common.rs", common)],
        "  4 quoted 5 6\n7 2 [0, 1, 2, 2] 0..1\ntrue Left Less",
    );
    assert!(
        !shortened.contains("LONG_CONSTANT") && !shortened.contains("long_field:"),
        "{shortened}"
    );
}

#[test]
fn short_names_keep_variables_fields_and_functions_apart() {
    let common = r#"
        mod mem { pub fn take(line: u32) -> u32 { line + 1 } }
        mod shapes { pub const SIDE: u32 = 2; pub fn area(width: u32) -> u32 { width * SIDE } }
        use self::shapes::{self as figures, area, SIDE};
        #[derive(Clone, Copy)]
        struct Shape { area: u32, line: u32 }
        impl Shape {
            fn area(&self) -> u32 { area(self.area) }
            fn grown(mut self, a: u32) -> Shape { self.area += self.line * self.line + self.line + a; self.line = 0; self }
            fn all(&mut self) -> u32 { self.line += self.line + self.line; self.line + self.area() + self::area(self.area) }
        }
        pub fn report() {
            fn inner(total: u32) -> u32 { total + 1 }
            let (mut total, line, shapes) = (1, 2, 3);
            let list = vec![Shape { area: shapes, line }];
            let kind = match line { SIDE => "side", other => ["odd", "even"][other as usize % 2] };
            let sum = mem::take(std::mem::take(&mut total)) + inner(total) + figures::area(line!().min(1));
            println!("{kind} {} {} {}", sum, list[0].grown(1).area, Shape::all(&mut list[0].clone()));
        }"#;
    let [.., shortened] = assert_reports(&[("common.rs", common)], "side 5 10 18");
    assert!(!shortened.contains("shapes"), "{shortened}");
}

#[test]
fn tests_docs_and_unused_items_go_and_the_rest_stays() {
    let common = r#"
        #[cfg(test)] mod tests;
        #[cfg(all(unix, feature = "arena"))] mod missing;
        #[test] fn check() { "DROPPED"; }
        #[cfg(not(test))] const MODE: &str = "real";
        #[cfg(test)] const MODE: &str = "DROPPED";
        #[cfg(any(test, target_pointer_width = "64", target_pointer_width = "32"))] const BITS: &str = "wide";
        /// DROPPED
        pub struct Used;
        impl Used {
            #[cfg(test)] fn name() -> &'static str { "DROPPED" }
            #[cfg(not(test))] fn name() -> &'static str { "used" }
            pub fn recursive() -> &'static str { Self::recursive(); "DROPPED" }
        }
        pub struct Spare;
        impl Default for Spare { fn default() -> Self { panic!("DROPPED") } }
        pub fn report() { println!("{MODE} {BITS} {}", Used::name()); }"#;
    for text in assert_reports(&[("common.rs", common)], "real wide used") {
        assert!(
            !text.contains("DROPPED") && !text.contains("thinks") && !text.contains("ArrayVec"),
            "{text}"
        );
    }
}

#[test]
fn a_strategy_keeps_the_one_that_it_falls_back_on() {
    let (_root, sources) = checkout(&[("common.rs", "pub fn report() {}")]);
    let bundle = Bundle::fitted(&Program::new(&recipe(&sources, "search:ms=5")).unwrap());
    assert_eq!(output_of(&bundle), "search:ms=5 thinks, then grabs\n");
}

#[test]
fn a_strategy_that_borrows_from_another_does_not_take_all_of_it() {
    let borrower = "pub const STRATEGY: fn() -> String = || size_of::<super::Plan>().to_string();";
    let (_root, sources) =
        checkout(&[("common.rs", "pub fn report() {}"), ("pacman/bot/greedy.rs", borrower)]);
    let bundle = Bundle::fitted(&Program::new(&recipe(&sources, "greedy")).unwrap());
    assert!(!bundle.text.contains("thinks"), "{}", bundle.text);
    assert_eq!(output_of(&bundle), "greedy 0\n");
}

#[test]
fn the_most_readable_form_that_fits_is_taken() {
    let form_for = |statements: usize, name: &str| {
        let body = format!("\n{:>110}", format!("{name} += 1;")).repeat(statements);
        let (_root, sources) = checkout(&[(
            "common.rs",
            &format!("pub fn report() {{ let mut {name} = 0; {body} }}"),
        )]);
        Bundle::fitted(&Program::new(&recipe(&sources, "greedy")).unwrap()).form
    };
    let name = "n".repeat(90);
    assert_eq!([800, 1000, 1200].map(|statements| form_for(statements, &name)), FORMS);
}

#[test]
fn the_size_counts_utf16_units() {
    let common = format!("pub fn report() {{ print!(\"{}\"); }}", "🙂".repeat(SIZE_LIMIT / 2));
    let (_root, sources) = checkout(&[("common.rs", &common)]);
    let bundle = Bundle::fitted(&Program::new(&recipe(&sources, "greedy")).unwrap());
    assert!(!bundle.fits() && bundle.text.chars().count() < SIZE_LIMIT, "{bundle}");
}

#[test]
fn mistakes_name_their_cause() {
    for (common, preset, cause) in [
        ("pub fn report() {}", "serch", "no strategy \"serch\"; choose search or greedy"),
        ("mod absent;", "greedy", "neither src/common/absent.rs nor src/common/absent/mod.rs"),
        ("pub fn report() {", "greedy", "src/common.rs:1 is not valid Rust: a bracket"),
        ("pub fn report() { let; }", "greedy", "src/common.rs:1 is not valid Rust: expected"),
        ("pub fn report() { absent(); }", "greedy", "does not build"),
        ("pub fn report() { std::process::exit(2) }", "greedy", "does not start"),
    ] {
        let message = refusal(&[("common.rs", common)], preset);
        assert!(message.contains(cause) && !message.contains('\n'), "{message}");
    }
}
