//! Gathering the imports changes no meaning.

use super::workshop::assert_prints;

#[test]
fn every_import_still_leads_to_its_item() {
    let common = r#"
        mod far {
            mod deep {
                pub const CEILING: u8 = 1;
                pub fn plain() -> u8 { 2 }
                pub fn qualified() -> u8 { 3 }
                pub fn aliased() -> u8 { 4 }
                pub fn in_body() -> u8 { 5 }
                pub enum Mood { Calm = 6 }
                pub struct Wrapped(pub(in super::super) u8);
                pub struct Twin;
                impl Twin { pub const ORDINAL: u8 = 8; }
                #[cfg(any(unix, windows))] pub fn present() -> u8 { 9 }
            }
            pub use deep::{aliased, in_body, plain, present, qualified, Mood, Twin, Wrapped, CEILING};
            #[cfg(not(any(unix, windows)))] pub mod absent { pub fn missing() {} }
        }
        mod other { pub trait Twin { const ORDINAL: u8 = 10; } impl Twin for u8 {} }
        mod binds { pub fn next(given: u8) -> u8 { match given { CEILING => CEILING + 1 } } }
        mod counts {
            struct Counter;
            struct Item(u8);
            impl Iterator for Counter { type Item = Item; fn next(&mut self) -> Option<Item> { Some(Item(12)) } }
            pub mod child {
                use super::Counter;
                use crate::common::other::Twin;
                pub fn both() -> u8 { Counter.next().unwrap().0 + u8::ORDINAL }
            }
        }
        use counts::child::both;
        use far::{aliased as renamed, plain, present, Mood::*, Twin, Wrapped, CEILING};
        #[cfg(not(any(unix, windows)))] use far::absent::missing;
        pub fn report() {
            use far::in_body;
            #[cfg(not(any(unix, windows)))] missing();
            let all = [CEILING, plain(), far::qualified(), renamed(), in_body(), Calm as u8, Wrapped(7).0];
            all.iter().for_each(|each| print!("{each} "));
            println!("{} {} {} {}", Twin::ORDINAL, present(), binds::next(10), both());
        }"#;
    let shortened = assert_prints(common, "1 2 3 4 5 6 7 8 9 11 22");
    assert!(shortened.contains("private_interfaces"), "there is no hub: {shortened}");
}

#[test]
fn a_glob_brings_no_private_trait() {
    let common = r#"
        mod tools {
            trait Hidden: Sized { fn len(self) -> usize { 99 } }
            impl Hidden for Vec<u8> {}
            pub fn inside() -> usize { vec![1u8].len() }
        }
        use tools::{inside, *};
        pub fn report() { println!("{} {}", inside(), vec![1u8].len()); }"#;
    assert_prints(common, "99 1");
}
