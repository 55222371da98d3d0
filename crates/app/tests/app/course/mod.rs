//! The course: each solution proved by the solver, held to its lesson, and played through the app.

mod claims;

use std::collections::BTreeMap;

use mancala_engine::{Goal, Level, Limit, Player, Solver, Stop};
use mancala_rules::{Board, Move, Outcome, Position, Rules, Setup, Side, Variant, VariantGame};
use serde_json::json;

use crate::support::Running;
use claims::{LESSONS, fits};

const COURSE: &str = include_str!("../../../src/modes/practice/course.txt");
const POSITIONS_A_LESSON: usize = 3;

fn lines() -> impl Iterator<Item = [&'static str; 4]> {
    COURSE.lines().map(|line| Vec::from_iter(line.split('|')).try_into().unwrap())
}

/// North's best move, or South's if it wins and every other is a fault: it spoils the win, or gives
/// up six of the lead.
fn right_move(solver: &mut Solver, rules: Rules, position: &Position) -> Option<Move> {
    let values = solver.pits(rules, position, Goal::Margin, &Limit::default())?;
    let value = |made: &Move| values[made.pit.index()].unwrap();
    let moves = Vec::from_iter(Variant::from(rules).legal_moves(position));
    let best = *moves.iter().max_by_key(|made| value(made))?;
    let is_fault = |other: &Move| {
        value(other).outcome < Outcome::Win
            || value(other).margin.map(|it| it + 6) <= value(&best).margin && !rules.is_race()
    };
    let is_clear =
        value(&best).outcome == Outcome::Win && moves.iter().all(|it| *it == best || is_fault(it));
    (best.side == Side::North || is_clear).then_some(best)
}

#[test]
fn every_solution_is_the_only_good_one_and_an_example_of_its_lesson() {
    let solver = &mut Solver::new(32);
    for [lesson, rules, start, pits] in lines() {
        let rules: Rules = rules.parse().unwrap();
        let start = Position::parse(start, rules).unwrap();
        let mut line: Vec<Move> = Vec::new();
        for pit in pits.chars() {
            let made =
                right_move(solver, rules, line.last().map_or(&start, |it| &it.position)).unwrap();
            assert_eq!(made.pit.to_string(), pit.to_string(), "{start}");
            line.push(made);
        }
        assert!(
            start.legal_pits().count() > 1 && fits(lesson, rules.into(), &start, &line),
            "{start}"
        );
    }
    let taught = Vec::from_iter(lines().map(|[lesson, ..]| lesson));
    assert_eq!(taught, LESSONS.map(|lesson| [lesson; POSITIONS_A_LESSON]).concat());
}

#[test]
fn the_whole_course_is_played_through_and_then_every_lesson_is_learned() {
    let app = Running::new();
    let ask = |request| app.try_send(json!({ "type": "practice", "request": request }));
    ask(json!({ "kind": "lesson", "lesson": "count" })).unwrap();
    for (index, [lesson, .., pits]) in lines().enumerate() {
        assert_eq!(app.table()["detail"]["source"]["lesson"], lesson);
        while app.table()["detail"]["status"]["kind"] == "solving" {
            let sown = app.table()["sowings"].as_u64().unwrap() as usize;
            app.sow(pits[sown..=sown].parse().unwrap());
            app.run_searches();
        }
        assert_eq!(app.table()["detail"]["status"]["kind"], "solved");
        assert_eq!(ask(json!({ "kind": "next" })).is_ok(), index + 1 < lines().count());
    }
    let course = ask(json!({ "kind": "progress" })).unwrap()["progress"]["course"].take();
    assert_eq!(course, json!(LESSONS.map(|lesson| json!({ "lesson": lesson, "learned": true }))));
}

/// Writes the course afresh from games of weak players: for each lesson, its examples with the fewest
/// seeds in play that offer a real choice, the emptiest first.
#[test]
#[ignore = "it makes course.txt, and takes some seconds"]
fn find_the_positions() {
    let mut found: BTreeMap<&str, Vec<(u8, String)>> = BTreeMap::new();
    for (rules, games) in [(Rules::Kalah, 12000), (Rules::Rivals, 6000)] {
        let (variant, solver) = (Variant::from(rules), &mut Solver::new(256));
        for seed in 0..games {
            let mut game =
                VariantGame::new(Setup::new(rules, Board::Kalaha.start(Side::South)).unwrap());
            while let Some(choice) =
                Player::Level(Level::Gentle).choose(&game, seed, &Stop::default())
            {
                game.play(choice.pit).unwrap();
            }
            // One example of a lesson from each game, or its three would be alike.
            let mut used = Vec::new();
            for position in (0..game.moves().len()).rev().map(|moves| game.position_after(moves)) {
                let start = if position.turn() == Some(Side::South) {
                    *position
                } else {
                    position.mirrored()
                };
                let is_open = start.store(Side::South).max(start.store(Side::North)) < 25;
                if !is_open || start.seeds_in_play() > 28 || start.legal_pits().count() < 2 {
                    continue;
                }
                let mut line: Vec<Move> = Vec::new();
                while line.len() < 8
                    && let Some(made) =
                        right_move(solver, rules, line.last().map_or(&start, |it| &it.position))
                {
                    line.push(made);
                    let has_choice = |it: &&str| {
                        start.legal_pits().count() > 2 || ["stayAlive", "hoard"].contains(it)
                    };
                    let wants_more = |it: &&str| {
                        !used.contains(it) && found.get(it).is_none_or(|all| all.len() < 12)
                    };
                    let mut wanted =
                        LESSONS.into_iter().rev().filter(has_choice).filter(wants_more);
                    if let Some(lesson) = wanted.find(|it| fits(it, variant, &start, &line)) {
                        let pits = String::from_iter(line.iter().map(|made| made.pit.to_string()));
                        let text = format!("{lesson}|{rules}|{start}|{pits}\n");
                        found.entry(lesson).or_default().push((start.seeds_in_play(), text));
                        used.push(lesson);
                        break;
                    }
                    if made.end.is_some() {
                        break;
                    }
                }
            }
        }
    }
    let mut course = String::new();
    for lesson in LESSONS {
        let mut all = found.remove(lesson).unwrap_or_default();
        all.sort();
        all.dedup();
        assert!(all.len() >= POSITIONS_A_LESSON, "too few of {lesson}: {all:?}");
        // Answers differ where they can, or a player would learn the pit.
        let mut answers = Vec::new();
        let answer = |text: &str| text.rsplit('|').next().unwrap()[..1].to_owned();
        for _ in 0..POSITIONS_A_LESSON {
            let fresh = all.iter().position(|(_, text)| !answers.contains(&answer(text)));
            let (_, text) = all.remove(fresh.unwrap_or(0));
            answers.push(answer(&text));
            course.push_str(&text);
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/modes/practice/course.txt"), course)
        .unwrap();
}
