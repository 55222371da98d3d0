//! What only the first release needs: its stored forms, and the fields that its page reads.

use mancala_rules::{Game, Motion, Place, Rules, Side, Variant, VariantGame};
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Value, json};

/// Brings version 1 of `save.json` to version 2, where games and tallies name their set-up.
pub(crate) fn migrate_save(save: &mut Value) {
    name_boards(save);
    for tally in save["statistics"].as_array_mut().into_iter().flatten() {
        let rules = if tally["board"].is_null() { Rules::Kalah } else { Rules::Rivals };
        if let Some(fields) = tally.as_object_mut() {
            fields.insert("variant".into(), json!(Variant::from(rules)));
        }
    }
}

/// Reads a line of version 1 of the history.
pub(crate) fn read_with_boards<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    let mut stored = serde_json::from_slice(line).ok()?;
    name_boards(&mut stored);
    serde_json::from_value(stored).ok()
}

/// Names the Rivals board of each game in `stored`, which the release knew only by its pearls.
/// A game that cannot be read is left for its reader to refuse.
pub(crate) fn name_boards(stored: &mut Value) {
    if stored.get("pits").is_some()
        && let Ok(game) = Game::deserialize(&*stored)
        && let Some(board) = VariantGame::from(game).setup().board()
    {
        stored["board"] = json!(board);
    }
    match stored {
        Value::Array(entries) => entries.iter_mut().for_each(name_boards),
        Value::Object(fields) => fields.values_mut().for_each(name_boards),
        _ => {}
    }
}

/// Whose own game a record with no `Reader` tag is: the release called its player "You".
pub(crate) fn reader(south: Option<&str>) -> Option<Side> {
    (south == Some("You")).then_some(Side::South)
}

/// Writes each capture with its first and last place named as well.
pub(crate) fn write_steps<S: Serializer>(steps: &[Motion], to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Step<'a> {
        #[serde(flatten)]
        motion: &'a Motion,
        #[serde(skip_serializing_if = "Option::is_none")]
        landing: Option<&'a Place>,
        #[serde(skip_serializing_if = "Option::is_none")]
        across: Option<&'a Place>,
    }
    to.collect_seq(steps.iter().map(|motion| {
        let places = if let Motion::Capture { places, .. } = motion { &places[..] } else { &[] };
        Step { motion, landing: places.first(), across: places.last() }
    }))
}
