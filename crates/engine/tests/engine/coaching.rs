//! The lesson, the accuracy and the credit that a review gives each player.

use mancala_engine::{Coaching, Goal, Limit, Remedy, Solver, Stop, Verdict, review_variant};
use mancala_rules::{Move, Pit, Place, Rules, Side, Variant, VariantGame};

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

/// Of South's lesson in a game of one move.
fn remedy(start: &str, pit: &str) -> Option<Remedy> {
    let game = replay(Rules::Kalah.into(), start, pit);
    let review = review_variant(&game, &Stop::default(), |_| {}).unwrap();
    Coaching::of(&game, &review, Side::South).remedy
}

#[test]
fn a_lesson_says_how_the_better_move_stops_the_rivals_answer() {
    let pit = |number| Variant::from(Rules::Kalah).pit(number).unwrap();
    assert_eq!(remedy("1,2,0,1,7,0/1,0,0,2,2,2 16 14 s", "1"), Some(Remedy::Escapes));
    let spoils = Remedy::Spoils { row: Side::North, pit: pit(2) };
    assert_eq!(remedy("2,0,3,8,0,0/0,2,8,0,0,8 6 11 s", "1"), Some(spoils));
    let fewer = Remedy::GivesFewerTurns { turns: 0 };
    assert_eq!(remedy("1,1,2,4,11,0/0,2,0,8,1,0 12 6 s", "5"), Some(fewer));
}

#[test]
fn every_remedy_is_true_of_the_better_line() {
    let mut seen = 0;
    for ((game, review), side) in REVIEWED.iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
        let mut game = VariantGame::from(game.clone());
        let coaching = Coaching::of(&game, review, side);
        let Some((index, remedy)) = coaching.lesson.zip(coaching.remedy) else { continue };
        let (judged, fault) = (&review.moves[index], review.moves[index].fault.as_ref().unwrap());
        game.truncate(index);
        let [bad, good] = [&fault.line, &fault.better].map(|line| {
            let mut game = game.clone();
            Vec::from_iter(line.pits().map(|pit| game.play(pit).unwrap()))
        });
        let [answer, best_answer] = [&bad, &good].map(|line| {
            let from_rival = line.iter().skip_while(|made| made.side == side);
            Vec::from_iter(from_rival.take_while(|made| made.side != side))
        });
        let most = |turn: &[&Move]| turn.iter().map(|made| made.captured).max().unwrap();
        let free = |turn: &[&Move]| turn.iter().filter(|made| made.free_turn).count() as u8;
        let is_true = match remedy {
            Remedy::Escapes => {
                let sown = Place::Pit(side, judged.best);
                answer.iter().any(|made| made.takes.contains(&sown))
            }
            Remedy::Spoils { row, pit } => {
                let place = Place::Pit(row, pit);
                good[0].position.seeds(place) > game.position().seeds(place)
                    && answer
                        .iter()
                        .any(|it| (it.side, it.pit) == (row, pit) || it.landing == place)
            }
            Remedy::LosesFewer { seeds } => most(&best_answer) == seeds && seeds < most(&answer),
            Remedy::GivesFewerTurns { turns } => {
                free(&best_answer) == turns && turns < free(&answer)
            }
            Remedy::Opening => !fault.shows_at_once() && game.position().store(!side) < 12,
            _ => false,
        };
        assert!(is_true, "{remedy:?} in {}", game.position());
        seen += 1;
    }
    assert!(seen > 30, "{seen}");
}

#[test]
fn an_opening_that_only_a_search_can_fault_is_one_to_learn_but_a_set_up_ending_is_none() {
    assert_eq!(remedy("4,4,0,5,5,5/4,4,4,4,4,4 1 0 s", "1"), Some(Remedy::Opening));
    assert_eq!(remedy("5,0,0,1,9,0/0,0,0,0,1,0 9 23 s", "4"), None);
}
