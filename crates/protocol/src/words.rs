//! Where the words of a server's message stand, and what a reader does with one that it lacks.

use mancala_rules::{Board, Outcome, Rules, Side, Variant};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use strum::VariantNames;

use crate::{
    Achievement, FriendStatus, GameEnding, Look, LookSlot, Offer, Presence, Reaction, Refusal,
    Tier, TimeControl,
};

/// Which types a message is read as.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// Version 1's, in which every game is of Rivals on a named board.
    Base,
    Added,
}

/// The holder of a message's own fields.
const MESSAGE: &str = "";

/// The test of a word in `field`, of an object that itself stands in the field `holder`.
fn test_at(form: Form, holder: &str, field: &str) -> Option<fn(&Value) -> bool> {
    fn is<T: DeserializeOwned>(word: &Value) -> bool {
        T::deserialize(word).is_ok()
    }
    Some(match (holder, field) {
        (_, "achievements") => is::<Achievement>,
        ("terms" | "search" | "setup", "board") | (_, "otherBoards") => is::<Board>,
        ("terms", "clock") => is::<TimeControl>,
        ("result", "ending") => is::<GameEnding>,
        ("outfit", _) | ("shop", "look") | (_, "portrait" | "looks") => is::<Look>,
        ("offer", "kind") => |word| Offer::VARIANTS.iter().any(|kind| word == kind),
        ("result", "outcome") => is::<Outcome>,
        (_, "presence") => is::<Presence>,
        ("event", "reaction") => is::<Reaction>,
        (MESSAGE, "refusal" | "reason") => is::<Refusal>,
        ("game" | "games" | "invitation" | "previous", "first")
        | ("takeBack" | "rematch", "by") => is::<Side>,
        ("setup" | "ratings", "rules") => is::<Variant>,
        ("search", "rules" | "otherGames") if form == Form::Added => is::<Variant>,
        ("shop", "slot") => is::<LookSlot>,
        ("friends", "status") => is::<FriendStatus>,
        (_, "tier") => is::<Tier>,
        ("terms", "rules") if form == Form::Base => |word| word == Rules::Rivals.name(),
        ("terms", "rules") => is::<Variant>,
        _ => return None,
    })
}

/// What takes the place of a `field` that is not understood, or `None` if its object, which has
/// `fields`, means nothing without it.
fn stand_in(form: Form, holder: &str, field: &str, fields: &Map<String, Value>) -> Option<Value> {
    Some(match (holder, field) {
        // Beside the start itself, a board is only a name.
        ("terms", "board") if form == Form::Added => Value::Null,
        ("setup", "board") => Value::Null,
        ("terms", "board" | "clock" | "rules")
        | ("shop", "look" | "slot")
        | (_, "terms")
        | ("setup" | "ratings", "rules")
        | ("invitation", "setup")
        | ("takeBack" | "rematch", "by")
        | ("game" | "games" | "invitation" | "previous", "first" | "result")
        // No ending is neutral: each says whether the seeds decide the result, or who gave up.
        | ("result", "ending" | "outcome")
        | ("search", "board" | "rules")
        | ("offer", "kind")
        | ("event", "offer" | "reaction" | "invitation")
        | (MESSAGE, "event") => return None,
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

/// Takes each word that the types of `form` lack out of `message`, with as little else as can be,
/// and says whether what is left means anything.
pub(crate) fn sift(message: &mut Value, form: Form) -> bool {
    sift_field(form, MESSAGE, MESSAGE, message)
}

fn sift_field(form: Form, holder: &str, field: &str, value: &mut Value) -> bool {
    match (value, test_at(form, holder, field)) {
        (Value::Null, _) => true,
        // A map, whose keys are a player's own text and not the names of fields.
        _ if field == "bosses" => true,
        (Value::Array(entries), _) => {
            entries.retain_mut(|entry| sift_field(form, holder, field, entry));
            true
        }
        (word, Some(is_known)) => is_known(word),
        (Value::Object(fields), None) => {
            let mut lost = Vec::new();
            for (name, inner) in fields.iter_mut() {
                if !sift_field(form, field, name, inner) {
                    lost.push(name.clone());
                }
            }
            lost.into_iter().all(|name| {
                let neutral = stand_in(form, field, &name, fields);
                neutral.map(|neutral| fields.insert(name, neutral)).is_some()
            })
        }
        (_, None) => true,
    }
}
