use mancala_rules::{MAX_RECORD_GAMES, RecordFault, VariantRecord};

use crate::{
    SPRINT,
    variant_support::{pits, read, read_all},
};

/// Each game's rules, pits a side and moves.
#[track_caller]
fn games(text: &str) -> Vec<String> {
    let tell = |record: &VariantRecord| {
        let game = record.game();
        format!("{} {} {}", game.variant(), game.start().pits(), pits(game))
    };
    read_all(text).iter().map(tell).collect()
}

fn refusal(text: &str) -> String {
    VariantRecord::read_all(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn every_game_of_a_file_is_read() {
    let records = VariantRecord::read_all(include_bytes!("cases/two-games.mancala")).unwrap();
    assert_eq!((records.len(), &records[0], &*pits(records[1].game())), (2, &read(SPRINT), "12"));
    for text in [
        "[South A]\n1. 36 1-0\n[Rules rivals]\n1. 4 *",
        "[South A]\n1. 36[Rules rivals]\n1. 4",
        "Game 1\n[South A]\n1. 36\n\n-----\nGame 2\n[Rules rivals]\n1. 4",
        "1. 36\n\nRules: rivals\n1. 4",
    ] {
        assert_eq!(games(text), ["kalah 6 36", "rivals 6 4"], "{text}");
    }
}

#[test]
fn a_game_with_no_tags_is_set_up_as_the_one_above() {
    assert_eq!(
        games(&format!("{SPRINT}\nRivals, game 2\n1. 1 2\n\n1. 3"))[1..],
        ["rivals 4 12", "rivals 4 3"]
    );
    assert_eq!(
        games("[Rules rivals]\n1,2/2,1 0 0 s\n1,1,1/2,2,2 0 0 n"),
        ["rivals 2 ", "rivals 3 "]
    );
    assert_eq!(games(&format!("{SPRINT}\n[South A]\n1. 3"))[1], "kalah 6 3");
}

#[test]
fn written_positions_can_be_joined_in_one_file() {
    let written = ["1,2/2,1 0 0 s", "1,1,1/2,2,2 0 0 n"].map(|text| read(text).to_string());
    assert_eq!(games(&written.join("\n")), ["kalah 2 ", "kalah 3 "]);
}

#[test]
fn tags_below_their_moves_are_not_taken_for_another_game() {
    for tags in ["[Rules rivals]", "[Rules rivals]\n[Start \"3,3,3/3,3,3 0 0 s\"]"] {
        assert!(refusal(&format!("1. 1 2\n\n{tags}")).starts_with("line 3, at `[Rules rivals]`"));
    }
    assert!(refusal("1. 36 21\n[Rules rivals]\n2. 4").starts_with("line 3, move 1, at `2.`"));
    assert!(refusal("1. 36 21\n\nand then\n4").starts_with("line 3, move 5, at `and`"));
}

#[test]
fn a_fault_in_a_later_game_names_its_line_in_the_file() {
    assert!(refusal("1. 36\n\n# Rivals\n1. 4").starts_with("line 3, at `Rivals`: the rules"));
    assert!(refusal(&format!("{SPRINT}\n[South A]\n1. 33")).starts_with("line 7, move 2, at `33`"));
}

#[test]
fn twenty_thousand_games_are_read_and_one_more_is_not() {
    let file = |count| "1. 36\n\n".repeat(count);
    assert_eq!(games(&file(MAX_RECORD_GAMES)).len(), 20_000);
    let error = VariantRecord::read_all(file(MAX_RECORD_GAMES + 1).as_bytes()).unwrap_err();
    assert_eq!((error.line, error.cause), (Some(40_001), RecordFault::TooManyGames));
}
