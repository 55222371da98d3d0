use std::{collections::BTreeSet, time::Duration};

use mancala_engine::{
    Goal, Level, Limit, Player, Solver, Stop, choose, choose_within, hint, master_is_perfect,
    master_is_perfect_in, release_master, warm_master,
};
use mancala_rules::{Board, Outcome, Position, Rules, Side, Variant};

use crate::games::{beyond_kalah, play};

const MASTER: Player = Player::Level(Level::Master);

fn outcome(solver: &mut Solver, rules: Rules, position: &Position, side: Side) -> Outcome {
    solver.value(rules, position, side, Goal::Outcome, &Limit::default()).unwrap().outcome
}

/// The numbers of the pits that Master plays over a dozen seeds.
fn choices(rules: Rules, position: &Position) -> BTreeSet<u8> {
    let pit = |seed| choose(MASTER, rules, position, seed, &Stop::default()).unwrap().pit.number();
    (0..12).map(pit).collect()
}

#[test]
fn master_never_spoils_a_result_from_either_seat() {
    let mut solver = Solver::new(32);
    let starts =
        [(Rules::Rivals, &[3; 4][..]), (Rules::KalahEmpty, &[3; 5]), (Rules::Kalah, &[2; 6])];
    for (rules, row) in starts {
        for (seed, rival) in (0..).zip([Player::Random, Player::Level(Level::Steady)]) {
            for first in Side::BOTH {
                let game = play(rules, Position::start(row, first).unwrap(), [MASTER, rival], seed);
                let outcomes: Vec<Outcome> = (0..=game.sowings().len())
                    .map(|moves| {
                        outcome(&mut solver, rules, game.position_after(moves), Side::South)
                    })
                    .collect();
                assert!(outcomes.is_sorted(), "{rules} {row:?} {first}: {outcomes:?}");
            }
        }
    }
}

#[test]
fn master_varies_among_the_winning_first_moves() {
    assert_eq!(choices(Rules::Rivals, &Board::Sprint.start(Side::North)), [2, 3].into());
    let classic = Position::start(&[4; 6], Side::South).unwrap();
    assert_eq!(choices(Rules::Kalah, &classic), [3, 6].into());
}

#[test]
fn master_ends_a_won_race_at_once() {
    // Every pit wins in the end, but only pit 4 reaches the target now.
    let position = Position::parse("1,1,0,2/1,1,1,1 12 4 s", Rules::Rivals).unwrap();
    let values = Solver::new(1).pits(Rules::Rivals, &position, Goal::Outcome, &Limit::default());
    assert!(values.unwrap().into_iter().flatten().all(|value| value.outcome == Outcome::Win));
    for pit in choices(Rules::Rivals, &position) {
        let sowing = Rules::Rivals.play(&position, i64::from(pit).try_into().unwrap()).unwrap();
        assert_eq!(sowing.position.outcome(Side::South), Some(Outcome::Win));
    }
}

#[test]
fn a_lost_master_leaves_the_rival_a_way_to_go_wrong_whenever_she_can() {
    let (rules, mut solver, mut problems) = (Rules::Rivals, Solver::new(8), 0);
    for seed in 0..60 {
        let game = play(rules, Board::Sprint.start(Side::South), [Player::Random; 2], seed);
        for position in (0..game.sowings().len()).map(|moves| game.position_after(moves)) {
            let mover = position.turn().unwrap();
            let ends_turn = |after: &Position| after.turn() == Some(!mover);
            let plain = rules.sowings(position).all(|sowing| {
                ends_turn(&sowing.position)
                    && rules.sowings(&sowing.position).all(|reply| !reply.free_turn)
            });
            if !plain || outcome(&mut solver, rules, position, mover) != Outcome::Loss {
                continue;
            }
            let (traps, safe): (Vec<_>, Vec<_>) = rules.sowings(position).partition(|sowing| {
                let mut replies = rules.sowings(&sowing.position);
                replies.any(|reply| {
                    outcome(&mut solver, rules, &reply.position, mover) != Outcome::Loss
                })
            });
            if !traps.is_empty() && !safe.is_empty() {
                let pit = choose(MASTER, rules, position, seed, &Stop::default()).unwrap().pit;
                assert!(traps.iter().any(|trap| trap.pit == pit), "{position}");
                problems += 1;
            }
        }
    }
    assert!(problems >= 3, "only {problems} positions offered the choice");
}

#[test]
fn perfect_play_is_claimed_only_where_it_is_proved() {
    let classic = |seeds| Position::start(&[seeds; 6], Side::North).unwrap();
    for rules in [Rules::Kalah, Rules::KalahEmpty] {
        assert_eq!(
            [3, 4, 5, 6].map(|seeds| master_is_perfect(rules, &classic(seeds))),
            [true, true, true, false]
        );
    }
    for (position, is_perfect) in
        [("3,5,4,4,4,4/4,4,4,4,4,4 0 0 s", true), ("4,6,5,5,5,5/5,5,5,5,5,5 0 0 s", false)]
    {
        let elsewhere = Position::parse(position, Rules::Kalah).unwrap();
        assert_eq!(master_is_perfect(Rules::Kalah, &elsewhere), is_perfect, "{position}");
    }
    let others = beyond_kalah().filter(|&it| master_is_perfect_in(it, &it.start(Side::South)));
    assert_eq!(Vec::from_iter(others), [Variant::Mangala]);
    let perfect = |board: &Board| master_is_perfect(Rules::Rivals, &board.start(Side::South));
    let boards: Vec<Board> = Board::ALL.into_iter().filter(perfect).collect();
    assert_eq!(boards, [Board::Kalaha, Board::Sprint, Board::Pyramid, Board::Heavy]);
}

#[test]
fn master_moves_out_of_reach_with_no_time_and_after_her_tables_are_released() {
    let (grand, stopped) = (Board::Grand.start(Side::South), Stop::default());
    stopped.stop();
    warm_master(Rules::Rivals, &grand, &stopped);
    release_master();
    let choice = choose_within(MASTER, Rules::Rivals, &grand, 0, Duration::ZERO, &Stop::default());
    assert!(Rules::Rivals.play(&grand, choice.unwrap().pit).is_ok());
    assert_eq!(choose(MASTER, Rules::Rivals, &grand, 0, &stopped), None);
}

#[test]
#[cfg_attr(
    all(target_arch = "aarch64", target_os = "linux"),
    ignore = "skipped: too slow for the emulator in which this target is tested"
)]
fn master_still_searches_after_giving_up_a_proof() {
    let far = Position::parse("1,6,6,6,6,6/5,5,0,6,6,6 0 1 s", Rules::Kalah).unwrap();
    // With no time at all she reaches a depth of two.
    assert!(choose(MASTER, Rules::Kalah, &far, 0, &Stop::default()).unwrap().depth > 2);
}

#[test]
fn a_hint_that_claims_a_proof_is_right_and_its_pit_keeps_the_result() {
    let (rules, mut solver) = (Rules::Rivals, Solver::new(8));
    let game = play(rules, Board::Sprint.start(Side::South), [Player::Beginner; 2], 1);
    for position in (0..game.sowings().len()).map(|moves| game.position_after(moves)) {
        let hint = hint(rules, position, &Stop::default()).unwrap();
        let sowing = rules.play(position, hint.pit).unwrap();
        for position in [position, &sowing.position] {
            assert_eq!(hint.proved, Some(outcome(&mut solver, rules, position, sowing.side)));
        }
    }
    assert_eq!(
        hint(rules, &Board::Grand.start(Side::South), &Stop::default()).unwrap().proved,
        None
    );
}
