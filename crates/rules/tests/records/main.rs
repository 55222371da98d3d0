mod annotations;
mod endings;
mod every_game;
mod ogn;
mod refusals;
mod round_trip;
mod set_up;
mod several;
mod spellings;
mod toguz;
mod variant_support;

use mancala_rules::{Record, Rules, Side, VariantRecord};

const CLEAN: &str = include_str!("version-1.mancala");

fn pits(record: &Record) -> String {
    record.game().sowings().iter().map(|sowing| sowing.pit.to_string()).collect()
}

/// A finished game of Rivals on Sprint, which South wins 13 to 3.
const SPRINT: &str = include_str!("cases/clean.mancala");

/// The reader of every game must make the same of it.
#[track_caller]
fn read(text: &str) -> Record {
    let record: Record = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(variant_support::read_all(text), [record.clone().into()], "{text}");
    record
}

/// By both readers.
#[track_caller]
fn refused(text: &str, beginning: &str) {
    refused_as_kalah(text, beginning);
    let message = text.parse::<VariantRecord>().expect_err(text).to_string();
    assert!(message.starts_with(beginning), "{text}: {message}");
}

#[track_caller]
fn refused_as_kalah(text: &str, beginning: &str) {
    let message = text.parse::<Record>().expect_err(text).to_string();
    assert!(message.starts_with(beginning), "{text}: {message}");
}

#[test]
fn a_version_1_record_opens_and_is_written_back_unchanged() {
    let record: Record = CLEAN.parse().unwrap();
    assert_eq!(record.game().rules(), Rules::Kalah);
    assert_eq!(pits(&record), "36214");
    assert_eq!(record.name(Side::South), Some("Zoë"));
    assert_eq!(record.name(Side::North), Some("Pepper (Steady)"));
    assert_eq!(record.comments_after(5).collect::<Vec<_>>(), ["a comment"]);
    assert_eq!(record.to_string(), CLEAN.replace("\r\n", "\n"));
}

#[test]
fn a_bare_position_is_a_game_that_starts_there() {
    let position = "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s";
    for text in [position, " “4, 4, 0, 5, 5, 5 / 4, 4, 4, 4, 4, 4  1 0 S”\r\n"] {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.game().position().to_string(), position);
        assert_eq!(record.game().rules(), Rules::Kalah);
    }
    let record: Record = "[Rules \"rivals\"]\n1,2/0,0 0 0 s\n1".parse().unwrap();
    assert_eq!((record.game().rules(), pits(&record).as_str()), (Rules::Rivals, "1"));
}

#[test]
fn a_skipped_rival_does_not_break_a_run() {
    let record: Record = "[Rules rivals][Start \"1,1,0/0,0,0 2 4 s\"] 12".parse().unwrap();
    assert!(record.to_string().ends_with("\n1. 12\n"));
}

#[test]
fn a_record_may_say_whose_own_game_it_is() {
    use variant_support::read;
    let written = read(CLEAN).with_reader(Side::South).with_reader(Side::North).to_string();
    assert!(written.contains("[Reader \"n\"]"), "{written}");
    assert_eq!(read(&written).reader(), Some(Side::North));
    assert_eq!(read("[reader South] 3").reader(), Some(Side::South));
    assert_eq!((read(CLEAN).reader(), read("[Reader Ada] 3").reader()), (None, None));
}

#[test]
fn names_and_comments_stay_text() {
    let record: Record =
        "[South \"<b>A \"B\" {C}\u{1b}</b>\"]\n{[Rules \"rivals\"]\n 1. 2} 3".parse().unwrap();
    assert_eq!(record.name(Side::South), Some("<b>A \"B\" {C} </b>"));
    assert_eq!(record.comments_after(0).collect::<Vec<_>>(), ["[Rules \"rivals\"] 1. 2"]);
    assert_eq!((record.game().rules(), pits(&record).as_str()), (Rules::Kalah, "3"));
}
