//! Shortening changes no meaning.

use super::workshop::{assert_prints, refusal};

#[test]
fn a_pattern_that_compares_stays_one() {
    let common = r#"
        const floor: char = ' ';
        const a: char = 'a';
        #[derive(PartialEq)] enum Step { stay, go }
        use Step::*;
        mod far { pub const LIMIT: char = 'z'; pub struct nothing; }
        use far::{nothing, LIMIT as last};
        macro_rules! constant { ($name:ident) => { const $name: char = 'm'; }; }
        constant!(middle);
        fn kind(symbol: char) -> u8 {
            const inner: char = 'i';
            match symbol { floor => 0, last => 1, middle => 2, inner => 3, other if other < 'c' => 4, _ => 5 }
        }
        pub fn report() {
            let (Upper, nothing) = (7, nothing);
            let step = match go { stay => "stay", go => "go" };
            println!("{:?} {step} {} {}", [' ', 'z', 'm', 'i', 'b', 'a', 'q'].map(kind), Upper, a);
        }"#;
    assert_prints(common, "[0, 1, 2, 3, 4, 4, 5] go 7 a");
}

#[test]
fn words_that_a_macro_or_an_attribute_reads_stay() {
    let common = r#"
        struct Flags { windows: bool, debug_assertions: bool, inline: u8, simd: u8 }
        #[no_mangle] pub extern "C" fn triple_it(value: u8) -> u8 { 3 * value }
        mod linked { extern "C" { pub fn triple_it(value: u8) -> u8; pub fn abs(value: i32) -> i32; } }
        fn abs() -> i32 { 1 }
        macro_rules! pick { (left $a:expr) => { 1 + $a }; ($other:ident $a:expr) => { 2 + $a }; }
        thread_local!(static counter: u8 = 4);
        #[inline]
        pub fn report() {
            let (debug_assertions, left, raw) = (cfg!(debug_assertions), 10, 5);
            let flags = Flags { windows: cfg!(any(windows, not(windows))), debug_assertions, inline: 1, simd: 2 };
            let linked = unsafe { (linked::triple_it(*&raw const raw), linked::abs(-2) + abs()) };
            let offset = std::mem::offset_of!(Flags, simd) < 4;
            println!("{} {} {} {linked:?} {offset}", flags.windows, flags.debug_assertions, pick!(left left));
            println!("{}", counter.with(|value| *value));
        }"#;
    assert_prints(common, "true true 11 (15, 3) true\n4");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_keywords_of_assembly_stay() {
    let common = r#"
        pub fn report() {
            let (mut inout, reg, options) = (2u64, 3u64, 1);
            unsafe { std::arch::asm!("add {0}, {more}", inout(reg) inout, more = in(reg) reg, options(nostack)) };
            println!("{}", inout + options);
        }"#;
    assert_prints(common, "6");
}

#[test]
fn values_are_dropped_in_the_same_order() {
    let common = r#"
        struct Loud(u8);
        impl Drop for Loud { fn drop(&mut self) { print!("{} ", self.0) } }
        impl Loud {
            fn spend(self, _second: Loud, _: Loud) -> u8 { self.0 + self.0 + self.0 + self.0 + self.0 + self.0 }
            fn boxed(self: Box<Self>, _kept: Loud) -> u8 { self.0 + self.0 + self.0 + self.0 + self.0 + self.0 }
        }
        pub fn report() {
            let _guard = Loud(6);
            let sum = Loud(1).spend(Loud(2), Loud(3)) + Box::new(Loud(4)).boxed(Loud(5));
            drop(_guard);
            println!("{sum}");
        }"#;
    assert_prints(common, "3 2 1 5 4 6 30");
}

#[test]
fn a_variable_may_share_its_name_with_anything_from_outside() {
    let common = r#"
        mod own { pub fn swap() -> u8 { 1 } pub fn take() -> u8 { 2 } pub const TAU: u8 = 3; pub struct Reverse; }
        mod globbed {
            use std::{cmp::*, f32::consts::*, mem::*};
            pub fn all() -> String {
                let min = min(4, 5);
                let take = take(&mut 6);
                format!("{} {} {} {:?} {}", min, take, TAU as u8, Reverse(7), inner::most())
            }
            mod inner { use super::*; pub fn most() -> u8 { let max = max(1, 8); max } }
        }
        fn in_a_block() -> u8 { let max = 1; { use std::cmp::*; max(2, 9) } }
        fn before_binding() -> usize { let size_of = size_of::<u16>(); let drop = { drop(1); size_of }; drop }
        fn same_as_type() -> u8 { let u8: u8 = 3; let str: &str = "ab"; u8 + str.len() as u8 }
        trait Wide { const MAX: u8; }
        impl Wide for bool { const MAX: u8 = 1; }
        const MAX: u8 = 4;
        struct Cell;
        fn most<Cell: Wide>() -> u8 { Cell::MAX + MAX }
        pub fn report() {
            let _ = (own::Reverse, Cell);
            println!("{} {}", globbed::all(), own::swap() + own::take() + own::TAU);
            println!("{} {} {} {}", in_a_block(), before_binding(), same_as_type(), most::<bool>());
        }"#;
    assert_prints(common, "4 6 6 Reverse(7) 8 6\n9 2 5 5");
}

#[test]
fn a_format_string_finds_its_names() {
    let common = r#"
        use std::fmt;
        const PLACES: usize = 1;
        struct Score(u8);
        impl fmt::Display for Score {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result { write!(out, "{}", self.0) }
        }
        impl Score { fn told(&self, prefix: &str) -> String { format!("{prefix}{self}") + prefix + &self.0.to_string() } }
        pub fn report() {
            let (r#match, r#plain, escaped, padding, größe, named) = (1, 2, 3, 3, 0.25, 4);
            println!("{match} {} \x7bescaped} {:0padding$} {größe:.PLACES$} {}", plain, 5, Score(6).told("s"));
            println!(concat!("{na", "med}"), named = named + 1);
        }"#;
    assert_prints(common, "1 2 3 005 0.2 s6s6\n5");
}

#[test]
fn the_commonest_words_are_abbreviated_across_macros_and_strings() {
    let statements =
        "total_so_far += captured_name.count_ones() + sum!(total_so_far, 1) % 2;".repeat(20);
    let common = format!(
        r#"macro_rules! sum {{ ($($term:expr),*) => {{{{ let total_so_far = 0; total_so_far $(+ $term)* }}}}; }}
        pub fn report() {{
            let (mut total_so_far, captured_name) = (0, 1u32);
            {statements}
            println!("{{captured_name}} {{}}", total_so_far);
        }}"#
    );
    let shortened = assert_prints(&common, "1 40");
    assert_eq!(
        ["total_so_far", "count_ones"].map(|word| shortened.matches(word).count()),
        [1, 1],
        "{shortened}"
    );
}

#[test]
fn a_debug_form_shows_the_real_names() {
    let common = r#"
        #[derive(Debug)] struct Target { column: u8, heading: Heading }
        #[cfg_attr(all(), derive(Debug))] enum Heading { North { paces: u8 } }
        pub fn report() { println!("{:?}", Target { column: 1, heading: Heading::North { paces: 2 } }); }"#;
    assert_prints(common, "Target { column: 1, heading: North { paces: 2 } }");
}

#[test]
fn a_debug_form_that_nothing_shows_keeps_no_name() {
    let common = r#"
        #[derive(Debug)] struct Quarry { column: u8 }
        pub fn report() { println!("{}", Err::<(), _>(Quarry { column: 1 }).unwrap_err().column); }"#;
    let shortened = assert_prints(common, "1");
    assert!(!shortened.contains("Quarry") && !shortened.contains("column"), "{shortened}");
}

#[test]
fn a_captured_name_is_shortened_and_keeps_its_place() {
    let common = r##"
        const SUFFIX: &str = "ms";
        pub fn report() {
            let (elapsed, digits) = (1.23456, 2);
            assert_eq!(digits, 2, "{elapsed}",);
            print!("{{{elapsed:.digits$}}} {:.*}{SUFFIX} {0} {} ", 3, elapsed, format!(r#""{elapsed}""#));
            println!("{{digits}} {digits}", digits = 9);
        }"##;
    let shortened = assert_prints(common, r#"{1.23} 1.235ms 3 "1.23456" {digits} 9"#);
    assert!(!shortened.contains("elapsed") && !shortened.contains("SUFFIX"), "{shortened}");
}

#[test]
fn a_function_that_a_macro_declares_hides_the_same_variables() {
    let common = r#"
        macro_rules! helpers { () => { fn a() -> u8 { 1 } fn later() -> u8 { 2 } }; }
        pub fn report() {
            let (first, later) = (|| 10, || 20);
            println!("{} {}", { helpers!(); first() + later() }, first() + later());
        }"#;
    assert_prints(common, "12 30");
}

#[test]
fn what_would_change_its_value_is_refused_at_its_line() {
    for (code, cause) in [
        ("print!(\"{}\", env!(\"HOME\"))", "`env!` reads a variable"),
        ("option_env!(\"SPEED\")", "`option_env!` reads a variable"),
        ("include_str!(concat!(\"a\", \".txt\"))", "`include_str!` is bundled only"),
        ("include_bytes!(\"absent.bin\")", "`include_bytes!` is bundled only"),
        ("module_path!()", "`module_path!` would have another value"),
        ("std::any::type_name::<u8>()", "`type_name` would have another value"),
        ("use std::any::{type_name as named}", "`type_name` would have another value"),
        ("std::panic::Location::caller()", "`caller` would have another value"),
        ("macro_rules! here { () => { line!() } }", "`line!` would have another value"),
        ("stringify!(1 + 2)", "`stringify!` would space"),
        ("macro_rules! text { ($it:expr) => { stringify!($it) } }", "`stringify!` would space"),
        ("#[path = \"x.rs\"] mod inner", "`mod` names a file from inside a function"),
    ] {
        let message =
            refusal(&[("common.rs", &format!("pub fn report() {{\n    {code};\n}}"))], "greedy");
        assert!(message.starts_with(&format!("src/common.rs:2: {cause}")), "{message}");
    }
}

#[test]
fn diagnostics_and_unused_code_are_not_refused() {
    let common = r#"
        macro_rules! show { ($value:expr) => { eprintln!("{}:{} {}", file!(), line!(), stringify!($value)) }; }
        pub fn unused() -> &'static str { env!("ABSENT") }
        pub fn report() { show!(1 + 2); println!("shown"); }"#;
    assert_prints(common, "shown");
}

#[test]
fn a_compiler_error_has_the_users_file_line_and_names() {
    let common = "pub struct Stakes;\nconst TEXT: &str = \"two\nlines\";\npub fn report() {\n    TEXT;\n    let count: u8 = Stakes;\n}";
    let message = refusal(&[("common.rs", common)], "greedy");
    assert!(
        message.contains("src/common.rs:6:21: error") && message.contains("found `Stakes`"),
        "{message}"
    );
}

#[test]
fn a_method_is_renamed_only_if_the_standard_library_has_none_like_it() {
    let common = r#"
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        struct Depth(u8);
        impl Depth { fn max(&self, _: Depth) -> Depth { Depth(0) } fn plunge(&self) -> u8 { self.0 } }
        trait Diver { const FATHOMS: u8; fn plunge(&self) -> u8 { Self::FATHOMS } }
        impl Diver for u8 { const FATHOMS: u8 = 6; }
        pub fn report() { println!("{} {} {}", Depth(1).max(Depth(2)).plunge(), (&Depth(1)).plunge(), u8::plunge(&0)); Depth::max(&Depth(1), Depth(2)); }"#;
    let shortened = assert_prints(common, "2 1 6");
    assert!(!shortened.contains("plunge") && !shortened.contains("FATHOMS"), "{shortened}");
}
