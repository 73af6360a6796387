//! A user with a home folder, a token and a stand-in site.

use crate::server::{ok, Server};
use crate::support::{pacarena, succeeds};
use serde_json::{json, Value};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const TOKEN: &str = "cgp_stand0in0token";
pub const PUZZLE: &str = "GET /puzzles/spring-challenge-2020";
pub const BATTLES: &str = "GET /puzzles/spring-challenge-2020/battles";
pub const PROGRESS: &str = "GET /puzzles/spring-challenge-2020/progress";

pub struct Site {
    pub server: Server,
    pub home: TempDir,
}

impl Site {
    pub fn logged_out() -> Site {
        let site = Site { server: Server::start(), home: TempDir::new().unwrap() };
        site.set_league("Gold");
        site
    }

    pub fn new() -> Site {
        let site = Site::logged_out();
        fs::create_dir_all(site.token_path().parent().unwrap()).unwrap();
        fs::write(site.token_path(), format!("{TOKEN}\n")).unwrap();
        site
    }

    pub fn set_league(&self, league: &str) {
        let languages =
            json!([{ "id": "Python3", "name": "Python 3" }, { "id": "Rust", "name": "Rust" }]);
        self.server.on(PUZZLE, [ok(json!({ "league": league, "languages": languages }))]);
    }

    pub fn token_path(&self) -> PathBuf {
        self.home.path().join(".config/codingame/token")
    }

    /// `pacarena online` with the words of `arguments`, at this site.
    pub fn online(&self, arguments: &str) -> Command {
        self.online_at(&self.server.url, arguments)
    }

    pub fn online_at(&self, api: &str, arguments: &str) -> Command {
        let mut command = pacarena();
        command
            .args(["online", "--api", api, "--token-file"])
            .arg(self.token_path())
            .args(arguments.split_whitespace());
        command.current_dir(&self.home);
        command
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.home.path().join(path)).unwrap()
    }

    /// The sorted names of the files in a folder of the home.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.home.path().join(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }
}

/// A game played here, and its log as the API would give it.
pub struct Played {
    pub log: Value,
    pub scores: [u32; 2],
    /// The record's lines sent and answered.
    pub moves: Vec<String>,
}

pub fn moves(record: &str) -> Vec<String> {
    let is_move =
        |line: &&str| ["0<", "0>", "1<", "1>"].iter().any(|start| line.starts_with(start));
    record.lines().filter(is_move).map(str::to_owned).collect()
}

impl Played {
    pub fn new(id: u64, league: u8, my_seat: usize, rival: &str) -> Played {
        let folder = TempDir::new().unwrap();
        let game = format!("play pacman greedy greedy --league {league} --seed {id} --turn-ms 60000 --record game.txt");
        succeeds(pacarena().args(game.split(' ')).current_dir(&folder));
        let record = fs::read_to_string(folder.path().join("game.txt")).unwrap();
        let answers = record
            .lines()
            .filter_map(|line| line.split_once('<'))
            .filter(|(player, _)| player.len() == 1);
        let frames = answers.map(
            |(player, text)| json!({ "agent": player.parse::<u8>().unwrap(), "stdout": text }),
        );
        let score = |seat: usize| {
            record.lines().last().unwrap().split(' ').nth(1 + seat).unwrap().parse().unwrap()
        };
        let scores: [u32; 2] = [0, 1].map(score);
        let agents = [0, 1].map(|index| match index == my_seat {
            true => json!({ "index": index, "name": "Alice", "me": true }),
            false => json!({ "index": index, "name": rival }),
        });
        let log = json!({
            "game_id": id,
            "game_options": format!("seed={id}"),
            "agents": agents,
            "frames": Vec::from_iter([json!({ "frame": 0 })].into_iter().chain(frames)),
            "scores": scores.map(f64::from),
            "ranking": if scores[0] >= scores[1] { [0, 1] } else { [1, 0] },
        });
        Played { log, scores, moves: moves(&record) }
    }
}
