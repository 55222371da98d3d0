use serde_json::{Value, json};

use crate::support::{Disk, Running};

fn ask(app: &Running, request: Value) {
    app.send(json!({ "type": "byMessage", "request": request }));
}

fn started() -> Running {
    let app = Running::new();
    let game = json!({ "game": "classic", "seeds": 4, "emptyCaptures": false });
    ask(&app, json!({ "kind": "start", "game": game }));
    app
}

fn detail(app: &Running) -> Value {
    app.table()["detail"].take()
}

fn link(app: &Running) -> String {
    detail(app)["link"]["address"].as_str().unwrap().to_owned()
}

fn send(app: &Running) -> String {
    ask(app, json!({ "kind": "sent" }));
    link(app)
}

fn open(app: &Running, link: &str) {
    app.send(json!({ "type": "openLink", "text": link }));
    app.run_searches();
}

fn awaited(app: &Running) -> Vec<Value> {
    app.view()["byMessage"].as_array().unwrap().iter().map(|row| row["awaits"].clone()).collect()
}

fn history(app: &Running) -> Value {
    let list = json!({ "kind": "list", "filter": {}, "from": null });
    app.send(json!({ "type": "history", "request": list }))["page"]["games"].take()
}

#[test]
fn two_devices_play_a_whole_game_and_each_keeps_it_once() {
    let mut apps = [started(), Running::new()];
    loop {
        apps[0].run_searches();
        while apps[0].table()["awaitsPerson"] == true {
            apps[0].sow(apps[0].board()["moves"][0]["pit"].as_u64().unwrap());
        }
        if detail(&apps[0])["link"].is_null() {
            break;
        }
        let turn = send(&apps[0]);
        open(&apps[1], &turn);
        open(&apps[1], &turn);
        let [mover, other] = apps;
        apps = [other.restart(), mover];
    }
    let [one, other] = apps.each_ref().map(|app| app.board()["stores"].take());
    assert_eq!((&one["s"], &one["n"]), (&other["n"], &other["s"]));
    assert_eq!(one["s"].as_u64().unwrap() + one["n"].as_u64().unwrap(), 48);
    for app in &apps {
        assert_eq!(history(app).as_array().unwrap().len(), 1);
        assert!(awaited(app).is_empty());
    }
}

#[test]
fn there_is_no_link_until_the_turn_is_whole() {
    let app = started();
    app.sow(3);
    assert_eq!(detail(&app)["link"], Value::Null);
    assert_eq!(awaited(&app), ["move"]);
    app.sow(6);
    assert_eq!(awaited(&app), ["sending"]);
    send(&app);
    assert_eq!(awaited(&app), ["reply"]);
    assert!(app.try_sow(1).is_err());
}

#[test]
fn a_move_can_be_undone_until_it_is_sent() {
    let app = started();
    app.sow(1);
    app.ask("undo");
    assert_eq!(app.table()["sowings"], 0);
    app.sow(2);
    let turn = send(&app);
    app.ask("undo");
    assert_eq!(app.table()["sowings"], 1);

    let friend = Running::new();
    open(&friend, &turn);
    friend.ask("undo");
    assert_eq!(
        (&friend.table()["sowings"], &friend.table()["canUndo"]),
        (&json!(1), &json!(false))
    );
}

#[test]
fn the_friends_turn_is_played_out_even_across_a_restart() {
    let app = started();
    app.sow(3);
    app.sow(6);
    let friend = Running::new();
    friend.send(json!({ "type": "openLink", "text": send(&app) }));
    assert_eq!(
        (&friend.table()["sowings"], &friend.table()["awaitsPerson"]),
        (&json!(0), &json!(false))
    );
    let friend = friend.restart();
    friend.run_searches();
    let sown = friend.updates().into_iter().filter(|update| update["steps"] != json!([]));
    assert_eq!(sown.count(), 2);
    assert_eq!(friend.table()["awaitsPerson"], true);
}

#[test]
fn a_device_that_has_kept_nothing_takes_up_the_game_from_its_last_link() {
    let (app, friend) = (started(), Running::new());
    app.sow(1);
    open(&friend, &send(&app));
    friend.sow(1);
    let (answer, fresh) = (send(&friend), Running::new());
    open(&app, &answer);
    open(&fresh, &answer);
    assert_eq!(fresh.board(), app.board());
}

