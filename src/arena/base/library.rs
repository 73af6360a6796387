//! This project's library as source: in a checkout, or the copy inside this program.

use include_dir::{include_dir, Dir};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// What a bot is made of, by its folder in a checkout. The arena's own code is left out.
static FOLDERS: [(&str, Dir); 5] = [
    ("src/bin", include_dir!("$CARGO_MANIFEST_DIR/src/bin")),
    ("src/common", include_dir!("$CARGO_MANIFEST_DIR/src/common")),
    ("src/pacman", include_dir!("$CARGO_MANIFEST_DIR/src/pacman")),
    ("src/tron", include_dir!("$CARGO_MANIFEST_DIR/src/tron")),
    (
        "src/arena/submit/bundle/stand_ins",
        include_dir!("$CARGO_MANIFEST_DIR/src/arena/submit/bundle/stand_ins"),
    ),
];

/// The files that this program's bots were built from, by their paths in a checkout. An edit to
/// a file of tests changes no bot, so those are left out.
pub(crate) static BUILT_IN_FILES: LazyLock<Vec<(PathBuf, &[u8])>> = LazyLock::new(|| {
    let mut files = vec![("src/lib.rs".into(), &include_bytes!("../../lib.rs")[..])];
    let mut waiting = Vec::from_iter(FOLDERS.iter().map(|(root, dir)| (Path::new(root), dir)));
    while let Some((root, dir)) = waiting.pop() {
        files.extend(dir.files().map(|file| (root.join(file.path()), file.contents())));
        waiting.extend(dir.dirs().map(|inner| (root, inner)));
    }
    files.retain(|(path, _)| !path.with_extension("").iter().any(|part| part == "tests"));
    files
});

/// The package's name is no sign, since a competitor may well change it.
pub(crate) fn is_checkout(folder: &Path) -> bool {
    ["Cargo.toml", "src/lib.rs", "src/bin/pacbot.rs"].iter().all(|file| folder.join(file).is_file())
}

/// The checkout that an absolute path lies in.
pub(crate) fn checkout_around(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| is_checkout(folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_planner_is_built_in_and_its_tests_are_not() {
        let has = |path: &str| {
            let path = Path::new("src/pacman/bot/search").join(path);
            assert!(Path::new(env!("CARGO_MANIFEST_DIR")).join(&path).is_file());
            BUILT_IN_FILES.iter().any(|(known, _)| *known == path)
        };
        assert_eq!(
            ["tour/mod.rs", "tour/tests.rs", "fog/tests/mod.rs"].map(has),
            [true, false, false]
        );
    }
}
