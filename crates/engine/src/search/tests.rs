use mancala_rules::{Board, Side, Sowing};

use super::{evaluation::Evaluation, *};
use crate::dice::Dice;

/// Positions from random games under every rule set and on every board.
fn positions() -> Vec<(Rules, Position)> {
    let mut positions = Vec::new();
    for (rules, board) in Rules::ALL.into_iter().flat_map(|rules| Board::ALL.map(|b| (rules, b))) {
        let mut position = board.start(Side::South);
        while let Some(pit) = scripted::random(&position, &mut Dice::new(1, &position)) {
            positions.push((rules, position));
            position = rules.play(&position, pit).unwrap().position;
        }
    }
    positions
}

/// Minimax over the rules crate, with no pruning and no table.
fn plain(rules: Rules, sowing: &Sowing, depth: u32) -> i32 {
    let position = &sowing.position;
    let Some(mover) = position.turn() else {
        return Evaluation::ending(&Packed::new(position, sowing.side));
    };
    let score = match depth {
        0 => Evaluation::new(rules, position).estimate(&Packed::new(position, mover)),
        _ => rules.sowings(position).map(|next| plain(rules, &next, depth - 1)).max().unwrap(),
    };
    if mover == sowing.side { score } else { -score }
}

#[test]
fn pruning_changes_no_score() {
    let stop = Stop::default();
    // In endings the table can lend a deeper score, so these are left to the next test.
    for (rules, position) in positions().iter().filter(|(_, each)| each.seeds_in_play() > 30) {
        let search = || Search::new(*rules, position, Budget::Depth(4), &stop).unwrap();
        let scores: Vec<Score> = search().every_pit().unwrap().iter().map(|f| f.score).collect();
        let expected: Vec<Score> =
            rules.sowings(position).map(|sowing| Score(plain(*rules, &sowing, 3))).collect();
        assert_eq!(scores, expected, "{rules} {position}");

        let best = search().best(position.legal_pits()).unwrap();
        if best.depth == 4 {
            assert_eq!(Some(&best.score), expected.iter().max(), "{rules} {position}");
        }
    }
}

#[test]
fn an_ending_is_searched_to_its_end_and_no_further() {
    let stop = Stop::default();
    for (rules, position) in positions().iter().filter(|(_, each)| each.seeds_in_play() <= 5) {
        let mut search = Search::new(*rules, position, Budget::Work(1_000_000), &stop).unwrap();
        for (found, sowing) in search.every_pit().unwrap().iter().zip(rules.sowings(position)) {
            assert_eq!(found.score, Score(plain(*rules, &sowing, 99)), "{rules} {position}");
            assert!(found.depth < 60);
        }
    }
}

#[test]
fn a_decided_score_still_tells_the_lead() {
    let position = Position::parse("0,1/1,1 2 9 s", Rules::Kalah).unwrap();
    let stop = Stop::default();
    let mut search = Search::new(Rules::Kalah, &position, Budget::Depth(1), &stop).unwrap();
    let score = search.every_pit().unwrap()[0].score;
    assert_eq!((score.outcome(), score.lead()), (Some(Outcome::Loss), -8 * SEED));
}
