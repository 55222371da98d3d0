use mancala_rules::{Record, Rules, VariantRecord};

use crate::{CLEAN, pits, read};

#[test]
fn every_way_of_saving_reads_the_same() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let marked = format!("\u{feff}{CLEAN}");
    let curly = CLEAN.replace(" \"", " “").replace('"', "”");
    let windows_1252 = curly.chars().map(|c| match c {
        '“' => 0x93,
        '”' => 0x94,
        _ => c as u8,
    });
    let files = [
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace('\n', " ").into_bytes(),
        CLEAN.replace('\n', "\n\t  ").into_bytes(),
        CLEAN.replace('\n', "\n> ").into_bytes(),
        CLEAN.replace(' ', "\u{a0}").into_bytes(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        windows_1252.collect(),
        curly.into_bytes(),
        format!("Game 3 (club night)\n2026-12-25\n\n{CLEAN}").into_bytes(),
        format!("[Club night] round 2\n{CLEAN}").into_bytes(),
        format!("```text\n{CLEAN}```\n").into_bytes(),
    ];
    for file in files {
        let text = String::from_utf8_lossy(&file);
        assert_eq!(Record::read(&file), CLEAN.parse(), "{text}");
        assert_eq!(VariantRecord::read_all(&file), CLEAN.parse().map(|it| vec![it]), "{text}");
    }
}

#[test]
fn letter_case_does_not_matter() {
    let clean: Record = CLEAN.parse().unwrap();
    for text in [CLEAN.to_uppercase(), CLEAN.to_lowercase()] {
        assert_eq!(read(&text).game(), clean.game());
    }
}

#[test]
fn every_way_of_typing_the_turns_reads_the_same() {
    for text in [
        "36 21 4",
        "1.36 21 2.4",
        "1. 36-21 2. 4",
        "36 – 21 — 4",
        "36,21,4",
        "36; 21; 4",
        "3 6 2 1 4",
        "1. 3 6, 2 1\n2. 4\n",
        "1) 36 21\n2) 4",
        "1. 36 2. 21 3. 4",
        "1. 36! {best} 1... 21?! 2. 4 *",
        "1. 36 21 2. 4 1-0",
        "1. 36 21 2. 4 1/2-1/2",
        "36 21 4.",
        "３６　２１　４",
        "١. ٣٦، ٢١ ۲. ۴",
        "\u{2068}36 21\u{2069} \u{202a}4\u{202c}\u{61c}",
        "My best game\n36 21 4",
        "Game 2 of 3\n1. 36 21 2. 4",
        "[Start \"4,4,4,4,4,4/4,4,4,4,4,4 0 0 n\"] 12. 36 21 13. 4",
    ] {
        assert_eq!(pits(&read(text)), "36214", "{text}");
    }
}

#[test]
fn a_last_turn_number_with_no_move_is_not_a_pit() {
    assert_eq!(pits(&read("1. 36 21 2.")), "3621");
}

#[test]
fn the_rules_are_known_by_the_names_that_players_see() {
    for (tag, rules) in [
        ("[Rules \"Classic\"]", Rules::Kalah),
        ("[ RULES 'Kalah–Empty' ]", Rules::KalahEmpty),
        ("[rule: rivals]", Rules::Rivals),
    ] {
        assert_eq!(read(tag).game().rules(), rules);
    }
}
