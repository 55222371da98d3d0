//! Whole games between computer players.

use mancala_engine::{Player, Stop, choose};
use mancala_rules::{Game, Outcome, Position, Rules, Side};

/// A game from `start`. `players` are South, then North.
pub fn play(rules: Rules, start: Position, players: [Player; 2], seed: u64) -> Game {
    let mut game = Game::new(rules, start);
    while let Some(side) = game.position().turn() {
        let choice = choose(players[side.index()], rules, game.position(), seed, &Stop::default());
        game.play(choice.unwrap().pit).unwrap();
    }
    game
}

pub fn south_won(game: &Game) -> bool {
    game.position().outcome(Side::South) == Some(Outcome::Win)
}

/// The pits sown, a digit each.
pub fn pits(game: &Game) -> String {
    game.sowings().iter().map(|sowing| sowing.pit.to_string()).collect()
}
