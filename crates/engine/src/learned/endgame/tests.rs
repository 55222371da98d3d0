use std::collections::HashMap;

use super::*;
use crate::learned::oware;

const SEEDS: u8 = 6;

fn built() -> Endgame {
    let mut endgame = Endgame::new();
    endgame.build(SEEDS, || true);
    endgame
}

fn all_rows(seeds: u8) -> Vec<Rows> {
    let ranking = Ranking::new(PITS);
    let block = |own: u8| {
        let rivals = ranking.rows_of(seeds - own);
        let owns = ranking.rows_of(own).into_iter();
        owns.flat_map(move |own| rivals.clone().into_iter().map(move |rival| Rows { own, rival }))
    };
    (0..=seeds).flat_map(block).collect()
}

/// Plain minimax, a move deeper at a time until nothing changes, with nothing gained at the horizon.
#[test]
fn the_gains_are_those_of_a_search_without_end() {
    let (endgame, mut gains) = (built(), HashMap::new());
    for seeds in 0..=SEEDS {
        let layer = all_rows(seeds);
        gains.extend(layer.iter().map(|&rows| (rows, 0)));
        loop {
            let gain = |rows: Rows| {
                let moves = oware::legal(rows).iter().map(|index| oware::sow(rows, index));
                let swept = i32::from(rows.own.seeds()) - i32::from(rows.rival.seeds());
                (rows, moves.map(|(after, taken)| taken - gains[&after]).max().unwrap_or(swept))
            };
            let deeper = Vec::from_iter(layer.iter().copied().map(gain));
            if deeper.iter().all(|(rows, gain)| gains[rows] == *gain) {
                break;
            }
            gains.extend(deeper);
        }
    }
    assert_eq!(gains.len(), 18_564);
    for (rows, gain) in gains {
        assert_eq!(endgame.get(rows).unwrap().gain(), gain, "{rows:?}");
    }
}

#[test]
fn following_the_table_reaches_the_gain_without_going_round() {
    /// Every defence is tried. A line that went round would never return.
    fn cashes_in(endgame: &Endgame, rows: Rows, moves: u32) -> bool {
        let entry = endgame.get(rows).unwrap();
        if oware::legal(rows).is_empty() {
            return true;
        }
        let (after, taken) = oware::sow(rows, entry.progress().unwrap());
        assert_eq!(taken - endgame.get(after).unwrap().gain(), entry.gain());
        let mut replies = oware::legal(after).iter().map(|index| oware::sow(after, index));
        let is_met = |(next, lost): (Rows, i32)| {
            lost > 0
                || endgame.get(next).unwrap().gain() > entry.gain()
                || cashes_in(endgame, next, moves - 1)
        };
        taken > 0 || (moves > 0 && replies.all(is_met))
    }
    let endgame = built();
    let gaining = all_rows(5).into_iter().filter(|&rows| endgame.get(rows).unwrap().gain() > 0);
    assert!(gaining.clone().count() > 1000);
    gaining.for_each(|rows| assert!(cashes_in(&endgame, rows, 40), "{rows:?}"));
}

#[test]
fn a_table_built_a_step_at_a_time_is_the_same_and_shows_no_unfinished_layer() {
    let (whole, mut stepped) = (built(), Endgame::new());
    let probe = all_rows(SEEDS)[0];
    while stepped.layers <= SEEDS {
        assert_eq!(stepped.get(probe), None);
        let mut steps = 0..7;
        stepped.build(SEEDS, || steps.next().is_some());
    }
    assert!(stepped.entries == whole.entries);
}

#[test]
fn taking_a_move_back_finds_every_quiet_move_and_no_other_even_round_the_board() {
    let (ranking, mut laps) = (Ranking::new(PITS), 0);
    for (own, rival) in [(12, 0), (15, 0), (13, 2), (12, 3), (7, 8), (1, 14)] {
        let (owns, rivals) = (ranking.rows_of(own), ranking.rows_of(rival));
        for (&own, &rival) in owns.iter().cycle().zip(rivals.iter().cycle()).take(16_000) {
            let rows = Rows { own, rival };
            for index in oware::legal(rows).iter() {
                let ((after, taken), mut is_found) = (oware::sow(rows, index), false);
                oware::quiet_origins(after, |origin, pit| {
                    assert!(oware::legal(origin).contains(pit));
                    assert_eq!(oware::sow(origin, pit), (after, 0));
                    is_found |= (origin, pit) == (rows, index);
                });
                assert_eq!(is_found, taken == 0, "{rows:?} {index}");
                laps += u32::from(is_found && own.pit(index) > 11);
            }
        }
    }
    assert!(laps > 100, "{laps}");
}
