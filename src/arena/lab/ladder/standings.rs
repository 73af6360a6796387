//! A ladder's result, as text, as JSON and as a page.

use super::book::Book;
use crate::arena::base::{printable, Setup, Table};
use crate::arena::lab::page::{IntervalPlot, Page};
use crate::arena::lab::results::are_heavy;
use crate::arena::lab::stats::{Estimate, Fit, HeadToHead};
use anyhow::Result;
use serde::Serialize;
use std::fmt;

const CROSSTABLE_TITLE: &str =
    "Who beats whom: each row's score against each column, in percent, and the games";

#[derive(Serialize)]
pub(crate) struct Standings {
    #[serde(skip)]
    title: String,
    games: u64,
    series: Option<i64>,
    /// From the strongest on.
    bots: Vec<Row>,
    /// The neighbours whose order is not clear yet.
    undecided: Vec<Undecided>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    command: String,
    elo: f64,
    low: f64,
    high: f64,
    games: u64,
    timeouts: u64,
    crashes: u64,
    illegal: u64,
    /// Its results against each of `bots`.
    against: Vec<Option<HeadToHead>>,
}

#[derive(Serialize)]
struct Undecided {
    above: String,
    below: String,
    lead: Estimate,
}

impl Standings {
    pub(super) fn new(book: &Book, setup: &Setup) -> Option<Standings> {
        let mut order =
            Vec::from_iter((0..book.members.len()).filter(|&bot| book.table.has_met_any(bot)));
        let is_linked = book.table.linked_with(*order.first()?).len() == order.len();
        let ratings = Fit::new(&book.table, book.members.len()).ratings(&book.table);
        order.sort_by(|&a, &b| ratings.elo(b).value.total_cmp(&ratings.elo(a).value));
        let bots =
            Vec::from_iter(order.iter().map(|&bot| Row::new(book, bot, ratings.elo(bot), &order)));
        let neighbours = order.windows(2).map(|pair| Undecided {
            above: book.label(pair[0]),
            below: book.label(pair[1]),
            lead: ratings.lead([pair[0], pair[1]]),
        });
        let undecided = neighbours.filter(|pair| pair.lead.sign().is_none()).collect();
        let mut warnings = Vec::from_iter(bots.iter().filter_map(Row::warning));
        if !is_linked {
            warnings.push(
                "No games link some of these bots with the others; play more to compare them"
                    .into(),
            );
        }
        if book.turn_limits.len() > 1 {
            warnings.push("These games had different --turn-ms".into());
        }
        let league = setup.league.map(|league| format!(", league {league}")).unwrap_or_default();
        let title =
            format!("{}{league}, {} players: {} games", setup.game, setup.players, book.games);
        Some(Standings {
            title,
            games: book.games,
            series: book.last_series,
            bots,
            undecided,
            warnings,
        })
    }

    fn ratings_table(&self) -> Table {
        let headings =
            ["#", "bot", "Elo", "low", "high", "games", "timeouts", "crashes", "illegal"];
        let mut table = Table::new(&headings).with_figures_in(2..headings.len());
        for (rank, row) in (1..).zip(&self.bots) {
            let elos = [row.elo, row.low, row.high].map(|elo| format!("{:+}", elo.round() as i64));
            let counts =
                [row.games, row.timeouts, row.crashes, row.illegal].map(|count| count.to_string());
            table.row([format!("{rank}"), row.name.clone()].into_iter().chain(elos).chain(counts));
        }
        table
    }

    fn crosstable(&self) -> Table {
        let ranks = Vec::from_iter((1..=self.bots.len()).map(|rank| rank.to_string()));
        let headings =
            Vec::from_iter(["#", "bot"].into_iter().chain(ranks.iter().map(String::as_str)));
        let mut table = Table::new(&headings).with_figures_in(2..headings.len());
        let score =
            |it: HeadToHead| format!("{:.0} ({})", 100.0 * it.points() / it.games(), it.games());
        for (rank, row) in ranks.iter().zip(&self.bots) {
            let cells = row.against.iter().map(|tally| tally.map_or("-".into(), score));
            table.row([rank.clone(), row.name.clone()].into_iter().chain(cells));
        }
        table
    }

    /// What the ratings leave open or rest on.
    fn remarks(&self) -> Vec<String> {
        let open = |Undecided { above, below, lead }: &Undecided| {
            format!("Cannot yet tell `{above}` from `{below}`: its lead is {lead} Elo")
        };
        let all_clear =
            self.undecided.is_empty().then(|| "Each bot is clearly above the next".to_owned());
        self.undecided.iter().map(open).chain(all_clear).chain(self.warnings.clone()).collect()
    }

    pub fn page(&self) -> Result<Page> {
        let mut page = Page::new(&self.title);
        let rating = |row: &Row| {
            (row.name.clone(), Estimate { value: row.elo, low: row.low, high: row.high })
        };
        let (x_label, rows) =
            ("Elo against the mean, with its 95% interval", self.bots.iter().map(rating).collect());
        page.intervals(&IntervalPlot { title: "Ratings", x_label, rows, level: 0.0 })?;
        page.table(&self.ratings_table());
        self.remarks().iter().for_each(|line| page.text(line));
        page.heading(CROSSTABLE_TITLE);
        page.table(&self.crosstable());
        Ok(page)
    }
}

impl Row {
    fn new(
        book: &Book,
        bot: usize,
        Estimate { value, low, high }: Estimate,
        order: &[usize],
    ) -> Row {
        let member = &book.members[bot];
        let [timeouts, crashes, illegal] = member.faults;
        let against = order.iter().map(|&rival| book.table.between([bot, rival])).collect();
        let (name, command, games) = (book.label(bot), member.command.clone(), member.games);
        Row { name, command, elo: value, low, high, games, timeouts, crashes, illegal, against }
    }

    fn warning(&self) -> Option<String> {
        let (Row { name, games, .. }, faults) = (self, self.timeouts + self.crashes + self.illegal);
        let words = || {
            format!("The rating of `{name}` rests on faults: it was disqualified in {faults} of {games} games")
        };
        are_heavy(faults, *games).then(words)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let series = self.series.map(|series| format!(", --seed {series}")).unwrap_or_default();
        writeln!(
            out,
            "{}{series}\nElo against the mean, with 95% intervals\n\n{}",
            self.title,
            self.ratings_table()
        )?;
        self.remarks().iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        write!(out, "\n{CROSSTABLE_TITLE}\n{}", self.crosstable())
    }
}
