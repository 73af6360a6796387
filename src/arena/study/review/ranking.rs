//! The causes of many games, by the chance that they cost the user's bot.

use super::report::Report;
use super::story::Kind;
use super::turning_points::TurningPoint;
use crate::arena::base::{printable, Game, Table};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// A ranking for each field, in the order in which they were met.
#[derive(Default)]
pub(crate) struct Rankings(Vec<Ranking>);

/// What games must share to be ranked together. The rivals may differ, as they do online.
#[derive(PartialEq)]
struct Field {
    game: Game,
    league: Option<u8>,
    players: usize,
    /// The one in the user's seat.
    bot: Option<String>,
}

/// It keeps totals alone, so its size does not grow with the games.
pub(super) struct Ranking {
    field: Field,
    /// Those that were not won, then the wins, which are the control.
    games: [u32; 2],
    tallies: BTreeMap<Kind, Tally>,
}

#[derive(Default)]
struct Tally {
    /// In the same two groups: the games that have the cause, and all that it cost.
    games: [u32; 2],
    costs: [f64; 2],
    worst: Case,
}

/// One turning point of a cause.
#[derive(Default)]
pub(super) struct Case {
    /// A case from a game that was not won is worse than any from a win.
    badness: (bool, f64),
    command: String,
    /// Its address in the game's page, if there is one.
    pub link: Option<String>,
}

impl Rankings {
    /// `page` is the name of the game's page.
    pub fn add(&mut self, report: &Report, page: Option<&str>) {
        let setup = report.record.setup;
        let bot = report.bot(report.seat.player).map(str::to_owned);
        let field = Field { game: setup.game, league: setup.league, players: setup.players, bot };
        let place = self.0.iter().position(|it| it.field == field).unwrap_or_else(|| {
            self.0.push(Ranking { field, games: [0; 2], tallies: BTreeMap::new() });
            self.0.len() - 1
        });
        self.0[place].add(report, page);
    }

    pub fn games(&self) -> u32 {
        self.0.iter().flat_map(|ranking| ranking.games).sum()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Ranking> {
        self.0.iter()
    }
}

impl Ranking {
    fn add(&mut self, report: &Report, page: Option<&str>) {
        let is_win = report.share() == 1.0;
        let (group, mut kinds) = (usize::from(is_win), BTreeSet::new());
        self.games[group] += 1;
        for point in report.own_points() {
            let tally = self.tallies.entry(point.cause.kind).or_default();
            tally.games[group] += u32::from(kinds.insert(point.cause.kind));
            tally.costs[group] -= point.change;
            let badness = (!is_win, -point.change);
            if badness >= tally.worst.badness {
                let link = page.map(|page| point_address(page, point));
                tally.worst = Case { badness, command: report.explain_command(point), link };
            }
        }
    }

    pub fn title(&self) -> String {
        let ([others, wins], Field { game, league, players, bot }) = (self.games, &self.field);
        let bot = bot.as_deref().unwrap_or("the bot");
        let place = match league {
            Some(league) => format!("{game}, league {league}"),
            None => format!("{game} with {players} players"),
        };
        let games = if others == 1 { "game" } else { "games" };
        format!("What cost {bot} the most in {place}: {others} {games} lost or drawn, {wins} won")
    }

    pub fn headings(&self) -> Vec<String> {
        let figures = self.groups().flat_map(|it| [["in losses", "in wins"][it], "win % lost"]);
        ["cause"].into_iter().chain(figures).chain(["the worst case"]).map(String::from).collect()
    }

    /// The causes, costliest first, each with its worst case.
    pub fn rows(&self) -> Vec<(Vec<String>, &Case)> {
        let mut tallies = Vec::from_iter(&self.tallies);
        tallies.sort_by(|(_, a), (_, b)| {
            b.costs[0].total_cmp(&a.costs[0]).then(b.costs[1].total_cmp(&a.costs[1]))
        });
        let rows = tallies.into_iter().map(|(kind, tally)| {
            let mut row = vec![kind.name()];
            for group in self.groups() {
                let games = self.games[group];
                let cost = 100.0 * tally.costs[group] / f64::from(games);
                row.extend([format!("{} of {games}", tally.games[group]), format!("{cost:.1}")]);
            }
            row.push(tally.worst.command.clone());
            (row, &tally.worst)
        });
        rows.collect()
    }

    fn groups(&self) -> impl Iterator<Item = usize> + '_ {
        (0..2).filter(|&group| self.games[group] > 0)
    }
}

/// The address of a turn in a page, with the mind of a player and the choices of its pac.
pub(super) fn address(page: &str, turn: usize, player: usize, pac: Option<usize>) -> String {
    let pac = pac.map(|pac| format!("&pac={pac}")).unwrap_or_default();
    format!("{page}#turn={turn}&belief={player}{pac}")
}

pub(super) fn point_address(page: &str, point: &TurningPoint) -> String {
    address(page, point.turn(), point.player, point.cause.pac)
}

impl fmt::Display for Rankings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|ranking| {
            let rows = ranking.rows().into_iter().map(|(cells, _)| cells);
            let table = Table::flush_left([ranking.headings()].into_iter().chain(rows));
            writeln!(out, "{}\n{table}", printable(&ranking.title()))
        })
    }
}
