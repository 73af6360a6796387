use crate::support::{pacarena, refuses, succeeds};

#[test]
fn a_wrong_call_is_one_line_that_names_the_cause() {
    for (call, cause) in [
        ("", "subcommand"),
        ("paly", "'play'"),
        ("play --sed 3", "'--seed'"),
        ("play --seed 1.5", "--seed"),
        ("play --league 5", "leagues 1 to 4, not 5"),
        ("play --turn-ms 0", "--turn-ms"),
        ("play pacmen greedy greedy", "`pacmen` is not pacman or tron"),
        ("play pacman greedy greedy greedy", "takes 2 players, not 3"),
        ("play greedy serch", "cannot start the bot `serch`"),
        ("play greedy:depth=3", "no parameter \"depth\""),
        ("play greedy 'bot", "cannot split"),
        ("play missing.rs", "cannot read missing.rs"),
        ("play greedy greedy --record no/such/folder.txt", "cannot write no/such/folder.txt"),
        ("play greedy \u{1b}[2J", r"\u{1b}[2J"),
        ("referee", "<GAME>"),
        ("referee chess greedy greedy", "'chess'"),
        ("referee pacman greedy", "takes 2 players, not 1"),
        ("referee Pacman greedy", "takes 2 players, not 1"),
        ("match TRON greedy", "at least two bots"),
        ("referee pacman -p2 greedy", "--p1"),
        ("referee pacman -p1 greedy greedy", "cannot be used with"),
        ("referee pacman greedy greedy -d size=3", "expected seed=N"),
    ] {
        let message = refuses(pacarena().args(call.split_whitespace()));
        assert!(message.starts_with("pacarena: ") && message.contains(cause), "{call}: {message}");
    }
}

#[test]
fn help_carries_examples() {
    for call in ["--help", "play --help", "referee -h"] {
        assert!(
            succeeds(pacarena().args(call.split(' '))).contains("Examples:\n  pacarena "),
            "{call}"
        );
    }
}
