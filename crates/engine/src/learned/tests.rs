use mancala_rules::{Ending, Setup, Side, VariantGame};

use super::*;
use crate::{
    dice::Dice,
    search::{Budget, Root, SEED, Search},
};

/// Every position of so many random games, each with its game so far.
fn positions(setup: Setup, games: u64, mut visit: impl FnMut(&VariantGame)) {
    for seed in 0..games {
        let (mut game, mut dice) = (VariantGame::new(setup), Dice::seeded(seed));
        while let Some(made) = dice.pick(game.legal_moves()) {
            visit(&game);
            game.play(made.pit).unwrap();
        }
    }
}

fn usual<B: Board>() -> Setup {
    Setup::usual(B::VARIANT, Side::South)
}

pub fn setup(variant: Variant, position: &str) -> Setup {
    Setup::new(variant, variant.parse(position).unwrap()).unwrap()
}

pub fn boards<B: Board>(games: u64) -> Vec<B> {
    let mut boards = Vec::new();
    positions(usual::<B>(), games, |game| boards.extend(B::of(game)));
    boards
}

fn moves_as_the_rules_do<B: Board>(setup: Setup, games: u64) {
    positions(setup, games, |game| {
        let board = B::of(game).unwrap();
        assert_eq!(board.ending(), None);
        assert!(board.legal().iter().eq(game.legal_moves().map(|made| made.pit.index())));
        assert!(board.inputs().as_ref().is_sorted_by(|one, next| one < next));
        assert!(usize::from(*board.inputs().as_ref().last().unwrap()) < B::INPUTS);
        for made in game.legal_moves() {
            let (child, margin) = (board.play(made.pit.index()), made.position.margin(!made.side));
            match made.end {
                None => assert_eq!(child, B::new(&made.position, !made.side)),
                Some(Ending::Repetition) => assert_eq!(child.swept(), margin),
                Some(_) => assert_eq!(child.ending(), Some(margin), "{}", game.position()),
            }
        }
    });
}

#[test]
fn the_packed_boards_move_as_the_rules_do() {
    moves_as_the_rules_do::<Oware>(usual::<Oware>(), 300);
    moves_as_the_rules_do::<Toguz>(usual::<Toguz>(), 200);
}

#[test]
fn so_they_do_with_nearly_every_seed_in_one_pit() {
    moves_as_the_rules_do::<Oware>(setup(Variant::Oware, "0,1,45,0,0,0/0,0,1,0,0,1 0 0 s"), 20);
    let heap = "1,0,0,0,0,0,0,0,157/0,2,0,0,1,0,0,0,1 0 0 s";
    moves_as_the_rules_do::<Toguz>(setup(Variant::Toguz, heap), 20);
}

/// Who wins for the mover within `depth` moves, by the rules crate, if that is forced.
fn forced(game: &mut VariantGame, mover: Side, least: Outcome, depth: u32) -> bool {
    let Some(turn) = game.position().turn() else {
        return game.position().outcome(mover) >= Some(least);
    };
    let (moves, legal) = (game.moves().len(), Vec::from_iter(game.legal_moves()));
    let holds = |made: &mancala_rules::Move| {
        game.play(made.pit).unwrap();
        let holds = forced(game, mover, least, depth - 1);
        game.truncate(moves);
        holds
    };
    depth > 0 && if turn == mover { legal.iter().any(holds) } else { legal.iter().all(holds) }
}

#[test]
fn a_proof_finds_every_short_win_and_trying_every_line_bears_it_out() {
    for usual in [usual::<Oware>(), usual::<Toguz>()] {
        let mut proofs = Vec::new();
        positions(usual, 40, |game| {
            let (variant, position) = (game.variant(), game.position());
            let (mover, mut game) = (position.turn().unwrap(), start(variant, position));
            if position.seeds_in_play() > position.total_seeds() / 5 {
                return;
            }
            let proof = prove(variant, position, 1000, &Stop::default());
            for (side, outcome) in [(mover, proof), (!mover, proof.map(|outcome| -outcome))] {
                let mut within =
                    |least, most| (1..=most).any(|it| forced(&mut game, side, least, it));
                match outcome {
                    Some(Outcome::Loss) | None => assert!(!within(Outcome::Win, 2), "{position}"),
                    Some(least) => assert!(within(least, 30), "{position}"),
                }
            }
            proofs.extend(proof);
        });
        for outcome in [Outcome::Win, Outcome::Tie, Outcome::Loss] {
            assert!(proofs.contains(&outcome), "{outcome}");
        }
    }
}

