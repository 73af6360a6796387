//! How a fit's weights were made, for the head of their file.

use crate::arena::lab::fit::{made_before, made_by, State};
use crate::arena::lab::matches::Shard;
use shell_words::quote;

/// A sentence a line.
pub(super) fn recipe(state: &State) -> Vec<String> {
    let mut lines = vec![made_by(&command(state))];
    for games in &state.stops {
        lines.push(format!(
            "It first ran to {games} games, which cut a round short, and went on by `--state`."
        ));
    }
    lines.extend(starting_point(state));
    lines
}

fn starting_point(state: &State) -> Option<String> {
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
    let first = made_by(&format!("pacarena fit {} --merge", shards[0].terms.game));
    let commands = shards.iter().map(|shard| made_before(&command(shard)));
    let shards_follow = "It merged the states of these shards, which ran side by side.".into();
    [first, shards_follow].into_iter().chain(commands).chain(starting_point(&shards[0])).collect()
}
