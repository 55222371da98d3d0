use serde_json::Value;

use crate::{complaint, run, run_json};

fn arena(arguments: &str) -> Value {
    run_json(&[&["arena"], &arguments.split(' ').collect::<Vec<_>>()[..]].concat())
}

fn count(report: &Value, field: &str) -> u64 {
    report[field].as_u64().unwrap()
}

#[test]
fn a_seed_plays_the_same_games_on_any_number_of_threads() {
    let report = arena("gentle random --games 301 --seed 5 --threads 1");
    assert_eq!(count(&report, "wins") + count(&report, "ties") + count(&report, "losses"), 301);
    assert_eq!(report, arena("gentle random --games 301 --seed 5 --threads 3"));
    assert_ne!(report["habits"], arena("gentle random --games 301 --seed 6")["habits"]);
}

#[test]
fn the_first_move_alternates_unless_told_otherwise() {
    let wins = |first| {
        count(&arena(&format!("beginner beginner --board sprint --games 1000{first}")), "wins")
    };
    let (first, alternating, second) = (wins(" --first player"), wins(""), wins(" --first rival"));
    assert!(first > second + 200, "moving first is a large advantage on Sprint");
    assert!(alternating.abs_diff((first + second) / 2) < 50);
}

#[test]
fn each_random_opening_is_played_from_both_seats() {
    // Every game on so small a board is over before the players have a move.
    let report = arena("7 8 --seeds 1 --opening 20 --games 200");
    assert_eq!((&report["player"], &report["opening"]), (&"7".into(), &20.into()));
    assert!(count(&report, "wins").abs_diff(count(&report, "losses")) < 5, "{report}");
    assert!(count(&report, "wins") > 50);
}

#[test]
fn a_boss_plays_at_home_and_moves_second() {
    let report = arena("beginner lily");
    assert_eq!(report["start"], "1,2,3,4,5,6/1,2,3,4,5,6 0 0 s");
    assert_eq!(report["rules"], "rivals");
    assert_eq!(report["first"], "player");
    assert_eq!(arena("lily beginner")["first"], "rival");
}

#[test]
fn a_share_comes_with_its_wilson_interval() {
    let report = arena("steady random --games 10");
    assert_eq!(count(&report, "losses"), 0);
    let losses = &report["intervals"]["losses"];
    assert_eq!(losses["low"], 0.0);
    assert!((losses["high"].as_f64().unwrap() - 0.2775).abs() < 0.0001);
}

#[test]
fn the_beginner_is_seen_to_take_every_free_turn() {
    let habits = &arena("beginner random")["habits"];
    assert_eq!(habits["player"]["free_turns"], 1.0);
    assert!(habits["rival"]["free_turns"].as_f64().unwrap() < 0.5);
}

#[test]
fn people_get_a_table() {
    let output = run(&["arena", "beginner", "random", "--board", "heavy", "--games", "20"]);
    let text = String::from_utf8(output.stdout).unwrap();
    for part in ["beginner against random: 20 games", "rivals rules from 6,6,6,6,6/", "\nties "] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_match_that_cannot_be_played_is_refused_with_the_cause() {
    assert!(complaint(&["arena", "fierce", "random"]).contains("expected one of random, beginner"));
    assert!(complaint(&["arena", "sharp", "random", "--games", "0"]).contains("--games"));
    assert!(complaint(&["arena", "sharp", "random", "--seeds", "11"]).contains("--seeds"));
    assert!(complaint(&["arena", "sharp", "random", "--board", "moon"]).contains("unknown board"));
}
