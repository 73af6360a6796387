//! One pac's orders side by side, and the fights behind them.

use super::words::{at, name, percent, powers};
use crate::arena::base::{printable, Table};
use crate::arena::games::pacman::choices::{command, Choices};
use crate::arena::games::pacman::PacmanReferee;
use crate::arena::study::explain::section;
use crate::pacman::bot::thoughts::{Belief, Fight};
use crate::pacman::rules::{Order, Pac, TEAM};
use std::iter::once;

/// How many fights get a table.
const TABLES: usize = 2;
/// An enemy within this many cells is near enough to ask what the bot made of it.
const NEAR: u16 = 9;

pub(super) struct PacAccount<'a> {
    /// At the start of the turn.
    pub referee: &'a PacmanReferee,
    pub player: usize,
    pub choices: &'a Choices,
    pub belief: Option<&'a Belief>,
}

impl PacAccount<'_> {
    pub fn sections(&self) -> String {
        let title = format!("The orders of pac {}, each with its best plan", self.choices.id);
        let mut text = section(&title, &(self.orders().to_string() + &self.remarks()));
        let mut fights =
            Vec::from_iter(self.choices.fights.iter().filter(|fight| fight.has_stakes()));
        // What was really there tells the most, however unlikely the bot thought it.
        fights.sort_by_key(|fight| !self.is_true(fight));
        text.extend(fights.iter().take(TABLES).map(|fight| self.fight(fight)));
        text + &self.enemies_near().unwrap_or_default()
    }

    fn pac(&self) -> Pac {
        self.referee.team(self.player)[self.choices.id]
    }

    fn is_true(&self, fight: &Fight) -> bool {
        self.referee.team(1 - self.player)[fight.enemy] == fight.foe
    }

    fn orders(&self) -> Table {
        let Choices { id, options, chosen, played, .. } = self.choices;
        let terms = options[0].plan.terms.iter().map(|term| &*term.name);
        // A bot that tells no fights has not said that there is no risk.
        let risks = if self.choices.has_risks {
            &["risk of death", "of a trap", "punished by"][..]
        } else {
            &[]
        };
        let headings = ["order", "", "score"].into_iter().chain(terms).chain(risks.iter().copied());
        let rows = options.iter().map(|option| {
            let marks = [(played, "played"), (chosen, "chosen")].into_iter();
            let marks = Vec::from_iter(
                marks.filter(|(order, _)| **order == option.order).map(|(_, mark)| mark),
            );
            let figures =
                once(option.plan.score()).chain(option.plan.terms.iter().map(|term| term.value));
            let mut row = vec![command(*id, option.order), marks.join(", ")];
            row.extend(figures.map(signed));
            let risk = [percent(option.death), percent(option.trap), option.punishment()];
            row.extend(risk.into_iter().take(risks.len()));
            row
        });
        Table::flush_left(once(headings.map(printable).collect()).chain(rows))
    }

    fn remarks(&self) -> String {
        self.choices.remarks().iter().map(|remark| printable(remark) + "\n").collect()
    }

    fn fight(&self, fight: &Fight) -> String {
        let (maze, Fight { enemy, foe, chance, ours, theirs, is_drawn_from, outcomes, .. }) =
            (&self.referee.maze, fight);
        let short = |order: Order, pac: &Pac| match order {
            Order::Move(point) if maze.cell_at(point) == Some(pac.cell) => "stay".into(),
            Order::Move(point) => format!("{},{}", point.x, point.y),
            Order::Speed => "SPEED".into(),
            Order::Switch(kind) => kind.name().to_owned(),
        };
        let orders = Vec::from_iter(theirs.iter().map(|&(order, _)| short(order, foe)));
        let headings = ["its order", ""].into_iter().chain(orders.iter().map(String::as_str));
        let mut table = Table::new(&Vec::from_iter(headings));
        let mix = theirs.iter().map(|&(_, odds)| percent(odds));
        table.row(["our order".into(), "mix".into()].into_iter().chain(mix));
        for (&(order, odds), outcomes) in ours.iter().zip(outcomes) {
            let payoffs = outcomes.iter().map(|outcome| signed(outcome.payoff));
            table.row([short(order, &self.pac()), percent(odds)].into_iter().chain(payoffs));
        }
        let (who, place) = (name((1 - self.player) * TEAM + enemy), at(maze, foe.cell));
        let state = powers(foe.kind, foe.speed_turns, foe.cooldown);
        let truth = if self.is_true(fight) { "true" } else { "not true" };
        let title = format!(
            "Fight with {who} at {place} ({state}): {} believed, and {truth}",
            percent(*chance)
        );
        let use_of_ours = if *is_drawn_from {
            "The bot drew from ours."
        } else {
            "Ours is used only to predict the enemy's."
        };
        section(
            &title,
            &format!("{table}Our payoffs in pellets, with both mixed strategies. {use_of_ours}\n"),
        )
    }

    /// The odds that the bot gave to the truth about each enemy that is near.
    fn enemies_near(&self) -> Option<String> {
        let (maze, rival) = (&self.referee.maze, 1 - self.player);
        let rows = self.belief?.enemies.iter().filter_map(|enemy| {
            let truth = self.referee.team(rival)[enemy.id];
            let (cell, kind) =
                (enemy.cloud[truth.cell.index()], enemy.kind_odds[truth.kind as usize]);
            let row = vec![
                name(rival * TEAM + enemy.id),
                format!("true cell {}: {}", at(maze, truth.cell), percent(cell)),
                format!("true type {}: {}", truth.kind.name(), percent(kind)),
            ];
            (truth.alive && maze.distance(truth.cell, self.pac().cell) <= NEAR).then_some(row)
        });
        let table = Table::flush_left(rows).to_string();
        (!table.is_empty())
            .then(|| section("The odds that the bot gave the enemies near it", &table))
    }
}

/// Adding zero turns a negative zero into the plain one.
fn signed(value: f32) -> String {
    format!("{:+.2}", value + 0.0)
}
