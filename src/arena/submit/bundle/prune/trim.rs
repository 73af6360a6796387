//! Cuts the unreached parts out of the tree, which it walks in the order of their list.

use super::macros::Macros;
use super::parts::parts;
use super::reach::reached;
use crate::arena::submit::bundle::tokens::{retain_imports, Names};
use syn::{File, Item};

/// An import from one of the `foreign` crates stays if the program may need it.
pub(crate) fn without_unreached(mut file: File, foreign: &Names) -> File {
    let macros = Macros::of(&file);
    // The first verdict is that of the root module.
    let mut verdicts =
        Verdicts(reached(&parts(&file, &macros), &macros, foreign).split_off(1).into_iter());
    file.items.retain_mut(|item| verdicts.trim(item));
    file
}

struct Verdicts(std::vec::IntoIter<bool>);

impl Verdicts {
    fn keeps_next(&mut self) -> bool {
        self.0.next().expect("each part has a verdict")
    }

    /// Tells whether anything is left.
    fn trim(&mut self, item: &mut Item) -> bool {
        if let Item::Use(import) = item {
            return retain_imports(&mut import.tree, &mut |_| self.keeps_next());
        }
        let is_kept = self.keeps_next();
        match item {
            Item::Mod(module) => module
                .content
                .iter_mut()
                .for_each(|(_, items)| items.retain_mut(|it| self.trim(it))),
            Item::Impl(block) => block.items.retain(|_| self.keeps_next()),
            Item::Trait(block) => block.items.retain(|_| self.keeps_next()),
            _ => {}
        }
        is_kept
    }
}
