//! Master, hints, reviews and Explore in Mangala and Avalanche, which the solver knows.

use std::collections::HashMap;

use mancala_engine::{
    Certainty, Hint, Level, Player, Solvable, Stop, explore_variant, review_variant,
};
use mancala_rules::{Outcome, Position, Setup, Side, Variant, VariantGame};

use crate::{games::replay, json::comes_back, minimax::minimax, variants::play};

const SMALL: &str = "2,2,2,2/2,2,2,2 0 0 s";

/// South's final margin with best play.
fn margins(rules: Solvable) -> impl FnMut(&Position) -> i32 {
    let mut seen = HashMap::new();
    move |position| minimax(rules, position, &mut seen)
}

#[test]
fn master_and_the_hint_never_spoil_a_result_on_a_small_board() {
    for rules in [Solvable::Mangala, Solvable::Avalanche] {
        let (stop, mut margin) = (&Stop::default(), margins(rules));
        for (seed, start) in (0..).zip([SMALL, "2,2,2,2/2,2,2,2 0 0 n"]) {
            let mut game = replay(rules.variant(), start, "");
            while let Some(mover) = game.position().turn() {
                let before = Outcome::from_margin(margin(game.position()));
                if mover == Side::North {
                    game.play(Player::Random.choose(&game, seed, stop).unwrap().pit).unwrap();
                    continue;
                }
                let hint = Hint::of(&game, stop).unwrap();
                assert_eq!(hint.proved, Some(before), "{rules} {}", game.position());
                let hinted = game.clone().play(hint.pit).unwrap();
                let choice = Player::Level(Level::Master).choose(&game, seed, stop).unwrap();
                for made in [hinted, game.play(choice.pit).unwrap()] {
                    assert_eq!(Outcome::from_margin(margin(&made.position)), before, "{made:?}");
                }
            }
        }
    }
}

#[test]
fn the_hint_knows_from_the_book_that_mangala_is_a_tie() {
    let game = VariantGame::new(Setup::usual(Variant::Mangala, Side::North));
    assert_eq!(Hint::of(&game, &Stop::default()).unwrap().proved, Some(Outcome::Tie));
}

#[test]
fn a_review_proves_the_margins_of_the_second_half_of_a_whole_game() {
    for variant in [Variant::Mangala, Variant::Avalanche] {
        let whole = play(variant, Side::South, [Player::Random; 2], 1);
        let from = whole.moves().len() / 2;
        let mut game = VariantGame::new(Setup::new(variant, *whole.position_after(from)).unwrap());
        whole.moves()[from..].iter().for_each(|made| _ = game.play(made.pit).unwrap());
        let moves = review_variant(&game, &Stop::default(), |_| {}).unwrap().moves;
        assert!(moves.iter().all(|judged| judged.after.certainty == Certainty::Margin));
        for pair in moves.windows(2) {
            let sign = if pair[0].side == pair[1].side { 1 } else { -1 };
            assert_eq!(pair[0].after.lead, sign * pair[1].before.lead, "{variant}");
        }
    }
}

#[test]
fn exploring_avalanche_gives_a_whole_turn_that_gets_the_best_margin() {
    let (mut margin, mut longest) = (margins(Solvable::Avalanche), 0);
    for start in [SMALL, "3,0,2,1/1,2,0,3 2 5 s", "1,3,1,2,1/2,0,1,1,0 0 0 s"] {
        let (mut game, mut shown) = (replay(Variant::Avalanche, start, ""), Vec::new());
        explore_variant(&game, &Stop::default(), |so_far| shown.push(so_far));
        let turns = shown.iter().filter_map(|so_far| so_far.turn.as_ref());
        assert!(turns.map(|turn| turn.standing.certainty).is_sorted());
        let last = shown.pop().unwrap();
        comes_back(&last);
        let (turn, best) = (last.turn.unwrap(), margin(game.position()));
        assert_eq!((turn.standing.certainty, turn.standing.lead), (Certainty::Margin, best));
        assert!(turn.pits.iter().all(|&pit| game.play(pit).unwrap().side == Side::South));
        assert_ne!(game.position().turn(), Some(Side::South));
        assert_eq!(margin(game.position()), best, "{start}");
        longest = longest.max(turn.pits.len());
    }
    assert!(longest >= 3);
}

#[test]
fn exploring_mangala_proves_each_pit_and_names_no_turn() {
    let (game, mut last) = (replay(Variant::Mangala, SMALL, ""), None);
    explore_variant(&game, &Stop::default(), |so_far| last = Some(so_far));
    let (last, mut margin) = (last.unwrap(), margins(Solvable::Mangala));
    assert_eq!((last.pits.len(), last.turn), (4, None));
    for pit in last.pits {
        let exact = margin(&game.clone().play(pit.pit).unwrap().position);
        assert_eq!((pit.standing.certainty, pit.standing.lead), (Certainty::Margin, exact));
    }
}
