//! The claims of the chapters on strategy and mistakes.

use mancala_engine::{Goal, Limit, Solver, Stop};
use mancala_rules::{
    EndReason, Outcome, Place,
    Side::{North, South},
    Sowing,
};

use super::caption::{self, Caption, pit, words};

pub fn check(name: &str, caption: &mut Caption) {
    let sowings = caption.game.sowings().to_vec();
    let (Some(&first), Some(&last)) = (sowings.first(), sowings.last()) else { return };
    let (start, end, rules) = (caption.start(), last.position, caption.game.rules());
    let (sown, landing, lifted) = (first.pit, words(first.landing), caption.lifted());
    let handed_over = |sowing: Sowing| sowing.position.row_seeds(North) - start.row_seeds(North);
    let reply = format!("{} captures {}", words(Place::Pit(last.side, last.pit)), last.captured);
    match name {
        "count" => {
            let places = start.pits() - sown.index();
            caption.says(format!("pit {sown} is {places} places from your store"));
            caption.says(format!("holds {lifted} seeds"));
            caption.claims("a free turn", first.free_turn);
        }
        "nearest-first" => {
            assert!(sowings.iter().all(|sowing| sowing.free_turn));
            let pits: Vec<_> = sowings.iter().map(|sowing| sowing.pit.to_string()).collect();
            let (count, pits) = (pits.len(), pits.join(", "));
            caption.says(format!("pits {pits} earn {count} free turns in a row"));
        }
        "look-across" => {
            let lesser = caption.instead(1).captured;
            caption.says(format!("pit 1 would capture {lesser}"));
            assert!(first.captured > lesser);
            caption.says(format!("pit {sown} ends across from a fuller pit"));
            caption.says(format!("captures {}", first.captured));
        }
        "plan" => {
            let emptied = Place::Pit(South, sown);
            assert!(first.free_turn && first.position.seeds(emptied) == 0);
            caption.says(format!("pit {sown} earns a free turn and is left empty"));
            assert_eq!(last.landing, emptied);
            caption.says(format!("pit {} ends there and captures {}", last.pit, last.captured));
        }
        "reply" => {
            caption.says(format!("you sow pit {sown}"));
            caption.says(reply);
            let safe = caption.after(caption.instead(3)).iter().all(|reply| reply.captured == 0);
            caption.claims("sowing your pit 3 first would have left no capture at all", safe);
        }
        "hoard" => {
            caption
                .says(format!("pit 6 would hand over {} seeds", handed_over(caption.instead(6))));
            assert_eq!(handed_over(first), 0);
            caption.says(format!("pit {sown} keeps them all"));
            caption.claims("rival runs out", last.end == Some(EndReason::RowEmpty { side: North }));
            caption.says(caption.result());
        }
        "one-lap" => {
            assert_eq!(first.landing, Place::Pit(South, sown));
            caption.says(format!("a lap of this board is {lifted} places"));
            caption
                .says(format!("pit {sown} holds {lifted} seeds, and captures {}", first.captured));
        }
        "over-a-lap" => {
            caption.says(format!("{lifted} seeds"));
            caption.claims("same pit", caption::all()["one-lap"].sowing(0).pit == sown);
            caption.says(format!("ends in {landing}"));
            caption.claims("captures nothing", first.captured == 0);
        }
        "bad-choices" => {
            assert_eq!(caption.after(first), [last]);
            caption
                .says(format!("after your pit {sown}, the rival’s only move is pit {}", last.pit));
            let brought = end.store(South) - start.store(South) - start.row_seeds(South);
            caption.says(format!("brings you {brought} seeds"));
            caption.says(caption.result());
        }
        "watch-target" => {
            let needed = rules.target(&start).unwrap() - start.store(North);
            caption.says(format!("rival needs {needed} more"));
            caption.says(format!("your pit {sown} captures {}", first.captured));
            caption.says(reply);
            caption.claims("wins", last.end == Some(EndReason::TargetReached { side: North }));
            let safe = caption.after(caption.instead(2)).iter().all(|reply| reply.end.is_none());
            caption.claims("sowing pit 2 would have stopped that", safe);
        }
        "feeding" => {
            caption.says(format!("rival is down to {} seed", start.row_seeds(North)));
            let banked = end.store(South) - start.store(South);
            caption
                .says(format!("pit {sown} banks {banked} and hands over {}", handed_over(first)));
        }
        "spoiling" => {
            let best = &caption::all()["nearest-first"];
            assert_eq!(best.start(), start);
            caption.says(format!("this row could earn {} free turns", best.game.sowings().len()));
            caption.says(format!("pit {sown} earns {}", u8::from(first.free_turn)));
            let spoilt = caption.after(first).iter().all(|next| !next.free_turn);
            caption.claims("leaves no other", spoilt);
        }
        "emptying" => {
            assert_eq!(last.end, Some(EndReason::RowEmpty { side: South }));
            caption.says(format!("pit {sown} and then pit {} empty your row", last.pit));
            caption.says(caption.result());
            let (better, stop) = (caption.instead(4).position, Stop::default());
            let limit = Limit::nodes(1_000_000, &stop);
            let value = Solver::new(8).value(rules, &better, South, Goal::Outcome, &limit).unwrap();
            let wins = value.outcome == Outcome::Win;
            caption.claims("starting with pit 4 wins against any defence", wins);
        }
        "skipped-store" => {
            let miscounted = pit(sown.index() as u8 + 1 + lifted - 2 * (start.pits() as u8 + 1));
            assert_eq!(start.seeds(Place::Pit(South, miscounted)), 0);
            caption.says(format!("counting the rival’s store, pit {sown}"));
            caption.says(format!("seems to end in your empty pit {miscounted}"));
            caption.says(format!("really ends in {landing}"));
            caption.claims("captures nothing", first.captured == 0);
        }
        _ => {}
    }
}
