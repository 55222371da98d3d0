//! The adapters of `released` say what the variants say, in the first release's forms.

use mancala_rules::{
    Board, Game, InvalidPosition, NotationError, Pit, Position, Rules, Setup, Side, Variant,
    VariantGame, released::infer_setup,
};
use serde_json::{Value, json};

/// A whole game on each board under each of the rules, by a fixed choice of pits.
fn games() -> impl Iterator<Item = Game> {
    let pairs = Rules::ALL.into_iter().flat_map(|rules| Board::ALL.map(|board| (rules, board)));
    pairs.map(|(rules, board)| {
        let mut game = Game::new(rules, board.start(Side::North));
        while game.position().turn().is_some() {
            let legal: Vec<Pit> = game.position().legal_pits().collect();
            game.play(legal[game.sowings().len() % legal.len()]).unwrap();
        }
        game
    })
}

#[test]
fn a_step_is_its_motion_in_the_released_form() {
    for game in games() {
        for (index, sowing) in game.sowings().iter().enumerate() {
            let (rules, before) = (game.rules(), game.position_after(index));
            let (with_steps, steps) = rules.play_steps(before, sowing.pit).unwrap();
            let (made, motions) = Variant::from(rules).play_motions(before, sowing.pit).unwrap();
            assert_eq!((with_steps, made.position), (*sowing, sowing.position));
            assert_eq!(json!(made.end), json!(sowing.end));
            let released = motions.iter().map(|motion| as_released(json!(motion)));
            assert_eq!(json!(steps), released.collect::<Value>());
        }
    }
}

fn as_released(motion: Value) -> Value {
    let (kind, side, seeds) = (&motion["kind"], &motion["side"], &motion["seeds"]);
    if kind == "capture" {
        let [landing, across] = &motion["places"].as_array().unwrap()[..] else {
            panic!("{motion}")
        };
        json!({ "kind": kind, "side": side, "landing": landing, "across": across, "seeds": seeds })
    } else if kind == "sweep" {
        assert_eq!(motion["to"], *side);
        json!({ "kind": kind, "side": side, "seeds": seeds })
    } else {
        motion
    }
}

#[test]
fn a_game_becomes_a_variant_game_and_comes_back() {
    for game in games() {
        let converted = VariantGame::from(game.clone());
        assert_eq!(*converted.setup(), infer_setup(game.rules(), *game.start()));
        assert_eq!(converted.to_kalah(), Some(game));
    }
}

#[test]
fn a_released_games_json_is_a_variant_game_on_no_board() {
    for game in games() {
        let written = json!(game);
        let read: VariantGame = serde_json::from_value(written.clone()).unwrap();
        assert_eq!((read.setup().board(), json!(read)), (None, written.clone()));
        assert_eq!(read.to_kalah(), Some(game.clone()));
        assert_eq!(serde_json::from_value::<Game>(written).unwrap(), game);
    }
}

#[test]
fn another_games_json_is_not_read_as_kalah() {
    for &variant in Variant::ALL {
        let written = json!(VariantGame::new(Setup::usual(variant, Side::South)));
        let rules = serde_json::from_value::<Game>(written).ok().map(|game| game.rules());
        assert_eq!(rules, variant.kalah());
    }
}

#[test]
fn a_board_is_inferred_from_rivals_rules_and_as_many_pits_and_seeds() {
    let inferred = |rules, text| infer_setup(rules, Position::parse(text, rules).unwrap()).board();
    for board in Board::ALL {
        let start = board.start(Side::North);
        assert_eq!(infer_setup(Rules::Rivals, start), Setup::of_board(board, Side::North));
        assert_eq!(infer_setup(Rules::Kalah, start).board(), None);
    }
    assert_eq!(inferred(Rules::Rivals, "1,0,2,0/3,1,2,0 11 4 s"), Some(Board::Sprint));
    assert_eq!(inferred(Rules::Rivals, "1,0,2,0/3,1,2,0 11 5 s"), None);
    assert_eq!(inferred(Rules::Rivals, "4,4,4/4,4,4 0 0 s"), None);
}

#[test]
fn what_is_refused_under_rules_is_refused_as_released() {
    use InvalidPosition::{Finished, PitCount, TooManySeeds, Unfinished};
    for (text, cause) in [
        ("1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1 0 0 s", PitCount(9).into()),
        ("64/64 0 0 s", TooManySeeds(128).into()),
        ("0/4 0 0 n", Finished(Rules::Kalah).into()),
        ("4/4 0 0 -", Unfinished(Rules::Kalah).into()),
        ("128/1 0 0 s", NotationError::Seeds("128".into())),
    ] {
        assert_eq!(
            Variant::from(Rules::Kalah).parse(text).unwrap_err().to_string(),
            cause.to_string()
        );
        assert_eq!(Position::parse(text, Rules::Kalah), Err(cause));
    }
    let refusal = "there is no pit 9: pits count from 1 to at most 8";
    assert_eq!(Pit::try_from(9).unwrap_err().to_string(), refusal);
    assert_eq!(serde_json::from_value::<Pit>(json!(9)).unwrap_err().to_string(), refusal);
}
