use crate::support::{mock, refuses, Folder};
use crate::{is_cba7741_folded, rows, SHIPPED_PACMAN, SHIPPED_TRON};

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_workers() {
    let folder = Folder::new();
    let alone = folder.fit("pacman --fresh --games 3 --work 1 --seed 1 --jobs 1");
    let text = folder.read("new.weights");
    assert!(text.contains("`pacarena fit pacman --fresh --league 4 --games 3 --work 1 --seed 1`"));
    folder.fit("pacman --fresh --games 3 --work 1 --seed 1 --jobs 2");
    assert_eq!((folder.read("new.weights"), folder.files()), (text, vec!["new.weights".into()]));
    assert_ne!(folder.fit("pacman --fresh --games 3 --work 1 --seed 2"), alone);
}

#[test]
fn what_was_there_is_kept_unless_it_is_the_run_s_own() {
    let folder = Folder::new();
    folder.write("new.weights", SHIPPED_PACMAN);
    folder.fit("pacman --fresh --games 1 --work 1 --seed 1 --state fit.json");
    folder.fit("--games 2 --state fit.json");
    let own = folder.read("new.weights");
    assert_eq!(folder.files(), ["fit.json", "new-old-1.weights", "new.weights"]);
    folder.fit("pacman --fresh --games 1 --work 1 --seed 1");
    let kept = ["new-old-1.weights", "new-old-2.weights"].map(|name| folder.read(name));
    assert_eq!(kept, [SHIPPED_PACMAN, &own]);
}

#[test]
fn a_state_of_the_first_release_goes_on_and_draws_its_curve() {
    let folder = Folder::new();
    folder.copy_fixture("results/fit_v1.json", "fit.json");
    let stored = folder.fit("pacman --games 2 --state fit.json");
    assert_ne!(folder.fit("pacman --games 3 --state fit.json --html curve.html"), stored);
    let text = folder.read("new.weights");
    assert!(text.contains("\ngames 3\n") && text.contains("It first ran to 2 games"));
    assert!(folder.read("curve.html").contains("par in a duel"));
}

#[test]
fn a_state_of_the_last_release_has_all_its_terms() {
    let folder = Folder::new();
    folder.copy_fixture("cba7741/fit-pacman.json", "fit.json");
    assert!(is_cba7741_folded(&folder.fit("--state fit.json --games 2")));
    folder.fit("--state fit.json --games 3");
    let terms =
        "--league 3 --games 3 --work 1 --seed 3 --set 'worlds=9' --rival greedy --shard 1/2`";
    assert!(folder.read("new.weights").contains(terms));
    for (flags, cause) in [
        ("--seed 2", "--seed 3, not --seed 2"),
        ("--set worlds=8", "--set 'worlds=9', not --set 'worlds=8'"),
        ("--shard 2/2", "--shard 1/2, not --shard 2/2"),
        ("--rival attacker", "--rival greedy, not --rival attacker"),
        ("--fresh", "no --fresh"),
    ] {
        folder.assert_refuses(&format!("fit pacman --state fit.json {flags}"), cause);
    }
}

#[test]
fn the_learner_plays_with_the_parameters_that_are_set_or_tuned() {
    let (folder, flags) = (Folder::new(), "pacman --games 1 --work 1 --seed 1");
    let blank = folder.run("fit pacman --fresh --games 0");
    let untuned = &blank[..blank.rfind("end").unwrap()];
    folder.write("plain.weights", format!("{untuned}end"));
    folder.write("tuned.weights", format!("{untuned}set worlds 9\nend"));
    let [plain, set, tuned] = ["plain.weights", "plain.weights --set worlds=9", "tuned.weights"]
        .map(|from| rows(&folder.run(&format!("fit {flags} --from {from}"))));
    assert!(plain != set && set == tuned);
}

#[test]
fn shards_merge_once_each_and_all_of_them() {
    let folder = Folder::new();
    let [one, two] = [1, 2].map(|part| {
        let flags = "pacman --fresh --league 3 --games 3 --work 1 --seed 1";
        folder.fit(&format!("{flags} --shard {part}/2 --state {part}.json"))
    });
    assert_eq!(folder.fit("--state 1.json"), one);
    let whole = folder.fit("pacman --merge 1.json 2.json");
    assert!(one != two && whole != one && whole != two);
    let merged = folder.read("new.weights");
    assert!(merged.contains("\ngames 3\n"));
    assert_eq!(merged.matches("# Before that: `pacarena fit pacman ").count(), 2);
    folder.assert_refuses("fit pacman --merge 1.json 1.json", "the same games");
    folder.assert_refuses("fit pacman --merge 1.json", "missing: 2/2");
    assert_eq!(folder.fit("pacman --partial --merge 1.json"), one);
}

#[test]
fn mistakes_are_refused_before_any_game() {
    let folder = Folder::new();
    folder.write("notes.txt", "mine");
    folder.write("empty.json", "");
    folder.write("tron.weights", SHIPPED_TRON);
    folder.copy_fixture("cba7741/tron-weights.rs", "tron.rs");
    folder.copy_fixture("cba7741/tune-pacman.json", "tune.json");
    folder.copy_fixture("results/fit_tron_v1.json", "tron.json");
    let files = folder.files();
    for (flags, cause) in [
        ("-o tron.rs", "weights of tron, and would be lost"),
        ("-o tron.weights", "weights of tron, and would be lost"),
        ("--from tron.weights", "weights of tron"),
        ("--league 2 -o new.weights", "`tune`"),
        ("--rounds 2", "--games"),
        ("--set world=9 -o new.weights", "worlds"),
        ("--set ms=9", "--work"),
        ("--set learnt=0", "it was removed"),
        ("--work 1000000000000", "100000000"),
        ("-o notes.txt", "notes.txt"),
        ("--state notes.txt", "not a state from `fit`"),
        ("--state empty.json", "damaged"),
        ("--state tune.json", "name another file"),
        ("--state tron.json", "is from `fit tron`"),
        ("--merge tron.json", "is from `fit tron`"),
        ("--merge missing.json", "cannot read missing.json"),
        ("--shard 1/2 --state new.json", "--seed"),
    ] {
        folder.assert_refuses(&format!("fit pacman {flags}"), cause);
    }
    let silent = refuses(folder.pacarena("fit pacman -o new.weights --rival").arg(mock("exit=1")));
    assert!(silent.contains("never answers"), "{silent}");
    assert_eq!((folder.files(), folder.read("notes.txt")), (files, "mine".into()));
}
