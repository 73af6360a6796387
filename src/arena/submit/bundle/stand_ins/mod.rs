//! CodinGame has neither of the bots' crates, so a bundle takes these files as text. They are
//! compiled here only to be held against the real crates.

#[allow(dead_code)]
mod arrayvec;
#[allow(dead_code)]
mod fxhash;

use proptest::prelude::*;
use std::hash::BuildHasher;
use std::rc::Rc;

/// Applies numbered operations to a list, and describes every result and every state on the way.
macro_rules! transcript {
    ($list:ty, $operations:expr) => {{
        let (mut list, mut told) = (<$list>::new(), Vec::new());
        // Each item holds a share of this, which shows a leak or a double drop.
        let owner = Rc::new(());
        for &(operation, value) in $operations {
            let item = |value: usize| (value, Rc::clone(&owner));
            let (index, has_room) = (value % list.len().max(1), !list.is_full());
            let mut tell = |result: &dyn std::fmt::Debug| told.push(format!("{result:?}"));
            match operation {
                0 | 1 if has_room => list.push(item(value)),
                2 => tell(&list.try_push(item(value)).map_err(|error| error.element())),
                3 => tell(&list.pop()),
                4 if has_room => list.insert(value % (list.len() + 1), item(value)),
                5 if !list.is_empty() => tell(&list.remove(index)),
                6 if !list.is_empty() => tell(&list.swap_remove(index)),
                7 => list.truncate(value),
                8 => list.retain(|item| item.0 % 3 != value % 3),
                9 => list.extend((0..list.remaining_capacity().min(value)).map(item)),
                10 => list = list.into_iter().rev().take(value).collect(),
                11 => tell(&list.drain(index..list.len().min(index + 2)).next()),
                12 => tell(&(list.clone() == list, list.cmp(&<$list>::from_iter([item(value)])))),
                13 => list.sort(),
                14 => list.clear(),
                _ => {}
            }
            tell(&(&list, list.is_full(), Rc::strong_count(&owner)));
        }
        drop(list);
        (told, Rc::strong_count(&owner))
    }};
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_list_behaves_as_the_real_one(operations in prop::collection::vec((0..15, 0..10usize), 0..60)) {
        prop_assert_eq!(
            transcript!(arrayvec::ArrayVec<(usize, Rc<()>), 6>, &operations),
            transcript!(::arrayvec::ArrayVec<(usize, Rc<()>), 6>, &operations)
        );
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_hashes_are_the_real_ones(key: (u8, u16, i32, u64, usize, u128, bool, Vec<u8>, Vec<u16>, String)) {
        let real = crate::common::FxHashMap::<(), ()>::default();
        prop_assert_eq!(fxhash::FxBuildHasher::default().hash_one(&key), real.hasher().hash_one(&key));
    }
}

#[test]
#[should_panic(expected = "out of bounds")]
fn an_overfull_list_panics() {
    arrayvec::ArrayVec::<u8, 2>::from_iter([1, 2, 3]);
}
