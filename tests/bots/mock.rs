//! A scripted Pac-Man player for testing the arena. It carries out its arguments in order, and then
//! exits.
//!
//!     wait[=N]      reads N turns, or all of them, and answers each with an empty line
//!     read          reads a turn
//!     say=TEXT      writes a line; `part=TEXT` leaves out the line break
//!     log=TEXT      writes a line to stderr
//!     replay=FILE   answers each turn with the file's next line
//!     sleep=MS      `hang` sleeps for ten minutes
//!     exit=STATUS   `panic` and `abort` are the other ways to end
//!     flood=TEXT    writes that line for ever; `endless` writes one line for ever
//!     noise         floods stderr, from now on
//!     hold=FILE     locks the file for as long as it lives, and then writes to it
//!     child=FILE    leaves a child behind that holds the file, and its pipes
//!     daemon=FILE   the same, in a process group of its own

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

fn line() -> String {
    io::stdin().lines().next().unwrap_or_else(|| process::exit(0)).unwrap()
}

/// Reads a line that ends in a count, and then that many lines.
fn skip_list() {
    let count: usize = line().split(' ').last().unwrap().parse().unwrap();
    (0..count).for_each(|_| drop(line()));
}

fn main() {
    let mut is_first = true;
    let mut read = || {
        if std::mem::take(&mut is_first) {
            skip_list();
        }
        line();
        skip_list();
        skip_list();
    };
    let mut held = Vec::new();
    for action in env::args().skip(1) {
        let (verb, value) = action.split_once('=').unwrap_or((&action, ""));
        let mut answer = |text: &str| {
            read();
            println!("{text}");
        };
        match verb {
            "wait" => (0..value.parse().unwrap_or(u32::MAX)).for_each(|_| answer("")),
            "replay" => fs::read_to_string(value).unwrap().lines().for_each(answer),
            "read" => read(),
            "say" => println!("{value}"),
            "part" => write!(io::stdout(), "{value}").and_then(|()| io::stdout().flush()).unwrap(),
            "log" => eprintln!("{value}"),
            "sleep" | "hang" => thread::sleep(Duration::from_millis(value.parse().unwrap_or(600_000))),
            "exit" => process::exit(value.parse().unwrap()),
            "panic" => panic!("out of pellets"),
            "abort" => process::abort(),
            "flood" => repeat(io::stdout(), &format!("{value}\n")),
            "endless" => repeat(io::stdout(), "x"),
            "noise" => drop(thread::spawn(|| repeat(io::stderr(), "noise\n"))),
            "hold" => {
                let mut file = File::create(value).unwrap();
                file.lock().and_then(|()| file.write_all(b"held")).unwrap();
                held.push(file);
            }
            "child" | "daemon" => {
                let mut child = Command::new(env::current_exe().unwrap());
                #[cfg(unix)]
                if verb == "daemon" {
                    std::os::unix::process::CommandExt::process_group(&mut child, 0);
                }
                child.args([&format!("hold={value}"), "hang"]).spawn().unwrap();
                while !fs::metadata(value).is_ok_and(|file| file.len() > 0) {
                    thread::sleep(Duration::from_millis(1));
                }
            }
            _ => panic!("unknown action {action}"),
        }
    }
}

fn repeat(mut out: impl Write, text: &str) {
    let block = text.repeat(4096);
    while out.write_all(block.as_bytes()).is_ok() {}
}
