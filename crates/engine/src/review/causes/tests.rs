use mancala_rules::{Rules, Setup, Side, VariantGame};

use crate::{
    Certainty, Level, Player, Stop,
    review::{Fault, Judge},
};

/// The median lead that a beginner's mistake gives up.
const USUAL_LOSS: i32 = 8;

/// A review never looks for the cause of a move that lost nothing. Here it is told that each such
/// move lost as much as a usual mistake, to see how often a cause fits by chance.
#[test]
fn a_cause_is_found_for_most_faults_and_rarely_for_a_move_that_lost_nothing() {
    let (variant, stop) = (Rules::Kalah.into(), &Stop::default());
    let mut judge = Judge::new(variant, 32, stop);
    let [mut faults, mut harmless] = [Vec::new(), Vec::new()];
    for seed in 0..150 {
        let mut game = VariantGame::new(Setup::usual(variant, Side::BOTH[seed % 2]));
        while let Some(side) = game.position().turn() {
            let player = [Player::Beginner, Player::Level(Level::Steady)][side.index()];
            game.play(player.choose(&game, seed as u64, stop).unwrap().pit).unwrap();
        }
        for position in (0..game.moves().len()).map(|index| game.position_after(index)) {
            if position.turn() != Some(Side::South)
                || !(15..=30).contains(&position.seeds_in_play())
            {
                continue;
            }
            judge.work = u64::MAX / 2;
            let ranked = judge.rank_quickly(position).unwrap();
            let prove = |rated| judge.prove(rated, Certainty::Margin).unwrap();
            let proved = Vec::from_iter(ranked.into_iter().map(prove));
            let best = *proved.iter().min_by_key(|it| -it.standing.lead).unwrap();
            let better = judge.line(best).unwrap();
            for other in proved.into_iter().filter(|it| it.sowing != best.sowing) {
                let (found, loss) = match best.standing.lead - other.standing.lead {
                    0 => (&mut harmless, USUAL_LOSS),
                    loss @ 5.. => (&mut faults, loss),
                    _ => continue,
                };
                let fault =
                    Fault::of(variant, position, &judge.line(other).unwrap(), &better, loss);
                found.push(fault.has_cause());
            }
        }
    }
    let percent = |found: &[bool]| 100 * found.iter().filter(|&&it| it).count() / found.len();
    let figures = [&faults, &harmless].map(|found| (percent(found), found.len()));
    println!("percent with a cause, and moves: faults {:?}, harmless {:?}", figures[0], figures[1]);
    assert!(figures[0].0 >= 60 && figures[1].0 <= 10 && figures[1].1 > 200, "{figures:?}");
}
