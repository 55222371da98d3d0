//! Every place where today's app is meant to differ from the recordings.
//!
//! Each rewrites what the release said into what is now right, so it allows nothing else.

use serde_json::{Value, json};

/// Corrects the line with this number, from 1, of a transcript.
pub fn correct(transcript: &str, number: usize, line: &mut Value) {
    let at = (transcript, number);
    // Two groups of puzzles had one each, and have been filled.
    let groups = line.pointer_mut("/reply/shelf/groups").and_then(Value::as_array_mut);
    for group in groups.into_iter().flatten().filter(|group| group["all"] == 1) {
        group["all"] = json!(if group["theme"] == "chain" { 10 } else { 7 });
    }

    // The refusal of an unknown setting lists the known ones.
    if let ("games.jsonl", 10) = at {
        let said = line["error"]["message"].as_str().unwrap();
        let said = said.replace("`level`, ", "`level`, `strength`, `matchMe`, `handicap`, ");
        line["error"]["message"] =
            json!(said.replace("`theme`, ", "`theme`, `language`, `pitNumbers`, "));
    }

    let view = &mut line["view"];

    // The release blamed this move on free turns whose gain the better line soon hands back.
    if let ("folder-shown.jsonl" | "folder-played.jsonl", _) = at {
        view.pointer_mut("/table/detail/review/moves/3/fault/cause").map(Value::take);
    }

    // The release lost a half-solved puzzle without asking. It now counts as a game in progress.
    if let ("puzzles.jsonl", 4 | 8 | 9 | 11 | 14)
    | ("folder-shown.jsonl", _)
    | ("folder-played.jsonl", ..=41) = at
    {
        games(view).last_mut().unwrap()["inProgress"] = json!(true);
    }

    // The release dropped a review on a visit to another mode. It now waits for the player.
    if let ("folder-shown.jsonl", 4..) | ("folder-played.jsonl", 5..) = at {
        let before_the_puzzle = games(view).len() - 1;
        games(view).insert(before_the_puzzle, json!({ "mode": "review", "inProgress": false }));
    }

    // The release ran a clock on screen with the server out of reach, and then jumped it back.
    if let ("folder-shown.jsonl" | "folder-played.jsonl", _) = at {
        for place in ["/online/game/onTheClock", "/table/detail/onTheClock"] {
            view.pointer_mut(place).map(Value::take);
        }
    }

    // The release's line "as played" was the move and then best play, which nobody had played.
    // That request now gives the game's own moves, and `refutation` gives the release's line.
    if let ("reviews.jsonl", 22) = at {
        line["command"]["request"] = json!({ "kind": "refutation" });
    }
}

fn games(view: &mut Value) -> &mut Vec<Value> {
    view["games"].as_array_mut().unwrap()
}
