use super::*;
use std::fs;
use std::path::PathBuf;

/// A record with every kind of line of version 1, which must open in every later release.
const VERSION_1: &str = "tests/fixtures/record-version-1.txt";

fn in_package(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn without(text: &str, unwanted: impl Fn(&str) -> bool) -> String {
    text.split_inclusive('\n').filter(|line| !unwanted(line)).collect()
}

/// The games were recorded under CodinGame's published referee. `RECORDED_GAMES` may name another
/// folder of such.
#[test]
fn recorded_games_come_back_from_seed_and_answers() {
    let folder = std::env::var_os("RECORDED_GAMES")
        .map_or_else(|| in_package("tests/fixtures/games"), PathBuf::from);
    let paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    assert!(paths.len() >= 12);
    for path in paths {
        let text = read(&path);
        let answers = without(&text, |line| line.starts_with("0>") || line.starts_with("1>"));
        let replayed = parse_record(&answers, kit)
            .unwrap_or_else(|error| panic!("{}: {error:#}", path.display()));
        assert!(replayed.to_string() == text, "{} differs", path.display());
    }
}

#[test]
fn version_1_opens_with_all_that_it_holds() {
    let record = load_record(&in_package(VERSION_1)).unwrap();
    assert_eq!(record.to_string(), read(&in_package(VERSION_1)));
    assert_eq!(record.names, ["greedy", "./bot --fast"]);
    assert_eq!(record.turns[0][1].reply.stderr, "thinking\n");
    assert!(record.turns[0][1].reply.time.is_some());
    let faults = kit(record.setup.game).outcome(&record).unwrap().faults;
    assert_eq!(
        faults[1].as_ref().unwrap().to_string(),
        "crash in turn 2: it ended with exit status 3"
    );
    assert_eq!(faults[0], None);
}

#[test]
fn a_record_reads_the_same_as_people_save_it() {
    let text = read(&in_package(VERSION_1));
    let clean = parse_record(&text, kit).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for saved in [
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.lines().map(|line| format!("  {}\n\n", line.trim_end())).collect(),
        text.trim_end().replace("seed ", "Seed \t "),
        text.replace("scores", "version 1\nweather fine\n0%unknown\nscores"),
    ] {
        let path = folder.path().join("game.txt");
        fs::write(&path, saved).unwrap();
        assert_eq!(load_record(&path).unwrap(), clean);
    }
}

#[test]
fn a_broken_record_is_refused_with_its_cause() {
    let text = read(&in_package(VERSION_1));
    for (broken, cause) in [
        (String::new(), "not a record"),
        ("{\"frames\": []}".into(), "line 1: this is not a record"),
        (text[..text.len() / 2].into(), "cut short"),
        (text[..text.rfind(' ').unwrap()].into(), "cut short"),
        (without(&text, |line| line.starts_with("1!")), "player 1 has no answer for turn 2"),
        (text.replace("league 4", "league 5"), "leagues 1 to 4, not 5"),
        (text.replace("league 4", "game chess"), "line 1: expected the name of one of our games"),
        (text.replace("league 4\n", ""), "no line `league N`"),
        (text.replace("seed 7", "seed 7.5"), "line 2: expected a seed"),
        (text.replace("seed 7", "seed 8"), "not the game that its seed and answers give"),
        (text.replace("seed 7", "version 2\nseed 7"), "needs a later release"),
        (text.replace("scores ", "scores 1"), "but the answers give"),
        (text.replace("scores", "0<WAIT 0\nscores"), "player 0 has answers left"),
        (text.replace("scores", "1@-1\nscores"), "expected a time"),
        (text.repeat(2), "a file holds one game"),
    ] {
        let error = format!("{:#}", parse_record(&broken, kit).unwrap_err());
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(33 << 20).unwrap();
    assert!(load_record(file.path())
        .unwrap_err()
        .to_string()
        .ends_with("larger than the limit of 32 MB"));
}
