//! What the integration tests share.

// Each test binary uses its own part of this.
#![allow(dead_code, unused_imports)]

mod folder;
mod witness;

pub use folder::Folder;
pub use witness::{eventually, Witness};

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;

/// A time limit that no honest bot misses, however loaded the machine.
pub const PATIENT: [&str; 2] = ["--turn-ms", "60000"];

/// `pacarena`, with its built bots and its list of typed ones kept out of the user's home.
pub fn pacarena() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacarena"));
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// The stdout of a command that must succeed.
#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The message of a command that must refuse.
#[track_caller]
pub fn refuses(command: &mut Command) -> String {
    refusal(&command.output().unwrap())
}

/// The message of a refusal, which is one line on stderr and exit status 2.
#[track_caller]
pub fn refusal(output: &Output) -> String {
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
    message
}

/// Runs a command on a given stdin.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // A program that refuses its input need not read all of it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// A path under `tests/`.
pub fn test_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(relative)
}

/// A path as one word of a bot's command line.
pub fn quoted(path: impl AsRef<Path>) -> String {
    format!("'{}'", path.as_ref().to_str().unwrap().replace('\'', r"'\''"))
}

/// The command line of `tests/bots/mock.rs` with a script.
pub fn mock(script: &str) -> String {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let program = PROGRAM.get_or_init(|| {
        let (source, folder) = (test_path("bots/mock.rs"), Path::new(env!("CARGO_TARGET_TMPDIR")));
        let program = folder.join("mock.exe");
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if modified(&program) < modified(&source) {
            // Tests in other processes may be building it too.
            let workshop = tempfile::tempdir_in(folder).unwrap();
            let built = workshop.path().join("mock.exe");
            succeeds(Command::new("rustc").args(["--edition=2021", "-o"]).arg(&built).arg(source));
            fs::rename(built, &program).unwrap();
        }
        program
    });
    format!("{} {script}", quoted(program))
}

/// What one of our bots wrote on stderr, apart from its lines about the clock.
pub fn complaints(output: &Output) -> String {
    let is_routine =
        |line: &&str| line.starts_with("[pellet-league ") || line.starts_with("[late]");
    String::from_utf8_lossy(&output.stderr)
        .split_inclusive('\n')
        .filter(|it| !is_routine(it))
        .collect()
}
