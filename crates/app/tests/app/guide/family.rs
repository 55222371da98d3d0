//! The claims of the chapters on Oware, Toguz Kumalak, Mangala, Avalanche and Congkak.

use std::fs;

use mancala_rules::{
    Ending, Motion, Place, Setup,
    Side::{North, South},
    Variant, VariantGame,
};
use serde_json::{Value, json};

use super::{
    caption::{Caption, pit},
    phrases::Phrase::{self, *},
};
use crate::support::Running;

/// The position that the page is sent, in the rules' notation.
fn written(board: &Value) -> String {
    let row = |side: &str| {
        let pits = board["rows"][side].as_array().unwrap().iter().zip(1..);
        let claimed = board["claimed"].as_array().unwrap();
        let is_claimed = |number: u8| claimed.contains(&json!(format!("{side}{number}")));
        let pits =
            pits.map(|(seeds, at)| if is_claimed(at) { "x".into() } else { seeds.to_string() });
        pits.collect::<Vec<_>>().join(",")
    };
    let (stores, turn) = (&board["stores"], board["turn"].as_str().unwrap_or("-"));
    format!("{}/{} {} {} {turn}", row("s"), row("n"), stores["s"], stores["n"])
}

/// Plays an example again, and holds each position that the page is sent to the rules.
fn replayed(variant: Variant, example: &Value) -> VariantGame {
    let start = variant.parse(&written(&example["start"])).unwrap();
    assert_eq!(start.total_seeds(), variant.start(South).total_seeds(), "{}", example["name"]);
    let mut game = VariantGame::new(Setup::new(variant, start).unwrap());
    for shown in example["moves"].as_array().unwrap() {
        let number = shown["from"].as_str().unwrap()[1..].parse().unwrap();
        let (made, steps) = game.play_motions(variant.pit(number).unwrap()).unwrap();
        assert_eq!(shown["steps"].as_array().unwrap().len(), steps.len());
        assert_eq!(written(&shown["after"]), made.position.to_string());
    }
    game
}

#[test]
fn every_example_of_the_five_games_does_what_its_caption_claims() {
    let app = Running::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/strings/en/chapters");
    for &variant in Variant::ALL.iter().filter(|variant| variant.kalah().is_none()) {
        let catalogue = fs::read_to_string(format!("{folder}/{}.ftl", variant.name())).unwrap();
        let reply = app.send(json!({ "type": "listExamples", "variant": variant }));
        let examples = reply["examples"].as_array().unwrap();
        assert_eq!(examples.len(), catalogue.matches("\nexample-").count());
        for example in examples {
            let name = example["name"].as_str().unwrap();
            let game = replayed(variant, example);
            let mut caption = Caption::in_catalogue(&catalogue, name.into(), game);
            if caption.game.moves().len() == 1 {
                caption.says(format!("pit {}", caption.first().pit));
            }
            phrases(name).iter().for_each(|&phrase| caption.tells(phrase));
            check_the_rest(name, &mut caption);
            caption.assert_all_checked();
        }
    }
}

