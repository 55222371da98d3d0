use mancala_rules::{
    MAX_RECORD_BYTES, MAX_RECORD_FILE_BYTES, Move, Record, RecordFault, RecordFormat, Setup, Side,
    Variant, VariantGame, VariantRecord,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    CLEAN,
    variant_support::{games, pits, read, read_all, refused},
};

const VERSION_2: &str = include_str!("version-2.mancala");

/// Checks every format that holds the game.
#[track_caller]
fn reads_back(record: &VariantRecord) {
    for text in RecordFormat::ALL.iter().filter_map(|&format| record.to_text(format)) {
        let again = read(&text);
        assert_eq!(again.game(), record.game(), "{text}");
        assert_eq!(again.outcome(Side::South), record.outcome(Side::South), "{text}");
        assert_eq!(again.name(Side::North), record.name(Side::North), "{text}");
    }
}

#[test]
fn a_version_2_record_opens_and_is_written_back_unchanged() {
    assert_eq!(games(VERSION_2), ["toguz 91785772"]);
    assert_eq!(read(VERSION_2).to_string(), VERSION_2.replace("\r\n", "\n"));
    refused("[Version 3] 1. 3", "line 1, at `3`: this record's version needs a newer");
}

#[test]
fn a_reader_of_version_1_reads_kalah_and_says_that_the_rest_needs_a_newer_program() {
    assert_eq!(read(CLEAN).to_string(), CLEAN.replace("\r\n", "\n"));
    assert_eq!(VERSION_2.parse::<Record>().unwrap_err().cause, RecordFault::NewerVersion);
    for &variant in Variant::ALL {
        let game = VariantGame::new(Setup::usual(variant, Side::South));
        let refusal = VariantRecord::new(game).to_string().parse::<Record>().err();
        let expected = variant.kalah().is_none().then_some(RecordFault::NewerVersion);
        assert_eq!(refusal.map(|error| error.cause), expected);
    }
}

#[test]
fn a_game_is_named_by_a_tag_and_starts_as_usual() {
    for &variant in Variant::ALL.iter().filter(|variant| variant.kalah().is_none()) {
        for header in ["[Rules NAME]", "[Variant \"NAME\"]", "Rules: NAME"] {
            let record = read(&format!("{}\n1. 2", header.replace("NAME", variant.name())));
            assert_eq!(*record.game().setup(), Setup::usual(variant, Side::South));
        }
        refused(&format!("[Rules kalah] [Variant {variant}]"), "line 1, at");
    }
}

#[test]
fn whole_games_of_every_variant_read_back_in_every_format() {
    for line in include_str!("../cases/family/games.jsonl").lines() {
        let record = VariantRecord::new(serde_json::from_str(line).unwrap());
        reads_back(&record.with_name(Side::North, "Zoë \"Z\""));
    }
}

#[test]
fn one_file_may_mix_the_formats() {
    let file =
        format!("{CLEAN}\n[South A]\n1. E c\n\n[White B]\n1. 76\n\n{VERSION_2}\n[South C]\n1. 3");
    assert_eq!(games(&file), ["kalah 36214", "oware 53", "toguz 7", "toguz 91785772", "kalah 3"]);
}

/// A game that goes on while it can without a capture, found by backtracking.
fn long_game(variant: Variant, length: usize) -> VariantGame {
    fn extend(game: &mut VariantGame, length: usize) -> bool {
        let made = game.moves().len();
        let mut moves: Vec<Move> = game.legal_moves().filter(|it| it.end.is_none()).collect();
        moves.sort_by_key(|it| (it.captured, (it.pit.index() * 7 + made * made / 3) % 11));
        made == length
            || moves.iter().any(|next| {
                game.truncate(made);
                game.play(next.pit).is_ok() && extend(game, length)
            })
    }
    let mut game = VariantGame::new(Setup::usual(variant, Side::South));
    assert!(extend(&mut game, length));
    game
}

#[test]
fn a_game_of_a_thousand_moves_reads_back() {
    reads_back(&VariantRecord::new(long_game(Variant::Oware, 1000)));
    reads_back(&VariantRecord::new(long_game(Variant::Toguz, 1000)));
}

