//! What a user may have meant by an unknown name.

/// How many names are offered.
const OFFERED: usize = 3;

/// The end of a message about a wrong name, such as `the nearest are spite, life, bounty`.
pub(crate) fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let (wrong, mut known) = (wrong.to_lowercase(), Vec::from_iter(known));
    if known.len() <= OFFERED {
        return format!(
            "it has {}",
            if known.is_empty() { "none".into() } else { known.join(", ") }
        );
    }
    known.sort_by_cached_key(|name| (!name.contains(&wrong), edit_distance(&wrong, name)));
    format!("the nearest are {}", known[..OFFERED].join(", "))
}

/// The same for a bot that once had the parameters `removed` too.
pub(crate) fn hint<'a>(
    wrong: &str,
    known: impl IntoIterator<Item = &'a str>,
    removed: &str,
) -> String {
    if removed.split_whitespace().any(|name| name == wrong) {
        "it was removed, so leave it out (see CHANGELOG.md)".into()
    } else {
        nearest(wrong, known)
    }
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row = Vec::from_iter(0..=to.len());
    for old in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (column, new) in to.bytes().enumerate() {
            let replaced = diagonal + usize::from(old != new);
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    row[to.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_a_part_of_a_name_finds_it() {
        let known = ["life", "discount", "route_cells", "spite", "bounty"];
        assert_eq!(nearest("Spit", known), "the nearest are spite, life, bounty");
        assert!(nearest("dsicount", known).starts_with("the nearest are discount,"));
        assert!(nearest("cells", known).starts_with("the nearest are route_cells,"));
        assert_eq!([nearest("x", []), nearest("x", ["a", "b"])], ["it has none", "it has a, b"]);
    }
}
