//! How long a sequential test is likely to take, in words.

use crate::arena::lab::results::Standing;
use crate::arena::lab::stats::{Length, Sprt};
use std::time::{Duration, Instant};

pub(super) struct Outlook {
    length: Length,
    /// The most games that the match may play.
    cap: u64,
    /// The wall time of a game with all workers busy, until this sitting shows it.
    guessed_pace: Duration,
    jobs: u64,
    started: Instant,
    resumed: u64,
}

impl Outlook {
    /// `guessed_pace` is the wall time of a game with all `jobs` at work.
    pub fn new(
        length: Length,
        cap: u64,
        guessed_pace: Duration,
        jobs: usize,
        resumed: u64,
    ) -> Outlook {
        Outlook { length, cap, guessed_pace, jobs: jobs as u64, started: Instant::now(), resumed }
    }

    /// The line before the first game.
    pub fn opening(&self, standing: &Standing) -> String {
        let Sprt { elo0, elo1 } = self.length.sprt;
        let estimate = if self.resumed > 0 {
            self.rest(standing)
        } else {
            let [usual, longest] =
                [elo0, elo0.midpoint(elo1)].map(|elo| self.words(self.length.games_at(elo), 0));
            format!("{usual} if the truth is at a bound; {longest} if it is halfway; less if it is far outside")
        };
        format!("SPRT {elo0},{elo1}: expect {estimate}")
    }

    pub fn rest(&self, standing: &Standing) -> String {
        self.words(self.length.games_left(&standing.sample()), standing.games()) + " to go"
    }

    fn words(&self, needed: f64, played: u64) -> String {
        let room = self.cap.saturating_sub(played) as f64;
        let fresh = played.saturating_sub(self.resumed);
        let measured =
            (fresh >= 2 * self.jobs).then(|| self.started.elapsed().div_f64(fresh as f64));
        let minutes =
            |games: f64| games * measured.unwrap_or(self.guessed_pace).as_secs_f64() / 60.0;
        let both = |games: f64| {
            format!("{} games, {} minutes", two_digits(games).ceil(), two_digits(minutes(games)))
        };
        if needed > room {
            format!("about {} (but --games stops it after {room})", both(needed))
        } else {
            format!("about {}", both(needed))
        }
    }
}

/// To two digits, and to hundredths at the finest.
fn two_digits(value: f64) -> f64 {
    let value = value.max(0.01);
    format!("{value:.1e}").parse::<f64>().map_or(value, |short| (short * 100.0).round() / 100.0)
}
