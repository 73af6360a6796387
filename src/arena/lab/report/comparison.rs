//! First bots, or versions of one, set against each other where they met the same rivals on the
//! same seeds.

use crate::arena::lab::results::{are_heavy, GameResult, Version, Versions};
use crate::arena::lab::stats::{Difference, Paired};
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};
use std::fmt;

/// What two games must share beside their seed: the league, the time limit and the rivals.
type Terms = (Option<u8>, Option<u64>, Vec<Version>);

/// Each first bot's points, by seed.
#[derive(Default)]
pub(super) struct Pairing {
    terms: HashMap<Terms, usize>,
    first_bots: Vec<(Version, BTreeMap<i64, Vec<Outing>>)>,
}

/// One game of a seed.
#[derive(Clone, Copy)]
struct Outing {
    /// The number of its terms, and its repeat.
    round: (usize, u64),
    seat: usize,
    players: usize,
    points: u64,
    has_fault: bool,
}

#[derive(Serialize)]
pub(super) struct Comparison {
    pub bot: String,
    pub against: String,
    #[serde(flatten)]
    pub difference: Difference,
    /// The games compared, of both bots.
    games: u64,
    games_with_faults: u64,
}

impl Pairing {
    /// `versions` are those of the game's bots.
    pub fn add(&mut self, result: &GameResult, versions: &[Version]) {
        let next = self.terms.len();
        let terms = *self
            .terms
            .entry((result.league, result.turn_ms, versions[1..].to_vec()))
            .or_insert(next);
        let place =
            self.first_bots.iter().position(|(version, _)| *version == versions[0]).unwrap_or_else(
                || {
                    self.first_bots.push((versions[0].clone(), BTreeMap::new()));
                    self.first_bots.len() - 1
                },
            );
        self.first_bots[place].1.entry(result.seed).or_default().push(Outing {
            round: (terms, result.repeat),
            seat: result.seat,
            players: result.bots.len(),
            points: result.points(),
            has_fault: result.has_fault(),
        });
    }

    /// The first of the first bots against each later one with which it shares any seeds.
    pub fn comparisons(&self, names: &Versions) -> Vec<Comparison> {
        let Some(((first, ours), others)) = self.first_bots.split_first() else {
            return Vec::new();
        };
        let compare = |(other, theirs): &(Version, BTreeMap<i64, Vec<Outing>>)| {
            let seeds =
                ours.iter().filter_map(|(seed, games)| Some(shared(games, theirs.get(seed)?)));
            let (mut paired, mut all) = (Paired::default(), Vec::new());
            for pairs in seeds.filter(|pairs| !pairs.is_empty()) {
                let points = [0, 1].map(|bot| pairs.iter().map(|pair| pair[bot].points).sum());
                paired.add(points, pairs.len() as u64);
                all.extend(pairs.into_iter().flatten());
            }
            Some(Comparison {
                bot: names.name(first),
                against: names.name(other),
                difference: paired.difference(all.first()?.players)?,
                games: all.len() as u64,
                games_with_faults: all.iter().filter(|game| game.has_fault).count() as u64,
            })
        };
        others.iter().filter_map(compare).collect()
    }
}

/// The games of a seed in pairs, as far as both bots played a round from every seat.
fn shared(ours: &[Outing], theirs: &[Outing]) -> Vec<[Outing; 2]> {
    let twin = |game: &Outing| {
        theirs.iter().find(|other| (other.round, other.seat) == (game.round, game.seat))
    };
    let pairs = Vec::from_iter(ours.iter().filter_map(|game| Some([*game, *twin(game)?])));
    let is_whole = |[game, _]: &[Outing; 2]| {
        pairs.iter().filter(|[other, _]| other.round == game.round).count() == game.players
    };
    pairs.iter().copied().filter(is_whole).collect()
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Comparison { bot, against, difference, games, games_with_faults } = self;
        let verdict = match difference.score_difference.sign() {
            Some(true) => "is stronger than",
            Some(false) => "is weaker than",
            None => "is not clearly different from",
        };
        write!(out, "`{bot}` {verdict} `{against}` on the same seeds and rivals: {difference}")?;
        if are_heavy(*games_with_faults, *games) {
            write!(out, "; this rests on faults, in {games_with_faults} of {games} games")?;
        }
        Ok(())
    }
}
