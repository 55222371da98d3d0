//! Accounts and games written straight into the database. Signing up would spend minutes on
//! passwords, and games that all began together would not end until the run was over.

use std::fmt::Write;

use mancala_rules::{Pit, Position, Rules};
use sha2::{Digest, Sha256};

use crate::support::*;

pub fn token(player: usize) -> Token {
    Token::new(format!("token of {player}"))
}

/// A repeatable stand-in for a player's choice.
pub fn choose(position: &Position, state: &mut u64) -> Pit {
    let pits: Vec<_> = position.legal_pits().collect();
    pits[below(pits.len(), state)]
}

fn below(limit: usize, state: &mut u64) -> usize {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 33) as usize % limit
}

/// Seats players `2n - 1` and `2n`, who are friends, at game `n`: staked, on each board in turn,
/// and at a random stage. Gives the games' ids.
pub async fn seed(world: &World, pairs: usize) -> Vec<i64> {
    let (mut sql, mut state) = (String::from("BEGIN;"), 1);
    for game in 1..=pairs {
        let (board, south, north) = (Board::ALL[game % 6], 2 * game - 1, 2 * game);
        let (mut position, mut pits) = (board.start(Side::South), String::new());
        while position.turn().is_some() {
            let pit = choose(&position, &mut state);
            position = Rules::Rivals.play(&position, pit).unwrap().position;
            pits += &pit.to_string();
        }
        pits.truncate(1 + below(pits.len() - 1, &mut state));
        let _ = write!(
            sql,
            "INSERT INTO games SELECT {game}, 'relaxed', 1, 2, {south}, {north}, '{pits}', 900000,
                900000, play + 900000, wall, NULL, NULL, 'rivals', '{}', '{board}', 0, 0, 0
             FROM play_clock, wall_clock;",
            board.start(Side::South)
        );
        for player in [south, north] {
            let hash = Sha256::digest(token(player).expose());
            let _ = write!(
                sql,
                "INSERT INTO players (id, name, lower_shape, upper_shape, password_hash,
                    recovery_hash, created_at, dolla, game, playing)
                 VALUES ({player}, 'Player {player}', '{player}', '{player}', '', '', 0, 199, {game}, 1);
                 INSERT INTO sessions SELECT '{hash:x}', {player}, wall, 0 FROM wall_clock;
                 INSERT INTO transfers VALUES ('{player} grant', 0, {player}, 200, 0),
                    ('{player} stake {game}', {player}, -{game}, 1, 0);"
            );
        }
        let _ = write!(
            sql,
            "INSERT INTO relations VALUES ({south}, {north}, 'friend'), ({north}, {south}, 'friend');"
        );
        if game % 50 == 0 || game == pairs {
            world.execute(&(std::mem::replace(&mut sql, "BEGIN;".into()) + "COMMIT")).await;
        }
    }
    (1..=pairs as i64).collect()
}
