//! A saved seed must replay its game, so the players answer for ever as the first release did.
//! The files hold that release's own answers.

use serde_json::json;

use crate::{ask_all, run_json};

/// A hint proves what it can in a fixed number of nodes. In these positions that is more than the
/// release could: that Sharp's own pit wins too, and that the game is a tie.
const HINTS_THAT_PROVE_MORE: [(&str, &str); 2] = [
    ("15,1,0,9,1,7,0/0,0,0,12,0,2,7 31 13 s", "1 capture win"),
    ("1,3,4,10,4,3/1,6,2,0,1,0 3 4 s", "6 strongest tie"),
];

fn rows<const N: usize>(text: &str) -> impl Iterator<Item = [&str; N]> {
    text.lines().skip(1).map(|line| Vec::from_iter(line.split('|')).try_into().unwrap())
}

#[test]
fn the_levels_and_the_hint_answer_as_released() {
    let (mut requests, mut expected) = (Vec::new(), Vec::new());
    for [rules, position, seed, levels @ .., hint] in
        rows::<7>(include_str!("../cases/released-choices.txt"))
    {
        let seed: u64 = seed.parse().unwrap();
        for level in ["gentle", "steady", "sharp"] {
            requests.push(json!({
                "op": "choose", "rules": rules, "position": position, "level": level, "seed": seed,
            }));
        }
        requests.push(json!({"op": "hint", "rules": rules, "position": position}));
        let better = HINTS_THAT_PROVE_MORE.iter().find(|(known, _)| *known == position);
        expected.extend(levels.into_iter().chain([better.map_or(hint, |&(_, hint)| hint)]));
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