fn phrases(name: &str) -> &'static [Phrase] {
    match name {
        "oware-sowing" | "oware-lap" => &[Holds, Ends],
        "oware-capture" | "toguz-even" | "toguz-ninth" | "mangala-even" => &[Ends, Makes, Captures],
        "oware-chain" => &[Ends, Chain],
        "oware-slam" => &[Captures],
        "oware-unfed" | "mangala-ending" | "avalanche-ending" => &[EmptiesOwnRow, Sweeps, Score],
        "oware-majority" => &[Captures, Score],
        "oware-repetition" | "toguz-gift" | "congkak-ending" => &[Score],
        "oware-guard" | "toguz-guard" => &[PunishedUnlike(2)],
        "oware-kroo" => &[Holds, Ends, Chain],
        "toguz-sowing" | "toguz-single" | "mangala-sowing" => &[Holds, Keeps, Ends],
        "toguz-tuzdyk" => &[Ends, Makes],
        "toguz-atsyrau" | "mangala-greed" => &[Captures, EmptiesRivalRow, Sweeps, Score],
        "mangala-free-turn" => &[Holds, Ends, MovesAgain],
        "mangala-empty" | "avalanche-stop" => &[Ends, WasEmpty, Across, Captures],
        "mangala-run" | "avalanche-run" => &[FreeTurns],
        "avalanche-relay" | "congkak-relay" => &[Relays, Ends, WasEmpty],
        "avalanche-store" | "congkak-store" => &[Relays, Ends, MovesAgain],
        "avalanche-first-turn" | "congkak-first-turn" => &[WinsInFirstTurn],
        "congkak-capture" => &[Relays, Ends, WasEmpty, Across, Captures],
        "congkak-nothing-across" => &[Ends, Across, Captures],
        "congkak-skip" => &[Captures, EmptiesRivalRow, MovesAgain],
        _ => &[],
    }
}

/// What only one caption says.
fn check_the_rest(name: &str, caption: &mut Caption<VariantGame>) {
    let game = caption.game.clone();
    let (start, end, first, steps) =
        (game.start(), game.position(), caption.first(), caption.steps());
    let falls_to = |holder| {
        steps.iter().any(|step| matches!(step, Motion::DropThrough { side, .. } if *side == holder))
    };
    match name {
        "oware-sowing" => {
            assert_eq!(end.store(South), start.store(South));
            caption.says(format!("your store stays at {}", end.store(South)));
        }
        "oware-lap" => {
            assert_eq!(end.seeds(Place::Pit(South, first.pit)), 0);
            caption.says(format!("lap leaves pit {} empty", first.pit));
        }
        "oware-chain" => {
            let Some(&Place::Pit(_, last)) = first.takes.last() else { panic!("no chain") };
            let before = end.seeds(Place::Pit(North, pit(last.number() - 1)));
            caption.says(format!("stops at a pit of {before}"));
        }
        "oware-slam" => {
            assert!(steps.iter().any(|step| matches!(step, Motion::Spare { .. })));
            let all = end.row_seeds(North);
            caption.says(format!("would take all {all} seeds in the rival’s row"));
        }
        "oware-feeding" => {
            caption.claims("rival’s row is empty", start.row_seeds(North) == 0);
            caption.claims("reaches it", end.row_seeds(North) > 0);
            let is_alone = game.variant().legal_pits(start).count() == 1;
            caption.claims("only", is_alone);
            caption.claims("no other may be played", is_alone);
        }
        "oware-unfed" => {
            caption
                .claims("no reply reaches it", first.end == Some(Ending::RowEmpty { side: South }));
        }
        "oware-majority" => {
            caption.says(format!("{} seeds still on the board", end.seeds_in_play()))
        }
        "oware-repetition" => {
            assert_eq!(game.moves().last().unwrap().end, Some(Ending::Repetition));
            caption.says(format!("after {} moves the position is back", game.moves().len()));
            let [own, rival] = [South, North].map(|side| end.store(side) - start.store(side));
            assert_eq!(own, rival);
            caption.says(format!("each takes {own} seed"));
        }
        "toguz-even" => {
            let Place::Pit(_, last) = first.landing else { panic!("a kazan is not sown") };
            caption.says(format!("a score sheet writes this move as {}{last}", first.pit));
        }
        "toguz-tuzdyk" => {
            caption.claims("wins a tuzdyk", start.claimed(North) != end.claimed(North));
        }
        "toguz-collect" => {
            caption.claims("passes your tuzdyk", falls_to(South));
            let (before, after) = (start.store(South), end.store(South));
            caption.says(format!("your kazan goes from {before} to {after}"));
        }
        "toguz-gift" => caption.claims("passes the rival’s tuzdyk", falls_to(North)),
        "congkak-ending" => caption.claims("empties the board", end.seeds_in_play() == 0),
        _ => {}
    }
}
