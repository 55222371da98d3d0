//! OGN and Toguz notation, which both take their tags from PGN.

use super::lines::Lines;
use crate::{
    Ending, Forfeit, Side, VariantRecord,
    record::{
        diagram,
        result::{ATSYRAU, Stated},
        tag,
    },
};

impl VariantRecord {
    pub(super) fn to_ogn(&self) -> String {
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

    pub(super) fn to_toguz(&self) -> String {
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
