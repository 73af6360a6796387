//! Finding the files that hold a command's code: programs, scripts, classes, and what those name.
//!
//! It goes by the text alone. Other arguments are left out, since the bot may write them.

use crate::arena::base::read_text;
use std::collections::HashSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The endings of sources that are run as they are, or built by the command that runs them.
const SCRIPTS: &[&str] = &[
    "py", "js", "mjs", "cjs", "ts", "rb", "lua", "pl", "pm", "php", "java", "sh", "bash", "bat",
    "ps1", "awk", "c", "cc", "clj", "cpp", "cs", "d", "dart", "fsx", "go", "groovy", "hs", "jl",
    "kt", "kts", "ml", "r", "R", "rs", "scala", "swift",
];
const BINARIES: [&str; 7] = ["class", "jar", "dll", "exe", "so", "pyc", "wasm"];
/// The word after one of these is code, whatever its name.
const INTERPRETERS: [&str; 10] =
    ["sh", "bash", "dash", "zsh", "python", "pypy", "node", "ruby", "perl", "lua"];
/// A line with one of these words may name a module without its ending.
const IMPORTS: [&str; 6] = ["import", "from", "require", "require_relative", "use", "-m"];
const MAX_FILES: usize = 500;
const MAX_SCRIPT_MEGABYTES: u64 = 4;

/// The code of a command, in the order found. Programs on the `PATH` count only if there is no
/// other: an interpreter differs from machine to machine while the bot does not.
pub(crate) fn code_of(words: &[String]) -> Vec<PathBuf> {
    let mut search =
        Search { roots: vec![PathBuf::new()], found: Vec::new(), targets: HashSet::new() };
    search.add(Some(PathBuf::from(&words[0])));
    search.read_words(&Vec::from_iter(words.iter().map(String::as_str)));
    // A word may be a command line itself, as after `sh -c`.
    search.read_line(&words.join(" "), "py");
    let mut next = 0;
    while let Some(path) = search.found.get(next).cloned() {
        search.read_file(&path.canonicalize().unwrap_or(path));
        next += 1;
    }
    if search.found.is_empty() {
        return words.iter().flat_map(|word| word.split_whitespace()).filter_map(on_path).collect();
    }
    search.found
}

pub(crate) fn on_path(program: &str) -> Option<PathBuf> {
    let name = format!("{}{EXE_SUFFIX}", program.strip_suffix(EXE_SUFFIX).unwrap_or(program));
    let folders = env::var_os("PATH").filter(|_| !program.contains(std::path::is_separator))?;
    env::split_paths(&folders).map(|folder| folder.join(&name)).find(|path| path.is_file())
}

struct Search {
    /// Where a name is looked for: the working folder, class paths, and the folders of scripts.
    roots: Vec<PathBuf>,
    /// As they are named, so that a link that is turned to another version shows as a change.
    found: Vec<PathBuf>,
    /// The files that those names lead to.
    targets: HashSet<PathBuf>,
}

impl Search {
    fn add(&mut self, path: Option<PathBuf>) {
        let Some(path) = path.filter(|path| path.is_file() && self.found.len() < MAX_FILES) else {
            return;
        };
        if path.canonicalize().is_ok_and(|target| self.targets.insert(target)) {
            self.found.push(path);
        }
    }

    fn add_root(&mut self, folder: &Path) {
        if folder.is_dir() && !self.roots.iter().any(|root| root == folder) {
            self.roots.push(folder.to_owned());
        }
    }

    /// The latest root is the nearest to the file being read.
    fn locate(&self, name: &str) -> Option<PathBuf> {
        self.roots.iter().rev().map(|root| root.join(name)).find(|path| path.is_file())
    }

    fn read_file(&mut self, path: &Path) {
        let text = || read_text(path, MAX_SCRIPT_MEGABYTES).unwrap_or_default();
        if ending(path) == "class" {
            names(&text()).for_each(|name| self.add(self.locate(&format!("{name}.class"))));
        } else if is_script(path) {
            self.add_root(path.parent().unwrap_or(path));
            let module_ending = Some(ending(path)).filter(|end| !["", "sh", "bash"].contains(end));
            let is_comment = |line: &&str| line.starts_with('#') || line.starts_with("//");
            for line in text().lines().map(str::trim).filter(|line| !is_comment(line)) {
                self.read_line(line, module_ending.unwrap_or("py"));
            }
        }
    }

