use mancala_engine::{Cause, Fault, Line, SpecialCause, Standing};
use serde::Serialize;
use ts_rs::TS;

/// A refutation, without what would give the solution away.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WrongMove {
    standing: Standing,
    cause: Option<Cause>,
    special: Option<SpecialCause>,
    sequel: bool,
    line: Line,
}

impl WrongMove {
    pub(crate) fn of(standing: Standing, fault: &Fault) -> WrongMove {
        WrongMove {
            standing,
            cause: fault.cause.clone().filter(|cause| !cause.is_missed_chance()),
            special: fault.special.clone().filter(|cause| !cause.is_missed_chance()),
            sequel: fault.sequel && !fault.is_missed_chance(),
            line: fault.line.clone(),
        }
    }
}
