use std::{collections::BTreeMap, fmt};

use mancala_engine::{Coaching, MoveReview, Review};
use mancala_rules::{Forfeit, Side, Variant, VariantRecord};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::causes::explanation;

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(skip)]
    record: &'a VariantRecord,
    rules: Variant,
    start: String,
    #[serde(rename = "final")]
    last: String,
    #[serde(serialize_with = "with_one_cause")]
    moves: &'a [MoveReview],
    /// The number of the move, from 1.
    turning_point: Option<usize>,
    /// The same of each side's lesson.
    lessons: BySide<Option<usize>>,
    accuracy: BySide<Option<u8>>,
    forfeit: Option<Forfeit>,
    /// How many the file holds.
    games: usize,
}

/// By the side's letter.
type BySide<T> = BTreeMap<char, T>;

/// A fault that has only a special cause gives it as its `cause` too, so a program need ask once.
fn with_one_cause<S: Serializer>(moves: &[MoveReview], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(|judged| {
        let mut written = json!(judged);
        if let Some(fault) = judged.fault.as_ref().filter(|fault| fault.cause.is_none()) {
            written["fault"]["cause"] = json!(fault.special);
        }
        written
    }))
}

impl<'a> Report<'a> {
    pub fn new(record: &'a VariantRecord, games: usize, review: &'a Review) -> Report<'a> {
        let game = record.game();
        let coaching = Side::BOTH.map(|side| (side.letter(), Coaching::of(game, review, side)));
        Report {
            record,
            rules: game.variant(),
            start: game.start().to_string(),
            last: game.position().to_string(),
            moves: &review.moves,
            turning_point: review.turning_point().map(|index| index + 1),
            lessons: coaching.map(|(side, it)| (side, it.lesson.map(|index| index + 1))).into(),
            accuracy: coaching.map(|(side, it)| (side, it.accuracy)).into(),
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
        for side in Side::BOTH {
            let Some(accuracy) = self.accuracy[&side.letter()] else { continue };
            let lesson =
                self.lessons[&side.letter()].map(|it| format!(" The lesson is move {it}."));
            writeln!(f, "{side}'s accuracy is {accuracy}%.{}", lesson.unwrap_or_default())?;
        }
        let proved = self.moves.iter().filter(|judged| judged.proved).count();
        write!(f, "{proved} of {} verdicts are proved.", self.moves.len())?;
        self.more_games().map_or(Ok(()), |more| write!(f, "\n{more}"))
    }
}
