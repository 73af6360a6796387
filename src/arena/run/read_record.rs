//! Reads a record, and checks it by playing it again.

use super::Kit;
use crate::arena::base::{excerpt, FaultKind, Game, Record, Reply, Setup};
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::str::FromStr;
use std::time::Duration;

const MAX_PLAYERS: usize = 4;
/// More answers than a player gives in any game; with it, a file cannot take much more memory than
/// its size.
const MAX_TURNS: usize = 1000;
/// The format that this release writes. A record without a `version` line has version 1.
const VERSION: u32 = 1;
/// How much of a wrong line an error repeats, in characters.
const QUOTED: usize = 40;

/// The lines sent come from the replay, so they are exact even if an editor has trimmed the file's.
pub(crate) fn parse_record(text: &str, kit: fn(Game) -> Kit) -> Result<Record> {
    let mut draft = Draft::default();
    for (number, line) in numbered_lines(text) {
        draft.read_line(line).with_context(|| format!("line {number}"))?;
    }
    draft.replay(text, kit)
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines().map(|line| line.trim_start().trim_end_matches('\r')))
        .filter(|(_, line)| !line.is_empty())
}

/// The player, the sign and the rest of a line such as `0<MOVE 0 1 1`.
fn players_line(line: &str) -> Option<(usize, char, &str)> {
    let mut symbols = line.chars();
    let player = symbols.next()?.to_digit(10).filter(|&player| (player as usize) < MAX_PLAYERS)?;
    let sign = symbols.next().filter(char::is_ascii_punctuation)?;
    Some((player as usize, sign, symbols.as_str()))
}

/// What the file says, before it is checked.
#[derive(Default)]
struct Draft {
    game: Option<Game>,
    league: Option<u8>,
    seed: Option<i64>,
    names: [Option<String>; MAX_PLAYERS],
    replies: [Vec<Reply>; MAX_PLAYERS],
    scores: Option<Vec<u32>>,
}

impl Draft {
    fn read_line(&mut self, line: &str) -> Result<()> {
        ensure!(
            self.scores.is_none(),
            "the record goes on after its scores; a file holds one game"
        );
        if let Some((player, sign, rest)) = players_line(line) {
            return self.read_players_line(player, sign, rest);
        }
        let (word, rest) = first_word(line);
        match word.to_ascii_lowercase().as_str() {
            "version" => ensure!(
                number::<u32>(rest, "a version")? <= VERSION,
                "this record needs a later release"
            ),
            "game" => {
                self.game = Some(
                    Game::named(rest)
                        .with_context(|| mismatch("the name of one of our games", rest))?,
                )
            }
            "league" => self.league = Some(number(rest, "a league")?),
            "seed" => ensure!(
                self.seed.replace(number(rest, "a seed of 64 bits")?).is_none(),
                "a second seed"
            ),
            "bot" => {
                let (player, name) = first_word(rest);
                let slot = self.names.get_mut(number::<usize>(player, "a player")?);
                *slot.with_context(|| mismatch("a player", player))? = Some(name.to_owned());
            }
            "scores" => {
                let scores = rest.split_whitespace().map(|score| number(score, "a score"));
                self.scores = Some(scores.collect::<Result<_>>()?);
            }
            // Other tools may add kinds of line, once the file has shown that it is a record.
            _ if self.seed.is_some() => {}
            _ => bail!(
                "this is not a record: {}",
                mismatch("`league N`, `game NAME` or `seed N`", line)
            ),
        }
        Ok(())
    }

    fn read_players_line(&mut self, player: usize, sign: char, rest: &str) -> Result<()> {
        let replies = &mut self.replies[player];
        ensure!(
            replies.len() <= MAX_TURNS,
            "player {player} has more than the limit of {MAX_TURNS} answers"
        );
        match (sign, replies.last_mut()) {
            ('<', _) => replies.push(Reply::answer(rest)),
            ('!', _) => replies.push(Reply::default()),
            ('?', Some(reply)) => {
                let (word, cause) = first_word(rest);
                let kind = FaultKind::ALL.into_iter().find(|kind| kind.name() == word);
                reply.failure = kind.map(|kind| (kind, cause.to_owned()));
            }
            ('@', Some(reply)) => {
                let time = Duration::try_from_secs_f64(
                    number::<f64>(rest.trim(), "a time in ms")? / 1000.0,
                );
                reply.time = Some(time.map_err(|_| anyhow!(mismatch("a time in ms", rest)))?);
            }
            ('#', Some(reply)) => reply.stderr.extend([rest, "\n"]),
            _ => {}
        }
        Ok(())
    }

    fn replay(self, text: &str, kit: fn(Game) -> Kit) -> Result<Record> {
        let seed = self.seed.context("this is not a record: it has no line `seed N`")?;
        let game = self.game.or(self.league.map(|_| Game::Pacman));
        let game = game.context("the record has no line `league N` or `game NAME`")?;
        let scores = self.scores.context("the record is cut short: it has no line of scores")?;
        let players = self.replies.iter().filter(|replies| !replies.is_empty()).count();
        ensure!(scores.len() >= players, "the record is cut short: its last line lacks a score");
        let setup = Setup::new(game, self.league, scores.len(), seed)
            .context("the league or the scores are wrong")?;
        let mut queues = self.replies.map(Vec::into_iter);
        let (mut record, _) = kit(game).replay(&setup, |player| queues[player].next())?;
        check_inputs(text, &record)?;
        if let Some(player) = queues.iter().position(|queue| queue.len() > 0) {
            bail!(
                "player {player} has answers left when the game ends, after turn {}",
                record.turns.len()
            );
        }
        ensure!(
            record.scores == scores,
            "the scores are {scores:?}, but the answers give {:?}",
            record.scores
        );
        if self.names.iter().any(Option::is_some) {
            record.names =
                self.names.into_iter().take(setup.players).map(Option::unwrap_or_default).collect();
        }
        Ok(record)
    }
}

/// Compares the lines sent with the replay's. A file may leave them all out.
fn check_inputs(text: &str, record: &Record) -> Result<()> {
    let exchanges = record.turns.iter().flatten();
    let mut replayed =
        exchanges.flat_map(|exchange| exchange.input.lines().map(|line| (exchange.player, line)));
    for (number, line) in numbered_lines(text) {
        if let Some((player, '>', sent)) = players_line(line) {
            let next = replayed.next();
            let (whose, wanted) =
                next.with_context(|| format!("line {number}: the game has already ended"))?;
            ensure!(
                whose == player && wanted.split_whitespace().eq(sent.split_whitespace()),
                "line {number}: this is not the game that its seed and answers give: {}",
                mismatch(&format!("`{whose}>{wanted}`"), line)
            );
        }
    }
    Ok(())
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn number<T: FromStr>(word: &str, what: &str) -> Result<T> {
    word.parse().map_err(|_| anyhow!(mismatch(what, word)))
}

fn mismatch(wanted: &str, found: &str) -> String {
    format!("expected {wanted}, not `{}`", excerpt(found, QUOTED))
}
