//! Cuts the unreached parts out of the tree, which it walks in the order of their list.

use super::super::tokens::retain_imports;
use super::parts::parts;
use super::reach::reached;
use syn::{File, Item};

pub(crate) fn without_unreached(file: &File) -> File {
    // The first verdict is that of the root module.
    let mut verdicts = Verdicts(reached(&parts(file)).split_off(1).into_iter());
    let mut file = file.clone();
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
            Item::Impl(block) if block.trait_.is_none() => {
                block.items.retain(|_| self.keeps_next())
            }
            _ => {}
        }
        is_kept
    }
}
