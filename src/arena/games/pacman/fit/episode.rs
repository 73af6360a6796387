//! One game of a fit.

use super::habits::{Seen, Trails};
use super::pool::{Opponent, Rival};
use crate::arena::base::{Game, Referee, Reply, Setup};
use crate::arena::games::pacman::value::{share_left, DeadEnds, Itinerary, Position};
use crate::arena::games::pacman::PacmanReferee;
use crate::arena::lab::fit::Model;
use crate::arena::run::{bot_seed, interrupt, judge, BotSpec, PlayOptions, Seat};
use crate::common::{Budget, Meter, Rng, Settings};
use crate::pacman::bot::search::fog::judgement::{Context, Weights};
use crate::pacman::bot::search::fog::learning::Experiment;
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::Bot;
use crate::pacman::rules::TEAM;
use anyhow::{anyhow, bail, ensure, Result};
use serde::{Deserialize, Serialize};
use std::array::from_fn;
use std::time::{Duration, Instant};

/// The temperature of the draws in pellets, at the end of a game and at its start, where more is at
/// stake. A higher one gives more trials, but of a sloppier bot than the one that ships.
const LAST_TEMPERATURE: f32 = 0.08;
const FIRST_TEMPERATURE: f32 = 0.55;
/// The endgame is slow, and its trials are exact, so most games stop at this share of the points
/// left.
const ENDGAME: f32 = 0.15;
const ONE_WHOLE_GAME_IN: i64 = 4;
/// Nor is there much to learn once the log odds of winning are beyond this.
const DECIDED: f64 = 4.0;
/// The chance that the habits learn from a turn, which then costs several times as much.
const WATCHED: f32 = 1.0 / 15.0;
/// The first turn's work, in turns. The arena's 20 would take a quarter of the fit.
const FIRST_TURN_FACTOR: u64 = 3;
/// So long that a busy machine does not change a fit.
const TURN_LIMIT: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
pub(super) struct Episode {
    pub rival_kind: usize,
    pub learner_seat: usize,
    /// Before each turn, and after the last.
    pub positions: Vec<Position>,
    pub trials: Vec<Trial>,
    /// Of the rival, by the learner.
    pub sightings: Vec<Seen>,
}

/// An [`Experiment`], and where in the game it was made.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Trial {
    /// Counted from 0.
    pub turn: usize,
    pub player: usize,
    pub context: Context,
    pub score: f32,
    pub slopes: Vec<f32>,
    pub is_incumbent: f32,
    pub at_stake: f32,
}

impl Trial {
    fn new(turn: u32, player: usize, experiment: Experiment) -> Trial {
        let Experiment { context, score, slopes, is_incumbent, at_stake } = experiment;
        let (turn, slopes) = (turn as usize, slopes.0.into());
        Trial { turn, player, context, score, slopes, is_incumbent, at_stake }
    }
}

/// What all games of a fit share.
pub(super) struct Table {
    league: u8,
    work: u64,
    /// The parameters of the learner and of its copies.
    settings: Settings,
}

enum Player {
    Exploring(Box<Fog>),
    Exploiting(Box<Fog>),
    Other(Box<Seat<PacmanReferee>>),
}

impl Table {
    pub fn new(league: u8, work: u64, set: &str) -> Result<Table> {
        let (_, settings) = PacmanReferee::parse_strategy(&format!("search:{set}"))
            .map_err(|cause| anyhow!("--set: {cause}"))?;
        ensure!(
            settings.budget.is_none() && settings.seed.is_none(),
            "--set takes no ms, work or seed; give --work and --seed"
        );
        let names_a_file = set.split([',', '=']).any(|word| word.trim() == "weights");
        ensure!(!names_a_file, "--set takes no weights; give the file to --from");
        Ok(Table { league, work, settings })
    }

    /// The same table, where the learner has this model's tuned values.
    pub fn with_values(&self, model: &Model) -> Table {
        Table { settings: model.settings(&self.settings), ..*self }
    }

    /// A game to learn from, unless the rival was at fault in it.
    pub fn explore(&self, weights: &Weights, rival: &Rival, seed: i64) -> Result<Option<Episode>> {
        let (mut referee, seat) = (PacmanReferee::start(self.league, seed), rival.learner_seat);
        let fog = |weights: &Weights, player: usize| self.fog(&referee, weights, player, seed);
        let opponent = match &rival.opponent {
            Opponent::Itself => Player::Exploring(fog(weights, 1 - seat)),
            Opponent::Weights(weights) => Player::Exploiting(fog(weights, 1 - seat)),
            Opponent::Bot(bot) => self.other(&referee, bot, 1 - seat, seed)?,
        };
        let mut players = [Player::Exploring(fog(weights, seat)), opponent];
        players.rotate_right(seat);
        let (mut trials, mut sightings) = (Vec::new(), Vec::new());
        let (mut trails, mut rng) = (Trails::new(&referee.state), Rng::new(seed.cast_unsigned()));
        let dead_ends = DeadEnds::new(&referee.maze);
        let mut positions =
            vec![Position::of(&referee.maze, &dead_ends, &referee.state, &Default::default())];
        while positions.last().is_some_and(|position| is_worth_playing(&referee, position, seed)) {
            if let Some(cause) = self.play_turn(&mut referee, &mut players, &mut trials)? {
                match rival.opponent {
                    Opponent::Bot(bot) if referee.turns_played == 1 => {
                        bail!("the rival `{bot}` cannot play: {cause}")
                    }
                    _ => return Ok(None),
                }
            }
            // No real rival explores.
            let is_watched = !matches!(rival.opponent, Opponent::Itself) && rng.chance(WATCHED);
            if let (Player::Exploring(learner), true) = (&mut players[seat], is_watched) {
                let strides = trails.true_strides(&referee, seat);
                sightings.extend(learner.sightings(&strides).into_iter().map(Seen::from));
            }
            trails.advance(&referee);
            let itineraries = from_fn(|slot| players[slot / TEAM].itinerary(&referee, slot));
            positions.push(Position::of(&referee.maze, &dead_ends, &referee.state, &itineraries));
        }
        Ok(Some(Episode {
            rival_kind: rival.kind,
            learner_seat: seat,
            positions,
            trials,
            sightings,
        }))
    }

