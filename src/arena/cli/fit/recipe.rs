//! How a fit's weights were made, for the head of their file.

use crate::arena::lab::fit::State;
use crate::arena::lab::matches::Shard;
use crate::common::{read_weights_text, WeightsFile};
use shell_words::quote;

/// A sentence a line.
pub(super) fn recipe(state: &State) -> Vec<String> {
    let mut lines = vec![format!("Made by `{}`.", command(state))];
    for games in &state.stops {
        lines.push(format!(
            "It first ran to {games} games, which cut a round short, and went on by `--state`."
        ));
    }
    lines.extend(ancestry(state));
    lines
}

fn ancestry(state: &State) -> Option<String> {
    let before = state.model.experience - state.learnt();
    (!state.terms.fresh).then(|| {
        format!("It went on from the weights before these, which had learnt from {before} games.")
    })
}

/// The command that gives this state.
pub(super) fn command(state: &State) -> String {
    let terms = &state.terms;
    let mut text =
        format!("pacarena fit {}{}", terms.game, if terms.fresh { " --fresh" } else { "" });
    text.extend(terms.from.iter().map(|path| format!(" --from={}", quote(path))));
    text.extend(terms.league.map(|league| format!(" --league {league}")));
    let total = state.learnt().checked_sub(1).map_or(0, |last| terms.shard.place(last) + 1);
    text += &match terms.round {
        Some(round) => format!(" --games {round} --rounds {}", total.div_ceil(round)),
        None => format!(" --games {total}"),
    };
    text += &format!(" --work {} --seed {}", terms.work, terms.seed);
    text.extend(terms.batch.map(|batch| format!(" --batch {batch}")));
    text.extend(terms.set.iter().map(|set| format!(" --set {}", quote(set))));
    text.extend(terms.rivals.iter().map(|rival| format!(" --rival {}", quote(rival))));
    text.extend((terms.shard != Shard::WHOLE).then(|| format!(" --shard {}", terms.shard)));
    text
}

pub(super) fn recipe_of_merge(shards: &[State]) -> Vec<String> {
    let game = shards[0].terms.game;
    let first = format!("Made by `pacarena fit {game} --merge` from the states of these commands.");
    let commands = shards.iter().map(|shard| format!("`{}`", command(shard)));
    [first].into_iter().chain(commands).chain(ancestry(&shards[0])).collect()
}

/// That of weights which are only converted: their file's own, or else its name.
pub(super) fn recipe_in(path: &str) -> Vec<String> {
    let text = read_weights_text(path.as_ref()).unwrap_or_default();
    let notes = WeightsFile::notes(&text);
    if notes.is_empty() {
        vec![format!("Carried over from {path}.")]
    } else {
        notes
    }
}
