//! A review never looks for the cause of a move that lost nothing. Here it is told that each such
//! move lost as much as a usual mistake, to see how often a cause fits by chance.

use mancala_rules::{Move, Rules, Setup, Side, Variant, VariantGame};

use crate::{
    Certainty, Level, Player, Solvable, Stop,
    review::{Fault, Judge, family::appraisal::Appraisal, scale::Scale},
};

/// The lead after each pit, and its line.
type Lines = Vec<(i32, Vec<Move>)>;

/// The positions in which `beginner` is to move against Steady, with 5 to 10 sixteenths of the seeds in play.
fn middle_games(variant: Variant, games: usize) -> Vec<VariantGame> {
    let mut found = Vec::new();
    for seed in 0..games {
        let mut game = VariantGame::new(Setup::usual(variant, Side::BOTH[seed % 2]));
        let total = u32::from(game.start().total_seeds());
        while let Some(side) = game.position().turn() {
            let in_play = u32::from(game.position().seeds_in_play());
            if side == Side::South && (5 * total..=10 * total).contains(&(16 * in_play)) {
                found.push(game.clone());
            }
            let player = [Player::Beginner, Player::Level(Level::Steady)][side.index()];
            game.play(player.choose(&game, seed as u64, &Stop::default()).unwrap().pit).unwrap();
        }
    }
    found
}

fn proved(judge: &mut Judge, game: &VariantGame) -> Lines {
    judge.work = u64::MAX / 2;
    let ranked = judge.rank_quickly(game.position()).unwrap();
    let line = |rated| {
        let rated = judge.prove(rated, Certainty::Margin).unwrap();
        (rated.standing.lead, judge.line(rated).unwrap())
    };
    ranked.into_iter().map(line).collect()
}

/// The percent of faults that have a cause, and of the moves that lost nothing.
fn percent_with_a_cause(variant: Variant, games: usize) -> [usize; 2] {
    let (stop, good_loss) = (&Stop::default(), Scale::of(variant).good_loss);
    let mut judge = Solvable::of(variant).map(|_| Judge::new(variant, 32, stop));
    let [mut faults, mut harmless] = [Vec::new(), Vec::new()];
    for mut game in middle_games(variant, games) {
        let mut lines = match &mut judge {
            Some(judge) => proved(judge, &game),
            None => Appraisal::new(&mut game, 10_000, stop).unwrap().estimated_lines(),
        };
        lines.sort_by_key(|(lead, _)| -lead);
        let Some(((best, better), others)) = lines.split_first() else { continue };
        for (lead, line) in others {
            let (found, loss) = match best - lead {
                0 => (&mut harmless, 2 * good_loss),
                loss if loss > good_loss => (&mut faults, loss),
                _ => continue,
            };
            found.push(Fault::of(variant, game.position(), line, better, loss).has_cause());
        }
    }
    let percents = [&faults, &harmless]
        .map(|found| 100 * found.iter().filter(|&&it| it).count() / found.len().max(1));
    println!("{variant}: {percents:?} of {} faults and {} harmless", faults.len(), harmless.len());
    assert!(harmless.len() > 20, "{variant}");
    percents
}

#[test]
fn a_cause_is_found_for_most_faults_and_rarely_for_a_move_that_lost_nothing() {
    let [faults, harmless] = percent_with_a_cause(Rules::Kalah.into(), 150);
    assert!(faults >= 60 && harmless <= 10);
}

#[test]
fn in_the_other_games_too_a_cause_rarely_fits_by_chance() {
    use Variant::*;
    for (variant, games) in
        [(Oware, 100), (Toguz, 10), (Mangala, 60), (Avalanche, 60), (Congkak, 60)]
    {
        let [faults, harmless] = percent_with_a_cause(variant, games);
        assert!(harmless <= 15 && faults > 2 * harmless, "{variant}");
    }
}
