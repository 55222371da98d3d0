//! A saved seed must replay its game, so the players answer for ever as the first release did.
//! The files hold that release's own answers.

use serde_json::json;

use crate::{ask_all, run_json};

fn rows<const N: usize>(text: &str) -> impl Iterator<Item = [&str; N]> {
    text.lines().skip(1).map(|line| Vec::from_iter(line.split('|')).try_into().unwrap())
}

#[test]
fn the_levels_and_the_hint_answer_as_released() {
    let (mut requests, mut expected) = (Vec::new(), Vec::new());
    for [rules, position, seed, answers @ ..] in
        rows::<7>(include_str!("../cases/released-choices.txt"))
    {
        let seed: u64 = seed.parse().unwrap();
        for level in ["gentle", "steady", "sharp"] {
            requests.push(json!({
                "op": "choose", "rules": rules, "position": position, "level": level, "seed": seed,
            }));
        }
        requests.push(json!({"op": "hint", "rules": rules, "position": position}));
        expected.extend(answers);
    }
    assert!(!requests.is_empty());
    for ((reply, request), expected) in ask_all(requests.clone()).iter().zip(requests).zip(expected)
    {
        let fields =
            ["pit", "depth", "reason", "proved"].iter().filter_map(|field| reply.get(field));
        let answer = Vec::from_iter(fields.map(|value| value.to_string().replace('"', "")));
        assert_eq!(answer.join(" "), expected, "{request}");
    }
}

#[test]
fn the_bosses_and_the_scripted_players_play_their_matches_as_released() {
    let matches = Vec::from_iter(rows(include_str!("../cases/released-matches.txt")));
    assert!(!matches.is_empty());
    for [player, rival, wins, fullest] in matches {
        let report = run_json(&["arena", player, rival, "--games", "30"]);
        let share = report["habits"]["rival"]["fullest"].as_f64().unwrap();
        assert_eq!([report["wins"].to_string(), format!("{share:.5}")], [wins, fullest], "{rival}");
    }
}
