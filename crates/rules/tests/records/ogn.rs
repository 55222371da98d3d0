use mancala_rules::{Forfeit, Outcome, RecordFormat, Side, VariantRecord};

use crate::variant_support::{games, read, read_all, refused};

const FILE: &str = include_str!("cases/two-games.ogn");
/// South's last move captures three.
const OPENING: &str = "1. B e 2. A c 3. A e 4. E d 5. D+3";

fn ogn(record: &VariantRecord) -> String {
    record.to_text(RecordFormat::Ogn).unwrap()
}

#[test]
fn a_file_is_read_and_written_back_unchanged() {
    let records = read_all(FILE);
    assert_eq!(records[0].game().position().to_string(), "2,1,0,0,0,0/1,0,5,0,2,3 6 28 -");
    assert_eq!((records[1].name(Side::North), records[1].tag("Site")), (Some("Zoë"), None));
    let written: Vec<String> = records.iter().map(ogn).collect();
    assert_eq!(written.join("\n"), FILE.replace("\r\n", "\n"));
}

#[test]
fn every_way_of_typing_the_moves_reads_the_same() {
    for text in [
        OPENING,
        "B e A c A e E d D",
        "BeAcAeEdD+3",
        "1.B e 2.A c 3.A e 4.E d 5.D +3! *",
        "1. B; e 2. A-c 3. A, e 4. E d ; a slip\n5. D\n+3",
        "1. B { a comment } 1... e (1... f 2. A (2. C)) 2. A c 3. A e 4. E d 5. D+3",
        "B\ne\nA\nc\nA\ne\nE\nd\nD\n",
        "1\tB\te\n2\tA\tc\n3\tA\te\n4\tE\td\n5\tD+3",
        "A game of Oware at the club\n1. B e 2. A c 3. A e 4. E d 5. D+3",
        "[Variant Awalé] 1. 2 5 2. 1 3 3. 1 5 4. 5 4 5. 4",
    ] {
        assert_eq!(games(text), ["oware 251315544"], "{text}");
    }
}

#[test]
fn a_wrong_move_is_refused_with_its_line_and_number() {
    refused(&FILE.replace("a+6", "a+5"), "line 11, move 24, at `a+5`: this move captures 6");
    refused("1. B+2", "line 1, move 1, at `B+2`: this move captures 0");
    refused("1. B e\n2. c", "line 2, move 3, at `c`: it is South's move");
    refused("1. E a 2. E", "line 1, move 3, at `E`: South's pit 5 is empty");
    refused("1. B g", "line 1, move 2, at `g`: this is not a pit");
    refused("B e oops\nA c", "line 1, move 3, at `oops`");
    refused("1. B; then e 2. A", "line 1, move 2, at `then`");
    refused(
        "[FEN \"1-0-0-0-0-1-0-0-0-0-0-0-23-23-S\"]\n1. A",
        "line 2, move 1, at `A`: South must give the rival seeds, and pit 1 does not reach",
    );
}

#[test]
fn other_rules_are_not_played_as_abapa() {
    refused("[Variant \"Oware Ouril\"] 1. B", "line 1, at `Oware Ouril`: the rules must be");
    refused("Awari, round 2\n1. B", "line 1, at `Awari, round 2`: the rules must be");
    refused("[Rules kalah] 1. B", "line 1, move 1, at `B`: this is not a pit");
    refused("1. e4 e5", "line 1, move 1, at `e4`: this is not a pit");
}

#[test]
fn a_result_must_be_one_that_the_moves_allow() {
    refused(&FILE.replace("\"6-28", "\"28-6"), "line 8, at `28-6`: the moves give a score of 6-28");
    refused(&FILE.replace("\n6-28", "\n6-27"), "line 13, at `6-27`: the moves give a score");
    refused(&format!("{OPENING} 2-25"), "line 1, at `2-25`: the moves give a score of 3-0");
    // Each takes their own row.
    assert_eq!(games(&FILE.replace("6-28", "9-39")), games(FILE));
}

#[test]
fn a_game_that_was_stopped_keeps_its_agreed_result() {
    let loser = Side::North;
    for (score, outcome, forfeit) in [
        ("25-18", Some(Outcome::Win), Some(Forfeit::Unexplained { loser })),
        ("24-24", Some(Outcome::Tie), None),
        ("3-0", None, None),
    ] {
        for text in [format!("[Result {score}] {OPENING}"), format!("{OPENING} {score}")] {
            let record = read(&text);
            assert_eq!((record.outcome(Side::South), record.forfeit()), (outcome, forfeit));
            assert!(ogn(&record).ends_with(&format!("D+3 {score}\n")));
        }
    }
}

#[test]
fn a_loss_before_the_end_survives_though_the_result_is_only_ever_seeds() {
    for loser in Side::BOTH {
        for forfeit in [
            Forfeit::Resigned { loser },
            Forfeit::Timeout { loser },
            Forfeit::Unexplained { loser },
        ] {
            let text = ogn(&read(OPENING).with_forfeit(forfeit));
            assert!(text.contains("[Result \"*\"]"), "{text}");
            assert_eq!(read(&text).forfeit(), Some(forfeit));
        }
    }
}

#[test]
fn the_last_gain_may_count_the_movers_own_row_or_not() {
    // The position comes back with North's last move, and each takes the seed in their row.
    let moves = "A a B b C c D d E e F f";
    let start = "[FEN \"1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\"]";
    let record = read(&format!("{start} {moves}"));
    assert!(ogn(&record).ends_with("6. F f+1 24-24\n"));
    assert_eq!(read(&format!("{start} {moves}+1")), record);
    refused(&format!("{start} {moves}+2"), "line 1, move 12, at `f+2`");
    // A majority leaves South's other seed on the board.
    let start = "[FEN \"0-0-0-0-1-1-1-4-0-0-0-0-23-18-S\"]";
    assert_eq!(read(&format!("{start} F+3")), read(&format!("{start} F+2")));
    refused(&format!("{start} F+4"), "line 1, move 1, at `F+4`: this move captures 2");
}

#[test]
fn a_start_is_given_as_a_fen() {
    let fen = "[FEN \"4-4-4-4-0-5-5-5-5-4-4-4-0-0-N\"]";
    for text in [format!("{fen} 1. c A"), format!("{fen} 1... c 2. A"), fen.into()] {
        let record = read(&text);
        assert_eq!(record.game().start().to_string(), "4,4,4,4,0,5/5,5,5,4,4,4 0 0 n");
        assert!(ogn(&record).contains(fen));
    }
    refused(&format!("{fen} 1. 3"), "line 1, at `4-4-4-4-0-5-5-5-5-4-4-4-0-0-N`: a position is");
}

#[test]
fn a_comment_is_never_written_before_the_first_move() {
    assert!(ogn(&read("{from a book} 1. B e")).ends_with("\n1. B {from a book} e\n"));
}

#[test]
fn games_with_no_moves_stay_apart() {
    let empty = ogn(&read("[Variant Oware]"));
    let file = format!("{empty}\n{empty}\n{OPENING}\n\nA second game\n1. C\n\n{empty}");
    assert_eq!(games(&file), ["oware ", "oware 251315544", "oware 3", "oware "]);
}
