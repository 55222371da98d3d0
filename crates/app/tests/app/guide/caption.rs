//! An example as the page gets it, beside the words that the page shows under it.

use std::collections::BTreeMap;

use mancala_rules::{Game, Pit, Place, Position, Rules, Side, Sowing};
use serde_json::{Value, from_value, json};

use crate::support::Running;

const CATALOGUE: &str = include_str!("../../../../../ui/src/strings/en/guide.ftl");

pub struct Caption<Played = Game> {
    name: String,
    /// The words that no claim has yet accounted for, in lower case.
    unchecked: String,
    pub game: Played,
}

/// Every example by name. Each is replayed here, and must agree with what the page is sent.
pub fn all() -> BTreeMap<String, Caption> {
    let reply = Running::new().ask("listExamples");
    let examples = reply["examples"].as_array().unwrap();
    assert_eq!(examples.len(), CATALOGUE.matches("\nexample-").count());
    examples.iter().map(Caption::of).map(|caption| (caption.name.clone(), caption)).collect()
}

fn position(rules: Rules, board: &Value) -> Position {
    let [south, north] = ["s", "n"].map(|side| from_value::<Vec<u8>>(board["rows"][side].clone()));
    let stores = ["s", "n"].map(|side| from_value(board["stores"][side].clone()).unwrap());
    let turn = from_value(board["turn"].clone()).unwrap();
    Position::new(rules, [&south.unwrap(), &north.unwrap()], stores, turn).unwrap()
}

pub fn pit(number: u8) -> Pit {
    Pit::try_from(i64::from(number)).unwrap()
}

/// A place as the guide names it.
pub fn words(place: Place) -> String {
    let owner = if place.owner() == Side::South { "your" } else { "the rival’s" };
    match place {
        Place::Pit(_, pit) => format!("{owner} pit {pit}"),
        Place::Store(_) => format!("{owner} store"),
    }
}

impl Caption {
    fn of(example: &Value) -> Caption {
        let name = example["name"].as_str().unwrap().to_owned();
        let rules: Rules = from_value(example["rules"].clone()).unwrap();
        let mut game = Game::new(rules, position(rules, &example["start"]));
        for shown in example["moves"].as_array().unwrap() {
            let pit = pit(shown["from"].as_str().unwrap()[1..].parse().unwrap());
            let mut steps = json!(rules.play_steps(game.position(), pit).unwrap().1);
            for step in steps.as_array_mut().unwrap() {
                match step["kind"].as_str().unwrap() {
                    "capture" => step["places"] = json!([step["landing"], step["across"]]),
                    "sweep" => step["to"] = step["side"].clone(),
                    _ => {}
                }
            }
            assert_eq!(shown["steps"], steps);
            assert_eq!(position(rules, &shown["after"]), game.play(pit).unwrap().position);
        }
        Caption::in_catalogue(CATALOGUE, name, game)
    }
}

impl<Played> Caption<Played> {
    pub fn in_catalogue(catalogue: &str, name: String, game: Played) -> Caption<Played> {
        let key = format!("example-{name} = ");
        let text = catalogue.lines().find_map(|line| line.strip_prefix(&key)).unwrap();
        Caption { name, unchecked: text.to_lowercase(), game }
    }

    /// The caption has these words, which the test made from what really happens.
    #[track_caller]
    pub fn says(&mut self, words: String) {
        let whole = |&(at, _): &(usize, &str)| {
            !self.unchecked[at + words.len()..].starts_with(char::is_alphanumeric)
                && !self.unchecked[..at].ends_with(char::is_alphanumeric)
        };
        let Some((at, _)) = self.unchecked.match_indices(&words).find(whole) else {
            panic!("{} does not say {words:?}: {:?}", self.name, self.unchecked);
        };
        self.unchecked.replace_range(at..at + words.len(), "…");
    }

    /// The caption has these words, and they are true.
    #[track_caller]
    pub fn claims(&mut self, words: &str, holds: bool) {
        assert!(holds, "{} wrongly says {words:?}", self.name);
        self.says(words.to_owned());
    }

    /// Nothing is left but punctuation and words that join.
    pub fn assert_all_checked(&self) {
        let joins = ["and", "but", "it", "so", "the", "then", "with"];
        let words = self.unchecked.split(|letter: char| !letter.is_alphanumeric());
        let left: Vec<_> = words.filter(|word| !word.is_empty() && !joins.contains(word)).collect();
        assert!(left.is_empty(), "{} has unchecked words: {:?}", self.name, self.unchecked);
    }
}

impl Caption {
    pub fn start(&self) -> Position {
        *self.game.start()
    }

    pub fn sowing(&self, index: usize) -> Sowing {
        self.game.sowings()[index]
    }

    /// What sowing another pit at the start would have done.
    pub fn instead(&self, number: u8) -> Sowing {
        self.game.rules().play(self.game.start(), pit(number)).unwrap()
    }

    /// The moves that could follow `sowing`.
    pub fn after(&self, sowing: Sowing) -> Vec<Sowing> {
        self.game.rules().sowings(&sowing.position).collect()
    }

    /// The seeds that the first move lifts.
    pub fn lifted(&self) -> u8 {
        self.start().seeds(Place::Pit(Side::South, self.sowing(0).pit))
    }

    /// How the finished game ended, as in "you win 26 to 22".
    pub fn result(&self) -> String {
        let end = self.game.position();
        assert_eq!(end.turn(), None, "{} is not over", self.name);
        let verb = ["lose", "tie", "win"][(end.margin(Side::South).signum() + 1) as usize];
        format!("you {verb} {} to {}", end.store(Side::South), end.store(Side::North))
    }
}
