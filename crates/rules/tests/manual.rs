//! Holds the tables of `docs/rules.md` to the code.

use mancala_rules::{Board, Game, Pit, Rules, Side, Variant, perft};

const PAGE: &str = include_str!("../../../docs/rules.md");

/// The rows of the table whose first column has this heading, without their code marks.
fn table<const COLUMNS: usize>(heading: &str) -> Vec<[&'static str; COLUMNS]> {
    let top = format!("| {heading} |");
    let lines = PAGE.lines().skip_while(|line| !line.starts_with(&top)).skip(2);
    let cells = |line: &'static str| {
        let cells = line.trim_matches('|').split('|').map(|cell| cell.trim_matches([' ', '`']));
        cells.collect::<Vec<_>>().try_into().unwrap()
    };
    let rows: Vec<_> = lines.take_while(|line| line.starts_with('|')).map(cells).collect();
    assert!(!rows.is_empty(), "no table begins with {top}");
    rows
}

fn from_wire<T: serde::de::DeserializeOwned>(name: &str) -> T {
    serde_json::from_value(name.into()).unwrap()
}

#[test]
fn the_page_gives_every_game_with_its_usual_start_and_limits() {
    let rows = table("Game");
    assert_eq!(rows.len(), Variant::ALL.len());
    for ([_, name, row, pits, seeds], &variant) in rows.into_iter().zip(Variant::ALL) {
        assert_eq!(from_wire::<Variant>(name), variant);
        assert_eq!(variant.start(Side::South).to_string(), format!("{row}/{row} 0 0 s"));
        let limits = variant.limits();
        assert_eq!((pits.parse(), seeds.parse()), (Ok(limits.pits), Ok(limits.seeds)));
    }
}

#[test]
fn the_page_gives_every_rule_set() {
    let rows = table("Wire name");
    assert_eq!(rows.len(), Rules::ALL.len());
    for ([name, captures_empty, ending], rules) in rows.into_iter().zip(Rules::ALL) {
        assert_eq!(from_wire::<Rules>(name), rules);
        assert_eq!(captures_empty, if rules.captures_empty() { "yes" } else { "no" });
        assert_eq!(ending.contains("target"), rules.is_race());
    }
}

#[test]
fn the_page_gives_every_board_with_its_row_and_target() {
    let rows = table("Board");
    assert_eq!(rows.len(), Board::ALL.len());
    for ([title, name, row, target], board) in rows.into_iter().zip(Board::ALL) {
        let start = board.start(Side::South);
        assert_eq!((title.parse(), from_wire(name)), (Ok(board), board));
        assert_eq!(start.to_string(), format!("{row}/{row} 0 0 s"));
        assert_eq!(Rules::Rivals.target(&start), Some(target.parse().unwrap()));
    }
}

#[test]
fn each_example_sows_as_shown() {
    for [shows, rules, before, pit, after, captured] in table("Shows") {
        let variant: Variant = from_wire(rules);
        let before = variant.parse(before).unwrap();
        let made = variant.play(&before, variant.pit(pit.parse().unwrap()).unwrap()).unwrap();
        assert_eq!(made.position.to_string(), after, "{shows}");
        assert_eq!(made.captured.to_string(), captured, "{shows}");
    }
}

#[test]
fn each_online_game_reaches_the_position_shown() {
    for [board, first, pits, position] in table("`board`") {
        let mut game = Game::new(Rules::Rivals, from_wire::<Board>(board).start(from_wire(first)));
        for pit in serde_json::from_str::<Vec<Pit>>(pits).unwrap() {
            game.play(pit).unwrap();
        }
        assert_eq!(game.position().to_string(), position);
    }
}

#[test]
fn each_start_has_as_many_sequences_as_shown() {
    for [board, sequences] in table("Start") {
        let start = from_wire::<Board>(board).start(Side::South);
        assert_eq!(perft(Rules::Rivals, &start, 6).to_string(), sequences.replace(',', ""));
    }
}
