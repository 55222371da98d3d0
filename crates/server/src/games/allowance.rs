//! How long the next mover's clock waits for a move to be shown.

use mancala_rules::{Motion, Pit, Position, Variant};

const FIRST_MILLIS: i64 = 800;
/// A step is about the time that one seed takes to fall.
const MILLIS_A_STEP: i64 = 200;
const STEPS_A_RELAY: i64 = 3;
/// Also for a grand slam and for a new tuzdyk.
const STEPS_A_CAPTURE: i64 = 6;
/// The app speeds a long move up, so that it lasts no longer than about this many steps.
const LONGEST_SOWING: i64 = 50;
/// At its quickest, the app shows this many steps in the time of one.
const GREATEST_HASTE: i64 = 50;

/// For the legal move of `pit` from `before`.
pub fn millis(variant: Variant, before: &Position, pit: Pit) -> i64 {
    let steps = match (variant.kalah(), before.turn()) {
        (Some(_), Some(side)) => i64::from(before.row(side)[pit.index()]),
        _ => variant.play_motions(before, pit).map_or(0, |(_, motions)| steps(&motions)),
    };
    FIRST_MILLIS + MILLIS_A_STEP * steps
}

fn steps(motions: &[Motion]) -> i64 {
    let (mut sowing, mut rest) = (0, 0);
    for motion in motions {
        match motion {
            Motion::Drop { .. } | Motion::DropThrough { .. } => sowing += 1,
            Motion::Relay { .. } => sowing += STEPS_A_RELAY,
            Motion::Capture { .. } | Motion::Spare { .. } | Motion::Claim { .. } => {
                rest += STEPS_A_CAPTURE
            }
            _ => {}
        }
    }
    sowing.min(LONGEST_SOWING + sowing / GREATEST_HASTE) + rest
}

#[cfg(test)]
mod tests {
    use mancala_rules::Rules;

    use super::*;

    fn waited(variant: Variant, position: &str, pit: i64) -> i64 {
        millis(variant, &variant.parse(position).unwrap(), variant.pit(pit).unwrap())
    }

    #[test]
    fn rivals_waits_by_the_pearls_alone_and_oware_for_a_capture_too() {
        assert_eq!(waited(Rules::Rivals.into(), "1,0,9/9,9,9 0 0 s", 1), 1000);
        assert_eq!(waited(Variant::Oware, "4,4,4,4,4,1/4,4,4,4,4,7 0 0 s", 6), 1000);
        assert_eq!(waited(Variant::Oware, "4,4,4,4,4,1/1,4,4,4,7,7 0 0 s", 6), 2200);
    }

    #[test]
    fn a_relay_adds_time_but_a_long_one_only_as_much_as_the_app_takes() {
        // 15 seeds, a relay and a capture.
        assert_eq!(waited(Variant::Congkak, "7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 0 s", 7), 5600);
        // 172 seeds and 26 relays, which would be 50 s at an even pace.
        assert_eq!(waited(Variant::Congkak, "6,1,3,6,8,2,9/4,0,1,3,9,6,7 16 17 s", 1), 11_800);
    }
}
