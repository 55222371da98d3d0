//! Where the words of a server's message stand, and what becomes of one that the reader lacks.
//!
//! Both ends sift with these two tables: a server by what the client listed, and a client by what
//! it has types for.

use mancala_rules::{Board, Outcome, Rules, Side};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{
    Achievement, Features, FriendStatus, GameEnding, Look, LookSlot, Presence, Reaction, Refusal,
    Tier, TimeControl,
};

/// The kind of word in `field`, of an object that itself stands in the field `holder`.
fn kind_at(holder: &str, field: &str) -> Option<Kind> {
    Some(match (holder, field) {
        (_, "achievements") => Kind::of::<Achievement>("achievement"),
        ("terms" | "search", "board") | (_, "otherBoards") => Kind::of::<Board>("board"),
        ("terms", "clock") => Kind::of::<TimeControl>("clock"),
        ("result", "ending") => Kind::of::<GameEnding>("ending"),
        ("outfit", _) | ("shop", "look") | (_, "portrait" | "looks") => Kind::of::<Look>("look"),
        ("result", "outcome") => Kind::of::<Outcome>("outcome"),
        (_, "presence") => Kind::of::<Presence>("presence"),
        ("event", "reaction") => Kind::of::<Reaction>("reaction"),
        (MESSAGE, "refusal" | "reason") => Kind::of::<Refusal>("refusal"),
        ("game" | "games", "first") => Kind::of::<Side>("side"),
        ("shop", "slot") => Kind::of::<LookSlot>("slot"),
        ("friends", "status") => Kind::of::<FriendStatus>("status"),
        (_, "tier") => Kind::of::<Tier>("tier"),
        ("terms", "rules") => VARIANT,
        _ => return None,
    })
}

/// What takes the place of a `field` that is not understood, or `None` if its object, which has
/// `fields`, means nothing without it.
fn stand_in(holder: &str, field: &str, fields: &Map<String, Value>) -> Option<Value> {
    Some(match (holder, field) {
        // Beside the start itself, a board is only a name.
        ("terms", "board") if fields.contains_key("start") => Value::Null,
        ("terms", "board" | "clock" | "rules")
        | ("shop", "look" | "slot")
        | (_, "terms")
        | ("game" | "games", "first" | "result")
        | ("result", "outcome")
        | ("search", "board")
        | ("event", "reaction")
        | (MESSAGE, "event") => return None,
        ("result", "ending") => json!(GameEnding::Played),
        (_, "presence") => json!(Presence::Here),
        (MESSAGE, "refusal" | "reason") => {
            json!(Refusal::Malformed { detail: format!("unknown refusal {}", fields[field]) })
        }
        ("friends", "status") => json!(FriendStatus::Online),
        (_, "tier") => {
            let rating = fields.get("rating").and_then(Value::as_i64).unwrap_or_default();
            json!(Tier::of(rating as i32))
        }
        _ => Value::Null,
    })
}

/// The holder of a message's own fields.
const MESSAGE: &str = "";

pub(crate) const VARIANT: Kind =
    Kind { name: "variant", is_of_version_1: |word| word == Rules::Rivals.name() };

/// A set of words that can grow.
pub(crate) struct Kind {
    name: &'static str,
    is_of_version_1: fn(&Value) -> bool,
}

impl Kind {
    /// The kind whose words in version 1 are those of the closed type `T`.
    fn of<T: DeserializeOwned>(name: &'static str) -> Kind {
        Kind { name, is_of_version_1: |word| T::deserialize(word).is_ok() }
    }

    /// How an end lists a later `word` among its features.
    pub fn listing(&self, word: &str) -> String {
        format!("{}:{word}", self.name)
    }

    pub fn is_of_version_1(&self, word: &Value) -> bool {
        (self.is_of_version_1)(word)
    }

    pub fn is_known(&self, word: &Value, reader: &Features) -> bool {
        self.is_of_version_1(word)
            || word.as_str().is_some_and(|it| reader.lists(&self.listing(it)))
    }
}

/// Takes each word that `reader` lacks out of `message`, with as little else as can be, and says
/// whether what is left means anything.
pub(crate) fn sift(message: &mut Value, reader: &Features) -> bool {
    sift_field(MESSAGE, MESSAGE, message, reader)
}

fn sift_field(holder: &str, field: &str, value: &mut Value, reader: &Features) -> bool {
    match (value, kind_at(holder, field)) {
        (Value::Null, _) => true,
        (Value::Array(entries), _) => {
            entries.retain_mut(|entry| sift_field(holder, field, entry, reader));
            true
        }
        (word, Some(kind)) => kind.is_known(word, reader),
        (Value::Object(fields), None) => {
            let mut lost = Vec::new();
            for (name, inner) in fields.iter_mut() {
                if !sift_field(field, name, inner, reader) {
                    lost.push(name.clone());
                }
            }
            lost.into_iter().all(|name| {
                stand_in(field, &name, fields).map(|neutral| fields.insert(name, neutral)).is_some()
            })
        }
        (_, None) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sifted(mut message: Value, listed: &[&str]) -> Value {
        assert!(sift(&mut message, &serde_json::from_value(json!(listed)).unwrap()));
        message
    }

    #[test]
    fn a_later_word_stays_for_a_reader_that_lists_it_under_its_kind() {
        let later = json!({
            "portrait": "heron",
            "achievements": ["chain", "relay"],
            "otherBoards": ["ring", "sprint"],
        });
        let listed = ["look:heron", "achievement:relay", "board:ring"];
        assert_eq!(sifted(later.clone(), &listed), later);
        assert_eq!(
            sifted(later, &["heron", "look:relay", "achievement:ring"]),
            json!({ "portrait": null, "achievements": ["chain"], "otherBoards": ["sprint"] })
        );
    }
}
