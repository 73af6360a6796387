//! Brings the ranking games home, and sums them up.

use super::api::Api;
use super::battle_list::Battle;
use super::console::say;
use super::folder::{Folder, Kept};
use super::game_log::GameLog;
use super::problem::{unless_refused, Problem};
use super::puzzle::Puzzle;
use super::standing::Standing;
use crate::arena::base::{print, printable, Table};
use crate::arena::games;
use crate::arena::lab::matches::Progress;
use crate::arena::lab::results::{Contrast, Finish, GameResult};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;

pub(crate) fn battles(api: &Api, submission: Option<u64>, output: &Path) -> Result<()> {
    let battles = Battle::all(api, submission)?;
    if battles.is_empty() {
        return Ok(say(match submission {
            Some(id) => format!("Submission {id} has no battles."),
            None => "There are no battles yet. They begin after `pacarena online submit`.".into(),
        })?);
    }
    let (folder, present_rules) = (Folder::create(output)?, Puzzle::open(api)?.rules());
    let standing = unless_refused(Standing::fetch(api))?;
    let is_history_known = standing.is_some();
    let history = standing.map(|standing| standing.league_history).unwrap_or_default();
    let (mut review, mut progress) = (Review::default(), Progress::new(0, battles.len() as u64));
    for battle in &battles {
        let league = battle.end().and_then(|end| history.rules_at(end)).or(present_rules);
        review
            .take(api, &folder, battle, league)
            .with_context(|| format!("game {}", battle.game_id))?;
        progress.advance(1, String::new);
    }
    drop(progress);
    let Review { fetched, known, running, .. } = review;
    say(format!(
        "{fetched} games fetched, {known} already in {}, {running} still being played",
        output.display()
    ))?;
    if !is_history_known {
        say("The site does not tell your past leagues, so each game was first tried in your present one.")?;
    }
    Ok(print(opponent_table(&battles) + &review.sections())?)
}

#[derive(Default)]
struct Review {
    fetched: u32,
    known: u32,
    running: u32,
    contrast: Option<Contrast>,
    losses: Vec<String>,
    not_reproduced: Vec<String>,
    refused: Vec<String>,
}

impl Review {
    fn take(
        &mut self,
        api: &Api,
        folder: &Folder,
        battle: &Battle,
        league: Option<u8>,
    ) -> Result<()> {
        let id = battle.game_id;
        let keep = |log: &str| folder.keep(id, log, seat_in(&api.parse(log)?, battle), league);
        let kept = if let Some(kept) = folder.record(id)? {
            self.known += 1;
            kept
        } else if let Some(log) = folder.log(id)? {
            // Our rules may have been mended since.
            self.known += 1;
            keep(&log)?
        } else if let Some(log) = self.fetch(api, battle)? {
            self.fetched += 1;
            keep(&log)?
        } else {
            return Ok(());
        };
        self.count(battle, kept)
    }

    /// `None` for a game that is not to be had now, which holds up no other.
    fn fetch(&mut self, api: &Api, battle: &Battle) -> Result<Option<String>> {
        if !battle.done {
            self.running += 1;
            return Ok(None);
        }
        let error = match api.get_text(&format!("/games/{}?format=json", battle.game_id)) {
            Ok(log) => return Ok(Some(log)),
            Err(error) => error,
        };
        match Problem::of(&error) {
            Some(Problem { status: 422, code, .. }) if code.as_deref() != Some("UNAUTHORIZED") => {
                self.running += 1
            }
            Some(Problem { status: 403 | 404 | 422, .. }) => {
                self.refused.push(format!("game {}: {error}", battle.game_id))
            }
            _ => return Err(error),
        }
        Ok(None)
    }

    fn count(&mut self, battle: &Battle, kept: Kept) -> Result<()> {
        let (path, opponent) = (kept.path.display(), battle.opponent_name());
        let (record, seat) = match kept.game {
            Ok(game) => game,
            Err(cause) => {
                self.not_reproduced.push(format!("{path}  against {opponent}: {cause}"));
                return Ok(());
            }
        };
        let result = GameResult::new(
            &record.setup,
            seat,
            vec!["me".into(), opponent.into()],
            &games::kit(record.setup.game).outcome(&record)?,
        );
        self.contrast.get_or_insert_default().add(&result);
        if battle.finish().unwrap_or(result.finish()) == Finish::Loss {
            let fault = result.faults[0]
                .as_ref()
                .map(|fault| format!("; disqualified: {fault}"))
                .unwrap_or_default();
            let [mine, theirs] = [0, 1].map(|bot| result.scores[bot]);
            self.losses.push(format!("{path}  {mine} to {theirs} against {opponent}{fault}"));
        }
        Ok(())
    }

    fn sections(&self) -> String {
        let mut text =
            self.contrast.as_ref().map(|contrast| format!("\n{contrast}")).unwrap_or_default();
        for (heading, lines) in [
            ("Losses, for `pacarena view FILE` and `pacarena explain FILE --player N --turn N`:", &self.losses),
            (
                "Not reproduced by our referee, and kept as they came; the arena's rules may differ:",
                &self.not_reproduced,
            ),
            ("Refused by the site:", &self.refused),
        ] {
            if !lines.is_empty() {
                text += &format!("\n{heading}\n");
                text.extend(lines.iter().map(|line| format!("  {}\n", printable(line))));
            }
        }
        text
    }
}

fn seat_in(log: &GameLog, battle: &Battle) -> Option<usize> {
    log.my_seat().or_else(|| log.ranking.get(battle.my_position?).copied())
}

/// The site's verdicts, so it counts the games that we could not read too. The most losses come
/// first.
fn opponent_table(battles: &[Battle]) -> String {
    let mut finishes = BTreeMap::<&str, Vec<Finish>>::new();
    for battle in battles {
        battle
            .finish()
            .into_iter()
            .for_each(|finish| finishes.entry(battle.opponent_name()).or_default().push(finish));
    }
    if finishes.is_empty() {
        return String::new();
    }
    let all = Vec::from_iter(finishes.values().flatten().copied());
    let tally = |finishes: &[Finish]| {
        [Finish::Win, Finish::Draw, Finish::Loss]
            .map(|kind| finishes.iter().filter(|&&finish| finish == kind).count())
    };
    let mut rows = Vec::from_iter(finishes.iter().map(|(&name, finishes)| (name, tally(finishes))));
    rows.sort_by_key(|&(_, [wins, _, losses])| (std::cmp::Reverse(losses), wins));
    let mut table = Table::new(&["opponent", "games", "wins", "draws", "losses", "score"]);
    for (name, [wins, draws, losses]) in rows.into_iter().chain([("(all)", tally(&all))]) {
        let games = wins + draws + losses;
        let score = format!("{:.1}%", 100.0 * (wins as f64 + draws as f64 / 2.0) / games as f64);
        table.row(
            [name.to_owned()]
                .into_iter()
                .chain([games, wins, draws, losses].map(|n| n.to_string()))
                .chain([score]),
        );
    }
    format!("\n{table}")
}
