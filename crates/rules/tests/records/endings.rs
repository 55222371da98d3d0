use mancala_rules::{Forfeit, Side, VariantRecord};

use crate::{SPRINT, pits, read, refused};

fn forfeit_of(text: &str) -> Option<Forfeit> {
    VariantRecord::from(read(text)).forfeit()
}

#[test]
fn a_score_or_a_result_may_follow_the_last_move() {
    assert_eq!(read(include_str!("cases/final-score.mancala")), read(SPRINT));
    let last = read(SPRINT).game().position().to_string();
    for ending in [
        "13–3",
        "13 - 3",
        "13:3",
        "3-13",
        "1-0 13-3",
        "(13-3)",
        "1-0 {well played}",
        "\nFinal score: 13-3",
        "\n\nResult: 1-0",
        "South wins, 13-3.",
        &format!("\n{last}"),
    ] {
        let text = format!("{} {ending}\n", SPRINT.trim_end());
        assert_eq!(read(&text).game(), read(SPRINT).game(), "{ending}");
        assert_eq!(forfeit_of(&text), None);
    }
    assert_eq!(pits(&read("1. 3 2-2\n")), "322");
    assert_eq!(pits(&read("1. 36 21\n2-1")), "3621", "North's pit 1 is empty, so it is the score");
}

#[test]
fn a_score_that_the_moves_do_not_give_is_refused() {
    refused(&format!("{SPRINT}13-4"), "line 5, at `13-4`: the moves give a score of 13-3");
    refused("1. 36 21\n30-18", "line 2, at `30-18`: the moves give a score of 2-1");
    refused("1. 36 21\n1-2", "line 2, at `1-2`: this could be the score or two more runs");
    refused("1. 36 1-0 21", "line 1, move 3, at `21`: the game is already over");
}

#[test]
fn a_game_lost_early_is_written_so_and_reads_back_so() {
    let forfeit = Forfeit::Resigned { loser: Side::South };
    let text = VariantRecord::from(read("36 21")).with_forfeit(forfeit).to_string();
    assert!(text.contains("[Result \"0-1\"]\n[Termination \"resignation\"]\n"), "{text}");
    for loser in Side::BOTH {
        for forfeit in [Forfeit::Resigned { loser }, Forfeit::Timeout { loser }] {
            let text = VariantRecord::from(read("36 21")).with_forfeit(forfeit).to_string();
            assert_eq!(forfeit_of(&text), Some(forfeit));
        }
    }
}

#[test]
fn a_result_after_an_unfinished_game_says_who_lost() {
    let loser = Side::North;
    for (text, forfeit) in [
        ("1. 36 21 1-0", Some(Forfeit::Unexplained { loser })),
        ("1. 36 21 North resigns", Some(Forfeit::Resigned { loser })),
        ("1. 36 resigns", Some(Forfeit::Resigned { loser })),
        ("1. 36 21\nSouth wins on time 1-0", Some(Forfeit::Timeout { loser })),
        ("[Termination \"Time forfeit\"] 1. 36 21 1-0", Some(Forfeit::Timeout { loser })),
        ("1. 36 21 1/2-1/2", None),
        ("[Result \"*\"] 1. 36 21 *", None),
    ] {
        assert_eq!(forfeit_of(text), forfeit, "{text}");
    }
}
