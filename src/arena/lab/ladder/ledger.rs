//! Runs a ladder: reads its file, takes in bots and other files, and plays on.

use super::book::{Book, Rules};
use super::pairing::round_at;
use super::round::{bookings, Booking};
use super::standings::Standings;
use crate::arena::base::{printable, Setup};
use crate::arena::lab::matches::{play_checked, seed_in_series, Entrant, Progress, Typed};
use crate::arena::lab::results::{read_results, GameResult, ResultsFile};
use crate::arena::lab::workers::in_parallel;
use crate::arena::run::{interrupt, BotSpec, Kit, PlayOptions};
use anyhow::{ensure, Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Without `--games`, this many for each bot.
const DEFAULT_GAMES_A_BOT: u64 = 100;

pub(crate) struct Ladder {
    kit: Kit,
    setup: Setup,
    book: Book,
    file: ResultsFile,
    typed: Typed,
    /// The bots that can play, by number.
    entrants: BTreeMap<usize, Entrant>,
    /// What the user should know.
    pub notes: Vec<String>,
}

impl Ladder {
    /// Opens the ladder's file, and adds to it the games of `others` that it lacks.
    pub fn open(kit: Kit, rules: Rules, path: &Path, others: &[PathBuf]) -> Result<Ladder> {
        let (mut book, mut notes) = (Book::new(rules), Vec::new());
        let mut file = ResultsFile::resume(path, |line| book.add(line).map(drop))?;
        if !others.is_empty() {
            // The games wait here, so that a bad file among them leaves the ladder as it was.
            let mut waiting =
                BufWriter::new(tempfile::tempfile().context("cannot make a temporary file")?);
            for other in others {
                notes.extend(read_results(other, |line| {
                    if book.add(line)? {
                        writeln!(waiting, "{line}")?;
                    }
                    Ok(())
                })?);
            }
            let mut waiting = waiting.into_inner()?;
            waiting.rewind()?;
            BufReader::new(waiting).lines().try_for_each(|line| file.append_line(&line?))?;
        }
        let setup = book.rules.setup()?;
        book.rules.league = setup.league;
        Ok(Ladder {
            kit,
            setup,
            book,
            file,
            typed: Typed::load(kit),
            entrants: BTreeMap::new(),
            notes,
        })
    }

    pub fn games(&self) -> u64 {
        self.book.games
    }

    /// The bots that can play.
    pub fn bots(&self) -> impl Iterator<Item = &BotSpec> {
        self.entrants.values().map(|entrant| &entrant.bot)
    }

    /// The `--seed` of the last game.
    pub fn series(&self) -> Option<i64> {
        self.book.last_series
    }

    /// Takes in a bot of the command line. One that has changed joins as a new version.
    pub fn enter(&mut self, bot: BotSpec, name: Option<&str>) -> Result<()> {
        let entrant = Entrant::new(&self.kit, &self.setup, bot)?;
        let (command, known) = (&entrant.bot.name, self.book.members.len());
        if let Err(cause) = self.typed.remember([&entrant.bot]) {
            self.notes.push(format!("`{command}` will play only when it is named: {cause:#}"));
        }
        let number = self.book.number(command, &entrant.fingerprint);
        let (earlier, new) = self.book.members.split_at(known);
        if new.iter().any(|new| earlier.iter().any(|member| member.command == new.command)) {
            self.notes.push(format!("`{command}` has changed, so it joins as a new version"));
        }
        if let Some(name) = name {
            self.book.members[number].name = name.to_owned();
        }
        self.entrants.insert(number, entrant);
        Ok(())
    }

    /// Lets the file's other bots play on, if the user has typed them and they have not changed.
    pub fn recall_others(&mut self) -> Result<()> {
        let commands = Vec::from_iter(self.book.members.iter().map(|it| it.command.clone()));
        let mut tried = BTreeSet::from_iter(self.entrants.keys().map(|&bot| &commands[bot]));
        for command in commands.iter().filter(|&command| tried.insert(command)) {
            let recalled = self.recall(command);
            interrupt::check()?;
            let note = |cause| format!("`{command}` is rated, but does not play: {cause:#}");
            self.notes.extend(recalled.err().map(note));
        }
        Ok(())
    }

    fn recall(&mut self, command: &str) -> Result<()> {
        let text = self.typed.allowed(command).context(
            "you have not named it in this folder; if you trust it, give it as a BOT once",
        )?;
        let entrant = Entrant::new(&self.kit, &self.setup, self.kit.bot(&text)?)?;
        let mut members = self.book.members.iter();
        let is_known =
            members.any(|member| member.command == command && entrant.is_same(&member.fingerprint));
        ensure!(is_known, "it has changed; name it to rate the new version");
        self.entrants.insert(self.book.number(command, &entrant.fingerprint), entrant);
        Ok(())
    }

    fn newcomers(&self) -> Vec<usize> {
        self.entrants.keys().copied().filter(|&bot| !self.book.table.has_met_any(bot)).collect()
    }

    /// The total to play to without `--games`. With no bot named, the file is only rated.
    pub fn default_games(&self) -> u64 {
        let for_all = DEFAULT_GAMES_A_BOT * self.book.members.len() as u64;
        let with_newcomers = self.games() + DEFAULT_GAMES_A_BOT * self.newcomers().len() as u64;
        if self.entrants.is_empty() {
            self.games()
        } else {
            for_all.max(with_newcomers)
        }
    }

    /// Fails unless this total lets every new bot be linked with the others.
    pub fn check_total(&self, total: u64) -> Result<()> {
        let (players, able, newcomers) =
            (self.setup.players, self.entrants.len(), self.newcomers());
        let unlinked = newcomers.len() - usize::from(newcomers.len() == able && able > 1);
        let needed = self.games() + (unlinked.div_ceil(players - 1) * players) as u64;
        let is_enough = unlinked == 0 || total + players as u64 > needed;
        ensure!(
            is_enough,
            "--games is the total, with the {} in the file, and {total} would leave a bot out; give at least {needed}",
            self.games()
        );
        let is_playable = able >= players || total <= self.games();
        let causes = String::from_iter(self.notes.iter().map(|note| format!("; {note}")));
        ensure!(
            is_playable,
            "a ladder needs {players} bots that can play, not {able}, so name more{causes}"
        );
        Ok(())
    }

    /// Plays whole seeds until the file has `total` games.
    pub fn play(
        &mut self,
        total: u64,
        series: i64,
        options: PlayOptions,
        jobs: usize,
    ) -> Result<()> {
        let turn_limit =
            options.turn_limit.or(self.book.last_turn_limit.map(Duration::from_millis));
        let (options, players) = (PlayOptions { turn_limit, ..options }, self.setup.players as u64);
        let active = Vec::from_iter(self.entrants.keys().copied());
        let names = Vec::from_iter(self.book.members.iter().map(|member| member.name.clone()));
        let mut progress = Progress::new(self.games(), total.max(self.games()));
        let mut position = self.book.last_position(series);
        while self.games() < total {
            let positions = round_at(position, active.len());
            position = positions.end;
            let mut round = bookings(&self.book, series, positions, &active, self.setup.players);
            let mut booked = self.games();
            round.retain(|booking| {
                booked += booking.missing_games;
                booked - booking.missing_games < total
            });
            let Ladder { kit, setup, book, file, entrants, .. } = self;
            let play_seed = |Booking { position, lineup, .. }| {
                let setup = Setup { seed: seed_in_series(series, position), ..*setup };
                let table = Vec::from_iter(lineup.iter().map(|bot| &entrants[bot]));
                let play_seat = |seat: usize| {
                    let (mut result, _) = play_checked(kit, &setup, &table, seat, &options)?;
                    (result.series, result.index) =
                        (Some(series), position.wrapping_mul(players) + seat as u64);
                    result.names = lineup.iter().map(|&bot| names[bot].clone()).collect();
                    Ok(result)
                };
                (0..setup.players).map(play_seat).collect::<Result<Vec<GameResult>>>()
            };
            in_parallel(jobs, round.into_iter(), play_seed, |results| {
                let mut fresh = Vec::new();
                for result in &results {
                    if book.add(&serde_json::to_string(result)?)? {
                        fresh.push(result.clone());
                    }
                }
                file.append(&fresh)?;
                let table = || printable(&results[0].names.join(" against "));
                progress.advance(fresh.len() as u64, table);
                Ok(ControlFlow::Continue(()))
            })?;
        }
        self.notes.extend(self.entrants.values().filter_map(Entrant::blind_spot));
        Ok(())
    }

    /// `None` until two different bots have met.
    pub fn standings(&self) -> Option<Standings> {
        Standings::new(&self.book, &self.setup)
    }
}
