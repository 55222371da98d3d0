//! The puzzles of the games beyond Kalah. The tests of `mancala-cli` prove them all.

use std::collections::{HashMap, HashSet};

use mancala_engine::{Puzzle, Solvable, Stop, UnsoundPuzzle, VariantPuzzle, VariantTheme};
use mancala_rules::{Move, Outcome, Side, Variant, VariantGame};

use crate::minimax::minimax;

const GAMES: [Variant; 3] = [Variant::Mangala, Variant::Oware, Variant::Toguz];

fn puzzles_of(variant: Variant) -> impl Iterator<Item = &'static VariantPuzzle> {
    VariantPuzzle::shipped().iter().filter(move |puzzle| puzzle.variant() == variant)
}

/// The game before each of the player's moves, with the right move.
fn steps(puzzle: &VariantPuzzle) -> impl Iterator<Item = (VariantGame, Move)> {
    let moves = puzzle.solution().moves().iter().enumerate();
    moves.filter(|(_, made)| made.side == Side::South).map(|(index, &right)| {
        let mut game = puzzle.solution().clone();
        game.truncate(index);
        (game, right)
    })
}

/// Whether `side` forces `least` or better within `depth` moves, by the rules crate alone.
fn forces(game: &mut VariantGame, side: Side, least: Outcome, depth: u32) -> bool {
    let Some(mover) = game.position().turn() else {
        return game.position().outcome(side) >= Some(least);
    };
    let (moves, mut pits) = (game.moves().len(), game.variant().legal_pits(game.position()));
    let forced = |pit| {
        game.play(pit).unwrap();
        let forced = forces(game, side, least, depth - 1);
        game.truncate(moves);
        forced
    };
    depth > 0 && if mover == side { pits.any(forced) } else { pits.all(forced) }
}

fn verified(line: &str) -> Result<(), UnsoundPuzzle> {
    let puzzles = VariantPuzzle::read_all(&format!("mancala puzzles 1\n{line}")).unwrap();
    puzzles[0].verify(&Stop::default())
}

#[test]
fn each_game_has_sixty_puzzles_of_several_themes_and_grades() {
    for variant in GAMES {
        let themes: HashSet<_> = puzzles_of(variant).map(VariantPuzzle::theme).collect();
        let grades: HashSet<_> = puzzles_of(variant).map(VariantPuzzle::grade).collect();
        assert!(puzzles_of(variant).count() >= 60, "{variant}");
        assert!(themes.len() >= 4 && grades.len() >= 4, "{variant} {themes:?} {grades:?}");
        assert!(themes.contains(&VariantTheme::Sweep), "{variant}");
    }
    let ids: HashSet<u32> = VariantPuzzle::shipped().iter().map(VariantPuzzle::id).collect();
    assert_eq!(ids.len(), VariantPuzzle::shipped().len());
}

#[test]
fn the_released_puzzles_keep_their_numbers_and_their_days() {
    let released = Puzzle::shipped().iter().cloned().map(VariantPuzzle::from);
    assert_eq!(Vec::from_iter(released), VariantPuzzle::shipped()[..412]);
    assert_eq!([-1, 0, 1, 20_000, 20_819].map(VariantPuzzle::daily), [142, 81, 286, 223, 272]);
}

#[test]
fn plain_minimax_finds_one_solution_to_each_small_puzzle_of_mangala() {
    let small = puzzles_of(Variant::Mangala).filter(|puzzle| puzzle.start().seeds_in_play() <= 8);
    let small = Vec::from_iter(small);
    assert!(small.len() >= 10);
    for puzzle in small {
        let mut seen = HashMap::new();
        for (game, right) in steps(puzzle) {
            let solving = game.legal_moves().filter(|made| {
                let margin = minimax(Solvable::Mangala, &made.position, &mut seen);
                Outcome::from_margin(margin) >= puzzle.goal()
            });
            assert_eq!(Vec::from_iter(solving), [right], "{puzzle}");
        }
    }
}

#[test]
fn no_wrong_move_wins_and_no_right_move_fails_as_far_as_the_rules_alone_can_see() {
    for variant in [Variant::Oware, Variant::Toguz] {
        let (mut settled, mut all) = (0, 0);
        for (game, right) in puzzles_of(variant).flat_map(steps) {
            for made in game.legal_moves() {
                let mut after = game.clone();
                after.play(made.pit).unwrap();
                let wins = forces(&mut after, Side::South, Outcome::Win, 8);
                let fails = forces(&mut after, Side::North, Outcome::Tie, 8);
                assert!(if made == right { !fails } else { !wins }, "{made:?}");
                settled += u32::from(wins || fails);
                all += 1;
            }
        }
        assert!(2 * settled > all, "{variant}: only {settled} of {all} moves were settled");
    }
}

#[test]
fn the_rival_answers_every_wrong_move() {
    for puzzle in GAMES.into_iter().flat_map(|variant| puzzles_of(variant).step_by(15)) {
        for (game, right) in steps(puzzle) {
            for wrong in game.legal_moves().filter(|&made| made != right) {
                let refuted = puzzle.refute(game.moves().len(), wrong.pit, &Stop::default());
                let (refuted, mut tried) = (refuted.unwrap(), game.clone());
                assert!(refuted.standing.outcome().unwrap() < puzzle.goal(), "{puzzle}");
                let line =
                    Vec::from_iter(refuted.fault.line.pits().map(|it| tried.play(it).unwrap()));
                assert_eq!(line[0], wrong);
                assert!(
                    line.iter().any(|it| it.side == Side::North || it.end.is_some()),
                    "{puzzle}"
                );
            }
        }
    }
}

#[test]
fn a_puzzle_that_no_search_proves_is_unsound() {
    let sound = "oware|0,0,0,1,3,1/1,1,0,0,1,0 21 19 s|5|win|capture|1";
    assert_eq!(verified(sound), Ok(()));
    assert!(matches!(verified(&sound.replace("|5|", "|4|")), Err(UnsoundPuzzle::Outcome { .. })));
    assert_eq!(verified(&sound.replace("win", "tie")), Err(UnsoundPuzzle::TieMayRepeat));
    let opening = verified("oware|4,4,4,4,4,4/4,4,4,4,4,4 0 0 s|6|win|race|1");
    assert!(matches!(opening, Err(UnsoundPuzzle::Unproved { .. })));
}

#[test]
fn the_released_reader_refuses_another_game_or_its_themes() {
    for (line, cause) in [
        ("oware|1,1/1,1 0 0 s|1|win|race|1", "unknown rules"),
        ("kalah|1,1/1,1 0 0 s|1|win|sweep|1", "unknown theme"),
    ] {
        let error = Puzzle::read_all(&format!("mancala puzzles 1\n{line}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_file_is_written_in_the_first_version_that_can_hold_it() {
    let second = include_str!("../fixtures/puzzles-2.txt").trim_end();
    assert_eq!(VariantPuzzle::write_all(&VariantPuzzle::read_all(second).unwrap()), second);
    let first = VariantPuzzle::write_all(&VariantPuzzle::shipped()[..1]);
    assert!(first.starts_with("mancala puzzles 1\n"));
}
