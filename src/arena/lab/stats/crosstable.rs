//! Who beat whom, among bots that are known by number.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// How two bots finished in one game.
#[derive(Clone, Copy)]
pub(crate) struct Duel {
    pub seed: i64,
    pub bots: [usize; 2],
    /// The first bot's score against the second's.
    pub order: Ordering,
}

impl Duel {
    /// The first bot's.
    pub fn points(self) -> f64 {
        f64::from(self.order as i8 + 1) / 2.0
    }
}

/// One bot's results against another.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub(crate) struct HeadToHead {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl HeadToHead {
    pub fn games(self) -> f64 {
        (self.wins + self.draws + self.losses) as f64
    }

    pub fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

#[derive(Default)]
pub(crate) struct Crosstable {
    pub(super) duels: Vec<Duel>,
    /// Each pair stands both ways round.
    pairs: BTreeMap<[usize; 2], HeadToHead>,
}

impl Crosstable {
    /// A game of a bot against itself says nothing, and is left out.
    pub fn add(&mut self, duel: Duel) {
        let [first, second] = duel.bots;
        if first == second {
            return;
        }
        for (bots, order) in
            [([first, second], duel.order), ([second, first], duel.order.reverse())]
        {
            let tally = self.pairs.entry(bots).or_default();
            *match order {
                Ordering::Greater => &mut tally.wins,
                Ordering::Equal => &mut tally.draws,
                Ordering::Less => &mut tally.losses,
            } += 1;
        }
        self.duels.push(duel);
    }

    /// The games on the seeds that are kept, with each bot under its new number.
    pub fn part(&self, keeps_seed: impl Fn(i64) -> bool, numbers: &[usize]) -> Crosstable {
        let mut part = Crosstable::default();
        for &duel in self.duels.iter().filter(|duel| keeps_seed(duel.seed)) {
            part.add(Duel { bots: duel.bots.map(|bot| numbers[bot]), ..duel });
        }
        part
    }

    pub fn between(&self, bots: [usize; 2]) -> Option<HeadToHead> {
        self.pairs.get(&bots).copied()
    }

    /// A bot's rivals, each with its results against that one.
    pub fn rivals_of(&self, bot: usize) -> impl Iterator<Item = (usize, HeadToHead)> + '_ {
        self.pairs.range([bot, 0]..[bot + 1, 0]).map(|(&[_, rival], &tally)| (rival, tally))
    }

    pub fn has_met_any(&self, bot: usize) -> bool {
        self.rivals_of(bot).next().is_some()
    }

    /// The bots that a chain of games links with this one, itself included.
    pub fn linked_with(&self, bot: usize) -> Vec<usize> {
        let (mut linked, mut next) = (vec![bot], 0);
        while let Some(&bot) = linked.get(next) {
            let rivals = self.rivals_of(bot).map(|(rival, _)| rival);
            linked.extend(Vec::from_iter(rivals.filter(|rival| !linked.contains(rival))));
            next += 1;
        }
        linked
    }
}
