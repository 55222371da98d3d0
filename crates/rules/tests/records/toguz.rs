use mancala_rules::{Forfeit, Outcome, RecordFormat, Side, VariantRecord};

use crate::variant_support::{games, read, read_all, refused};

const FILE: &str = include_str!("cases/two-games.pgn");
const OPENING: &str = "1. 98(10) 11(10) 2. 76(22) 89 3. 54 78(22) 4. 79 25X 5. 67X";

fn toguz(record: &VariantRecord) -> String {
    record.to_text(RecordFormat::Toguz).unwrap()
}

#[test]
fn a_file_is_read_and_written_back_unchanged() {
    let records = read_all(FILE);
    let last = "0,0,0,0,0,0,x,0,0/0,0,0,0,0,0,0,0,0 76 86 -";
    assert_eq!(records[0].game().position().to_string(), last);
    assert_eq!(Side::BOTH.map(|side| records[0].name(side)), [Some("Aru"), Some("Dias")]);
    assert_eq!(records[1].forfeit(), Some(Forfeit::Unexplained { loser: Side::North }));
    let written: Vec<String> = records.iter().map(toguz).collect();
    assert_eq!(written.join("\n"), FILE.replace("\r\n", "\n"));
}

#[test]
fn a_line_may_break_between_any_two_parts() {
    let broken = |line: &str| match line.starts_with('[') {
        true => format!("{line}\n"),
        false => line.replace(' ', "\n").replace('(', "\n(").replace('X', "\nX") + "\n",
    };
    assert_eq!(read_all(&FILE.lines().map(broken).collect::<String>()), read_all(FILE));
}

#[test]
fn every_way_of_typing_the_moves_reads_the_same() {
    for text in [
        OPENING,
        "1. 98 11 2. 76 89 3. 54 78 4. 79 25x 5. 67x",
        "1.98 11 2.76 89 3.54 78 4.79 25х 5.67 Х",
        "98 11 76 89 54 78 79 25 67",
        "98 11\n76 89\n54 78\n79 25\n67",
        "1) 98 (10) 11 (10)\n2) 76 (22) 89\n3) 54 78 (22)\n4) 79 25X(25)\n5) 67(25)X",
        "1. 98-11 2. 76-89 3. 54-78 4. 79-25X 5. 67X",
        "No,White,Black\n1,98,11\n2,76,89\n3,54,78\n4,79,25X\n5,67X",
        "Toguz Kumalak, board 3\nWhite: Dias\n1. 98 11 2. 76! 89 (2... 54) 3. 54 78 4. 79 25X 5. 67X",
        "[Rules toguz]\n9 1 7 8 5 7 7 2 6",
        "[Variant \"Тоғызқұмалақ\"] 1. 9 1 2. 7 8 3. 5 7 4. 7 2x 5. 6x",
    ] {
        assert_eq!(games(text), ["toguz 917857726"], "{text}");
    }
}

#[test]
fn a_wrong_digit_store_or_tuzdyk_is_refused_with_its_line_and_move() {
    for (right, wrong, message) in [
        (
            "9. 35",
            "9. 36",
            "line 10, move 17, at `36`: the check digit is wrong: the last ball from pit 3 falls in pit 5",
        ),
        ("1. 87(10)", "1. 86(10)", "line 9, move 1, at `86(10)`: the check digit is wrong"),
        ("1. 98(10)", "1. 36(10)", "line 30, move 1, at `36(10)`: the check digit is wrong"),
        (
            "91(28)",
            "91(26)",
            "line 10, move 15, at `91(26)`: after this move the mover's store holds 28",
        ),
        ("9. 35", "9. 35X", "line 10, move 17, at `35X`: this move makes no tuzdyk"),
        ("37X", "37", "line 10, move 16, at `37`: this move makes a tuzdyk, but has no X"),
        ("9. 35", "9. 3 5", "line 10, move 17, at `3`: in Toguz Kumalak every move is two digits"),
        ("\"0-1\"", "\"1-0\"", "line 7, at `1-0`: the moves give a score of 76-86"),
        ("89 0-1", "89 1/2-1/2", "line 20, at `1/2-1/2 {zero}`: the moves give a score of 76-86"),
        ("91 1-0", "91 0-1", "line 28, at `1-0`: this was already given"),
    ] {
        refused(&FILE.replace(right, wrong), message);
    }
    refused("1. 97 11 2. 76 89", "line 1, move 1, at `97`: the check digit is wrong");
}

