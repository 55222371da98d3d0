use mancala_rules::{Rules, Side, Variant, VariantRecord};

use crate::{SPRINT, read, refused, refused_as_kalah};

const SPRINT_START: &str = "3,3,3,3/3,3,3,3 0 0 s";
const CLASSIC_START: &str = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 s";

#[track_caller]
fn sets_up(header: &str, rules: Rules, start: &str) {
    let record = read(&format!("{header}\n1. 1 2"));
    let game = record.game();
    assert_eq!((game.rules(), &*game.start().to_string()), (rules, start), "{header}");
    assert_eq!(read(&record.to_string()), record);
}

#[test]
fn rules_are_read_wherever_they_are_named() {
    assert_eq!(read(include_str!("cases/rules-line.mancala")).game().rules(), Rules::Rivals);
    for header in [
        "[Variant \"Rivals\"]",
        "[Rule Set \"rivals\"]",
        "[South \"Ada\"]\nRules = rivals",
        "**Rules:** Rivals",
        "Ada v Bo (Rivals)\nRules: rivals",
    ] {
        sets_up(header, Rules::Rivals, CLASSIC_START);
    }
    sets_up("Rules: Classic, empty captures too", Rules::KalahEmpty, CLASSIC_START);
    sets_up("[Rules \"kalah-empty\"] [Variant \"Kalah\"]", Rules::KalahEmpty, CLASSIC_START);
}

#[test]
fn words_that_name_no_rules_are_passed_over() {
    for header in [
        "Sprint 3",
        "First, a warm-up",
        "Start: after lunch",
        "{Grand game} {empty pits} {old rivals}",
        "[Event \"Grand Match\"]",
        "[Event \"Old rivals match\"]",
        "[Game \"Friendly\"] [First \"Ada\"] [Board \"wooden\"] [Seeds \"glass\"]",
        "[Variation \"Long opening\"] [Captures \"3\"] [HouseRules \"no undo\"]",
        "[Pits \"12\"] [Seeds \"48\"] [EmptyCapture \"no\"]",
        "[Rules \"kalah\"] [Variant \"Long opening\"] [RuleSet \"club\"]",
        "[Board \"Kalaha\"] [Variant \"Kalaha\"]",
        "[Rules \"kalah\"] [Board \"Grand\"]",
        "Rules: no undo\n[Rules \"kalah\"]",
        "Rules: Classic\n[Rules \"kalah\"]",
        "Old rivals meet again\n[Rules \"kalah\"]",
        "Bao vs Minh",
        "Grand final, won by 6 seeds",
        "Start: 14:30",
        "[Variant \"Standard\"] [Game \"3\"] [Board \"2\"] [SetUp \"1\"] [North \"Bao\"]",
        "[Game \"Final\"] [Rules \"kalah\"]",
        "Oware club\n[Rules \"kalah\"]",
    ] {
        sets_up(header, Rules::Kalah, CLASSIC_START);
    }
}

#[test]
fn another_game_is_refused_by_its_line() {
    refused(include_str!("cases/variant-tag.mancala"), "line 1, at `Bao`: the rules must be");
    refused("Club night\nVariant: Hoyito\n1. 1", "line 2, at `Hoyito`: the rules must be");
    refused("[South \"A\"]\n[Game \"Bao\"]\n1. 1", "line 2, at `Bao`: the rules must be");
    refused("Oware at the club\n1. 1", "line 1, at `Oware at the club`: the rules must be");
    refused("[Rules \"kalah\"]\n[Variant \"rivals\"]", "line 2, at `rivals`: this was already");
}

#[test]
fn a_variant_outside_the_kalah_family_is_never_read_as_kalah() {
    for name in Variant::ALL.iter().filter(|variant| variant.kalah().is_none()) {
        for header in [
            format!("[Rules \"{name}\"]"),
            format!("[Variant \"{name}\"]"),
            format!("[Variant \"{name}\"] [Rules \"kalah\"]"),
            format!("[Game \"{name}\"]"),
            format!("Rules: {name}"),
            format!("{name}"),
        ] {
            let text = format!("{header}\n1. 1");
            refused_as_kalah(&text, &format!("line 1, at `{name}`: the rules must be"));
            let read = text.parse::<VariantRecord>().ok();
            assert!(read.is_none_or(|record| record.game().variant() == *name), "{text}");
        }
    }
}

#[test]
fn prose_that_names_rules_is_refused_rather_than_obeyed() {
    for title in ["Ada v Bo (Rivals)", "Rules rivals", "Rivals: Sprint", "Kalah-empty", "Game: Bao"]
    {
        refused(&format!("Club\n{title}\n1. 1"), &format!("line 2, at `{title}`: the rules must"));
    }
    refused("[Game \"Rivals\"]\n1. 1", "line 1, at `Rivals`: the rules must be");
    refused("[Event \"Oware\"]\n1. 1", "line 1, at `Oware`: the rules must be");
    refused("{Rules: rivals}\n1. 1", "line 1, at `Rules: rivals`: the rules must be");
    refused("Kalah(6,6)\n1. 1", "line 1, at `Kalah(6,6)`: a position is written");
}

#[test]
fn the_start_is_read_wherever_it_is_given() {
    assert_eq!(read(include_str!("cases/fen-tag.mancala")), read(SPRINT));
    for header in [
        "[SetUp \"1\"] [Position \"3,3,3,3/3,3,3,3 0 0 s\"]",
        "Start: 3,3,3,3/3,3,3,3 0 0 s",
        "[Pits \"4\"] [Seeds \"3\"]",
        "[Variant \"Kalah(4,3)\"]",
        "Rules: Classic, 4 pits, three seeds",
    ] {
        sets_up(header, Rules::Kalah, SPRINT_START);
    }
    sets_up("[Board \"Sprint\"]", Rules::Rivals, SPRINT_START);
    sets_up(&format!("[Board Sprint] [Start \"{SPRINT_START}\"]"), Rules::Rivals, SPRINT_START);
    sets_up("Rules: Rivals, Sprint", Rules::Rivals, SPRINT_START);
    sets_up("First: North", Rules::Kalah, "4,4,4,4,4,4/4,4,4,4,4,4 0 0 n");
}

#[test]
fn a_position_in_another_form_is_told_how_to_be_written() {
    for text in [
        include_str!("cases/fourteen-numbers.mancala"),
        "[4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]",
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
        "4 4 0 5 5 5 1 4 4 4 4 4 4 0\n1. 1 2",
        "Board 4 4 0 5 5 5 1 4 4 4 4 4 4 0\n1. 1 2",
        "From 3,3,3,3/3,3,3,3 0 0 s\n1. 1 2",
    ] {
        let message = text.parse::<VariantRecord>().expect_err(text).to_string();
        assert!(message.starts_with("line 1, at"), "{message}");
        assert!(message.contains("4,4,0,5,5,5/4,4,4,4,4,4 1 0 s"), "{message}");
    }
}

#[test]
fn a_title_may_give_the_players_and_the_date() {
    let record = read("South: Ada\nNorth: Bo\nDate: 2026-12-25\n\n1. 36");
    assert_eq!((record.name(Side::North), record.tag("Date")), (Some("Bo"), Some("2026-12-25")));
}
