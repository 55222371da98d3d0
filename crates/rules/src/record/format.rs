//! The notations that a game can be written in, and the tags of each.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Forfeit, VariantRecord, diagram,
    result::{ATSYRAU, Stated},
    tag,
    write::Lines,
};
use crate::{Ending, Setup, Side, UnknownName, Variant};

/// A notation for games. All are read alike, and told apart by their content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RecordFormat {
    /// `.mancala`, which holds every game.
    #[default]
    Mancala,
    /// Oware Game Notation, as Aualé saves it.
    Ogn,
    /// Toguz Kumalak's notation, as PlayOK saves it.
    Toguz,
}

impl RecordFormat {
    /// Every format.
    pub const ALL: &[RecordFormat] =
        &[RecordFormat::Mancala, RecordFormat::Ogn, RecordFormat::Toguz];

    /// The extension of its files, without the full stop.
    pub const fn extension(self) -> &'static str {
        match self {
            RecordFormat::Mancala => "mancala",
            RecordFormat::Ogn => "ogn",
            RecordFormat::Toguz => "pgn",
        }
    }

    /// Can it hold a game from `setup`? OGN has letters for six pits a side.
    pub fn holds(self, setup: &Setup) -> bool {
        match self {
            RecordFormat::Mancala => true,
            RecordFormat::Ogn => setup.variant() == Variant::Oware && setup.start().pits() == 6,
            RecordFormat::Toguz => setup.variant() == Variant::Toguz,
        }
    }
}

impl fmt::Display for RecordFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            RecordFormat::Mancala => "mancala",
            RecordFormat::Ogn => "ogn",
            RecordFormat::Toguz => "toguz",
        })
    }
}

impl FromStr for RecordFormat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<RecordFormat, UnknownName> {
        UnknownName::find("format", name, RecordFormat::ALL)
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

    fn to_ogn(&self) -> String {
        let score = self.stated().filter(|stated| matches!(stated, Stated::Score(_)));
        let result = score.map_or("*".into(), |score| score.to_string());
        // OGN's result is only ever the seeds, so a loss before the end is said in words.
        let ending = match self.forfeit().filter(|_| score.is_none()) {
            Some(Forfeit::Resigned { loser }) => Some(format!("{loser} resigns")),
            Some(Forfeit::Timeout { loser }) => Some(format!("{loser} loses on time")),
            Some(Forfeit::Unexplained { loser }) => Some(format!("{loser} loses")),
            None => (self.stated() == Some(Stated::Draw)).then(|| "Draw".into()),
        };
        // Aualé knows its files by this first tag.
        let mut tags = vec![("Variant", "Oware Abapa".into())];
        tags.extend(self.roster(["South", "North"], &result));
        tags.extend(ending.map(|ending| ("Termination", ending)));
        tags.extend(self.unusual_start().then(|| ("FEN", diagram::to_fen(self.game.start()))));
        let mut lines = self.with_other_tags(tags);
        // Aualé cannot open a file with a comment before the first move.
        lines.extend(self.turns(|played| played.as_ogn(), true));
        lines.extend((score.is_some() && !self.game.moves().is_empty()).then_some(result));
        lines.finish()
    }

    fn to_toguz(&self) -> String {
        let stated = self.stated().map(|stated| stated.decided(self.game.start()));
        let result = stated.flatten().map_or("*".into(), |stated| stated.to_string());
        let mut tags = self.roster(["White", "Black"], &result);
        if self.unusual_start() || self.game.moves().is_empty() {
            tags.push(("Variant", "Toguz Kumalak".into()));
        }
        tags.extend(self.unusual_start().then(|| ("FEN", self.game.start().to_string())));
        let mut lines = self.with_other_tags(tags);
        lines.extend(self.turns(|played| played.as_toguz(), false));
        lines.extend([result]);
        let end = self.game.moves().last().and_then(|last| last.end);
        lines
            .extend(matches!(end, Some(Ending::RowEmpty { .. })).then(|| format!("{{{ATSYRAU}}}")));
        lines.finish()
    }

    fn unusual_start(&self) -> bool {
        *self.game.start() != self.game.variant().start(Side::South)
    }

    /// PGN's seven tags, which are always written, with `?` for what is not known.
    fn roster(&self, players: [&'static str; 2], result: &str) -> Vec<(&'static str, String)> {
        let known = |name| self.tag(name).unwrap_or("?").to_owned();
        let mut tags: Vec<_> = ["Event", "Site", "Date", "Round"].map(|it| (it, known(it))).into();
        tags.extend(players.into_iter().zip(["South", "North"].map(known)));
        tags.push(("Result", result.into()));
        tags
    }

    fn with_other_tags<'a>(&'a self, mut tags: Vec<(&'a str, String)>) -> Lines {
        for (name, value) in &self.tags {
            let mut written = tags.iter().map(|(name, _)| *name).chain(["South", "North"]);
            if tag::is_free(name, value) && !written.any(|it| it.eq_ignore_ascii_case(name)) {
                tags.push((name, value.clone()));
            }
        }
        Lines::below(&tags)
    }
}
