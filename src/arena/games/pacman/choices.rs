//! All that one pac could have done in a turn, as a bot weighs it.

use super::PacmanReferee;
use crate::pacman::bot::thoughts::{Fight, Plan, Thoughts};
use crate::pacman::rules::{Order, Orders, Pac, State, Turn, TEAM};
use std::array::from_fn;

/// A reply that costs fewer pellets than this, by the odds of that enemy, is no punishment.
const LEAST_PUNISHMENT: f32 = 0.01;

pub(crate) struct Choices {
    pub id: usize,
    /// The best first.
    pub options: Vec<Choice>,
    /// The bot's order, and the recorded one in the same words.
    pub chosen: Order,
    pub played: Order,
    /// Whether the bot weighs fights at all, so that its options have a risk.
    pub has_risks: bool,
    /// The likeliest first.
    pub fights: Vec<Fight>,
    /// The bot's notes on this pac. Ours gives the rules that overrode the scores.
    pub rules: Vec<String>,
}

pub(crate) struct Choice {
    pub order: Order,
    /// The team's best plan with this order.
    pub plan: Plan,
    /// The chance that it is eaten in this turn, and that it is left where it cannot get away.
    pub death: f32,
    pub trap: f32,
    /// An enemy's id, and its order.
    pub punishment: Option<(usize, Order)>,
}

impl Choices {
    pub fn new(
        Thoughts { plans, fights, notes, weighs_fights, .. }: &Thoughts,
        id: usize,
        played: Order,
    ) -> Option<Choices> {
        let order_in = |plan: &Plan| plan.routes.iter().find(|route| route.id == id)?.order;
        let chosen = order_in(plans.first()?)?;
        let fights = Vec::from_iter(fights.iter().filter(|fight| fight.pac == id).cloned());
        let rules = notes.iter().filter(|(pac, _)| *pac == id).map(|(_, note)| note.clone());
        let mut options: Vec<Choice> = Vec::new();
        // The plans come chosen first, and then best first.
        for plan in plans {
            let is_new = |order: &Order| options.iter().all(|known| known.order != *order);
            options.extend(
                order_in(plan).filter(is_new).map(|order| Choice::new(order, plan, &fights)),
            );
        }
        options.sort_by(|a, b| b.plan.score().total_cmp(&a.plan.score()));
        Some(Choices {
            id,
            options,
            chosen,
            played,
            has_risks: *weighs_fights,
            fights,
            rules: rules.collect(),
        })
    }

    /// Why the order that was chosen, or the one that was played, is not the best one.
    pub fn remarks(&self) -> Vec<String> {
        let Choices { id, options, chosen, played, rules, .. } = self;
        let mut remarks = Vec::from_iter(rules.iter().map(|rule| format!("Rule: {rule}")));
        if rules.is_empty() && options[0].order != *chosen {
            remarks.push(
                "No rule overrode the scores: the bot's own search missed the better plans above."
                    .into(),
            );
        }
        if options.iter().all(|option| option.order != *played) {
            let played = command(*id, *played);
            remarks
                .push(format!("What was played came to {played}, which the bot does not weigh."));
        }
        remarks
    }
}

impl Choice {
    fn new(order: Order, plan: &Plan, fights: &[Fight]) -> Choice {
        let (mut deaths, mut traps) = ([0.0; TEAM], [0.0; TEAM]);
        let (mut worst, mut punishment) = (-LEAST_PUNISHMENT, None);
        for fight in fights {
            let Some(row) = fight.ours.iter().position(|&(ours, _)| ours == order) else {
                continue;
            };
            for (outcome, &(reply, odds)) in fight.outcomes[row].iter().zip(&fight.theirs) {
                deaths[fight.enemy] += fight.chance * odds * outcome.death;
                traps[fight.enemy] += fight.chance * odds * outcome.trap;
                let cost = fight.chance * outcome.payoff;
                if outcome.death + outcome.trap > 0.0 && cost < worst {
                    (worst, punishment) = (cost, Some((fight.enemy, reply)));
                }
            }
        }
        let by_any_enemy =
            |risks: [f32; TEAM]| 1.0 - risks.iter().map(|risk| 1.0 - risk).product::<f32>();
        Choice {
            order,
            plan: plan.clone(),
            death: by_any_enemy(deaths),
            trap: by_any_enemy(traps),
            punishment,
        }
    }

    /// Such as `MOVE 1 15 1`, in the rival's words.
    pub fn punishment(&self) -> String {
        self.punishment.map(|(enemy, order)| command(enemy, order)).unwrap_or_default()
    }
}

pub(super) fn command(id: usize, order: Order) -> String {
    let mut orders = Orders::default();
    orders.set(id, order);
    orders.to_string()
}

/// What a slot's recorded order came to in the turn that the referee has just played from `before`:
/// an ability that worked, or a move to where the pac would have got with nobody in its way.
pub(super) fn played_order(referee: &PacmanReferee, before: &State, slot: usize) -> Order {
    let (pac, mut alone) = (before.pacs[slot], *before);
    alone.pacs = from_fn(|other| if other == slot { pac } else { Pac::default() });
    let orders = referee.played.each_ref().map(|answer| &answer.orders);
    let mut turn = Turn::start(&referee.maze, &mut alone, orders);
    (0..pac.reach()).for_each(|_| turn.step());
    drop(turn);
    let after = alone.pacs[slot];
    let ability = orders[slot / TEAM].get(slot % TEAM).filter(|_| after.cooldown > pac.cooldown);
    ability.unwrap_or(Order::Move(referee.maze.point(after.cell)))
}
