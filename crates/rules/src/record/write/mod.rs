//! A record as text.

mod lines;
mod pgn;

use std::fmt;

use super::{RecordFormat, VariantRecord, marks::Played, moves::opens_turn, version};
use lines::Lines;

impl fmt::Display for VariantRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.game.variant();
        let mut tags = vec![
            ("Version", version(variant).to_string()),
            ("Rules", variant.to_string()),
            ("Start", self.game.start().to_string()),
        ];
        tags.extend(self.tags.iter().map(|(name, value)| (&**name, value.clone())));
        let mut lines = Lines::below(&tags);
        lines.extend(self.turns(|played| played.made.pit.to_string(), false));
        f.write_str(&lines.finish())
    }
}

impl VariantRecord {
    /// The record in `format`, or `None` if that cannot [hold](RecordFormat::holds) its game.
    /// With a blank line between them, such texts make a file of several games.
    pub fn to_text(&self, format: RecordFormat) -> Option<String> {
        format.holds(self.game.setup()).then(|| match format {
            RecordFormat::Mancala => self.to_string(),
            RecordFormat::Ogn => self.to_ogn(),
            RecordFormat::Toguz => self.to_toguz(),
        })
    }

    /// Each numbered turn with its comments, where `spell` writes one move. Comments from before
    /// the first move come first, unless they are to be `deferred` until after it.
    fn turns(&self, spell: fn(&Played) -> String, deferred: bool) -> Vec<String> {
        let comments = |moves| self.comments_after(moves).map(|text| format!("{{{text}}}"));
        let mut waiting: Vec<String> = comments(0).collect();
        let is_deferred = deferred && !self.game.moves().is_empty();
        let mut turns = if is_deferred { Vec::new() } else { std::mem::take(&mut waiting) };
        let (mut number, mut turn, mut run) = (1, String::new(), None);
        for (index, made) in self.game.moves().iter().enumerate() {
            if turn.is_empty() {
                turn = format!("{number}.");
            }
            if run.replace(made.side) != Some(made.side) {
                turn.push(' ');
            }
            turn += &spell(&Played { before: self.game.position_after(index), made });
            for comment in waiting.drain(..).chain(comments(index + 1)) {
                turn += &format!(" {comment}");
                run = None;
            }
            if opens_turn(&self.game, made) {
                turns.push(std::mem::take(&mut turn));
                number += 1;
            }
        }
        turns.extend((!turn.is_empty()).then_some(turn));
        turns
    }
}
