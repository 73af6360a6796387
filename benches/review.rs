//! The time and the peak memory of `pacarena review`, and how well `whatif` bears out its findings.
//! Linux alone tells the memory.

use serde_json::Value;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const GAMES: usize = 200;
/// How often the folder is named: ten times the games should take no more memory.
const REPEATS: [usize; 2] = [1, 10];
/// These should take under five minutes on two cores.
const LOSSES: usize = 20;
const LARGEST_FALLS: usize = 10;
/// In parts of the win chance.
const TOLERANCE: f64 = 0.2;
const LEAST_GAIN: f64 = 0.1;
const JUDGE: &str = "search:work=50";
const POLL: Duration = Duration::from_millis(5);

fn pacarena(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pacarena"));
    command.args(words.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn keep_games(words: &str, folder: &Path) {
    let words = format!("match pacman {words} --seed 1 --records");
    assert!(pacarena(&words).arg(folder).status().unwrap().success());
}

fn peak_memory(process: u32) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}

fn measure(name: &str, command: &mut Command) {
    let (started, mut child, mut peak) = (Instant::now(), command.spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        peak = peak_memory(child.id()).or(peak);
        std::thread::sleep(POLL);
    }
    assert!(child.wait().unwrap().success());
    let (seconds, peak) =
        (started.elapsed().as_secs_f64(), peak.unwrap_or("not told by this system".into()));
    println!("{name}  time: {seconds:.2} s  peak: {peak}");
}

fn quick(scratch: &Path) {
    let folder = &scratch.join("games");
    keep_games(&format!("search:work=5 search:work=6 --games {GAMES} --keep-wins"), folder);
    for repeats in REPEATS {
        let (games, folders) = (GAMES * repeats, vec![folder; repeats]);
        measure(&format!("review/quick/{games} games"), pacarena("review --quick").args(&folders));
        let mut with_pages = pacarena("review --quick --work 1 --html");
        with_pages.arg(scratch.join("pages")).args(&folders);
        measure(&format!("review/quick/{games} games with pages"), &mut with_pages);
    }
}

fn losses(scratch: &Path) {
    let (folder, output) = (scratch.join("losses"), scratch.join("reviews.jsonl"));
    keep_games(&format!("search:work=50 search:work=70 --games {}", 3 * LOSSES), &folder);
    let mut losses = Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    losses.sort();
    let mut command = pacarena("review --jobs 2 --json");
    command.args(&losses[..LOSSES]).stdout(File::create(&output).unwrap());
    measure(&format!("review/{LOSSES} losses"), &mut command);
    let lines = std::fs::read_to_string(output).unwrap();
    let reviews: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    check_falls(&reviews);
    check_advice(&reviews);
}

/// A hundred games each way from one turn of a reviewed game, on seeds that the review has not used.
fn whatif(review: &Value, turn: &Value, answer: Option<&str>) -> Value {
    let mut command = pacarena(&format!("whatif --json --seed 2 --turn {turn} --player"));
    command.args([&review["player"].to_string(), review["record"].as_str().unwrap(), JUDGE]);
    command.args(answer.map(|answer| format!("--answer={answer}"))).stdout(Stdio::piped());
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// At least eight should be confirmed, and none should be a rise.
fn check_falls(reviews: &[Value]) {
    let mut falls = Vec::from_iter(reviews.iter().flat_map(|review| {
        review["turning_points"].as_array().unwrap().iter().map(move |fall| (review, fall))
    }));
    falls.sort_by(|(_, a), (_, b)| number(&a["change"]).total_cmp(&number(&b["change"])));
    falls.truncate(LARGEST_FALLS);
    let (mut confirmed, mut rises) = (0, 0);
    for &(review, fall) in &falls {
        let before = number(&whatif(review, &fall["turn"], None)["changed"]["score"]);
        let change = number(&whatif(review, &fall["last_turn"], None)["played"]["score"]) - before;
        println!(
            "  a change of {:.2} was reported, and {change:.2} found",
            number(&fall["change"])
        );
        confirmed += usize::from((change - number(&fall["change"])).abs() <= TOLERANCE);
        rises += usize::from(change > 0.0);
    }
    let count = falls.len();
    println!("review/{count} largest falls  within 20 points: {confirmed}  rises: {rises}");
}

/// An order should gain in at least a third of the losses.
fn check_advice(reviews: &[Value]) {
    let advised = Vec::from_iter(reviews.iter().filter(|review| !review["advice"].is_null()));
    let gains = |review: &Value| {
        let result = whatif(review, &review["advice"]["turn"], review["advice"]["order"].as_str());
        number(&result["changed"]["difference"]) >= LEAST_GAIN
    };
    let (named, gaining) = (advised.len(), advised.into_iter().filter(|it| gains(it)).count());
    println!("review/better orders  named: {named}  gain 10 points or more: {gaining}");
}

fn main() {
    // As with the other benchmarks, a word on the command line picks by name.
    let words = Vec::from_iter(std::env::args().skip(1).take_while(|word| !word.starts_with('-')));
    let is_wanted = |name: &str| words.iter().all(|word| name.contains(word));
    let scratch = tempfile::tempdir().unwrap();
    if is_wanted("review/quick") {
        quick(scratch.path());
    }
    if is_wanted("review/losses") {
        losses(scratch.path());
    }
}
