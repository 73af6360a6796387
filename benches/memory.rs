//! The peak memory of the bots over a game, in Pac-Man on the largest maze. Linux alone tells it.

use pellet_league::arena::measure::{Sample, TronSample, LARGEST_MAZE};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn peak_memory(program: &str, strategy: &str, inputs: &[String]) -> Option<String> {
    let mut bot = Command::new(program)
        .args(["--strategy", strategy])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
    for input in inputs {
        bot.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        answers.next().expect("the bot answers each turn").unwrap();
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.id()));
    bot.wait().unwrap();
    status.ok()?.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}

fn report(case: &str, program: &str, inputs: impl Fn() -> Vec<String>) {
    for strategy in ["greedy", "search"] {
        let name = format!("memory/{strategy}/{case}");
        // As with the other benchmarks, a word on the command line picks by name.
        let mut words = std::env::args().skip(1).take_while(|word| !word.starts_with('-'));
        if words.all(|word| name.contains(&word)) {
            let peak = peak_memory(program, strategy, &inputs());
            println!("{name:32} peak: {}", peak.as_deref().unwrap_or("not told by this system"));
        }
    }
}

fn main() {
    for league in [2, 4] {
        let inputs = || Sample::new(league, LARGEST_MAZE).inputs;
        report(&format!("league {league}"), env!("CARGO_BIN_EXE_pacbot"), inputs);
    }
    for players in [2, 4] {
        let inputs = || TronSample::new(players).inputs;
        report(&format!("tron/{players} drones"), env!("CARGO_BIN_EXE_tronbot"), inputs);
    }
}
