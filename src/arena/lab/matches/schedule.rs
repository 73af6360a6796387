//! Which games a match has. A game's number alone says what it is, so workers, shards and resumed
//! runs agree.

use super::seeds::Seeds;
use std::collections::BTreeSet;
use std::str::FromStr;

/// One of several parts of a match. Each takes whole seeds in turn.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Shard {
    /// Counted from 0.
    position: u64,
    count: u64,
}

impl Shard {
    pub const WHOLE: Shard = Shard { position: 0, count: 1 };

    pub fn is_valid(self) -> bool {
        self.position < self.count && self.count <= u32::MAX.into()
    }

    /// Whether the two are different parts of one division.
    pub fn is_beside(self, other: Shard) -> bool {
        self.count == other.count && self.position != other.position
    }

    /// How many of the first `total` seeds are this shard's.
    pub fn share_of(self, total: u64) -> u64 {
        total.saturating_sub(self.position).div_ceil(self.count)
    }

    /// The place in the whole series of this shard's seed number `index`.
    pub fn place(self, index: u64) -> u64 {
        index * self.count + self.position
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}/{}", self.position + 1, self.count)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(i, n)| i.trim().parse().ok().zip(n.trim().parse::<u32>().ok()));
        match numbers {
            Some((i, n)) if (1..=n).contains(&i) => {
                Ok(Shard { position: u64::from(i - 1), count: n.into() })
            }
            _ => Err("expected I/N with I from 1 to N, such as 2/4"),
        }
    }
}

/// One game of a match.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Fixture {
    pub index: u64,
    pub seed: i64,
    /// Which playing of the seed, from 0.
    pub repeat: u64,
    /// Which rival of a gauntlet; otherwise 0.
    pub lineup: usize,
    /// The first bot's. The others follow it round the table.
    pub seat: usize,
}

/// The games in order: by seed, then by repeat, then by line-up, then by seat.
pub(crate) struct Schedule {
    pub seeds: Seeds,
    pub lineups: u64,
    pub players: u64,
    pub repeats: u64,
    /// The games of all shards.
    pub games: u64,
    pub shard: Shard,
}

impl Schedule {
    pub fn games_per_seed(&self) -> u64 {
        self.repeats * self.lineups * self.players
    }

    pub fn fixture(&self, index: u64) -> Option<Fixture> {
        let seed = self.seeds.get(index / self.games_per_seed())?;
        let (lineup, seat) = (index / self.players % self.lineups, index % self.players);
        let repeat = index / (self.players * self.lineups) % self.repeats;
        Some(Fixture { index, seed, repeat, lineup: lineup as usize, seat: seat as usize })
    }

    /// A game's place among those of this shard, if it is one of them.
    pub fn place_of(&self, index: u64) -> Option<u64> {
        let (size, Shard { position, count }) = (self.games_per_seed(), self.shard);
        (index / size % count == position).then_some(index / size / count * size + index % size)
    }

    /// The inverse of [`Self::place_of`].
    pub fn fixture_at(&self, place: u64) -> Option<Fixture> {
        let (size, Shard { position, count }) = (self.games_per_seed(), self.shard);
        self.fixture((place / size * count + position) * size + place % size)
    }

    /// How many games this shard has.
    pub fn shard_games(&self) -> u64 {
        let size = self.games_per_seed();
        let (cycle, start) = (size * self.shard.count, size * self.shard.position);
        self.games / cycle * size + (self.games % cycle).saturating_sub(start).min(size)
    }
}

/// The places of the games played. They come nearly in order, so this stays small.
#[derive(Clone, Default)]
pub(super) struct Played {
    all_below: u64,
    others: BTreeSet<u64>,
}

impl Played {
    pub fn contains(&self, place: u64) -> bool {
        place < self.all_below || self.others.contains(&place)
    }

    /// False if it was there already.
    pub fn insert(&mut self, place: u64) -> bool {
        let is_new = place >= self.all_below && self.others.insert(place);
        while self.others.remove(&self.all_below) {
            self.all_below += 1;
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_divide_the_games_between_them() {
        for (lineups, players, games, count) in
            [(1, 2, 20, 3), (3, 2, 20, 2), (1, 3, 9, 5), (1, 4, 400, 7)]
        {
            let mut indices = Vec::new();
            for position in 0..count {
                let shard = Shard { position, count };
                let schedule = Schedule {
                    seeds: Seeds::Series(1),
                    lineups,
                    players,
                    repeats: 1,
                    games,
                    shard,
                };
                for place in 0..schedule.shard_games() {
                    let index = schedule.fixture_at(place).unwrap().index;
                    assert_eq!(schedule.place_of(index), Some(place));
                    indices.push(index);
                }
            }
            indices.sort();
            assert_eq!(indices, Vec::from_iter(0..games));
        }
    }

    #[test]
    fn played_games_take_no_room_once_the_gaps_are_filled() {
        let mut played = Played::default();
        assert!((0..1000).all(|place| played.insert(place ^ 3)));
        assert!(
            !played.insert(7)
                && played.contains(999)
                && !played.contains(1000)
                && played.others.is_empty()
        );
    }
}
