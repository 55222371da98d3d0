//! Quick match and ratings in the games beyond Rivals.

use serde_json::{Value, json};

use crate::{other_versions::server_behind, support::*};

fn ranked(device: &Device) -> Vec<Value> {
    let ratings = device.at("/online/ratings");
    ratings.as_array().unwrap().iter().map(|rating| rating["rules"].clone()).collect()
}

#[test]
fn a_quick_match_of_toguz_is_played_from_the_ninth_pit_and_rated_apart() {
    let server = Server::start();
    let [ada, bo] = ["Ada", "Boris"].map(|name| Device::signed_up(&server, name));
    assert_eq!(ranked(&ada), ["oware", "toguz", "mangala"]);
    let search = json!({ "kind": "searchFor", "rules": "toguz" });
    ada.ask(search.clone());
    assert_eq!(ada.at("/online/search/rules"), "toguz");
    bo.ask(json!({ "kind": "search", "board": "sprint" }));
    assert_eq!(bo.at("/online/search/otherGames"), json!(["toguz"]));
    bo.ask(search);
    for player in [&ada, &bo] {
        player.wait("/online/game/game/terms/variant", "toguz");
        player.wait("/online/search", Value::Null);
        assert_eq!(player.at("/online/news"), Value::Null);
    }

    let mut players = if ada.game()["first"] == "s" { [ada, bo] } else { [bo, ada] };
    players[0].sow(9);
    players[1].wait("/online/game/game/pits", json!([9]));
    players[1].restart();
    players[1].sow(9);
    players[0].wait("/online/game/game/pits", json!([9, 9]));
    let [mut first, second] = players;
    second.ask(second.about_game("resign"));
    first.wait("/online/game/game/result/rewards/rating", 100);
    assert_eq!(first.game()["you"]["player"]["rating"], 1600);
    assert_eq!(first.at("/online/account/profile/player/rating"), 1500);

    let profile = second.ask(json!({ "kind": "profile", "player": first.id() }));
    assert_eq!(profile["ratings"], first.at("/online/ratings"));
    let listed = first.ask(json!({ "kind": "leaderboardOf", "rules": "toguz" }));
    assert_eq!(listed["leaderboard"], json!({ "top": [], "you": null }));
    assert_eq!(first.history().len(), 1);
    first.restart();
    assert_eq!(first.at("/online/ratings/1/rating"), 1600);
}

#[test]
fn a_server_of_version_1_ranks_no_other_game_and_its_search_is_still_shown() {
    let server = server_behind(|message| match message.get("request") {
        Some(request) => vec![json!({ "id": message["id"], "request": request })],
        None => vec![message],
    });
    let ada = Device::signed_up(&server, "Ada");
    assert_eq!(ranked(&ada), [] as [Value; 0]);
    assert_eq!(ada.refusal(json!({ "kind": "searchFor", "rules": "oware" })), "malformed");
    ada.ask(json!({ "kind": "search", "board": "sprint" }));
    let search = ada.at("/online/search");
    assert_eq!((&search["rules"], &search["board"]), (&json!("rivals"), &json!("sprint")));
}
