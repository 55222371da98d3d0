//! What went wrong with a move, in a sentence.

use mancala_engine::{Cause, Fault, SpecialCause};
use mancala_rules::{Pit, Side};

pub fn explanation(fault: &Fault, mover: Side) -> Option<String> {
    let special = fault.special.as_ref().and_then(|cause| special(cause, mover));
    special.or_else(|| fault.cause.as_ref().map(|cause| common(cause, mover)))
}

fn common(cause: &Cause, mover: Side) -> String {
    let rival = !mover;
    let counted =
        |count: &u8, thing| format!("{count} {thing}{}", if *count == 1 { "" } else { "s" });
    match cause {
        Cause::LeavesSeeds { seeds, facing, pit } => format!(
            "This leaves {} facing {rival}'s empty pit {facing}, and {rival} captures from pit {pit}.",
            counted(seeds, "seed")
        ),
        Cause::AllowsCapture { seeds, run } => {
            format!("This lets {rival} capture {seeds} seeds with {}.", pits(run))
        }
        Cause::AllowsFreeTurns { turns, run } => {
            format!("This gives {rival} {turns} free turns: {}.", pits(run))
        }
        Cause::AllowsTarget { seeds, run } => {
            format!("This lets {rival} reach {seeds} and win with {}.", pits(run))
        }
        Cause::RunsDry { seeds } => {
            format!("{mover}'s row runs dry, and {rival} keeps the last {seeds} seeds.")
        }
        Cause::MissesCapture { seeds, run } => {
            format!("This misses a capture of {seeds} seeds with {}.", pits(run))
        }
        Cause::MissesFreeTurns { turns, run } => {
            format!("This misses {}: {}.", counted(turns, "free turn"), pits(run))
        }
        Cause::MissesWin { run } => format!("This misses a win on the spot with {}.", pits(run)),
    }
}

fn special(cause: &SpecialCause, mover: Side) -> Option<String> {
    let rival = !mover;
    Some(match cause {
        SpecialCause::Repeats => "This brings a position back, which ends the game.".to_owned(),
        SpecialCause::AllowsRepetition { run } => {
            format!("This lets {rival} end the game by repetition with {}.", pits(run))
        }
        SpecialCause::MissesRepetition { run } => {
            format!("This misses the chance to end the game by repetition with {}.", pits(run))
        }
        SpecialCause::GrandSlam => "This is a grand slam, so it takes nothing.".to_owned(),
        SpecialCause::AllowsTuzdyk { pit } => {
            format!("This lets {rival} make a tuzdyk of {mover}'s pit {pit}.")
        }
        SpecialCause::MissesTuzdyk { pit } => {
            format!("This misses a tuzdyk in {rival}'s pit {pit}.")
        }
        SpecialCause::RivalRunsOut { seeds } => {
            format!("{rival}'s row empties, and so {rival} takes {mover}'s last {seeds} seeds.")
        }
        SpecialCause::LosesSeeds { seeds } => {
            format!("In the play that follows, {rival} captures {seeds} seeds.")
        }
        _ => return None,
    })
}

fn pits(run: &[Pit]) -> String {
    run.iter().map(|pit| format!("pit {pit}")).collect::<Vec<_>>().join(", then ")
}
