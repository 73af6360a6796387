//! One turn of a record through a bot's eyes, as text.

use super::reconstruct::{Plan, StandIn};
use crate::arena::base::{printable, Event, Table};
use std::iter::once;

/// The cells of a route that are spelt out.
const ROUTE_CELLS: usize = 12;

/// What differs between the games.
pub(crate) struct Account {
    /// The board and the belief, in sections.
    pub position: String,
    /// Or else why the bot could not give any.
    pub plans: Result<Vec<Plan>, String>,
    /// Any sections on one piece's choices.
    pub detail: String,
    pub events: Vec<Event>,
}

/// Explains a turn, counted from 1, in which the stand-in's player was asked.
pub(crate) fn explain(stand_in: &StandIn, turn: usize, account: Account) -> String {
    let StandIn { record, player, .. } = *stand_in;
    let Account { position, plans, detail, events } = account;
    let name =
        record.names.get(player).map(|name| format!(" ({})", printable(name))).unwrap_or_default();
    let mut text = format!(
        "{}: turn {turn} of {}, as player {player}{name}\n",
        record.setup,
        record.turns.len()
    );
    text += &position;
    let plans = match plans {
        _ if stand_in.bot.is_err() => String::new(),
        Ok(plans) => format!("\n{}", describe(&plans)),
        Err(cause) => format!("\nNone, since the bot failed: {}\n", printable(&cause)),
    };
    let caveat = printable(&stand_in.caveat());
    text += &section("Plans weighed, the chosen one first", &format!("{caveat}\n{plans}"));
    text += &detail;
    let mut played = String::new();
    for exchange in &record.turns[turn - 1] {
        let (who, reply) = (exchange.player, &exchange.reply);
        played += &format!(
            "player {who}: {}\n",
            reply.answer.as_deref().map_or("no answer".into(), printable)
        );
        played.extend(exchange.fault.iter().map(|fault| format!("  disqualified: {fault}\n")));
        played.extend(reply.stderr.lines().map(|line| format!("  stderr: {}\n", printable(line))));
    }
    played.extend(events.into_iter().map(|event| event.text + "\n"));
    text + &section("What was played", &played)
}

pub(crate) fn section(title: &str, body: &str) -> String {
    format!("\n== {title}\n{body}")
}

fn describe(plans: &[Plan]) -> String {
    let Some(first) = plans.first() else {
        return "None: this bot gives no plans in this turn.\n".into();
    };
    let headings = ["plan", "score"].into_iter().chain(first.terms.iter().map(|term| &*term.name));
    let rows = (1..).zip(plans).map(|(number, plan)| {
        let figures = once(plan.score()).chain(plan.terms.iter().map(|term| term.value));
        // Adding zero turns a negative zero into the plain one.
        once(format!("{number}"))
            .chain(figures.map(|value| format!("{:+.2}", value + 0.0)))
            .collect()
    });
    let mut text =
        Table::flush_left(once(headings.map(printable).collect()).chain(rows)).to_string();
    for (number, plan) in (1..).zip(plans) {
        let note = if plan.note.is_empty() {
            String::new()
        } else {
            format!("   ({})", printable(&plan.note))
        };
        text += &format!("\nplan {number}: {}{note}\n", plan.orders);
        // A later plan lists only the routes in which it differs.
        for (piece, cells) in
            plan.routes.iter().filter(|&route| number == 1 || !first.routes.contains(route))
        {
            let way =
                String::from_iter(cells.iter().take(ROUTE_CELLS).map(|(x, y)| format!(" {x},{y}")));
            text += &format!(
                "  {piece}:{way}{}\n",
                if cells.len() > ROUTE_CELLS { " ..." } else { "" }
            );
        }
    }
    text
}

/// A board of two characters a cell, with its coordinates round it.
pub(crate) fn grid(width: usize, height: usize, symbol: impl Fn(usize, usize) -> String) -> String {
    let ruler = String::from_iter((0..width).step_by(2).map(|x| format!("{x:>2}  ")));
    let rows = (0..height)
        .map(|y| format!("{y:>2} {}\n", String::from_iter((0..width).map(|x| symbol(x, y)))));
    format!("   {}\n", ruler.trim_end()) + &String::from_iter(rows)
}
