//! The claims of the chapters on the rules of Classic and of Rivals.

use mancala_rules::{
    EndReason, Place, Rules,
    Side::{North, South},
    Step,
};

use super::caption::{Caption, pit, words};

pub fn check(name: &str, caption: &mut Caption) {
    let (start, end, rules) = (caption.start(), *caption.game.position(), caption.game.rules());
    if name == "set-up" {
        let (each, all) = (start.row(South)[0], start.total_seeds());
        assert!([start.row(South), start.row(North)].concat().iter().all(|&seeds| seeds == each));
        caption.says(format!("{each} seeds in each of the {} pits", 2 * start.pits()));
        return caption
            .says(format!("there are {all} in all, so {} are enough to win", all / 2 + 1));
    }
    let first = caption.sowing(0);
    let (sown, landing, captured) = (first.pit, words(first.landing), first.captured);
    let across = || match first.landing {
        Place::Pit(_, pit) => start.seeds(Place::Pit(North, start.across(pit))),
        Place::Store(_) => panic!("nothing lies across from a store"),
    };
    match name {
        "sowing" => {
            caption.says(format!("pit {sown} holds {} seeds. they fall in", caption.lifted()));
            for step in rules.play_steps(&start, sown).unwrap().1 {
                if let Step::Drop { to } = step {
                    caption.says(words(to));
                }
            }
        }
        "lap" => {
            caption.says(format!("pit {sown} holds {} seeds", caption.lifted()));
            let came_round = caption.lifted() > 7 && first.landing.owner() == South;
            caption.claims("they pass over the rival’s store", came_round);
            assert_eq!(start.store(North), end.store(North));
            caption.says(format!("which stays at {}", end.store(North)));
            caption.says(format!("the last falls in {landing}"));
        }
        "free-turn" => {
            caption.says(format!("pit {sown} ends in {landing}"));
            caption.claims("you go again", first.free_turn);
            caption.says(format!("sow pit {}", caption.sowing(1).pit));
        }
        "capture" => {
            caption.says(format!("pit {sown} ends in {landing}"));
            caption.claims("which was empty", start.seeds(first.landing) == 0);
            caption.says(format!("{} seeds across, it captures {captured}", across()));
        }
        "nothing-across" => {
            caption.claims("the usual rule", rules == Rules::Kalah && across() == 0);
            caption.says(format!("pit {sown} ends in {landing}"));
            caption.claims("the seed stays there", end.seeds(first.landing) == 1);
        }
        "empty-captures" => {
            caption.claims("empty captures too", rules == Rules::KalahEmpty && across() == 0);
            let usual = &super::caption::all()["nothing-across"];
            caption.claims("same move", (usual.start(), usual.sowing(0).pit) == (start, sown));
            caption.says(format!("captures {captured}"));
        }
        "ending" => {
            assert_eq!(first.end, Some(EndReason::RowEmpty { side: South }));
            caption.says(format!("pit {sown} empties your row"));
            caption.says(format!(
                "rival keeps the {} seeds left",
                end.store(North) - start.store(North)
            ));
            caption.says(caption.result());
        }
        "target" => {
            caption.says(format!("target is {}", rules.target(&start).unwrap()));
            caption.says(format!("pit {sown} captures {captured}"));
            caption.claims("wins", first.end == Some(EndReason::TargetReached { side: South }));
            caption.says(format!("{} pearls still on the board", end.seeds_in_play()));
        }
        "lone-pearl" => {
            caption.says(format!("pit {sown} ends in {landing}"));
            caption.claims("nothing lies across", across() == 0);
            caption.says(format!("captures {captured}"));
        }
        "skip" => {
            assert!(captured > 1 && first.position.row_seeds(North) == 0);
            caption.says(format!("pit {sown} captures the rival’s last pearls"));
            caption.claims("you move again", first.position.turn() == Some(South));
            assert_eq!(caption.sowing(1).pit, pit(4));
            caption.claims("pit 4 feeds them", end.row_seeds(North) > 0);
            caption.claims("their turn comes back", end.turn() == Some(North));
        }
        "tie" => {
            caption.claims("last pearl makes", first.end == Some(EndReason::BoardEmpty));
            caption.says(format!("{} to {}", end.store(South), end.store(North)));
            caption.says(format!("short of the target of {}", rules.target(&start).unwrap()));
        }
        _ => {}
    }
}