fn start(variant: Variant, position: &Position) -> VariantGame {
    VariantGame::new(Setup::new(variant, *position).unwrap())
}

#[test]
fn a_result_that_needs_a_repetition_is_not_proved() {
    let mut chase = VariantGame::new(setup(Variant::Oware, "0,0,0,0,0,1/0,0,0,0,0,1 24 22 s"));
    assert!(forced(&mut chase, Side::South, Outcome::Win, 12));
    assert_eq!(prove(Variant::Oware, chase.position(), 100_000, &Stop::default()), None);
}

#[test]
fn both_seats_get_the_same_search() {
    for usual in [usual::<Oware>(), usual::<Toguz>()] {
        positions(usual, 1, |game| {
            let choices = [*game.position(), game.position().mirrored()].map(|position| {
                let game = start(game.variant(), &position);
                Engine::new(1).choose(&game, Budget::Depth(5), None, &Stop::default()).unwrap()
            });
            assert_eq!(choices[0], choices[1]);
        });
    }
}

#[test]
fn the_network_beats_sharps_search_on_equal_work() {
    for variant in [Variant::Oware, Variant::Toguz] {
        for seat in Side::BOTH {
            let (mut game, mut engine) =
                (VariantGame::new(Setup::usual(variant, Side::South)), Engine::new(1));
            let (stop, budget) = (&Stop::default(), Budget::Work(2000));
            while let Some(mover) = game.position().turn() {
                let root = Root::plain(&game).unwrap();
                let pits = root.pits.clone();
                let pit = match mover == seat {
                    true => engine.choose(&game, budget, None, stop).unwrap().pit,
                    false => Search::new(root, budget, stop).best(pits).unwrap().pit,
                };
                game.play(pit).unwrap();
            }
            assert_eq!(game.position().outcome(seat), Some(Outcome::Win), "{variant} {seat:?}");
        }
    }
}

#[test]
fn a_stopped_search_gives_no_move() {
    let (game, stop) = (VariantGame::new(usual::<Oware>()), Stop::default());
    stop.stop();
    assert_eq!(Engine::new(1).choose(&game, Budget::Work(u64::MAX), None, &stop), None);
}

#[test]
fn no_network_knows_another_board() {
    for position in ["4,4,4,4/4,4,4,4 0 0 s", "5,5,5,5,5,5/5,5,5,5,5,5 0 0 s"] {
        let game = VariantGame::new(setup(Variant::Oware, position));
        assert!(!knows(Variant::Oware, game.position()));
        assert!(Analyst::new(&game, 1, &Stop::default()).is_none());
        assert!(crate::Hint::of(&game, &Stop::default()).is_some());
    }
}

#[test]
fn a_lead_is_cut_short_where_a_majority_would_end_the_game() {
    let board = |position| Oware::of(&VariantGame::new(setup(Variant::Oware, position))).unwrap();
    let late = board("4,4,4,0,0,0/4,4,2,0,0,0 20 6 s");
    // Of 22 seeds she would take 15 and the rival 7. She needs 5, by when the rival has about 2.
    assert_eq!(analyst::at_majority(&late, 22 * SEED), 16 * SEED + 42);
    for lead in [-2, 0, 2] {
        assert_eq!(analyst::at_majority(&late, lead * SEED), lead * SEED);
    }
    let behind = board("4,4,2,0,0,0/4,4,4,0,0,0 6 20 s");
    assert_eq!(analyst::at_majority(&behind, -22 * SEED), -(16 * SEED + 42));
}
