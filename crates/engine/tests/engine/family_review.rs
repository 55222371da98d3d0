//! The review of the games beyond Kalah.

use mancala_engine::{
    Certainty, Hint, MoveReview, Player, Review, SpecialCause, Stop, Verdict, explore,
    explore_variant, review, review_variant,
};
use mancala_rules::{Outcome, Rules, Setup, Side, Variant, VariantGame};
use serde_json::json;

use crate::{
    games::{beyond_kalah, long_game, replay},
    json::comes_back,
    variants::play,
};

fn reviewed(game: &VariantGame) -> Review {
    review_variant(game, &Stop::default(), |_| {}).unwrap()
}

/// The verdict on the last of `pits`.
fn last_verdict(variant: Variant, start: &str, pits: &str) -> MoveReview {
    reviewed(&replay(variant, start, pits)).moves.pop().unwrap()
}

/// A random game from `start`.
fn random_game(variant: Variant, start: &str, seed: u64) -> VariantGame {
    let mut game = replay(variant, start, "");
    while let Some(choice) = Player::Random.choose(&game, seed, &Stop::default()) {
        game.play(choice.pit).unwrap();
    }
    game
}

/// `side`'s final margin with best play, by trying every line.
fn solve(game: &mut VariantGame, side: Side) -> i32 {
    let Some(mover) = game.position().turn() else { return game.position().margin(side) };
    let (moves, pits) = (game.moves().len(), game.variant().legal_pits(game.position()));
    let margins = pits.map(|pit| {
        game.play(pit).unwrap();
        let margin = solve(game, side);
        game.truncate(moves);
        margin
    });
    if mover == side { margins.max().unwrap() } else { margins.min().unwrap() }
}

#[test]
fn the_kalah_family_gets_the_review_of_the_solver() {
    let (stop, game) = (&Stop::default(), random_game(Rules::Kalah.into(), "2,2,2/2,2,2 0 0 n", 1));
    assert_eq!(Some(reviewed(&game)), review(&game.to_kalah().unwrap(), stop, |_| {}));
    let (mut any, mut kalah) = (Vec::new(), Vec::new());
    explore_variant(&VariantGame::new(*game.setup()), stop, |so_far| any.push(so_far.pits));
    explore(Rules::Kalah, game.start(), stop, |pits| kalah.push(pits));
    assert!(!any.is_empty() && any == kalah);
}

#[test]
fn a_small_ending_is_proved_as_trying_every_line_proves_it() {
    for variant in beyond_kalah() {
        let is_race = variant.ends_on_repetition();
        let start = if is_race { "1,2/1,0 4 4 s" } else { "1,2,0,1/0,2,1,1 4 4 s" };
        for seed in 0..6 {
            let mut game = random_game(variant, start, seed);
            for (index, judged) in reviewed(&game).moves.iter().enumerate().rev() {
                let after = solve(&mut game, judged.side);
                game.truncate(index);
                let before = solve(&mut game, judged.side);
                let leads = [judged.before.lead, judged.after.lead];
                assert!(judged.proved, "{variant} {}", game.position());
                assert_eq!(leads.map(i32::signum), [before, after].map(i32::signum));
                assert_eq!(judged.verdict.changes_outcome(), before.signum() > after.signum());
                assert_eq!(judged.after.certainty == Certainty::Margin, !is_race);
                assert!(is_race || leads == [before, after], "{variant} {}", game.position());
            }
        }
    }
}

#[test]
fn the_verdicts_on_the_end_of_a_real_game_hang_together() {
    for variant in beyond_kalah() {
        let whole = play(variant, Side::South, [Player::Random; 2], 4);
        let from = whole.moves().len() - 8;
        let mut game = VariantGame::new(Setup::new(variant, *whole.position_after(from)).unwrap());
        whole.moves()[from..].iter().for_each(|made| _ = game.play(made.pit).unwrap());
        let review = reviewed(&game);
        comes_back(&review);
        assert_eq!((review.moves.len(), review.pending), (8, 0));
        for (index, judged) in review.moves.iter().enumerate().rev() {
            game.truncate(index);
            assert_eq!(judged.proved, judged.before.outcome().is_some());
            assert_eq!(judged.before.certainty, judged.after.certainty);
            assert_eq!(judged.verdict == Verdict::Best, judged.best == judged.pit);
            assert_eq!(judged.fault.is_some(), judged.verdict >= Verdict::Inaccuracy);
            assert_eq!(judged.sound.contains(&judged.best), judged.verdict.changes_outcome());
            let lines = judged.fault.iter().flat_map(|it| [&it.line, &it.better]);
            for (line, first) in lines.zip([judged.pit, judged.best]) {
                let mut tried = game.clone();
                assert_eq!(line.pits().next(), Some(first));
                assert!(line.pits().all(|pit| tried.play(pit).is_ok()), "{variant} {line}");
            }
        }
    }
}

