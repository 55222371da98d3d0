use mancala_rules::{MAX_RECORD_BYTES, Record, RecordFault};

use crate::{refused, refused_as_kalah};

#[test]
fn an_illegal_move_is_refused_with_its_line_number_and_cause() {
    refused(
        "Title\r\n[South \"A\"]\r\n\r\n1. 33",
        "line 4, move 2, at `33`: South's pit 3 is empty",
    );
    refused("{one\ntwo} 7", "line 2, move 1, at `7`: there is no pit 7 on a board of 6");
    refused("1. 36 0", "line 1, move 3, at `0`: there is no pit 0");
    refused("1/1 0 0 s\n1 1", "line 2, move 2, at `1`: the game is already over");
    refused("36 2x", "line 1, move 4, at `x`: this is not a pit");
}

#[test]
fn a_run_may_not_go_on_into_the_rivals_turn() {
    refused("1. 362", "line 1, move 3, at `362`: South's turn ended with pit 6");
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    refused("36.21", "line 1, move 1, at `36.`: this reads as a turn number, but turn 1 is next");
    refused("1. 36 21\n3. 4", "line 2, move 5, at `3.`: this reads as a turn number");
    refused("1. 36 2.", "line 1, move 3, at `2.`: this could be a turn number or a pit");
    refused("[Rules \"kalah\"]\n[Rules \"rivals\"]", "line 2, at `[Rules \"rivals\"]`: this was");
    refused("[South \"A\"]\n36\n[South \"B\"]\n1", "line 3, at `[South \"B\"]`: tags and the");
}

#[test]
fn moves_are_never_lost_as_a_title() {
    refused("Moves: 36 21\n4", "line 1, move 1, at `Moves:`");
    refused("[Rules rivals] oops\n1. 36", "line 1, move 1, at `oops`");
    refused("36 21 oops\n4", "line 1, move 5, at `oops`");
    refused("1. 36 21\n[Rules \"kalah\"]", "line 2, at `[Rules");
}

#[test]
fn a_bad_header_is_refused_with_its_line() {
    refused_as_kalah("[Rules \"oware\"]", "line 1, at `oware`: the rules must be");
    refused("[Rules \"rivals\"\n[South \"A\"]", "line 1, at `[Rules \"rivals\"`: a tag is");
    refused("\n[Start \"4,4/4 0 0 s\"]", "line 2, at `4,4/4 0 0 s`: South's row has 2 pits");
    refused("4,4/4,4 0 0", "line 1, at `4,4/4,4 0 0`: a position is two rows");
    refused_as_kalah("[Version \"2\"]", "line 1, at `2`: this record's version needs a newer");
    refused(&"[South \"A\"]\n".repeat(101), "line 101, at `[South \"A\"]`: a record may have 100");
    refused("36 {never closed\n21", "line 1, move 3, at `{never closed`: this comment has no");
}

#[test]
fn text_with_no_game_is_refused() {
    for text in ["", " \n", "\u{feff}", "{only a comment}"] {
        assert_eq!(text.parse::<Record>().unwrap_err().cause, RecordFault::Empty);
    }
    refused("Dear diary", "line 1, move 1, at `Dear`");
}

#[test]
fn a_megabyte_is_read_and_one_byte_more_is_not() {
    let mut file = b"36 21".to_vec();
    file.resize(MAX_RECORD_BYTES, b' ');
    assert_eq!(Record::read(&file).unwrap().game().sowings().len(), 4);
    file.push(b' ');
    assert_eq!(Record::read(&file).unwrap_err().cause, RecordFault::TooLarge);
}