    fn read_line(&mut self, line: &str, module_ending: &str) {
        let words = Vec::from_iter(names(line));
        self.read_words(&words);
        let Some(start) = words.iter().position(|word| IMPORTS.contains(word)) else { return };
        let modules = Vec::from_iter(words[start + 1..].iter().map(|name| module_path(name)));
        for module in &modules {
            // As in `from package import module`.
            for stem in [module.clone(), format!("{}/{module}", modules[0])] {
                for inner in ["", "/__init__", "/__main__", "/index"] {
                    self.add(self.locate(&format!("{stem}{inner}.{module_ending}")));
                }
            }
        }
    }

    fn read_words(&mut self, words: &[&str]) {
        let mut is_java = false;
        for (place, &word) in words.iter().enumerate() {
            let before = place.checked_sub(1).map_or("", |place| words[place]);
            is_java |= ["java", "kotlin", "scala"].contains(&program_name(before));
            if before == "cd" || ["-cp", "-classpath", "--class-path"].contains(&before) {
                for entry in env::split_paths(word) {
                    self.add_root(&entry);
                    self.add(Some(entry));
                }
            } else if is_java {
                self.add(self.locate(&format!("{}.class", word.replace('.', "/"))));
            }
            let is_run = INTERPRETERS.contains(&program_name(before));
            let is_named_code =
                SCRIPTS.iter().chain(&BINARIES).any(|end| *end == ending(word.as_ref()));
            // In a script, a bare word is more likely a variable than a program in this folder.
            if is_run || is_named_code || word.contains('/') {
                // What stands before the slash may be a variable, as in `$HERE/bot`.
                let path = self.locate(word).or_else(|| self.locate(word.split_once('/')?.1));
                self.add(path.filter(|path| is_run || is_named_code || is_program(path)));
            }
        }
    }
}

/// The runs of a text that could name a file, a class or a flag.
fn names(text: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || "_-+./\\:$".contains(symbol);
    text.split(move |symbol| !is_in_name(symbol)).filter(|name| !name.is_empty())
}

/// `.package.module` as `package/module`. A name with a slash is a path already.
fn module_path(name: &str) -> String {
    if name.contains('/') {
        name.to_owned()
    } else {
        name.trim_start_matches('.').replace('.', "/")
    }
}

/// A compiled program has a zero among its first bytes.
fn is_script(path: &Path) -> bool {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(256).read_to_end(&mut head)).is_ok()
        && !head.contains(&0)
}

fn ending(path: &Path) -> &str {
    path.extension().and_then(OsStr::to_str).unwrap_or_default()
}

/// `python` for `/usr/bin/python3.12`.
fn program_name(word: &str) -> &str {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).trim_end_matches(".exe");
    name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.')
}

/// Some file systems call every file executable, and the system's own programs are no bot's.
#[cfg(unix)]
fn is_program(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    let is_executable = path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0);
    let is_of_system = path.starts_with("/usr/bin") || path.starts_with("/bin");
    is_executable && !is_of_system && !["log", "txt", "csv", "json"].contains(&ending(path))
}

/// Elsewhere a program is known by its ending.
#[cfg(not(unix))]
fn is_program(_: &Path) -> bool {
    false
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn code_is_followed_through_wrappers_imports_and_classes() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for (name, text) in [
            ("bot.py", "import sys, helper\nfrom plans import deep\n# import unused\nunused = 1"),
            ("helper.py", "import bot"),
            ("plans/deep.py", ""),
            ("unused.py", ""),
            ("bot.js", "const { a } = require('./part');"),
            ("part.js", ""),
            ("bot.go", ""),
            ("run", "exec \"$(dirname \"$0\")/native\" > \"$HERE/game.log\""),
            ("native", "\0"),
            ("game.log", ""),
            ("out/my/Main.class", "\0\u{1}my/Main$Plan\u{1}\u{7}java/lang/Object"),
            ("out/my/Main$Plan.class", "\0"),
            ("out/my/Other.class", "\0"),
        ] {
            fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
            fs::write(root.join(name), text).unwrap();
        }
        fs::set_permissions(root.join("native"), fs::Permissions::from_mode(0o755)).unwrap();
        for (command, code) in [
            ("python3 -u @/bot.py --log @/game.log", "bot.py helper.py plans/deep.py"),
            ("node @/bot.js", "bot.js part.js"),
            ("go run @/bot.go", "bot.go"),
            ("nice -n 5 @/native", "native"),
            ("sh -c 'cd @ && ./native'", "native"),
            ("bash @/run", "run native"),
            ("java -cp @/out my.Main", "out/my/Main.class out/my/Main$Plan.class"),
        ] {
            let words = shell_words::split(&command.replace('@', root.to_str().unwrap())).unwrap();
            assert_eq!(
                code_of(&words),
                Vec::from_iter(code.split(' ').map(|name| root.join(name))),
                "{command}"
            );
        }
    }
}
