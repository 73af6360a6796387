use crate::support::{mock, refuses, succeeds, Folder};
use crate::{rows, SHIPPED_TRON};
use serde_json::json;

const FRESH: &str = "tron --work 5 --fresh --seed 1";

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_workers() {
    let folder = Folder::new();
    let fresh = folder.fit(&format!("{FRESH} --games 4 --rival greedy --jobs 1"));
    let recipe =
        "`pacarena fit tron --fresh --games 4 --rounds 1 --work 5 --seed 1 --rival greedy`";
    assert!(folder.read("new.weights").contains(recipe));
    assert_eq!(folder.fit(&format!("{FRESH} --games 4 --rival greedy --jobs 2")), fresh);
    assert_ne!(folder.fit("tron --work 5 --fresh --games 4 --seed 2 --rival greedy"), fresh);
}

#[test]
fn a_short_fit_goes_on_from_the_shipped_weights_and_hardly_moves_them() {
    let folder = Folder::new();
    let (old, new) =
        (rows(SHIPPED_TRON).concat(), folder.fit("tron --work 5 --games 40 --seed 1").concat());
    let moved: i32 = old.iter().zip(&new).map(|(old, new)| (old - new).abs()).sum();
    let size: i32 = old.iter().map(|weight| weight.abs()).sum();
    assert!(old.len() == new.len() && (1..size / 50).contains(&moved), "{moved} of {size}");
    assert!(folder.read("new.weights").contains("It went on from the weights before these"));
}

#[test]
fn a_pause_between_rounds_changes_nothing() {
    let folder = Folder::new();
    let straight = folder.run(&format!("fit {FRESH} --games 2 --rounds 2"));
    folder.fit(&format!("{FRESH} --games 2 --state fit.json"));
    assert_eq!(folder.run("fit --rounds 2 --state fit.json --html curve.html"), straight);
    let page = folder.read("curve.html");
    assert!(page.contains("3 copies of search:work=5") && page.contains("par among four"));
    folder.assert_refuses("fit tron --games 4 --state fit.json", "--games 2, not --games 4");
}

#[test]
fn a_kill_within_a_round_keeps_its_games_even_with_no_state_named() {
    let (folder, flags) = (Folder::new(), format!("{FRESH} --games 48 --jobs 1"));
    let words = format!("fit {flags} -o new.weights");
    folder.kill_at(&words, "new.weights.state", |state| state["games"] != 0);
    let kept = folder.json("new.weights.state")["games"].as_u64().unwrap();
    let output = folder.pacarena(&words).output().unwrap();
    let told = String::from_utf8(output.stderr).unwrap();
    assert!(kept < 48 && told.contains(&format!("from game {} of 48", kept + 1)), "{told}");
    assert_eq!(folder.read("new.weights"), folder.run(&format!("fit {flags}")));
    assert_eq!(folder.files(), ["new.weights"]);
}

#[cfg(unix)]
#[test]
fn a_signal_ends_even_the_longest_search() {
    let folder = Folder::new();
    let mut run = folder.start_until("fit tron --work 100000000 --state state", "state", |_| true);
    succeeds(std::process::Command::new("kill").arg(run.id().to_string()));
    assert_eq!(run.wait().unwrap().code(), Some(130));
}

#[test]
fn without_rustc_greedy_stands_in_for_the_reference() {
    let folder = Folder::new();
    let mut command = folder.pacarena("fit tron --games 1 --work 5 --html curve.html");
    succeeds(command.env("PATH", "").env("XDG_CACHE_HOME", folder.path("cache")));
    assert!(folder.read("curve.html").contains("greedy"));
}

#[test]
fn a_stored_fit_opens_and_the_weights_that_it_lacks_are_zero() {
    let folder = Folder::new();
    folder.copy_fixture("results/fit_tron_v1.json", "fit.json");
    let rows = folder.fit("--state fit.json");
    let is_zero = |row: &Vec<i32>| row.iter().all(|&weight| weight == 0);
    // Its one duel network serves both stages.
    let networks = Vec::from_iter(rows.chunks(rows.len() / 4));
    assert!(!is_zero(&rows[0]) && networks[0] == networks[1]);
    assert!(networks[0][1..].iter().chain(networks[2]).chain(networks[3]).all(is_zero));
    assert!(folder
        .read("new.weights")
        .contains("--fresh --games 2 --rounds 1 --work 10 --seed 1`"));
}

#[test]
fn a_shard_from_before_the_stages_merges_with_one_that_has_gone_on() {
    let folder = Folder::new();
    for position in 0..2 {
        let name = format!("{position}.json");
        folder.copy_fixture("results/fit_tron_v1.json", &name);
        let mut state = folder.json(&name);
        state["terms"]["shard"] = json!({ "position": position, "count": 2 });
        folder.write(&name, state.to_string());
    }
    let alone = folder.fit("--state 1.json");
    assert!(folder.read("1.json").contains("early") && !folder.read("0.json").contains("early"));
    assert_eq!(folder.fit("tron --merge 0.json 1.json"), alone);
}

#[cfg(unix)]
#[test]
fn a_rival_in_a_state_runs_only_if_this_user_has_typed_it() {
    let folder = Folder::new();
    folder.copy_fixture("results/fit_tron_v1.json", "fit.json");
    let mut state = folder.json("fit.json");
    state["terms"]["rivals"] = json!(["touch RAN"]);
    folder.write("fit.json", state.to_string());
    folder.assert_refuses("fit --state fit.json --rounds 2", "add --rival 'touch RAN'");
    assert!(!folder.path("RAN").exists());

    folder.copy_fixture("cba7741/drone.sh", "drone.sh");
    succeeds(
        folder
            .pacarena(&format!("fit {FRESH} --games 1 --state own.json --rival"))
            .arg("sh drone.sh"),
    );
    assert!(folder.run("fit --state own.json --rounds 2").contains("--rival 'sh drone.sh'"));
}

#[test]
fn mistakes_are_refused_before_any_game() {
    let folder = Folder::new();
    folder.copy_fixture("results/fit_v1.json", "pacman.json");
    for (flags, cause) in [
        ("--league 4", "no leagues"),
        ("--set blend=0", "fit pacman"),
        ("--games 100001", "--rounds"),
        ("--state pacman.json", "is from `fit pacman`"),
        ("-o no/such/folder", "cannot write no/such/folder"),
    ] {
        folder.assert_refuses(&format!("fit tron {flags}"), cause);
    }
    let refusal = refuses(folder.pacarena("fit tron --games 2 --rival").arg(mock("exit=1")));
    assert!(refusal.contains("never answers"), "{refusal}");
}