#[test]
fn five_thousand_games_are_read_from_a_file_of_over_a_megabyte() {
    let game = include_str!("cases/two-games.pgn").rsplit_once("[Event").unwrap().1;
    let file = format!("[Event{game}\n").repeat(5000);
    let records = read_all(&file);
    assert!(file.len() > MAX_RECORD_BYTES);
    assert_eq!((records.len(), pits(records[4999].game()).len()), (5000, 24));
}

#[test]
fn a_file_and_each_game_of_it_have_a_limit() {
    let long = format!("1. 3\n\n[South A] {{{}}} 1. 4", "a".repeat(MAX_RECORD_BYTES));
    refused(&long, "line 3, at `[South A] {aaa");
    let cause = |bytes: &[u8]| VariantRecord::read_all(bytes).unwrap_err().cause;
    assert_eq!(cause(long.as_bytes()), RecordFault::TooLarge);
    assert_eq!(cause(&vec![b' '; MAX_RECORD_FILE_BYTES + 1]), RecordFault::FileTooLarge);
}

#[test]
fn a_game_may_have_twenty_thousand_moves() {
    let start = Variant::Oware.parse("8,8,8,8,8,8,8,8/8,8,8,8,8,8,8,7 0 0 s").unwrap();
    let mut game = VariantGame::new(Setup::new(Variant::Oware, start).unwrap());
    // Backtracks to a game with no capture. Recursion would be too deep.
    let mut untried = 0;
    while game.moves().len() <= 20_000 {
        let is_quiet = |made: &Move| made.captured == 0 && made.end.is_none();
        let next = game.legal_moves().find(|made| made.pit.index() >= untried && is_quiet(made));
        if let Some(made) = next {
            game.play(made.pit).unwrap();
            untried = 0;
        } else {
            untried = game.moves().last().unwrap().pit.index() + 1;
            game.truncate(game.moves().len() - 1);
        }
    }
    let error = VariantRecord::new(game).to_string().parse::<VariantRecord>().unwrap_err();
    assert_eq!((error.sowing, error.cause), (Some(20_001), RecordFault::TooManyMoves));
}

#[test]
fn other_programs_files_read_the_same_however_an_editor_saved_them() {
    for file in [include_str!("cases/two-games.ogn"), include_str!("cases/two-games.pgn")] {
        let file = file.replace("\r\n", "\n");
        let windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(VariantRecord::read_all(&utf_16), Ok(read_all(&file)));
        for saved in [
            windows,
            file.replace('\n', "\r"),
            file.replace('\n', " \t\n  "),
            file.replace("\n\n", "\n"),
            file.replace("\n\n[", "\n\u{feff}["),
            file.replace(". ", "."),
            file.replace("{zero}", "{ Zero }").replace('X', "x"),
        ] {
            assert_eq!(read_all(&saved), read_all(&file), "{saved}");
        }
        let shouted = file.replace("[Variant", "[VARIANT").replace("[White", "[WHITE");
        assert_eq!(read_all(&shouted), read_all(&file));
    }
}

fn fragments() -> impl Strategy<Value = String> {
    let parts = "1|7|32|76|98|(10)|X|E|c|A|+2|.|1.|2.| | | |\n|\n\n|-|{a}|{zero}|(|)|;|1-0|½-½|25-18|\
                 resigns|[White A]|[South ?]|[Result 0-1]|[Result 24-24]|[Rules oware]|[Rules toguz]|\
                 [Variant congkak]|[Event Oware]|[Pits 4]|[FEN 1-0-0-0-0-1-1-0-0-0-0-0-24-21-N]|1,x,2/2,1,1 0 0 n";
    vec(select(parts.split('|').collect::<Vec<_>>()), 0..8).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_read_can_be_written_in_any_format_and_read_again(text in fragments()) {
        for record in VariantRecord::read_all(text.as_bytes()).unwrap_or_default() {
            prop_assert_eq!(&read(&record.to_string()), &record);
            reads_back(&record);
        }
    }
}
