//! What a search takes and gives must cross to a worker and back unchanged.

use std::fmt::Debug;

use mancala_engine::{Boss, Level, Player, Puzzle, Stop, choose, explore, hint};
use mancala_rules::{Position, Rules};
use serde::{Serialize, de::DeserializeOwned};

use crate::review::REVIEWED;

pub fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
}

#[test]
fn a_player_is_written_as_one_name() {
    let players = [Player::Random, Player::Beginner].into_iter();
    for player in players.chain(Level::ALL.map(Player::Level)).chain(Boss::ALL.map(Player::Boss)) {
        assert_eq!(serde_json::to_value(player).unwrap(), player.to_string());
        comes_back(&player);
    }
    let error = serde_json::from_str::<Player>(r#""salt""#).unwrap_err();
    assert!(error.to_string().starts_with(r#"unknown player "salt""#), "{error}");
}

#[test]
fn every_kind_of_answer_comes_back_whole() {
    let (rules, stop) = (Rules::Kalah, &Stop::default());
    let position = &Position::parse("3,0,2,4,1,2/1,3,0,2,5,1 10 14 n", rules).unwrap();
    comes_back(&choose(Player::Level(Level::Sharp), rules, position, 1, stop).unwrap());
    comes_back(&hint(rules, position, stop).unwrap());
    explore(rules, position, stop, |pits| comes_back(&pits));
    REVIEWED.iter().for_each(|(_, review)| comes_back(review));

    let puzzle = &Puzzle::shipped()[0];
    let refuted = puzzle.start().legal_pits().find_map(|pit| puzzle.refute(0, pit, stop));
    comes_back(&refuted.unwrap());
}
