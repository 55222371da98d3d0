//! What went wrong with a move, in a sentence.

use mancala_engine::{Cause, Fault, SpecialCause};
use mancala_rules::{Pit, Side};

pub fn explanation(fault: &Fault, mover: Side) -> Option<String> {
    let special = fault.special.as_ref().and_then(|cause| special(cause, mover));
    special.or_else(|| fault.cause.as_ref().map(|cause| common(cause, mover)))
}

fn common(cause: &Cause, mover: Side) -> String {
    let rival = !mover;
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
        SpecialCause::BanksFewer { seeds, otherwise } => {
            format!(
                "This turn banks {}, where the better one banks {otherwise}.",
                counted(seeds, "seed")
            )
        }
        SpecialCause::GreedyCapture { seeds, lost } => {
            format!("This captures {}, but lets {rival} capture {lost}.", counted(seeds, "seed"))
        }
        SpecialCause::IgnoresThreat { seeds, pit } => {
            format!(
                "{rival}'s pit {pit} threatened a capture, and after this it takes {seeds} seeds."
            )
        }
        SpecialCause::WrongOrder { turns, otherwise, run } => format!(
            "This order earns {}, where {} earns {otherwise}.",
            counted(turns, "free turn"),
            pits(run)
        ),
        SpecialCause::SpoilsFreeTurn { pit } => {
            format!("This overfills pit {pit}, which would have earned a free turn.")
        }
        SpecialCause::FeedsRival { seeds, otherwise } => {
            format!(
                "This turn hands {rival} {seeds} seeds, where the better one hands over {otherwise}."
            )
        }
        SpecialCause::BreaksHoard { seeds } => {
            format!("This breaks {mover}'s hoard, and hands {rival} {seeds} seeds.")
        }
        SpecialCause::EmptiesRow { seeds } => {
            format!("{mover}'s row runs dry too soon, and {rival} keeps the last {seeds} seeds.")
        }
        SpecialCause::LosesSeeds { seeds, otherwise } => {
            later(rival, "captures", seeds, "seed", otherwise)
        }
        SpecialCause::CapturesFewer { seeds, otherwise } => {
            later(mover, "captures", seeds, "seed", otherwise)
        }
        SpecialCause::EarnsFewerTurns { turns, otherwise } => {
            later(mover, "earns", turns, "free turn", otherwise)
        }
        SpecialCause::GivesFreeTurns { turns, otherwise } => {
            later(rival, "earns", turns, "free turn", otherwise)
        }
        SpecialCause::FeedsLater { seeds, otherwise } => {
            later(mover, "hands over", seeds, "seed", otherwise)
        }
        SpecialCause::LetsRivalHoard { seeds, otherwise } => {
            later(rival, "hands over", seeds, "seed", otherwise)
        }
        _ => return None,
    })
}

fn pits(run: &[Pit]) -> String {
    run.iter().map(|pit| format!("pit {pit}")).collect::<Vec<_>>().join(", then ")
}

fn later(side: Side, does: &str, count: &u8, thing: &str, otherwise: &u8) -> String {
    let done = counted(count, thing);
    format!(
        "In the play that follows, {side} {does} {done}, against {otherwise} in the better line."
    )
}

fn counted(count: &u8, thing: &str) -> String {
    format!("{count} {thing}{}", if *count == 1 { "" } else { "s" })
}
