//! Games outside the Kalah family, and requests that bring their history.

use mancala_engine::{Hint, Level, Player, Stop};
use mancala_rules::{Setup, Side, Variant, VariantGame};
use serde_json::{Value, json};

use crate::{START, ask, ask_all, complaint, review::with_file, run, run_json};

fn cases(text: &str) -> Vec<Value> {
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

/// Asks `op` of each case, whose own fields make up the rest of the request.
fn replies(op: &str, cases: &[Value]) -> Vec<Value> {
    ask_all(cases.iter().cloned().map(|mut request| {
        request["op"] = op.into();
        request
    }))
}

#[test]
fn play_makes_every_move_of_the_family_cases() {
    let cases = cases(include_str!("../../../rules/tests/cases/family/moves.jsonl"));
    for (case, reply) in cases.iter().zip(replies("play", &cases)) {
        let (free_turn, captured) = (&case["free_turn"], &case["captured"]);
        let expected =
            json!({"position": case["after"], "free_turn": free_turn, "captured": captured});
        assert_eq!(reply, expected, "{case}");
    }
}

#[test]
fn perft_gives_the_counts_of_the_family_cases() {
    let cases = cases(include_str!("../../../rules/tests/cases/family/perft.jsonl"));
    for (case, reply) in cases.iter().zip(replies("perft", &cases)) {
        assert_eq!(reply, json!({"count": case["count"]}));
    }
}

#[test]
fn moves_lead_to_the_end_of_each_game_of_the_family_cases() {
    for case in cases(include_str!("../../../rules/tests/cases/family/games.jsonl")) {
        let (pit, moves) = case["pits"].as_array().unwrap().split_last().unwrap();
        let (rules, start) = (&case["rules"], &case["start"]);
        let request =
            json!({"op": "play", "rules": rules, "position": start, "moves": moves, "pit": pit});
        assert_eq!(ask(request)["position"], case["final"]);
    }
}

#[test]
fn choose_and_hint_answer_as_the_app_would_after_the_moves() {
    for &variant in Variant::ALL {
        let mut game = VariantGame::new(Setup::usual(variant, Side::South));
        let moves = [(); 2].map(|()| {
            let last = variant.legal_pits(game.position()).next_back().unwrap();
            game.play(last).unwrap().pit
        });
        let (start, stop) = (game.start().to_string(), &Stop::default());
        let request = |op| {
            json!({
                "op": op, "rules": variant, "position": start, "moves": moves,
                "level": "sharp", "seed": 7,
            })
        };
        let choice = Player::Level(Level::Sharp).choose(&game, 7, stop).unwrap();
        assert_eq!(ask(request("choose")), json!({"pit": choice.pit, "depth": choice.depth}));
        assert_eq!(ask(request("hint")), json!(Hint::of(&game, stop)));
    }
}

#[test]
fn perft_and_solve_are_about_the_position_after_the_moves() {
    for op in ["perft", "solve"] {
        let request = |position, moves: &[u8]| json!({"op": op, "rules": "kalah", "position": position, "moves": moves, "depth": 3});
        let reply = ask(request("2,2,2/2,2,2 0 0 s", &[2]));
        assert_eq!(reply, ask(request("2,0,3/2,2,2 1 0 s", &[])));
        assert_ne!(reply, ask(request("2,2,2/2,2,2 0 0 s", &[])));
    }
}

#[test]
fn a_bad_list_of_moves_is_told_which_move_is_wrong() {
    for (moves, cause) in [
        (json!("36"), "`moves` must be a list of pits"),
        (json!([3, "6"]), "move 2 of `moves` is illegal: a pit must be a whole number"),
        (json!([3, 3]), "move 2 of `moves` is illegal: South's pit 3 is empty"),
        (json!([0]), "move 1 of `moves` is illegal: there is no pit 0"),
        (json!([7]), "move 1 of `moves` is illegal: there is no pit 7"),
    ] {
        let reply = ask(json!({"op": "hint", "rules": "kalah", "position": START, "moves": moves}));
        assert!(reply["error"].as_str().unwrap().starts_with(cause), "{reply}");
    }
}

#[test]
fn the_arena_plays_every_variant() {
    for variant in Variant::ALL {
        let report = run_json(&["arena", "steady", "random", "--rules", variant.name()]);
        assert_eq!(report["rules"], variant.name());
        assert!(report["wins"].as_u64().unwrap() > 80, "{report}");
    }
}

#[test]
fn the_arena_plays_avalanche_from_deals() {
    let report = run_json(&["arena", "steady", "random", "--deals"]);
    assert_eq!((&report["rules"], &report["start"]), (&json!("avalanche"), &json!("fair deals")));
    assert!(report["wins"].as_u64().unwrap() > 80, "{report}");
    let refusal = complaint(&["arena", "steady", "random", "--deals", "--rules", "oware"]);
    assert!(refusal.contains("only avalanche is played from deals"), "{refusal}");
}

#[test]
fn choose_avoids_a_repetition_that_only_the_moves_show() {
    let (start, moves) = ("0,1,0,0,0,0/1,0,1,0,0,1 23 21 n", [1, 2, 6, 3, 3, 4, 4, 1, 2, 5, 5]);
    let request = |op| json!({"op": op, "rules": "oware", "position": start, "moves": moves, "level": "sharp", "pit": 6});
    assert_eq!(ask(request("play"))["position"], "0,0,0,0,0,0/0,0,0,0,0,0 24 24 -");
    assert_eq!(ask(request("choose"))["pit"], 2);
}

#[test]
fn review_takes_a_game_of_toguz_with_its_ninth_pit() {
    let record = "[Rules \"toguz\"]\n\n1. 9 3 2. 7\n";
    let review = with_file(record, |path| run_json(&["review", path]));
    let moves = &review["moves"];
    assert_eq!((&review["rules"], &moves[0]["pit"]), (&json!("toguz"), &json!(9)));
    assert_eq!(moves[1]["proved"], false);
    let text = with_file(record, |path| String::from_utf8(run(&["review", path]).stdout).unwrap());
    assert!(text.contains("0 of 3 verdicts are proved."), "{text}");
}

#[test]
fn review_tells_of_a_tuzdyk_that_a_move_gives_away() {
    let record = "[Rules \"toguz\"]\n[Start \"3,0,4/2,0,1 3 1 n\"]\n\n1\n";
    let text = with_file(record, |path| String::from_utf8(run(&["review", path]).stdout).unwrap());
    assert!(text.contains("This lets South make a tuzdyk of North's pit 1."), "{text}");
}

#[test]
fn what_needs_the_solver_names_the_rules_that_it_cannot_take() {
    for rules in ["oware", "toguz", "congkak"] {
        let only = "only kalah, kalah-empty, rivals, mangala, avalanche";
        let reply = ask(json!({"op": "solve", "rules": rules, "position": START}));
        assert_eq!(reply["error"], format!("the solver cannot take {rules} rules, {only}"));
    }
}

#[test]
fn the_pipe_solves_each_game_by_its_own_ending() {
    // Pit 2 ends in the store and empties the row, whose owner takes the rest only in Mangala.
    let solve = |rules| json!({"op": "solve", "rules": rules, "position": "0,1/2,2 0 0 s"});
    assert_eq!(
        ask_all(["mangala", "avalanche"].map(solve)),
        [
            json!({"outcomes": [null, "win"], "margins": [null, 5]}),
            json!({"outcomes": [null, "loss"], "margins": [null, -3]}),
        ]
    );
}
