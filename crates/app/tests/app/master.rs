use serde_json::json;

use crate::support::Running;

fn against_master(board: &str, first: &str) -> Running {
    let app = Running::new();
    app.set(json!({ "level": "master", "first": first }));
    app.send(json!({ "type": "playPepper", "board": board }));
    app
}

#[test]
fn master_wins_sprint_when_she_opens_and_has_her_own_tally() {
    let app = against_master("sprint", "pepper");
    app.play_out();
    let tally = &app.view()["statistics"][0];
    assert_eq!((&tally["level"], &tally["lost"]), (&json!("master"), &json!(1)));
}

#[test]
fn perfect_play_is_claimed_only_for_master_on_a_solved_board() {
    assert_eq!(against_master("sprint", "you").table()["detail"]["perfect"], true);
    assert_eq!(against_master("grand", "you").table()["detail"]["perfect"], false);
    assert_eq!(Running::new().table()["detail"]["perfect"], false);
}

/// The page's `level-master-about` names the same games.
#[test]
fn master_is_perfect_in_mangala_and_every_classic_setting_and_in_no_other_new_game() {
    let app = Running::new();
    let is_perfect = |choice| {
        app.send(json!({ "type": "playGame", "choice": choice }));
        app.table()["detail"]["perfect"] == true
    };
    app.set(json!({ "level": "master" }));
    for (seeds, empty) in [3, 4, 5].into_iter().flat_map(|seeds| [(seeds, false), (seeds, true)]) {
        assert!(is_perfect(json!({ "game": "classic", "seeds": seeds, "emptyCaptures": empty })));
    }
    for game in ["oware", "toguz", "mangala", "avalanche", "congkak"] {
        assert_eq!(is_perfect(json!({ "game": game, "deal": false })), game == "mangala", "{game}");
    }
}

#[test]
fn her_tables_are_built_on_the_players_turn_and_released_once_in_the_background() {
    let app = against_master("sprint", "you");
    assert_eq!(app.take_searches().len(), 1);
    app.ask("pause");
    app.ask("pause");
    assert_eq!(app.take_searches().len(), 1);
}
