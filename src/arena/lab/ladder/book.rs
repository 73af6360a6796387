//! All that a ladder knows: its bots and its games.

use super::line::Line;
use crate::arena::base::{Game, Setup};
use crate::arena::lab::results::{Fingerprint, Spellings, Version, Versions};
use crate::arena::lab::stats::{Crosstable, Duel};
use anyhow::{ensure, Result};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

/// What all games of a ladder share. Whatever is left open comes from its first game.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub game: Game,
    pub league: Option<u8>,
    pub players: Option<usize>,
}

impl Rules {
    pub fn setup(self) -> Result<Setup> {
        Setup::new(self.game, self.league, self.players.unwrap_or(*self.game.players().start()), 0)
    }

    fn admit(&mut self, line: &Line) -> Result<()> {
        let way_out = "give each its own ladder";
        ensure!(line.game == self.game, "a game of {}, not of {}; {way_out}", line.game, self.game);
        self.league = self.league.or(line.league);
        if let Some((league, ours)) = line.league.zip(self.league) {
            ensure!(league == ours, "a game of league {league}, not of league {ours}; {way_out}");
        }
        let (players, ours) = (line.bots.len(), *self.players.get_or_insert(line.bots.len()));
        ensure!(players == ours, "a game of {players} players, not of {ours}; {way_out}");
        Ok(())
    }
}

/// One version of a bot.
pub(super) struct Member {
    pub command: String,
    pub fingerprint: Fingerprint,
    /// Its short name, or else its command.
    pub name: String,
    pub games: u64,
    /// By kind.
    pub faults: [u64; 3],
}

/// The first bots that met on a seed, in the order of their line.
pub(super) struct Meeting {
    pub lineup: Vec<usize>,
    /// The games on the seed.
    pub games: u64,
}

pub(super) struct Book {
    pub rules: Rules,
    /// A bot's number is its place here.
    pub members: Vec<Member>,
    pub table: Crosstable,
    pub games: u64,
    /// The `--turn-ms` of the games, and of the last one.
    pub turn_limits: BTreeSet<Option<u64>>,
    pub last_turn_limit: Option<u64>,
    pub last_series: Option<i64>,
    last_positions: HashMap<i64, u64>,
    meetings: HashMap<i64, Meeting>,
    spellings: Spellings,
    versions: Versions,
    numbers: HashMap<Version, usize>,
    hasher: RandomState,
    seen: HashSet<u64>,
}

impl Book {
    pub fn new(rules: Rules) -> Book {
        Book {
            rules,
            members: Vec::new(),
            table: Crosstable::default(),
            games: 0,
            turn_limits: BTreeSet::new(),
            last_turn_limit: None,
            last_series: None,
            last_positions: HashMap::new(),
            meetings: HashMap::new(),
            spellings: Spellings::default(),
            versions: Versions::default(),
            numbers: HashMap::new(),
            hasher: RandomState::new(),
            seen: HashSet::new(),
        }
    }

    /// The number of this version of a bot, which joins if it is new.
    pub fn number(&mut self, command: &str, fingerprint: &Fingerprint) -> usize {
        let command = self.spellings.usual(command);
        let version = self.versions.identify(command, self.rules.league, fingerprint);
        *self.numbers.entry(version).or_insert_with(|| {
            let (command, fingerprint) = (command.to_owned(), fingerprint.clone());
            self.members.push(Member {
                name: command.clone(),
                command,
                fingerprint,
                games: 0,
                faults: [0; 3],
            });
            self.members.len() - 1
        })
    }

    /// Counts a game, and tells whether it was new.
    pub fn add(&mut self, text: &str) -> Result<bool> {
        let line = Line::parse(text)?;
        self.rules.admit(&line)?;
        let bots = Vec::from_iter(
            line.bots.iter().zip(&line.fingerprints).map(|(bot, print)| self.number(bot, print)),
        );
        // A match of the same bots the other way round has the same games.
        let mut by_seat = bots.clone();
        by_seat.rotate_right(line.seat);
        let is_new =
            self.seen.insert(self.hasher.hash_one((line.seed, line.repeat, by_seat, line.turn_ms)));
        if is_new {
            self.count(&line, &bots);
        }
        if let Some(series) = line.series {
            let last = self.last_positions.entry(series).or_default();
            *last = (line.index / bots.len() as u64).max(*last);
            self.last_series = Some(series);
        }
        Ok(is_new)
    }

    fn count(&mut self, line: &Line, bots: &[usize]) {
        self.games += 1;
        let meeting = || Meeting { lineup: bots.to_vec(), games: 0 };
        self.meetings.entry(line.seed).or_insert_with(meeting).games += 1;
        self.turn_limits.insert(line.turn_ms);
        self.last_turn_limit = line.turn_ms;
        for (place, &bot) in bots.iter().enumerate() {
            let member = &mut self.members[bot];
            member.games += 1;
            if let Some(fault) = &line.faults[place] {
                member.faults[fault.kind as usize] += 1;
            }
            if let Some(name) = line.names.get(place) {
                member.name.clone_from(name);
            }
            for (other_place, &other) in bots[..place].iter().enumerate() {
                let order = line.scores[place].cmp(&line.scores[other_place]);
                self.table.add(Duel { seed: line.seed, bots: [bot, other], order });
            }
        }
    }

    /// The last position in a series whose seed has been played, or else the first.
    pub fn last_position(&self, series: i64) -> u64 {
        self.last_positions.get(&series).copied().unwrap_or(0)
    }

    pub fn meeting(&self, seed: i64) -> Option<&Meeting> {
        self.meetings.get(&seed)
    }

    /// A bot's name, with a number if others go by it too.
    pub fn label(&self, bot: usize) -> String {
        let name = &self.members[bot].name;
        let count =
            |members: &[Member]| members.iter().filter(|member| member.name == *name).count();
        match count(&self.members) {
            1 => name.clone(),
            _ => format!("{name} (version {})", count(&self.members[..=bot])),
        }
    }
}
