//! The peak memory of `pacbot` over a game on the largest maze. Linux alone tells it.

use pellet_league::arena::measure::{Sample, LARGEST_MAZE};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn peak_memory(strategy: &str, sample: &Sample) -> Option<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacbot"));
    let mut bot = command
        .args(["--strategy", strategy])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
    for input in &sample.inputs {
        bot.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        answers.next().expect("the bot answers each turn").unwrap();
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.id()));
    bot.wait().unwrap();
    status.ok()?.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}

fn main() {
    for strategy in ["greedy", "search"] {
        for league in [2, 4] {
            let name = format!("memory/{strategy}/league {league}");
            // As with the other benchmarks, a word on the command line picks by name.
            let mut words = std::env::args().skip(1).take_while(|word| !word.starts_with('-'));
            if words.all(|word| name.contains(&word)) {
                let peak = peak_memory(strategy, &Sample::new(league, LARGEST_MAZE));
                println!(
                    "{name:24} peak: {}",
                    peak.as_deref().unwrap_or("not told by this system")
                );
            }
        }
    }
}
