//! In `cases/mangala`, the moves and games come from an independent implementation. The counts
//! are those of that implementation and of Teamuchin/online-mangala-website.

use mancala_rules::{Ending, Motion, Pit, Setup, Side, Variant, VariantGame};
use serde::{Deserialize, de::DeserializeOwned};

const MANGALA: Variant = Variant::Mangala;

fn read<T: DeserializeOwned>(lines: &str, count: usize) -> Vec<T> {
    assert_eq!(lines.lines().count(), count);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_move_matches_the_independent_implementation() {
    #[derive(Debug, Deserialize)]
    struct Case {
        position: String,
        legal: Vec<Pit>,
        pit: Pit,
        after: String,
        free_turn: bool,
        captured: u8,
    }
    for case in read::<Case>(include_str!("cases/mangala/moves.jsonl"), 52) {
        let position = MANGALA.parse(&case.position).unwrap();
        assert_eq!(MANGALA.legal_pits(&position).collect::<Vec<_>>(), case.legal, "{case:?}");
        let made = MANGALA.play(&position, case.pit).unwrap();
        assert_eq!(made.position.to_string(), case.after, "{case:?}");
        assert_eq!((made.free_turn, made.captured), (case.free_turn, case.captured), "{case:?}");
    }
}

#[test]
fn every_game_ends_as_in_the_independent_implementation() {
    #[derive(Deserialize)]
    struct Case {
        #[serde(flatten)]
        game: VariantGame,
        r#final: String,
    }
    for case in read::<Case>(include_str!("cases/mangala/games.jsonl"), 8) {
        assert_eq!(case.game.position().to_string(), case.r#final);
    }
}

#[test]
fn every_move_count_matches_the_other_programs() {
    #[derive(Debug, Deserialize)]
    struct Case {
        position: String,
        depth: u32,
        count: u64,
    }
    for case in read::<Case>(include_str!("cases/mangala/perft.jsonl"), 2) {
        let position = MANGALA.parse(&case.position).unwrap();
        let game = VariantGame::new(Setup::new(MANGALA, position).unwrap());
        assert_eq!(game.perft(case.depth), case.count, "{case:?}");
    }
}

#[test]
fn a_capture_that_empties_the_rivals_row_gives_the_rival_what_is_left() {
    let before = MANGALA.parse("5,3/1,0 0 0 s").unwrap();
    let (made, motions) = MANGALA.play_motions(&before, MANGALA.pit(2).unwrap()).unwrap();
    assert_eq!(made.position.to_string(), "0,0/0,0 3 6 -");
    let sweep = Motion::Sweep { side: Side::South, to: Side::North, seeds: 6 };
    let end = Motion::End { reason: Ending::RowEmpty { side: Side::North } };
    assert!(motions.ends_with(&[sweep, end]), "{motions:?}");
}

#[test]
fn mangala_is_not_kalah_though_it_starts_alike() {
    let game = VariantGame::new(Setup::usual(MANGALA, Side::South));
    assert_eq!(game.start().to_string(), "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s");
    assert_eq!((MANGALA.kalah(), game.setup().board(), game.to_kalah()), (None, None, None));
}
