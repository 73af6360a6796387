//! `--describe` and `--set`.

use crate::support::{refuses, succeeds};
use crate::OwnCrate;
use serde_json::Value;
use std::process::Command;

#[test]
fn our_programs_describe_each_parameter_with_the_value_that_is_set() {
    for program in [env!("CARGO_BIN_EXE_pacbot"), env!("CARGO_BIN_EXE_tronbot")] {
        let describe = |flags: &[&str]| -> Value {
            let text = succeeds(Command::new(program).arg("--describe").args(flags));
            serde_json::from_str::<Value>(&text).unwrap()["parameters"].take()
        };
        let parameters = describe(&[]);
        for parameter in parameters.as_array().unwrap() {
            let [min, default, max] = ["min", "default", "max"].map(|key| parameter[key].as_f64());
            assert!(min.is_some() && min <= default && default <= max, "{parameter}");
            assert!(!parameter["meaning"].as_str().unwrap().is_empty(), "{parameter}");
        }
        let (name, max) = (parameters[0]["name"].as_str().unwrap(), &parameters[0]["max"]);
        assert_eq!(describe(&["--set", &format!("{name}={max}")])[0]["default"], *max);
        let message = refuses(Command::new(program).args(["--set", &format!("{name}s=1")]));
        assert!(message.contains(&format!("the nearest are {name},")) && message.len() < 150);
    }
}

#[test]
fn a_wrong_setting_the_other_game_and_a_wrong_description_are_refused_before_any_game() {
    let own = OwnCrate::pacman();
    let refusal = |line: &str| refuses(&mut own.pacarena(line));
    assert!(refusal("play pacman '. --set raech=1'").contains("it has reach"));
    assert!(refusal("play pacman '. --set reach=41'").contains("from 0 to 40"));
    assert!(refusal("play tron .").contains("plays pacman, not tron"));
    own.edit("= 30,", "= 50,");
    assert!(refusal("play pacman .").contains("describes itself wrongly: the default of `reach`"));
}
