//! Oware, Toguz Kumalak, Mangala, Avalanche and Congkak, in every way that they can be played.

mod long;
mod matches;
mod pepper;
mod puzzles;
mod review;
mod sending;
mod views;

use serde_json::{Value, json};

use crate::support::{Disk, Running};

const GAMES: [&str; 5] = ["oware", "toguz", "mangala", "avalanche", "congkak"];
/// Two seeds chase each other, and the start comes back with the twelfth move.
const CHASE: &str = "0,0,0,0,0,1/0,0,0,0,0,1 23 23 s";
const CHASE_PITS: [u64; 12] = [6, 6, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5];

/// Avalanche is from a deal.
fn choice(game: &str) -> Value {
    if game == "avalanche" {
        json!({ "game": game, "deal": true })
    } else {
        json!({ "game": game })
    }
}

fn play(app: &Running, game: &str) {
    app.send(json!({ "type": "playGame", "choice": choice(game) }));
}

fn open(app: &Running, mode: &str) {
    app.send(json!({ "type": "openMode", "mode": mode }));
}

fn last_pit(app: &Running) -> u64 {
    app.board()["moves"].as_array().unwrap().last().unwrap()["pit"].as_u64().unwrap()
}

fn card(app: &Running, mode: &str) -> Value {
    let cards = app.ask("gameCards")["cards"].take();
    cards.as_array().unwrap().iter().find(|card| card["mode"] == mode).unwrap().clone()
}

fn contest(game: Value) -> Value {
    json!({ "game": game, "seed": 1, "aided": false, "counted": false })
}

/// An app whose save has only `stored`, for the mode on the board.
fn resumed(mode: &str, stored: Value) -> Running {
    let save =
        json!({ "version": 3, "mode": mode, "gamesStarted": 1, "statistics": [], mode: stored });
    Running::on(&Disk::with_save(&save))
}

/// What the save holds of two players at `game`.
fn two_players(game: Value) -> Value {
    let layout = choice(game["rules"].as_str().unwrap());
    let series =
        json!({ "layout": layout, "names": { "s": "A", "n": "B" }, "wins": { "s": 0, "n": 0 } });
    json!({ "series": series, "contest": contest(game) })
}

fn two_at(rules: &str, start: &str) -> Running {
    resumed("twoPlayers", two_players(json!({ "rules": rules, "start": start, "pits": [] })))
}
