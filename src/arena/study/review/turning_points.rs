//! Finds the falls in the model's chances, and gives each one cause.

use super::story::{Cause, Incident, Story};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::ops::RangeInclusive;

/// The least fall that is told: of an incident, of one turn without any, and of a span.
const INCIDENT_FALL: f64 = 0.05;
const SHARP_FALL: f64 = 0.2;
const SLOW_FALL: f64 = 0.15;
/// A greater change in one turn always has a turning point in that very turn.
const GREAT_SWING: f64 = 0.25;
/// A longer span gives no place to start looking.
pub(super) const LONGEST_SPAN: usize = 20;
/// A span takes in a turn only for a greater fall than this, which keeps it tight.
const FALL_A_TURN: f64 = 0.004;

/// Some turns in which a player's chance fell.
#[derive(Clone, Debug)]
pub(crate) struct TurningPoint {
    pub player: usize,
    /// The first is that of the decision.
    pub turns: RangeInclusive<usize>,
    /// The part of the change in these turns that is put down to this cause.
    pub change: f64,
    pub cause: Cause,
    /// For a great swing inside another turning point, which already counts it: that one's turn.
    pub follows_from: Option<usize>,
    /// That of `change`, if playouts measured it.
    pub interval: Option<[f64; 2]>,
    /// An order in or just before these turns that does better, with the command that shows it.
    pub advice: Option<String>,
}

impl TurningPoint {
    pub(super) fn new(
        player: usize,
        turns: RangeInclusive<usize>,
        change: f64,
        cause: Cause,
    ) -> TurningPoint {
        let (follows_from, interval, advice) = (None, None, None);
        TurningPoint { player, turns, change, cause, follows_from, interval, advice }
    }

    /// Such as `-55 points (-70 to -38)`, or for an estimate `about -55 points`.
    pub(super) fn size(&self) -> String {
        match self.interval {
            Some(interval) => points_with_interval(self.change, interval),
            None => format!("about {:+} points", whole_points(self.change)),
        }
    }

    pub fn turn(&self) -> usize {
        *self.turns.start()
    }

    /// Such as `turn 3` or `turns 3-7`.
    pub fn when(&self) -> String {
        match (self.turns.start(), self.turns.end()) {
            (first, last) if first == last => format!("turn {first}"),
            (first, last) => format!("turns {first}-{last}"),
        }
    }
}

impl Serialize for TurningPoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("turn", &self.turn())?;
        map.serialize_entry("last_turn", self.turns.end())?;
        map.serialize_entry("player", &self.player)?;
        map.serialize_entry("change", &rounded(self.change))?;
        map.serialize_entry("kind", self.cause.kind.0)?;
        map.serialize_entry("cause", &self.cause.text)?;
        map.serialize_entry("pac", &self.cause.pac)?;
        map.serialize_entry("follows_from", &self.follows_from)?;
        map.serialize_entry("interval", &self.interval.map(|ends| ends.map(rounded)))?;
        map.serialize_entry("advice", &self.advice)?;
        map.end()
    }
}

/// To four decimals, for JSON.
pub(super) fn rounded(chance: f64) -> f64 {
    (chance * 1e4).round() / 1e4 + 0.0
}

/// As a page rounds the figure in JSON.
fn whole_points(change: f64) -> i32 {
    (100.0 * rounded(change) + 0.5).floor() as i32
}

pub(super) fn points_with_interval(change: f64, [low, high]: [f64; 2]) -> String {
    let [change, low, high] = [change, low, high].map(whole_points);
    format!("{change:+} points ({low:+} to {high:+})")
}

/// `chances` has the players' chances before each turn, and last the result. In order of time.
pub(super) fn find(
    chances: &[Vec<f64>],
    incidents: &[Incident],
    story: &dyn Story,
) -> Vec<TurningPoint> {
    let players = 0..chances[0].len();
    let accounts = Vec::from_iter(players.map(|player| Account { player, chances, story }));
    let mut points = Vec::from_iter(accounts.iter().flat_map(|account| account.points(incidents)));
    for turn in 1..chances.len() {
        let is_great = accounts.iter().any(|account| account.change(turn).abs() > GREAT_SWING);
        if is_great && points.iter().all(|point| point.turn() != turn) {
            let loser = accounts.iter().min_by(|a, b| a.change(turn).total_cmp(&b.change(turn)));
            points.extend(loser.map(|loser| loser.swing(turn, &points)));
        }
    }
    points.sort_by_key(|point| (point.turn(), point.player));
    points
}

/// One player's chance through a game.
struct Account<'a> {
    player: usize,
    chances: &'a [Vec<f64>],
    story: &'a dyn Story,
}