#[test]
fn the_opening_of_oware_is_only_estimated() {
    let judged = last_verdict(Variant::Oware, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s", "3");
    assert_eq!((judged.proved, judged.after.certainty), (false, Certainty::Estimate));
    assert!(!judged.verdict.changes_outcome());
}

#[test]
fn a_repetition_that_throws_away_a_win_is_a_proved_mistake() {
    let (start, pits) = ("0,1,0,0,0,0/1,0,1,0,0,1 23 21 n", "126334412556");
    let judged = last_verdict(Variant::Oware, start, pits);
    assert_eq!((judged.verdict, judged.proved, judged.best.number()), (Verdict::Mistake, true, 2));
    assert_eq!(judged.fault.unwrap().special, Some(SpecialCause::Repeats));
}

#[test]
fn exploring_knows_which_pit_repeats_a_position() {
    let game = replay(Variant::Oware, "1,1,1,0,0,1/0,1,0,0,0,0 20 23 s", "32632445115");
    let mut last = Vec::new();
    explore_variant(&game, &Stop::default(), |so_far| last = so_far.pits);
    let outcomes = last.iter().map(|it| (it.pit.number(), it.standing.outcome()));
    assert_eq!(Vec::from_iter(outcomes), [(6, Some(Outcome::Tie)), (2, Some(Outcome::Loss))]);
}

#[test]
fn a_fault_is_explained_by_the_rules_of_its_own_game() {
    use Variant::{Avalanche, Congkak, Mangala, Oware, Toguz};
    for (variant, start, pit, told) in [
        (Oware, "2,3,1/1,2,2 1 1 s", "3", json!({"kind": "ignoresThreat", "seeds": 3, "pit": 2})),
        (Oware, "0,1,1/1,1,0 3 6 n", "2", json!({"kind": "runsDry", "seeds": 2})),
        (
            Oware,
            "1,3,0,8,1,1/7,11,0,2,0,4 3 7 s",
            "4",
            json!({"kind": "losesSeeds", "seeds": 6, "otherwise": 0}),
        ),
        (Oware, "0,0,0,0,2,2/1,1,0,0,0,0 23 19 s", "6", json!({"kind": "grandSlam"})),
        (Toguz, "3,0,4/2,0,1 3 1 n", "1", json!({"kind": "allowsTuzdyk", "pit": 1})),
        (Toguz, "0,1,3/0,2,0 3 5 s", "2", json!({"kind": "missesTuzdyk", "pit": 2})),
        (Toguz, "3,1,3/2,0,1 3 1 s", "2", json!({"kind": "runsDry", "seeds": 4})),
        (Mangala, "0,1,1,2/1,1,2,1 4 7 n", "1", json!({"kind": "rivalRunsOut", "seeds": 2})),
        (Mangala, "1,1,5,0/0,0,1,1 6 5 n", "3", json!({"kind": "missesWin", "run": [4, 3]})),
        (Avalanche, "2,0,2,1/3,0,1,1 6 4 s", "1", json!({"kind": "spoilsFreeTurn", "pit": 4})),
        (
            Congkak,
            "2,1,3,0/1,1,2,1 3 2 s",
            "3",
            json!({"kind": "missesCapture", "seeds": 4, "run": [2]}),
        ),
    ] {
        let fault = last_verdict(variant, start, pit).fault.expect(start);
        let cause = fault.special.map_or(json!(fault.cause), |special| json!(special));
        assert_eq!(cause, told, "{variant} {start}");
    }
}

#[test]
fn the_ninth_pit_crosses_to_a_worker_and_back() {
    let start = "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 s";
    comes_back(&reviewed(&replay(Variant::Toguz, start, "93")));
    let (game, stop) = (
        replay(Variant::Toguz, "0,0,0,0,0,0,0,0,2/1,0,0,0,0,0,0,0,0 79 80 s", ""),
        &Stop::default(),
    );
    let hint = Hint::of(&game, stop).unwrap();
    assert_eq!(hint.pit.number(), 9);
    comes_back(&hint);
    comes_back(&Player::Random.choose(&game, 0, stop).unwrap());
    explore_variant(&game, stop, |pits| comes_back(&pits));
}

#[test]
fn a_long_review_shows_every_verdict_at_once_then_counts_down_and_can_be_stopped() {
    let (stop, mut shown) = (Stop::default(), Vec::new());
    let review = review_variant(&long_game(1000), &stop, |so_far| {
        shown.push((so_far.moves.len(), so_far.pending));
        if shown.len() == 3 {
            stop.stop();
        }
    });
    assert_eq!((review, shown), (None, vec![(1000, 1000), (1000, 980), (1000, 960)]));
}
