use serde_json::{Value, json};

use super::{Scripted, state, state_with};
use crate::support::Disk;

#[test]
fn each_cause_of_a_refused_code_has_a_problem_of_its_own() {
    for (cause, problem) in [
        ("wrongCode", "wrongCode"),
        ("lapsedCode", "lapsed"),
        ("fullCode", "full"),
        ("appLacksGame", "lacksGame"),
        ("tooManyInvitations", "tooMany"),
        ("somethingNew", "refused"),
    ] {
        let app = Scripted::joining();
        assert_eq!(app.at("/table/awaitsPerson"), false);
        app.refuse("noSuchGame", cause);
        assert_eq!(app.at("/friend/failure/problem"), problem);
        assert_eq!(app.at("/table/mode"), "classic");
    }
}

#[test]
fn a_game_that_the_app_does_not_offer_is_never_put_on_the_board() {
    for (rules, start) in [("oware", "4,4/4,4 0 0 s"), ("kalah", "9,0/0,9 0 0 s")] {
        let app = Scripted::joining();
        app.tell(state_with(json!({ "setup": { "rules": rules, "start": start } })));
        app.reply(json!({ "type": "done" }));
        assert_eq!(app.at("/friend/failure/problem"), "lacksGame");
        assert_eq!(app.at("/friend/games"), json!([]));
    }
}

#[test]
fn a_game_that_lapsed_while_the_player_was_away_says_so_and_takes_no_move() {
    let app = Scripted::on(Scripted::seated().disk);
    app.sow(3);
    app.greet(&[]);
    app.refuse("noSuchGame", "lapsedCode");
    assert_eq!(app.at("/table/detail/stage"), "closed");
    assert_eq!(app.at("/table/detail/problem"), "lapsed");
    assert_eq!((app.at("/table/sowings"), app.at("/table/awaitsPerson")), (json!(0), json!(false)));
}

#[test]
fn a_state_that_breaks_the_rules_changes_nothing_and_ends_the_connection() {
    for changes in [
        json!({ "pits": [3, 3] }),
        json!({ "pits": [0] }),
        json!({ "pits": [200] }),
        json!({ "pits": "many" }),
        json!({ "result": { "ending": "played", "outcome": "win", "endedAt": 0 } }),
        json!({ "result": { "ending": "resigned", "outcome": "tie", "endedAt": 0 } }),
    ] {
        let app = Scripted::seated();
        let board = app.at("/table/board");
        app.tell(state_with(changes.clone()));
        assert_eq!(app.at("/table/detail/problem"), "garbled", "{changes}");
        assert_eq!((app.at("/table/board"), app.kept_games()), (board, json!([])));
    }
}

#[test]
fn a_strange_servers_words_reach_neither_the_page_nor_the_disk() {
    let app = Scripted::seated();
    let mut named = state_with(json!({ "pits": [1], "lapsesAt": i64::MAX }));
    named["north"]["alias"] = "Hostile words".into();
    named["north"]["player"] = json!({
        "id": 8, "name": "Hostile words", "portrait": null, "rating": 1500, "provisional": true,
        "tier": "shell", "level": 1
    });
    app.tell(named);
    assert_eq!(app.at("/table/sowings"), 1);
    assert!(app.at("/table/detail/lapsesAt").as_i64() < Some(2_000_000_000_000));
    let refusal = json!({ "code": "malformed", "detail": "Hostile words" });
    app.say(json!({ "type": "closing", "reason": refusal }));
    assert_eq!(app.at("/table/detail/problem"), "refused");

    assert!(!app.at("").to_string().contains("Hostile"));
    for bytes in app.disk.contents().files.values() {
        assert!(!String::from_utf8_lossy(bytes).contains("Hostile"));
    }
}

#[test]
fn a_server_can_add_only_so_many_invitations_and_finished_games() {
    let app = Scripted::seated();
    for number in 0..70 {
        app.tell(state_with(json!({ "code": format!("{number:012}") })));
    }
    assert_eq!(app.at("/friend/games").as_array().unwrap().len(), 60);

    let result = json!({ "ending": "resigned", "outcome": "win", "endedAt": 0 });
    for game in 1..=120 {
        app.tell(state_with(json!({ "game": game, "pits": [1], "result": result })));
    }
    let disk = app.disk.contents();
    let volumes = disk.files.iter().filter(|(name, _)| name.starts_with("history/0"));
    let games = volumes.map(|(_, bytes)| String::from_utf8_lossy(bytes).matches("\"id\"").count());
    assert_eq!(games.sum::<usize>(), 100);
}

