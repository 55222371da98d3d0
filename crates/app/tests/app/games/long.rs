//! A game of more than a thousand moves.

use std::{thread, time::Duration};

use mancala_rules::{Setup, Side, Variant, VariantGame};
use serde_json::json;

use super::{last_pit, resumed, review::written, sending::open_link, two_players};
use crate::{
    history::listed,
    review::{ask, detail, go},
    support::Running,
};

const MOVES: usize = 1000;

/// Oware in which nothing is taken, so that every position so far might still come back.
fn long_game() -> VariantGame {
    fn extend(game: &mut VariantGame) -> bool {
        let length = game.moves().len();
        let quiet = game.legal_moves().filter(|made| made.captured == 0 && made.end.is_none());
        length == MOVES
            || Vec::from_iter(quiet).into_iter().any(|made| {
                game.truncate(length);
                game.play(made.pit).is_ok() && extend(game)
            })
    }
    let mut game = VariantGame::new(Setup::usual(Variant::Oware, Side::South));
    assert!(extend(&mut game));
    game
}

#[test]
fn it_is_saved_undone_finished_kept_and_sent() {
    let app = resumed("twoPlayers", two_players(json!(long_game())));
    let board = app.board();
    app.sow(last_pit(&app));
    let app = app.restart();
    assert_eq!(app.table()["sowings"], MOVES + 1);
    assert!(app.update().to_string().len() < 4000, "an update does not hold the game");
    app.ask("undo");
    assert_eq!(app.board(), board);

    app.play_out();
    let (end, length) = (app.board(), app.table()["sowings"].as_u64().unwrap() as usize);
    let (link, friend) = (app.ask("listLinks")["game"].take(), Running::new());
    assert!(link["address"].as_str().unwrap().len() < length + 100);
    open_link(&friend, &link);
    go(&friend, length);
    assert_eq!(friend.board(), end);

    ask(&app, json!({ "kind": "kept", "key": listed(&app, json!({}))[0]["key"] }));
    ask(&friend, json!({ "kind": "record", "bytes": written(&app).as_bytes() }));
    go(&friend, length);
    assert_eq!(friend.restart().board(), end);
}

#[test]
fn it_goes_on_by_message() {
    let game = json!({
        "id": 1, "key": 1, "contest": super::contest(json!(long_game())),
        "arriving": [], "shared": MOVES, "movedAt": 0,
    });
    let (app, friend) = (resumed("byMessage", json!({ "games": [game] })), Running::new());
    app.sow(last_pit(&app));
    open_link(&friend, &app.table()["detail"]["link"]);
    friend.run_searches();
    assert_eq!(friend.table()["sowings"], MOVES + 1);
    assert_eq!(friend.board()["rows"]["s"], app.board()["rows"]["n"]);
}

#[test]
fn its_review_soon_has_a_verdict_on_every_move_and_can_be_stepped_through_meanwhile() {
    let (app, friend) = (resumed("twoPlayers", two_players(json!(long_game()))), Running::new());
    open_link(&friend, &app.ask("listLinks")["game"]);
    let search = thread::spawn(friend.take_searches().pop().unwrap());
    while !search.is_finished() && detail(&friend)["review"].is_null() {
        thread::sleep(Duration::from_millis(20));
    }
    go(&friend, MOVES);
    friend.ask("pause");
    search.join().unwrap();
    assert_eq!(detail(&friend)["review"]["moves"].as_array().unwrap().len(), MOVES);
    assert_eq!(friend.board(), app.board());
}
