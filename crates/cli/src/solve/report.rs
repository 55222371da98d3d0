use std::fmt;

use mancala_engine::Value;
use mancala_rules::{Outcome, Pit, Side};
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    pub mover: Side,
    pub outcome: Outcome,
    pub pit: Pit,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<i32>,
    #[serde(flatten)]
    pub each_pit: Option<PitValues>,
    pub nodes: u64,
    pub seconds: f64,
}

/// The mover's result after each pit, `None` for an empty one.
#[derive(Serialize)]
pub struct PitValues {
    outcomes: Vec<Option<Outcome>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margins: Option<Vec<Option<i32>>>,
}

impl PitValues {
    pub fn new(values: &[Option<Value>]) -> PitValues {
        let margins: Vec<Option<i32>> = values.iter().map(|value| (*value)?.margin).collect();
        PitValues {
            outcomes: values.iter().map(|value| Some((*value)?.outcome)).collect(),
            margins: margins.iter().any(Option::is_some).then_some(margins),
        }
    }
}

fn result(outcome: Outcome, margin: Option<i32>) -> String {
    let verb = match outcome {
        Outcome::Win => "wins",
        Outcome::Tie => "ties",
        Outcome::Loss => "loses",
    };
    match margin {
        None | Some(0) => verb.to_owned(),
        Some(margin) => format!("{verb} by {}", margin.abs()),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.outcome, self.margin) {
            (Outcome::Loss, None) => writeln!(f, "{} loses with every pit.", self.mover)?,
            (outcome, margin) => {
                writeln!(f, "{} {} with pit {}.", self.mover, result(outcome, margin), self.pit)?;
            }
        }
        if let Some(PitValues { outcomes, margins }) = &self.each_pit {
            for (index, outcome) in outcomes.iter().enumerate() {
                let margin = margins.as_ref().and_then(|margins| margins[index]);
                let text = outcome.map_or("is empty".to_owned(), |outcome| result(outcome, margin));
                writeln!(f, "  pit {} {text}", index + 1)?;
            }
        }
        write!(f, "{} nodes in {:.2} s", self.nodes, self.seconds)
    }
}