#[test]
fn a_refused_move_comes_off_the_board_with_those_after_it() {
    let app = Scripted::seated();
    app.sow(3);
    app.sow(6);
    assert_eq!(app.last_request()["action"], json!({ "kind": "move", "pit": 3 }));
    app.refuse("staleMove", "none");
    assert_eq!(app.seen().update["jump"], true);
    assert_eq!(app.at("/table/sowings"), 0);
}

#[test]
fn a_server_that_is_owed_nothing_is_tried_without_end_only_while_its_game_is_on_the_board() {
    let app = Scripted::seated();
    assert!((0..20).all(|_| app.hang_up()));
    app.greet(&[super::CODE]);
    app.tell(state());
    app.send(json!({ "type": "openMode", "mode": "classic" }));

    // Nor does a server earn more tries by accepting each connection and dropping it.
    let dials = app.seen().dials;
    while app.hang_up() && app.at("/friend/games/0/connection") != "offline" {
        app.greet(&[super::CODE]);
        assert!(app.seen().dials - dials <= 8);
    }
    app.send(json!({ "type": "openMode", "mode": "friend" }));
    assert_eq!(app.at("/table/detail/connection"), "connecting");
    assert_eq!(app.at("/table/detail/problem"), Value::Null);
}

#[test]
fn a_move_made_offline_is_sent_after_a_long_outage_from_another_board() {
    let app = Scripted::seated();
    app.hang_up();
    app.sow(1);
    app.send(json!({ "type": "openMode", "mode": "classic" }));
    assert!((0..20).all(|_| app.hang_up()));
    app.greet(&[super::CODE]);
    assert_eq!(app.last_request()["action"], json!({ "kind": "move", "pit": 1 }));
}

#[test]
fn a_seventeenth_server_takes_the_place_of_one_that_was_left_and_of_no_other() {
    let app = Scripted::on(Disk::default());
    let open = |number: usize| {
        let text = format!("https://host{number}.example/#join={number:012}");
        app.send(json!({ "type": "openLink", "text": text }));
    };
    let sit = |number: usize| {
        open(number);
        app.greet(&[]);
        app.tell(state_with(json!({ "code": format!("{number:012}") })));
        app.reply(json!({ "type": "done" }));
    };
    (0..16).for_each(sit);
    open(16);
    assert_eq!(app.at("/friend/failure/problem"), "tooMany");

    // Its server never confirms this.
    let leave = json!({ "kind": "leave", "id": app.at("/table/detail/id") });
    app.send(json!({ "type": "friend", "request": leave }));
    sit(16);
    assert_eq!(app.at("/table/detail/server"), "wss://host16.example/play");
    assert_eq!(app.at("/friend/games").as_array().unwrap().len(), 16);
}

#[test]
fn an_invitation_that_is_called_off_on_its_way_is_withdrawn() {
    let app = Scripted::seated();
    let game = json!({ "game": "classic", "seeds": 4, "emptyCaptures": false });
    let invite = json!({ "kind": "invite", "game": game, "server": "friend.example" });
    app.send(json!({ "type": "friend", "request": invite }));
    let leave = json!({ "kind": "leave", "id": app.at("/table/detail/id") });
    app.send(json!({ "type": "friend", "request": leave }));
    assert_eq!(app.at("/table/detail/invitation/code"), super::CODE);

    let code = "4444-5555-6666";
    app.tell(state_with(json!({ "code": code, "madeHere": true, "north": null })));
    app.reply(json!({ "type": "invited", "code": code }));
    assert_eq!(app.last_request(), json!({ "type": "quit", "code": code }));
    assert_eq!(app.at("/friend/games").as_array().unwrap().len(), 1);
}

#[test]
fn a_server_without_invitations_is_not_tried_again_at_the_next_launch() {
    let app = Scripted::on(Scripted::joining().disk);
    app.say(json!({ "type": "reply", "reply": super::welcome() }));
    assert_eq!(app.at("/friend/failure/problem"), "serverTooOld");
    assert_eq!(Scripted::on(app.disk).seen().dials, 0);
}

#[test]
fn a_limit_on_codes_does_not_end_the_connection() {
    let app = Scripted::on(Scripted::seated().disk);
    app.greet(&[]);
    app.say(json!({ "type": "refused", "refusal": { "code": "tooFast", "seconds": 600 } }));
    assert_eq!(app.at("/table/detail/problem"), "tooFast");
    assert_eq!(app.seen().dials, 1);
    assert_eq!(app.at("/table/detail/stage"), "closed");
}
