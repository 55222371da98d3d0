//! Every claim that an explanation makes, played out by the rules.

use std::{collections::HashSet, mem::discriminant};

use mancala_engine::{Cause, Fault, Stop, review};
use mancala_rules::{Pit, Place, Position, Record, Rules, Side, Sowing, Step};

use crate::review::judged_moves;

fn play(rules: Rules, start: &Position, pits: impl IntoIterator<Item = Pit>) -> Vec<Sowing> {
    let step = |position: &mut Position, pit| {
        let sowing = rules.play(position, pit).unwrap();
        *position = sowing.position;
        Some(sowing)
    };
    pits.into_iter().scan(*start, step).collect()
}

fn check(rules: Rules, start: &Position, mover: Side, fault: &Fault, cause: &Cause) {
    let line = play(rules, start, fault.line.pits());
    let handed_over =
        line.iter().take_while(|sowing| sowing.side == mover).last().unwrap().position;
    let run_of = |side: Side, run: &[Pit]| {
        let from = if side == mover { start } else { &handed_over };
        let sowings = play(rules, from, run.iter().copied());
        assert!(sowings.iter().all(|sowing| sowing.side == side));
        sowings
    };
    let last_of = |side, run| *run_of(side, run).last().unwrap();
    let free_turns = |side, run| run_of(side, run).iter().filter(|s| s.free_turn).count() as u8;
    match cause {
        Cause::LeavesSeeds { seeds, facing, pit } => {
            let (left, empty) = (line[0].position, Place::Pit(!mover, *facing));
            assert_eq!(left.seeds(empty), 0);
            assert_eq!(left.seeds(Place::Pit(mover, left.across(*facing))), *seeds);
            let reply = rules.play(&left, *pit).unwrap();
            assert_eq!((reply.side, reply.landing, reply.captured), (!mover, empty, seeds + 1));
        }
        Cause::AllowsCapture { seeds, run } => assert_eq!(last_of(!mover, run).captured, *seeds),
        Cause::MissesCapture { seeds, run } => assert_eq!(last_of(mover, run).captured, *seeds),
        Cause::AllowsFreeTurns { turns, run } => assert_eq!(free_turns(!mover, run), *turns),
        Cause::MissesFreeTurns { turns, run } => assert_eq!(free_turns(mover, run), *turns),
        Cause::AllowsTarget { seeds, run } => {
            assert_eq!(last_of(!mover, run).position.store(!mover), *seeds);
            assert!(*seeds >= rules.target(start).unwrap());
        }
        Cause::MissesWin { run } => {
            let end = last_of(mover, run).position;
            assert!(end.turn().is_none() && end.margin(mover) > 0);
        }
        Cause::RunsDry { seeds } => {
            let before = line.iter().nth_back(1).map_or(start, |sowing| &sowing.position);
            let (last, steps) = rules.play_steps(before, line.last().unwrap().pit).unwrap();
            assert_eq!(last.side, mover);
            assert!(steps.contains(&Step::Sweep { side: !mover, seeds: *seeds }));
        }
    }
}

#[test]
fn every_claim_of_every_kind_of_cause_is_true() {
    let (mut kinds, mut unexplained) = (HashSet::new(), 0);
    for (rules, position, judged) in judged_moves() {
        let Some(fault) = &judged.fault else { continue };
        let Some(cause) = &fault.cause else {
            unexplained += 1;
            continue;
        };
        check(rules, position, judged.side, fault, cause);
        kinds.insert(discriminant(cause));
    }
    assert_eq!(kinds.len(), 8);
    assert!(unexplained > 0, "a fault with no simple cause must be given none");
}

#[test]
fn seven_seeds_left_facing_an_empty_pit_are_named() {
    let record: Record = "1,2,0,1,7,0/1,0,0,2,2,2 16 14 s\n1".parse().unwrap();
    let judged = review(record.game(), &Stop::default(), |_| {}).unwrap().moves.remove(0);
    let (facing, pit) = (Pit::from_index(1), Pit::from_index(0));
    assert_eq!(judged.fault.unwrap().cause, Some(Cause::LeavesSeeds { seeds: 7, facing, pit }));
}
