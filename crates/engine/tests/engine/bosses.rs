use mancala_engine::{Boss, Level, Player, Style};
use mancala_rules::{Board, Game, Position, Rules, Side, Sowing};

use crate::games::{play, south_won};

/// `challenger` moves first on the boss's board, as a person does.
fn battle(challenger: Player, boss: Boss, seed: u64) -> Game {
    play(Rules::Rivals, boss.board().start(Side::South), [challenger, Player::Boss(boss)], seed)
}

#[test]
fn each_board_has_two_bosses() {
    for board in Board::ALL {
        assert_eq!(Boss::ALL.iter().filter(|boss| boss.board() == board).count(), 2);
    }
}

#[test]
fn the_ladder_climbs_from_four_in_five_to_under_one_in_twenty_with_no_cliff() {
    let percent = Boss::ALL.map(|boss| {
        (0..600).filter(|&seed| south_won(&battle(Player::Beginner, boss, seed))).count() / 6
    });
    assert!((75..=85).contains(&percent[0]) && percent[11] < 5, "{percent:?}");
    for step in percent.windows(2) {
        assert!(step[1] < step[0] && step[0] - step[1] <= 15, "{percent:?}");
    }
}

#[test]
fn sharp_beats_every_boss_from_the_challengers_seat() {
    for boss in Boss::ALL {
        assert!(south_won(&battle(Player::Level(Level::Sharp), boss, 1)), "{boss}");
    }
}

/// How much a sowing shows of `style`, where it can show it at all.
fn measure(style: Style, before: &Position, sowing: &Sowing) -> Option<i32> {
    let after = &sowing.position;
    Some(match style {
        Style::Heaver => before.row(sowing.side)[sowing.pit.index()].into(),
        Style::Hoarder => after.row_seeds(sowing.side).into(),
        Style::Chainer => sowing.free_turn.into(),
        Style::Raider => sowing.captured.into(),
        Style::Guard if after.turn() == Some(sowing.side) => return None,
        Style::Guard => -i32::from(Rules::Rivals.sowings(after).map(|reply| reply.captured).max()?),
    })
}

/// How often North makes the move most of `style`, in percent of the times that moves differ.
fn habit(style: Style, north: Player, board: Board) -> usize {
    let mut taken = Vec::new();
    for seed in 0..100 {
        let game = play(Rules::Rivals, board.start(Side::South), [Player::Beginner, north], seed);
        for (moves, played) in game.sowings().iter().enumerate() {
            let before = game.position_after(moves);
            let all = || Rules::Rivals.sowings(before).filter_map(|s| measure(style, before, &s));
            let own = measure(style, before, played);
            if played.side == Side::North && own.is_some() && all().min() != all().max() {
                taken.push(own == all().max());
            }
        }
    }
    taken.iter().filter(|&&taken| taken).count() * 100 / taken.len()
}

#[test]
fn each_boss_shows_their_style_more_than_the_other_boss_of_that_board() {
    for boss in Boss::ALL {
        let other = Boss::ALL.into_iter().find(|&o| o != boss && o.board() == boss.board());
        let [own, others] =
            [boss, other.unwrap()].map(|who| habit(boss.style(), Player::Boss(who), boss.board()));
        assert!(own >= others + 10, "{boss}: {own}% against {others}%");
    }
}
