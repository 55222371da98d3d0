//! Whole games between computer players.

use mancala_engine::{Player, Stop, choose};
use mancala_rules::{Game, Outcome, Position, Rules, Setup, Side, Variant, VariantGame};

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

/// The game of any variant that sows `pits`, a digit each, from `start`.
pub fn replay(variant: Variant, start: &str, pits: &str) -> VariantGame {
    let mut game = VariantGame::new(Setup::new(variant, variant.parse(start).unwrap()).unwrap());
    for digit in pits.bytes() {
        game.play(variant.pit((digit - b'0').into()).unwrap()).unwrap();
    }
    game
}

/// The games outside the Kalah family.
pub fn beyond_kalah() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|variant| variant.kalah().is_none())
}

/// A game of Oware of `moves` moves, nearly all of them quiet.
pub fn long_game(moves: usize) -> VariantGame {
    let mut game = VariantGame::new(Setup::usual(Variant::Oware, Side::South));
    for count in 0..moves {
        let going_on = game.legal_moves().filter(|made| made.end.is_none());
        let made = going_on.min_by_key(|made| (made.captured, (made.pit.index() + count) % 5));
        game.play(made.unwrap().pit).unwrap();
    }
    game
}
