//! How a champion was made, for the head of its file.

use super::terms::Terms;
use super::trial::Verdict;
use crate::arena::lab::fit::{ancestry, made_by, score_text};
use crate::common::WeightsFile;

/// The command that gives this training, but for its folder and its length.
pub(super) fn command(terms: &Terms) -> String {
    let mut words = vec!["pacarena".into(), "train".into(), terms.game.to_string()];
    words.extend(terms.fresh.then(|| "--fresh".into()));
    let number = |number: Option<u64>| number.map(|number| number.to_string());
    let flags = [
        ("--from", terms.from.clone()),
        ("--league", number(terms.league.map(u64::from))),
        ("--games", number(terms.games)),
        ("--work", number(Some(terms.work))),
        ("--test-games", number(terms.test_games)),
        ("--test-work", number(terms.test_work)),
        ("--batch", number(terms.batch)),
        ("--parameters", Some(terms.parameters.join(",")).filter(|names| !names.is_empty())),
        ("--seed", Some(terms.seed.to_string())),
    ];
    let rivals = terms.rivals.iter().map(|rival| ("--rival", Some(rival.clone())));
    for (flag, value) in flags.into_iter().chain(rivals) {
        words.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
    }
    shell_words::join(words)
}

/// The head of the weights that a round promotes. `first` is the text of those that the training
/// started from.
pub(super) fn recipe(terms: &Terms, round: usize, verdict: &Verdict, first: &str) -> Vec<String> {
    let (score, games) = (score_text(verdict.score), verdict.games);
    let own = [
        made_by(&format!("{} --rounds {round}", command(terms))),
        format!("It scored {score} in {games} games against the champion before it."),
    ];
    own.into_iter().chain(ancestry(&WeightsFile::notes(first))).collect()
}
