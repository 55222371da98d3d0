//! Games for the puzzles that only a search can prove. It must see every wrong move lose, so both
//! players must be near a majority, and games between the computer players seldom end so.

use mancala_rules::{Move, Setup, Side, VariantGame};

use crate::dice::Dice;

/// How often the player ahead bothers to capture, in a hundred.
const GREED: u32 = 20;
/// How often a player puts off making a tuzdyk, in a hundred.
const PATIENCE: u32 = 30;

/// The player behind takes the biggest capture, and the other mostly moves at random. Each saves
/// up one pit for a capture, as people do.
pub fn close_game(setup: Setup, seed: u64) -> VariantGame {
    let (mut game, mut dice) = (VariantGame::new(setup), Dice::seeded(seed));
    let (pits, seeds) = (setup.start().pits(), setup.start().total_seeds());
    let habits = Side::BOTH.map(|_| (dice.below(pits as u32) as usize, dice.chance(PATIENCE)));
    while let Some(mover) = game.position().turn() {
        let (now, (saved, is_patient)) = (*game.position(), habits[mover.index()]);
        let mut moves: Vec<Move> = game.legal_moves().collect();
        if is_patient && now.seeds_in_play() > seeds / 6 {
            prefer(&mut moves, |made| made.position.claimed(!mover) == now.claimed(!mover));
        }
        let most = moves.iter().map(|made| made.captured).max().unwrap_or(0);
        if most > 0 && (now.margin(mover) <= 0 || dice.chance(GREED)) {
            prefer(&mut moves, |made| made.captured == most);
        }
        prefer(&mut moves, |made| made.pit.index() != saved);
        let made = dice.pick(moves).expect("a mover has a move");
        game.play(made.pit).expect("it is one of the legal moves");
    }
    game
}

/// Keeps only the moves that are `liked`, if any is.
fn prefer(moves: &mut Vec<Move>, liked: impl Fn(&Move) -> bool) {
    if moves.iter().any(&liked) {
        moves.retain(liked);
    }
}
