//! What `main` cannot reach goes, and what acts without being named stays.

use super::workshop::{assert_reports, refusal};

#[test]
fn a_name_keeps_only_the_item_that_it_leads_to() {
    let common = r#"
        mod wanted { pub fn score() -> u8 { 1 } pub const LIMIT: u8 = 2; }
        mod spare { pub fn score() -> &'static str { "DROPPED" } pub const LIMIT: &str = "DROPPED"; }
        use wanted::*;
        struct Left;
        struct Right;
        impl Left { fn new() -> Left { Left } fn len(&self, _: u8) -> &str { "DROPPED" } }
        impl Right { fn new() -> &'static str { "DROPPED" } }
        trait Unused { fn speak(&self) -> &str { "DROPPED" } }
        impl Unused for Left {}
        type Unnamed = [u8; "DROPPED".len()];
        macro_rules! record { ($name:ident) => { struct $name; impl $name { fn label() -> u8 { 3 } } }; }
        mod records { record!(DROPPED); }
        pub fn report() { let _ = (Left::new(), Right, Vec::<u8>::with_capacity(1).len()); println!("{}", score() + LIMIT); }"#;
    for text in assert_reports(&[("common.rs", common)], "3") {
        assert!(!text.contains("DROPPED"), "{text}");
    }
}

#[test]
fn a_module_that_nothing_imports_goes_with_its_traits_and_globs() {
    let common = r#"
        mod unused {
            use std::ops::*;
            pub trait Measured { fn len(&self) -> &str { "DROPPED" } }
            impl Measured for u8 {}
            pub struct Wide;
            impl Not for Wide { type Output = &'static str; fn not(self) -> &'static str { "DROPPED" } }
        }
        macro_rules! getter { ($name:ident) => { fn $name(&self) -> u32 { 9 } }; }
        mod made { pub trait Counted { getter!(count_ones); } impl Counted for &u8 {} }
        use made::Counted;
        pub fn report() { println!("{} {}", "ab".len(), (&&7u8).count_ones()); }"#;
    for text in assert_reports(&[("common.rs", common)], "2 9") {
        assert!(!text.contains("DROPPED"), "{text}");
    }
}

#[test]
fn what_acts_without_being_named_stays() {
    let common = r#"
        use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
        static CALLS: AtomicUsize = AtomicUsize::new(0);
        mod counting {
            use std::alloc::{GlobalAlloc, Layout, System};
            struct Counting;
            unsafe impl GlobalAlloc for Counting {
                unsafe fn alloc(&self, it: Layout) -> *mut u8 { super::CALLS.fetch_add(1, super::SeqCst); System.alloc(it) }
                unsafe fn dealloc(&self, at: *mut u8, it: Layout) { System.dealloc(at, it) }
            }
            #[cfg_attr(not(test), global_allocator)] static ALLOCATOR: Counting = Counting;
        }
        pub struct Guard;
        pub struct Made;
        fn never_called() { impl Drop for Guard { fn drop(&mut self) { print!("dropped ") } } }
        macro_rules! loud { ($type:ty) => { impl Drop for $type { fn drop(&mut self) { print!("made ") } } }; }
        mod far { loud!(super::Made); }
        pub fn report() { drop((Guard, Made)); println!("{}", CALLS.load(SeqCst) > 0); }"#;
    assert_reports(&[("common.rs", common)], "dropped made true");
}

#[test]
fn every_way_to_reach_a_member_is_seen() {
    let common = r#"
        mod things {
            pub struct Thing<T>(pub T);
            impl<T> Thing<T> { pub fn fish() -> u8 { 1 } pub fn aliased() -> u8 { 2 } pub fn local() -> u8 { 3 } }
            impl Thing<u8> { pub fn pieced() -> u8 { 4 } pub fn clone(&self) -> u8 { Self::FIVE } const FIVE: u8 = 5; }
            pub type Alias = Thing<u8>;
            pub trait Double { fn double(&self) -> u8; }
            impl Double for u8 { fn double(&self) -> u8 { 2 * self } }
            impl dyn Double { pub fn again(&self) -> u8 { 2 * self.double() } }
            pub mod prelude { pub use super::Double as _; pub use std::fmt::Write; }
            pub fn deep() -> u8 { 7 }
        }
        use things::prelude::*;
        #[macro_export] macro_rules! call { ($type:ty, $name:ident) => { <$type>::$name() }; }
        fn imported() -> u8 { use self::things as stuff; stuff::deep() }
        fn pieced() -> u8 { crate::call!(things::Thing<u8>, pieced) }
        pub fn report() {
            type Near = things::Alias;
            let all = [things::Thing::<u8>::fish(), things::Alias::aliased(), Near::local(), pieced()];
            let mut text = String::new();
            write!(text, "{} {} {}", things::Thing(0).clone(), 3.double(), imported()).unwrap();
            println!("{all:?} {text} {}", (&2u8 as &dyn things::Double).again());
        }"#;
    assert_reports(&[("common.rs", common)], "[1, 2, 3, 4] 5 6 7 8");
}

#[test]
fn a_macro_or_a_local_import_keeps_no_namesake_in_another_module() {
    let common = r#"
        mod far {
            pub fn near() -> u8 { 1 }
            pub fn report() -> &'static str { "DROPPED" }
            pub mod deep { pub fn near() -> &'static str { "DROPPED" } pub fn total() -> &'static str { "DROPPED" } }
        }
        macro_rules! twice { ($it:expr) => { 2 * $it }; }
        pub fn report() { use std::ops::Add; let total = twice!(far::near()); println!("{}", total.add(1)); }"#;
    for text in assert_reports(&[("common.rs", common)], "3") {
        assert!(!text.contains("DROPPED"), "{text}");
    }
}

#[test]
fn a_path_that_a_macro_pieces_together_is_followed() {
    let common = r#"
        mod far { pub mod a { pub fn one() -> u8 { 1 } pub fn two() -> u8 { 2 } } pub mod b { pub fn three() -> u8 { 3 } } }
        mod rules {
            macro_rules! call { ($name:ident) => { far::a::$name() }; }
            pub(crate) use call as invoke;
        }
        macro_rules! define { ($name:ident, $module:ident) => { macro_rules! $name { ($it:ident) => { far::$module::$it() }; } }; }
        define!(made, a);
        macro_rules! open { () => { use far::b::*; }; }
        fn first() -> u8 { rules::invoke!(one) }
        fn second() -> u8 { made!(two) }
        fn third() -> u8 { open!(); three() }
        pub fn report() { println!("{} {} {}", first(), second(), third()); }"#;
    assert_reports(&[("common.rs", common)], "1 2 3");
}

#[test]
fn a_member_of_an_own_trait_goes_unless_it_is_named() {
    let common = r#"
        trait Bot { fn act(&self) -> u8; fn tell(&self) -> &str { "DROPPED" } fn needed(&self); const SIZE: u8; }
        fn only_for_telling() -> &'static str { "DROPPED" }
        impl Bot for u8 { fn act(&self) -> u8 { Self::SIZE } fn tell(&self) -> &str { only_for_telling() } fn needed(&self) {} const SIZE: u8 = 1; }
        fn inside() { impl Bot for i8 { fn act(&self) -> u8 { 2 } fn needed(&self) {} const SIZE: u8 = 0; } }
        pub fn report() { println!("{} {}", 0u8.act(), 0i8.act()); }"#;
    for text in assert_reports(&[("common.rs", common)], "1 2") {
        assert!(!text.contains("DROPPED"), "{text}");
    }
}

#[test]
fn a_crate_that_the_arena_lacks_is_refused_only_where_it_is_needed() {
    let unused = "mod training { use serde::Serialize; fn save() { serde_json::to_string(&1); } }";
    assert_reports(
        &[("common.rs", &format!("{unused} pub fn report() {{ println!(\"1\") }}"))],
        "1",
    );
    for (code, name) in [
        ("pub fn report() { serde_json::to_string(&1); }", "serde_json"),
        ("use rayon::prelude::*; pub fn report() { [1].par_iter(); }", "rayon"),
        ("use smallvec::smallvec; pub fn report() { smallvec![1]; }", "smallvec"),
        ("#[macro_use] extern crate lazy_static; pub fn report() {}", "lazy_static"),
    ] {
        let message = refusal(&[("common.rs", code)], "greedy");
        assert!(
            message.starts_with(&format!("src/common.rs:1: the arena has no crate `{name}`")),
            "{message}"
        );
    }
}
