//! The lesson, the accuracy and the credit that a review gives each player.

use mancala_engine::{Coaching, Goal, Limit, Solver, Stop, Verdict, review_variant};
use mancala_rules::{Pit, Rules, Side, VariantGame};

use crate::{
    games::replay,
    review::{REVIEWED, judged_moves},
};

#[test]
fn the_only_move_that_held_and_the_pits_that_mend_an_inaccuracy_agree_with_the_solver() {
    let (solver, mut seen) = (&mut Solver::new(8), [0, 0]);
    for (rules, position, judged) in judged_moves() {
        let values = solver.pits(rules, position, Goal::Margin, &Limit::default()).unwrap();
        let best = *values.iter().flatten().max().unwrap();
        let value = |pit: &Pit| values[pit.index()].unwrap();
        let holding =
            Vec::from_iter(position.legal_pits().filter(|it| value(it).outcome == best.outcome));
        assert_eq!(judged.only, holding == [judged.pit] && position.legal_pits().count() > 1);
        seen[0] += u32::from(judged.only);
        if let (Verdict::Inaccuracy, Some(margin)) = (judged.verdict, best.margin) {
            let good = holding.into_iter().filter(|it| value(it).margin >= Some(margin - 4));
            assert_eq!(judged.mending_pits(), Vec::from_iter(good), "{position}");
            seen[1] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_lesson_is_the_players_own_fault_and_has_a_cause_if_any_fault_has() {
    let mut off_the_turning_point = 0;
    for ((game, review), side) in REVIEWED.iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
        let Coaching { lesson, finest, .. } =
            Coaching::of(&VariantGame::from(game.clone()), review, side);
        let faults =
            || review.moves.iter().filter(|it| it.side == side).filter_map(|it| it.fault.as_ref());
        let has_cause = |it: &mancala_engine::Fault| it.cause.is_some() || it.special.is_some();
        let taught = lesson.map(|index| &review.moves[index]);
        assert_eq!(taught.map(|it| it.side), faults().next().map(|_| side));
        assert_eq!(
            taught.is_some_and(|it| has_cause(it.fault.as_ref().unwrap())),
            faults().any(has_cause)
        );
        assert!(
            finest
                .map(|index| &review.moves[index])
                .is_none_or(|it| (it.side, it.verdict) == (side, Verdict::Best))
        );
        let own_turning_point = review.turning_point().filter(|&it| review.moves[it].side == side);
        off_the_turning_point += u32::from(own_turning_point.is_some_and(|it| lesson != Some(it)));
    }
    assert!(off_the_turning_point > 10, "{off_the_turning_point}");
}

#[test]
fn accuracy_is_full_for_best_play_low_for_a_blunder_and_absent_without_a_choice() {
    let accuracy = |start, pits| {
        let game = replay(Rules::Kalah.into(), start, pits);
        let review = review_variant(&game, &Stop::default(), |_| {}).unwrap();
        Side::BOTH.map(|side| Coaching::of(&game, &review, side).accuracy)
    };
    // The guide's example of emptying one's row: pit 4 wins, and pit 6 and then 4 loses.
    let start = "0,0,0,1,0,1/0,1,0,0,3,5 19 18 s";
    assert_eq!(accuracy(start, "4"), [Some(100), None]);
    assert_eq!(accuracy(start, "64"), [Some(25), None]);
}
