use std::sync::LazyLock;

use mancala_engine::{
    Certainty, Goal, Limit, MoveReview, Player, Review, Solver, Stop, Value, Verdict, choose,
    explore, review,
};
use mancala_rules::{Board, Game, Outcome, Position, Rules, Side};

pub fn played_out(rules: Rules, start: Position, seed: u64) -> Game {
    let mut game = Game::new(rules, start);
    while let Some(choice) = choose(Player::Random, rules, game.position(), seed, &Stop::default())
    {
        game.play(choice.pit).unwrap();
    }
    game
}

/// Careless games under every rule set, on boards small enough to be proved throughout.
pub static REVIEWED: LazyLock<Vec<(Game, Review)>> = LazyLock::new(|| {
    let rows: [&[u8]; 4] = [&[3; 4], &[2; 6], &[5; 3], &[1, 2, 3, 4, 1]];
    let reviewed = |seed: usize| {
        let start = Position::start(rows[seed % 4], Side::BOTH[seed / 12 % 2]).unwrap();
        let game = played_out(Rules::ALL[seed % 3], start, seed as u64);
        let review = review(&game, &Stop::default(), |_| {}).unwrap();
        (game, review)
    };
    (0..72).map(reviewed).collect()
});

/// Every reviewed move, with the position that it was made in.
pub fn judged_moves() -> impl Iterator<Item = (Rules, &'static Position, &'static MoveReview)> {
    REVIEWED.iter().flat_map(|(game, review)| {
        let moves = review.moves.iter().enumerate();
        moves.map(|(index, judged)| (game.rules(), game.position_after(index), judged))
    })
}

fn solve(solver: &mut Solver, rules: Rules, position: &Position) -> Vec<Option<Value>> {
    solver.pits(rules, position, Goal::Margin, &Limit::default()).unwrap()
}

#[test]
fn a_mistake_or_a_blunder_is_exactly_a_worsened_outcome() {
    let solver = &mut Solver::new(8);
    for (rules, position, judged) in judged_moves() {
        let values = solve(solver, rules, position);
        let best = values.iter().flatten().max().unwrap();
        let played = values[judged.pit.index()].unwrap();
        assert!(judged.proved);
        assert_eq!(values[judged.best.index()], Some(*best), "{position}");
        assert_eq!(judged.after.outcome(), Some(played.outcome));
        match (best.outcome, played.outcome) {
            (Outcome::Win, Outcome::Loss) => assert_eq!(judged.verdict, Verdict::Blunder),
            (best, played) if best > played => assert_eq!(judged.verdict, Verdict::Mistake),
            _ => assert!(judged.verdict <= Verdict::Inaccuracy),
        }
        if !rules.is_race() {
            assert_eq!(
                (Some(judged.before.lead), Some(judged.after.lead)),
                (best.margin, played.margin)
            );
            assert_eq!(judged.verdict == Verdict::Best, played == *best);
        }
        assert_eq!(judged.fault.is_some(), judged.verdict >= Verdict::Inaccuracy);
    }
}

#[test]
fn every_move_that_keeps_the_outcome_is_sound() {
    let solver = &mut Solver::new(8);
    let mut with_several = 0;
    for (rules, position, judged) in judged_moves().filter(|(.., m)| m.verdict.changes_outcome()) {
        let values = solve(solver, rules, position);
        let keeps = |index: usize| values[index].map(|v| v.outcome) == judged.before.outcome();
        let expected: Vec<_> = position.legal_pits().filter(|pit| keeps(pit.index())).collect();
        assert_eq!(judged.sound, expected, "{position}");
        with_several += usize::from(expected.len() > 1);
    }
    assert!(with_several > 0);
}

#[test]
fn both_lines_of_a_fault_keep_to_their_values() {
    let solver = &mut Solver::new(8);
    for (rules, position, judged) in judged_moves() {
        let Some(fault) = &judged.fault else { continue };
        for (line, first, standing) in
            [(&fault.line, judged.pit, judged.after), (&fault.better, judged.best, judged.before)]
        {
            assert_eq!(line.pits().next(), Some(first));
            let end =
                line.pits().fold(*position, |now, pit| rules.play(&now, pit).unwrap().position);
            let value =
                solver.value(rules, &end, judged.side, Goal::Margin, &Limit::default()).unwrap();
            assert_eq!(Some(value.outcome), standing.outcome());
            assert!(value.margin.is_none_or(|margin| margin == standing.lead));
        }
    }
}

#[test]
fn after_the_turning_point_the_outcome_never_changes() {
    for (game, review) in REVIEWED.iter() {
        let turn = review.turning_point();
        for (index, judged) in review.moves.iter().enumerate().skip(turn.unwrap_or(0)) {
            let result = game.position().outcome(judged.side);
            assert_eq!(judged.after.outcome(), result);
            assert_eq!(judged.before.outcome() != result, Some(index) == turn);
        }
    }
}

#[test]
fn estimates_come_first_then_proofs_from_the_last_move_until_stopped() {
    let game = played_out(Rules::Rivals, Board::Sungka.start(Side::South), 1);
    let (stop, mut seen) = (Stop::default(), Vec::new());
    let finished = review(&game, &stop, |so_far| {
        seen.push(so_far.moves.iter().map(|judged| judged.proved).collect::<Vec<_>>());
        if seen.len() == 3 {
            stop.stop();
        }
    });
    assert_eq!(finished, None);
    let moves = game.sowings().len();
    let last_proved =
        |count: usize| (0..moves).map(|index| index >= moves - count).collect::<Vec<_>>();
    assert_eq!(seen, [0, 1, 2].map(last_proved));
}

#[test]
fn exploring_ends_with_the_exact_value_of_every_pit() {
    let position = Position::parse("3,0,2,4,1,2/1,3,0,2,5,1 10 14 n", Rules::Kalah).unwrap();
    let mut shown = Vec::new();
    explore(Rules::Kalah, &position, &Stop::default(), |pits| shown.push(pits));
    assert!(shown[0].iter().all(|pit| pit.standing.certainty == Certainty::Estimate));
    let values = solve(&mut Solver::new(8), Rules::Kalah, &position);
    let last = shown.pop().unwrap();
    assert_eq!(last.len(), 5);
    for pit in last {
        assert_eq!(pit.standing.certainty, Certainty::Margin);
        assert_eq!(Some(pit.standing.lead), values[pit.pit.index()].unwrap().margin);
    }
}