impl Account<'_> {
    fn turns(&self) -> RangeInclusive<usize> {
        1..=self.chances.len() - 1
    }

    fn change(&self, turn: usize) -> f64 {
        self.chances[turn][self.player] - self.chances[turn - 1][self.player]
    }

    fn points(&self, incidents: &[Incident]) -> Vec<TurningPoint> {
        let own =
            Vec::from_iter(incidents.iter().filter(|incident| incident.player == self.player));
        let mut points = self.priced(&own);
        let is_open = |turn: usize, points: &[TurningPoint]| {
            points.iter().all(|it| !it.turns.contains(&turn))
        };
        for turn in self.turns() {
            if self.change(turn) < -SHARP_FALL && is_open(turn, &points) {
                points.push(self.decline(turn..=turn));
            }
        }
        let has_lost = self.chances[self.chances.len() - 1][self.player] == 0.0;
        while let Some(span) = self.worst_span(|turn| is_open(turn, &points)) {
            let point = self.decline(span);
            // No lost game goes without a cause.
            if point.change > -SLOW_FALL && !(has_lost && points.is_empty()) {
                break;
            }
            points.push(point);
        }
        points
    }

    /// The incidents that are worth telling. A turn counts for the one that ends soonest.
    fn priced(&self, incidents: &[&Incident]) -> Vec<TurningPoint> {
        let mut changes = vec![0.0; incidents.len()];
        for turn in self.turns() {
            let under_way =
                (0..incidents.len()).filter(|&index| incidents[index].turns.contains(&turn));
            if let Some(index) = under_way.min_by_key(|&index| incidents[index].turns.end()) {
                changes[index] += self.change(turn);
            }
        }
        let points = incidents.iter().zip(changes).filter_map(|(incident, change)| {
            let is_told = change <= if incident.is_notable { 0.0 } else { -INCIDENT_FALL };
            let Incident { player, turns, cause, .. } = Incident::clone(incident);
            is_told.then(|| TurningPoint::new(player, turns, change, cause))
        });
        points.collect()
    }

    /// The run of open turns with the greatest fall.
    fn worst_span(&self, is_open: impl Fn(usize) -> bool) -> Option<RangeInclusive<usize>> {
        let (mut worst, mut span) = (f64::MAX, None);
        for first in self.turns() {
            let onward = (first..=*self.turns().end()).take(LONGEST_SPAN);
            let (mut change, mut toll) = (0.0, 0.0);
            for last in onward.take_while(|&turn| is_open(turn)) {
                change += self.change(last);
                toll += FALL_A_TURN;
                if change < 0.0 && change + toll < worst {
                    (worst, span) = (change + toll, Some(first..=last));
                }
            }
        }
        span
    }

    fn decline(&self, turns: RangeInclusive<usize>) -> TurningPoint {
        let change = turns.clone().map(|turn| self.change(turn)).sum();
        let cause = self.story.decline(self.player, turns.clone());
        TurningPoint::new(self.player, turns, change, cause)
    }

    /// The point of a great swing, which may be the outcome of an earlier one.
    fn swing(&self, turn: usize, points: &[TurningPoint]) -> TurningPoint {
        let around =
            points.iter().filter(|it| it.player == self.player && it.turns.contains(&turn));
        let Some(origin) = around.min_by_key(|point| point.turns.end()) else {
            return self.decline(turn..=turn);
        };
        let details = format!("part of the fall that began in turn {}", origin.turn());
        let cause = Cause { pac: origin.cause.pac, ..origin.cause.kind.because(details) };
        let point = TurningPoint::new(self.player, turn..=turn, self.change(turn), cause);
        TurningPoint { follows_from: Some(origin.turn()), ..point }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::base::Event;
    use crate::arena::study::review::Kind;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    struct Silent;

    impl Story for Silent {
        fn events(&self, _: usize) -> Vec<Event> {
            Vec::new()
        }

        fn incidents(&self) -> Vec<Incident> {
            Vec::new()
        }

        fn decline(&self, _: usize, _: RangeInclusive<usize>) -> Cause {
            Kind("decline").because(String::new())
        }
    }

    fn points(chances: &[f64], incidents: &[RangeInclusive<usize>]) -> Vec<TurningPoint> {
        let chances = Vec::from_iter(chances.iter().map(|&chance| vec![chance, 1.0 - chance]));
        let incidents = incidents.iter().map(|turns| Incident {
            player: 0,
            turns: turns.clone(),
            cause: Kind("death").because(String::new()),
            is_notable: false,
        });
        find(&chances, &Vec::from_iter(incidents), &Silent)
    }

    #[test]
    fn the_decision_bears_the_whole_fall_and_a_slow_one_is_a_span() {
        let found = points(&[0.9, 0.9, 0.85, 0.4, 0.4, 0.3, 0.2, 0.1, 0.0], &[2..=3, 4..=4]);
        let told = found
            .iter()
            .map(|it| (it.when(), rounded(it.change), it.cause.kind.0, it.follows_from));
        let expected = [
            ("turns 2-3".into(), -0.5, "death", None),
            ("turn 3".into(), -0.45, "death", Some(2)),
            ("turns 5-8".into(), -0.4, "decline", None),
        ];
        assert_eq!(Vec::from_iter(told), expected);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn every_great_swing_is_a_turning_point(
            chances in prop::collection::vec(0.0..1.0, 20),
            incidents in prop::collection::vec((1..15_usize, 0..5_usize), 0..4),
        ) {
            let incidents = Vec::from_iter(incidents.iter().map(|&(first, more)| first..=first + more));
            let found = points(&chances, &incidents);
            for turn in (1..20).filter(|&turn| f64::abs(chances[turn] - chances[turn - 1]) > GREAT_SWING) {
                prop_assert!(found.iter().any(|point| point.turn() == turn));
            }
            prop_assert!(found.iter().all(|point| point.change < 0.0));
        }
    }
}
