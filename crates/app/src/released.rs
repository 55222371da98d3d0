//! What only the first release needs: its stored forms, and the fields that its page reads.

use mancala_protocol::{GameState, OnlineGame};
use mancala_rules::{
    Motion, Place, Position, Rules, Side, Variant, VariantGame, released::infer_setup,
};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use crate::json::value_of;

/// Brings `save.json` to version 3, where games and tallies name their set-up. Version 2 only added
/// optional fields to version 1.
pub(crate) fn migrate_save(save: &mut Value) {
    name_boards(save);
    for tally in save["statistics"].as_array_mut().into_iter().flatten() {
        let rules = if tally["board"].is_null() { Rules::Kalah } else { Rules::Rivals };
        if let Some(fields) = tally.as_object_mut() {
            fields.insert("variant".into(), json!(Variant::from(rules)));
        }
    }
}

/// Brings the game of `session.json` to version 3. Until then it was the first protocol's.
pub(crate) fn migrate_online_game(stored: &mut Value) {
    let confirmed = &stored["confirmed"];
    if confirmed["terms"]["rules"].is_null()
        && let Ok(game) = OnlineGame::deserialize(confirmed)
    {
        name_boards(stored);
        stored["confirmed"] = value_of(&GameState::from(game));
    }
}

/// Names the Rivals board of each game in `stored` that has none, as the release found it: by the
/// number of pits and pearls. A game that cannot be read is left for its reader to refuse.
pub(crate) fn name_boards(stored: &mut Value) {
    if stored["rules"] == Rules::Rivals.name()
        && stored["board"].is_null()
        && let Some(Ok(start)) =
            stored["start"].as_str().map(|it| Position::parse(it, Rules::Rivals))
        && let Some(board) = infer_setup(Rules::Rivals, start).board()
    {
        stored["board"] = json!(board);
    }
    match stored {
        Value::Array(entries) => entries.iter_mut().for_each(name_boards),
        Value::Object(fields) => fields.values_mut().for_each(name_boards),
        _ => {}
    }
}

/// The same for a game that has been read, which costs the others nothing.
pub(crate) fn with_board(game: VariantGame) -> VariantGame {
    let lacks_it = game.variant() == Rules::Rivals.into() && game.setup().board().is_none();
    lacks_it.then(|| game.to_kalah()).flatten().map_or(game, VariantGame::from)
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
