//! Every claim that a special cause makes in the Kalah family, played out by the rules.

use std::{collections::HashSet, mem::discriminant};

use mancala_engine::{Line, SpecialCause};
use mancala_rules::{Place, Position, Rules, Side, Sowing, Step};

use crate::review::judged_moves;

/// A turn of a line: each sowing, with its steps.
type Turn = Vec<(Sowing, Vec<Step>)>;

fn turns(rules: Rules, start: &Position, line: &Line) -> Vec<Turn> {
    let sow = |position: &mut Position, pit| {
        let (sowing, steps) = rules.play_steps(position, pit).unwrap();
        *position = sowing.position;
        Some((sowing, steps))
    };
    let sowings = Vec::from_iter(line.pits().scan(*start, sow));
    sowings.chunk_by(|one, next| one.0.side == next.0.side).map(<[_]>::to_vec).collect()
}

fn count(turns: &[Turn], side: Side, of: fn(&Sowing, &[Step]) -> usize) -> u8 {
    let own = turns.iter().flatten().filter(|(sowing, _)| sowing.side == side);
    own.map(|(sowing, steps)| of(sowing, steps) as u8).sum()
}

fn captured(sowing: &Sowing, _: &[Step]) -> usize {
    sowing.captured.into()
}

fn free(sowing: &Sowing, _: &[Step]) -> usize {
    sowing.free_turn.into()
}

fn fed(sowing: &Sowing, steps: &[Step]) -> usize {
    let feeds =
        |step: &&Step| matches!(step, Step::Drop { to: Place::Pit(row, _) } if *row != sowing.side);
    steps.iter().filter(feeds).count()
}

fn check(rules: Rules, start: &Position, cause: &SpecialCause, bad: &[Turn], good: &[Turn]) {
    use SpecialCause::*;
    let (side, first) = (bad[0][0].0.side, bad[0][0].0);
    let in_turn = |of| [bad, good].map(|line| count(&line[..1], side, of));
    let in_all = |side, of| [bad, good].map(|line| count(line, side, of));
    let largest = |turn: &Turn| turn.iter().map(|it| it.0.captured).max().unwrap();
    match *cause {
        GreedyCapture { seeds, lost } => {
            assert_eq!([first.captured, largest(&bad[1])], [seeds, lost]);
            assert!(lost > seeds && largest(&good[0]) < seeds);
        }
        IgnoresThreat { seeds, pit } => {
            let mut text = start.to_string();
            text.replace_range(text.len() - 1.., if side == Side::South { "n" } else { "s" });
            let threat = rules.play(&Position::parse(&text, rules).unwrap(), pit).unwrap();
            let reply = bad[1][0].0;
            assert_eq!((reply.pit, reply.captured, reply.landing), (pit, seeds, threat.landing));
            assert!(threat.captured > 1 && good.get(1).map_or(0, largest) < seeds);
        }
        WrongOrder { turns, otherwise, ref run } => {
            assert_eq!(in_turn(free), [turns, otherwise]);
            assert!(0 < turns && turns < otherwise && run[1..].contains(&first.pit));
        }
        SpoilsFreeTurn { pit } => {
            let place = Place::Pit(side, pit);
            assert!(rules.play(start, pit).unwrap().free_turn);
            assert!(first.position.seeds(place) > start.seeds(place));
            assert!(good[0].iter().any(|(sowing, _)| sowing.pit == pit && sowing.free_turn));
        }
        FeedsRival { seeds, otherwise } => {
            assert_eq!(in_turn(fed), [seeds, otherwise]);
            assert!(seeds > otherwise + 1);
        }
        BreaksHoard { seeds } => {
            assert_eq!(in_turn(fed), [seeds, 0]);
            assert!(start.row_seeds(side) >= 2 * start.row_seeds(!side));
        }
        EmptiesRow { seeds } => {
            let (_, steps) = bad.iter().flatten().last().unwrap();
            assert!(steps.contains(&Step::Sweep { side: !side, seeds }));
            assert!(bad.iter().flatten().count() < good.iter().flatten().count());
        }
        LosesSeeds { seeds, otherwise } => {
            assert!(in_all(!side, captured) == [seeds, otherwise] && seeds > otherwise);
        }
        CapturesFewer { seeds, otherwise } => {
            assert!(in_all(side, captured) == [seeds, otherwise] && seeds < otherwise);
        }
        EarnsFewerTurns { turns, otherwise } => {
            assert!(in_all(side, free) == [turns, otherwise] && turns < otherwise);
        }
        GivesFreeTurns { turns, otherwise } => {
            assert!(in_all(!side, free) == [turns, otherwise] && turns > otherwise);
        }
        FeedsLater { seeds, otherwise } => {
            assert!(in_all(side, fed) == [seeds, otherwise] && seeds > otherwise);
        }
        LetsRivalHoard { seeds, otherwise } => {
            assert!(in_all(!side, fed) == [seeds, otherwise] && seeds < otherwise);
        }
        _ => panic!("{cause:?} is no cause in the Kalah family"),
    }
}

#[test]
fn every_claim_of_every_special_cause_is_true() {
    let mut kinds = HashSet::new();
    for (rules, start, judged) in judged_moves() {
        let Some((fault, cause)) =
            judged.fault.as_ref().and_then(|it| Some((it, it.special.as_ref()?)))
        else {
            continue;
        };
        let [bad, good] = [&fault.line, &fault.better].map(|line| turns(rules, start, line));
        check(rules, start, cause, &bad, &good);
        kinds.insert(discriminant(cause));
    }
    assert_eq!(kinds.len(), 13);
}
