//! Cuts the unreached parts out of the tree, which it walks in the order of their list.

use super::parts::parts;
use super::reach::reached;
use syn::{File, Item, UseTree};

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
            return self.trim_import(&mut import.tree);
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

    fn trim_import(&mut self, tree: &mut UseTree) -> bool {
        match tree {
            UseTree::Path(path) => self.trim_import(&mut path.tree),
            UseTree::Group(group) => {
                let mut branches = Vec::from_iter(std::mem::take(&mut group.items));
                branches.retain_mut(|branch| self.trim_import(branch));
                group.items = branches.into_iter().collect();
                !group.items.is_empty()
            }
            _ => self.keeps_next(),
        }
    }
}
