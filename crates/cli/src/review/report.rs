use std::fmt;

use mancala_engine::{MoveReview, Review};
use mancala_rules::{Forfeit, Side, Variant, VariantRecord};
use serde::Serialize;

use super::causes::explanation;

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(skip)]
    record: &'a VariantRecord,
    rules: Variant,
    start: String,
    #[serde(rename = "final")]
    last: String,
    moves: &'a [MoveReview],
    /// The number of the move, from 1.
    turning_point: Option<usize>,
    forfeit: Option<Forfeit>,
    /// How many the file holds.
    games: usize,
}

impl<'a> Report<'a> {
    pub fn new(record: &'a VariantRecord, games: usize, review: &'a Review) -> Report<'a> {
        let game = record.game();
        Report {
            record,
            rules: game.variant(),
            start: game.start().to_string(),
            last: game.position().to_string(),
            moves: &review.moves,
            turning_point: review.turning_point().map(|index| index + 1),
            forfeit: record.forfeit(),
            games,
        }
    }

    pub fn more_games(&self) -> Option<String> {
        (self.games > 1).then(|| {
            format!(
                "There are more games: this is the first of {} in the file. The app opens each.",
                self.games
            )
        })
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::BOTH {
            if let Some(name) = self.record.name(side) {
                writeln!(f, "{side}: {name}")?;
            }
        }
        if let Some(date) = self.record.tag("Date") {
            writeln!(f, "Date: {date}")?;
        }
        writeln!(f, "Start: {} ({})\n", self.start, self.rules)?;
        writeln!(f, "move  side   pit  verdict     the mover's result")?;
        for (index, judged) in self.moves.iter().enumerate() {
            let MoveReview { side, pit, verdict, after, .. } = judged;
            let basis = if judged.proved { "" } else { " (estimated)" };
            writeln!(f, "{:>4}  {side}  {pit:>3}  {verdict:<10}  {after}{basis}", index + 1)?;
            if let Some(fault) = &judged.fault {
                if let Some(sentence) = explanation(fault, *side) {
                    writeln!(f, "        {sentence}")?;
                }
                writeln!(f, "        Line: {}", fault.line)?;
                writeln!(f, "        Better: {} ({})", fault.better, judged.before)?;
            }
        }
        writeln!(f, "\nFinal: {}", self.last)?;
        match self.forfeit.map(|forfeit| (forfeit, forfeit.loser())) {
            Some((Forfeit::Resigned { .. }, loser)) => {
                writeln!(f, "{loser} resigned, and {} won.", !loser)?;
            }
            Some((Forfeit::Timeout { .. }, loser)) => {
                writeln!(f, "{loser} ran out of time, and {} won.", !loser)?;
            }
            Some((_, loser)) => writeln!(f, "The record gives the game to {}.", !loser)?,
            None => {}
        }
        if let Some(number) = self.turning_point {
            let MoveReview { side, pit, before, after, proved, .. } = &self.moves[number - 1];
            let turned = if *proved { "turned" } else { "probably turned" };
            writeln!(
                f,
                "The game {turned} on move {number}, {side}'s pit {pit}: {before} became {after}."
            )?;
        }
        let proved = self.moves.iter().filter(|judged| judged.proved).count();
        write!(f, "{proved} of {} verdicts are proved.", self.moves.len())?;
        self.more_games().map_or(Ok(()), |more| write!(f, "\n{more}"))
    }
}