#[test]
fn the_last_store_counts_a_tuzdyk_and_may_count_the_final_sweep_or_not() {
    // One ball falls into the tuzdyk, and the last takes North's only pit.
    let start = "[Rules toguz]\n5,0,3/x,1,0 10 19 s";
    let record = read(&format!("{start}\n1. 32(13)"));
    assert_eq!(record.game().position().to_string(), "0,0,0/x,0,0 19 19 -");
    assert!(toguz(&record).contains("1. 32(13) 1/2-1/2 {zero}"));
    assert_eq!(read(&format!("{start}\n1. 32(19)")), record);
    refused(&format!("{start}\n1. 32(12)"), "line 3, move 1, at `32(12)`: after this move");
}

#[test]
fn the_first_moves_tell_toguz_from_kalah() {
    for (text, game) in [
        ("1. 76", "toguz 7"),
        ("1. 32 11", "toguz 31"),
        ("1. 32 (10)", "toguz 3"),
        ("[White A] [Black B] 1. 32 32", "toguz 33"),
        ("1. 32 32", "kalah 3232"),
        ("1. 32 1", "kalah 321"),
        ("1 32", "kalah 132"),
        ("[White A] [Black B] 1. 36 21", "kalah 3621"),
        ("1. 36 (25) 21", "kalah 3621"),
        ("[White A] [Rules kalah] 1. 32 32", "kalah 3232"),
    ] {
        assert_eq!(games(text), [game], "{text}");
    }
    refused("1. 46 21", "line 1, move 2, at `46`: South's turn ended with pit 4");
    refused("1. 36 21\n30-18", "line 2, at `30-18`: the moves give a score of 2-1");
    refused("[Rules kalah] 1. 76", "line 1, move 1, at `76`: there is no pit 7");
}

#[test]
fn a_game_is_not_lost_as_the_next_ones_title() {
    refused("1. 70 11\n\n1. 76", "line 1, move 1, at `70`: the check digit is wrong");
    assert_eq!(
        games("1. 98 11\n\n1. 32 32\n\n[White A]\n1. 76"),
        ["toguz 91", "toguz 33", "toguz 7"]
    );
}

#[test]
fn a_game_given_up_before_its_first_move_is_a_game() {
    let empty = "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1-0\n\n";
    assert_eq!(games(&format!("{empty}{empty}[White C]\n1. 76\n\n{empty}")).len(), 4);
    assert_eq!(games(empty), ["toguz "]);
    refused(&format!("1. 76\n\n{empty}"), "line 3, at `[White \"A\"]`: tags and the position come");
}

#[test]
fn a_result_may_be_given_in_words_or_only_below() {
    let resigned = read(&format!("{OPENING} Black resigns"));
    assert_eq!(resigned.forfeit(), Some(Forfeit::Resigned { loser: Side::North }));
    assert_eq!(read(&toguz(&resigned)), resigned);
    let drawn = read(&format!("{OPENING} ½-½"));
    assert_eq!(read(&toguz(&drawn)).outcome(Side::South), Some(Outcome::Tie));
}

#[test]
fn a_position_of_nine_pits_is_toguz() {
    let position = "1,3,0,12,12,2,11,2,12/11,11,x,1,11,11,11,2,11 24 14 n";
    let record = read(&format!("{position}\n1. 45"));
    assert_eq!(read(&toguz(&record)), record);
    assert_eq!(games(position), ["toguz "]);
    refused("[Rules toguz]\n1,1,x/1,1,1 0 0 s", "line 2, at `1,1,x/1,1,1 0 0 s`: a row has one");
}
