use mancala_rules::Rules;

use super::*;
use crate::{Solvable, solver::tests::skips_without_avx2};

#[test]
fn every_board_has_weights_of_the_right_size() {
    for pits in 1..=8 {
        for &rules in Solvable::ALL {
            let weights = Weights::of_solvable(rules, pits);
            assert_eq!(weights.bytes().len(), 2 * WIDTH * (inputs::count(pits) + 3));
            assert_eq!(weights.name().starts_with("rivals"), rules.is_race());
        }
    }
}

#[test]
#[cfg(feature = "tools")]
fn a_short_fit_already_knows_that_a_small_need_is_easier_than_a_large_one() {
    let bytes =
        fit_move_ordering(Rules::Kalah.into(), 6, 50_000, &crate::Limit::default()).unwrap();
    let network = Network::from_weights(Sower::new(Rules::Kalah, 6), &bytes);
    let row = crate::packed::Row::new(&[2; 6]);
    let rows = crate::packed::Rows { own: row, rival: row };
    let odds = |need| network.estimate(&Question::new(rows, need), 6).odds;
    assert!(odds(6) > 0 && odds(20) < 0, "{} and {}", odds(6), odds(20));
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "skipped: only x86-64 has a vector path")]
fn the_vector_network_makes_the_portable_networks_estimates() {
    use crate::{
        dice::Dice,
        packed::{Row, Rows},
    };
    if skips_without_avx2() {
        return;
    }
    let mut dice = Dice::seeded(1);
    for pits in 1..=8 {
        for network in Solvable::ALL.iter().map(|&rules| Network::new(Sower::new(rules, pits))) {
            for _ in 0..5000 {
                let (mut places, mut left) = ([0; 16], 127);
                for place in &mut places[..2 * pits] {
                    let most = [1, 3, 6, 20, 127][dice.below(41) as usize / 10];
                    *place = dice.below(most.min(left + 1)) as u8;
                    left -= u32::from(*place);
                }
                let rows = Rows {
                    own: Row::new(&places[..pits]),
                    rival: Row::new(&places[pits..2 * pits]),
                };
                let question = Question::new(rows, 1 + dice.below(127 - left) as i32);
                let vector = network.quickest_estimate(&question);
                assert_eq!(vector, network.estimate(&question, pits), "{question:x?}");
            }
        }
    }
}