    /// By how much these weights win, when the bot plays its best.
    pub fn margin(
        &self,
        weights: &Weights,
        rival: &BotSpec,
        seat: usize,
        seed: i64,
    ) -> Result<i64> {
        let mut referee = PacmanReferee::start(self.league, seed);
        let learner = Player::Exploiting(self.fog(&referee, weights, seat, seed));
        let mut players = [learner, self.other(&referee, rival, 1 - seat, seed)?];
        players.rotate_right(seat);
        while !referee.is_over() {
            if let Some(cause) = self.play_turn(&mut referee, &mut players, &mut Vec::new())? {
                bail!("a validation game against `{rival}` ended in a fault: {cause}");
            }
        }
        Ok(i64::from(referee.state.scores[seat]) - i64::from(referee.state.scores[1 - seat]))
    }

    fn fog(
        &self,
        referee: &PacmanReferee,
        weights: &Weights,
        player: usize,
        seed: i64,
    ) -> Box<Fog> {
        let (budget, seed) = (Some(Budget::Work(self.work)), Some(bot_seed(seed, player)));
        Box::new(Fog::with_weights(
            &referee.maze,
            &Settings { budget, seed, ..self.settings.clone() },
            weights,
        ))
    }

    fn other(
        &self,
        referee: &PacmanReferee,
        bot: &BotSpec,
        player: usize,
        seed: i64,
    ) -> Result<Player> {
        let setup = Setup::new(Game::Pacman, Some(self.league), 2, seed)?;
        Ok(Player::Other(Box::new(Seat::new(
            referee,
            &setup,
            player,
            bot,
            &PlayOptions::default(),
        )?)))
    }

    /// Returns the cause of any fault.
    fn play_turn(
        &self,
        referee: &mut PacmanReferee,
        players: &mut [Player; 2],
        trials: &mut Vec<Trial>,
    ) -> Result<Option<String>> {
        let (turn, mut cause) = (referee.turns_played, None);
        let work = self.work.saturating_mul(if turn == 0 { FIRST_TURN_FACTOR } else { 1 });
        for (player, bot) in players.iter_mut().enumerate() {
            let (reply, experiments) =
                bot.answer(referee, player, &mut Meter::new(Budget::Work(work), Instant::now()));
            interrupt::check()?;
            trials.extend(experiments.into_iter().map(|it| Trial::new(turn, player, it)));
            let fault = judge(referee, player, turn + 1, &reply);
            cause = cause.or(fault.map(|fault| format!("{}: {}", fault.kind.name(), fault.cause)));
        }
        referee.end_turn();
        Ok(cause)
    }
}

impl Player {
    fn itinerary(&self, referee: &PacmanReferee, slot: usize) -> Itinerary {
        let is_blocked = referee.steps.iter().any(|step| step.blocked >> slot & 1 == 1);
        let is_on_its_way = referee.state.pacs[slot].alive && !is_blocked;
        match self {
            Player::Exploring(fog) | Player::Exploiting(fog) if is_on_its_way => {
                Itinerary::new(fog.stops_ahead(slot % TEAM))
            }
            _ => Itinerary::guess(&referee.maze, &referee.state, slot),
        }
    }

    fn answer(
        &mut self,
        referee: &PacmanReferee,
        player: usize,
        meter: &mut Meter,
    ) -> (Reply, Vec<Experiment>) {
        let explores = matches!(self, Player::Exploring(_));
        let fog = match self {
            Player::Other(seat) => return (seat.ask(referee, player, TURN_LIMIT), Vec::new()),
            Player::Exploring(fog) | Player::Exploiting(fog) => fog,
        };
        fog.observe(&referee.observation(player));
        let temperature =
            LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * share_left(&referee.state);
        let (orders, experiments) = if explores {
            fog.explore(meter, temperature)
        } else {
            (fog.decide(meter), Vec::new())
        };
        fog.played(&orders);
        (Reply::answer(orders.to_string()), experiments)
    }
}

fn is_worth_playing(referee: &PacmanReferee, position: &Position, seed: i64) -> bool {
    let last_share = if seed % ONE_WHOLE_GAME_IN == 0 { 0.0 } else { ENDGAME };
    !referee.is_over()
        && share_left(&referee.state) > last_share
        && position.rough_margin().abs() < DECIDED * position.margin_scale()
}
