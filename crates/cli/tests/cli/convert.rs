use serde_json::json;

use crate::{START, complaint, review::with_file, run, run_json};

const OGN: &str = include_str!("../../../rules/tests/records/cases/two-games.ogn");
const TOGUZ: &str = include_str!("../../../rules/tests/records/cases/two-games.pgn");

fn converted(text: &str, options: &[&str]) -> String {
    let output = with_file(text, |path| run(&[&["convert", path], options].concat()));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_game_is_given_with_its_rules_start_pits_and_final_position() {
    let file = "[South Ada] 1. 36 21\n\n[White Aru] [Result 0-1] 1. 98(10)";
    let games = with_file(file, |path| run_json(&["convert", path]))["games"].take();
    let kalah = json!({
        "rules": "kalah", "start": START, "pits": [3, 6, 2, 1],
        "final": "4,4,0,5,5,0/0,1,7,7,6,6 2 1 s",
        "south": "Ada", "north": null, "outcome": null, "forfeit": null,
    });
    assert_eq!(games[0], kalah);
    assert_eq!(
        ["rules", "pits", "final", "outcome"].map(|field| games[1][field].clone()),
        [
            json!("toguz"),
            json!([9]),
            json!("9,9,9,9,9,9,9,9,1/10,10,10,10,10,10,10,0,9 10 0 n"),
            json!("loss")
        ]
    );
}

#[test]
fn a_file_comes_back_unchanged_by_way_of_mancala() {
    for (file, format) in [(OGN, "ogn"), (TOGUZ, "toguz")] {
        let mancala = converted(file, &[]);
        assert_eq!(mancala.matches("[Version \"2\"]").count(), 2);
        assert_eq!(converted(&mancala, &["--to", format]), file.replace("\r\n", "\n"));
    }
}

#[test]
fn one_game_can_be_taken_from_a_file() {
    assert!(converted(OGN, &["--game", "2"]).ends_with("6. 3 2 7. 6 3\n"));
    let said = with_file(OGN, |path| complaint(&["convert", path, "--game", "3"]));
    assert!(said.contains("last game is number 2"), "{said}");
}

#[test]
fn a_fault_prints_no_game_and_names_its_place() {
    let said = with_file(TOGUZ.replace("3. 54", "3. 55"), |path| complaint(&["convert", path]));
    assert!(said.contains("line 30, move 5, at `55`: the check digit is wrong"), "{said}");
    let mixed = format!("{OGN}\n{TOGUZ}");
    let said = with_file(mixed, |path| complaint(&["convert", path, "--to", "ogn"]));
    assert!(said.contains("game 3 is toguz with 9 pits a side, which ogn cannot hold"), "{said}");
}