#[test]
fn ones_own_link_and_an_old_one_change_nothing_and_say_so() {
    let (app, friend) = (started(), Running::new());
    app.sow(1);
    let first = send(&app);
    open(&app, &first);
    assert_eq!(detail(&app)["surprise"], "ownLink");
    assert_eq!(awaited(&app), ["reply"]);

    open(&friend, &first);
    friend.sow(1);
    open(&friend, &first);
    assert_eq!(
        (detail(&friend)["surprise"].take(), awaited(&friend)),
        (Value::Null, vec![json!("sending")])
    );
    send(&friend);
    open(&friend, &first);
    assert_eq!(detail(&friend)["surprise"], "oldLink");
    assert_eq!(friend.table()["sowings"], 2);
}

#[test]
fn a_link_with_other_moves_replaces_no_game() {
    let (app, friend) = (started(), Running::new());
    app.sow(1);
    open(&friend, &link(&app));
    app.ask("undo");
    app.sow(2);
    open(&friend, &link(&app));
    assert_eq!(detail(&friend)["surprise"], "otherMoves");
    assert_eq!(awaited(&friend), ["move", "move"]);
}

#[test]
fn the_other_player_opens_a_rematch() {
    let (app, friend) = (started(), Running::new());
    app.sow(1);
    app.ask("playAgain");
    open(&friend, &send(&app));
    assert_eq!(
        (&friend.table()["sowings"], &friend.table()["awaitsPerson"]),
        (&json!(0), &json!(true))
    );
}

#[test]
fn thirty_games_are_kept_and_the_longest_at_rest_goes_first() {
    let app = started();
    app.sow(1);
    let oldest = detail(&app)["key"].take();
    for _ in 0..30 {
        app.ask("playAgain");
        if app.table()["awaitsPerson"] == true {
            app.sow(1);
        }
    }
    let rows = app.view()["byMessage"].take();
    assert_eq!(rows.as_array().unwrap().len(), 30);
    assert!(rows.as_array().unwrap().iter().all(|row| row["key"] != oldest));
}

#[test]
fn removing_the_game_on_the_board_goes_back_to_classic() {
    let app = started();
    app.sow(1);
    ask(&app, json!({ "kind": "forget", "key": detail(&app)["key"] }));
    assert_eq!(app.table()["mode"], "classic");
    assert!(awaited(&app).is_empty());
}

#[test]
fn a_damaged_link_is_refused_and_the_board_stays() {
    let app = started();
    app.sow(1);
    let (whole, before) = (link(&app), app.table());
    for (text, code) in
        [(&whole[..whole.len() - 1], "damagedLink"), ("https://a.example", "notALink")]
    {
        let refusal = app.try_send(json!({ "type": "openLink", "text": text })).unwrap_err();
        assert_eq!(refusal.code(), code);
    }
    assert_eq!(app.table(), before);
}

#[test]
fn the_game_and_the_position_on_any_board_open_in_the_review() {
    let (app, friend) = (Running::at("rivals", "rivals", "3,3,3,3/3,3,3,3 0 0 s"), Running::new());
    assert_eq!(app.ask("listLinks")["game"], Value::Null);
    app.sow(2);
    let links = app.ask("listLinks");
    let shown = |what: &str| {
        friend.send(json!({ "type": "openLink", "text": links[what]["address"] }));
        assert_eq!(friend.table()["layout"], "sprint");
        (detail(&friend)["length"].take(), detail(&friend)["activity"]["kind"].take())
    };
    assert_eq!(shown("game"), (json!(1), json!("replay")));
    assert_eq!(friend.ask("listLinks")["game"], links["game"]);
    assert_eq!(shown("position"), (json!(0), json!("explore")));
    assert_eq!(friend.board()["stores"], app.board()["stores"]);
}

#[test]
fn links_of_version_1_open() {
    for line in include_str!("../fixtures/links-1.txt").lines() {
        let [mode, sowings, link] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let app = Running::new();
        app.send(json!({ "type": "openLink", "text": link }));
        assert_eq!(app.table()["mode"], mode);
        if mode == "byMessage" {
            app.run_searches();
        }
        let length =
            if mode == "review" { &detail(&app)["length"] } else { &app.table()["sowings"] };
        assert_eq!(length.to_string(), sowings);
    }
}

#[test]
fn stored_games_open_and_a_damaged_one_costs_no_other() {
    let mut save: Value =
        serde_json::from_str(include_str!("../fixtures/save-3-by-message.json")).unwrap();
    let app = Running::on(&Disk::with_save(&save));
    app.run_searches();
    assert_eq!((awaited(&app), app.notices()), (vec![json!("move"), json!("reply")], vec![]));

    save["byMessage"]["games"][0]["arriving"] = json!([3, 3]);
    let app = Running::on(&Disk::with_save(&save));
    assert_eq!(awaited(&app), ["reply"]);
    assert_eq!(app.view()["notices"], json!([{ "kind": "setAside", "parts": ["byMessage"] }]));
}
