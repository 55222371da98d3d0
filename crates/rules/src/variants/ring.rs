//! A made-up game for what [`Ruleset`] offers and no real game uses yet: nine pits, more than 127
//! seeds, a forbidden pit and an ending by repetition.

use crate::{Ending, Limits, Pit, Place, Position, Side, hand::Hand, ruleset::Ruleset};

/// A move passes one seed to the pit across. Pit 1 may be sown only if it holds the whole row.
pub(super) struct Ring;

impl Ruleset for Ring {
    fn name(&self) -> &'static str {
        "ring"
    }

    fn limits(&self) -> Limits {
        Limits { pits: 9, seeds: 162 }
    }

    fn usual_row(&self) -> &'static [u8] {
        &[9; 9]
    }

    fn allows(&self, position: &Position, side: Side, pit: Pit) -> bool {
        pit.number() > 1 || position.row(side)[0] == position.row_seeds(side)
    }

    fn sow(&self, hand: &mut Hand, pit: Pit) -> Place {
        let across = Place::Pit(!hand.side(), hand.position.across(pit));
        hand.lift(pit, 1);
        hand.drop(across);
        across
    }

    fn ending(&self, position: &Position, _: Side) -> Option<Ending> {
        (position.seeds_in_play() == 0).then_some(Ending::BoardEmpty)
    }

    fn ends_on_repetition(&self) -> bool {
        true
    }

    fn finish(&self, hand: &mut Hand, _: Ending) {
        for side in Side::BOTH {
            hand.sweep(side, side);
        }
    }
}

mod tests {
    use crate::{Ending, IllegalMove, Motion, Pit, Setup, Side, Variant, VariantGame};

    const RING: Variant = Variant::Ring;

    fn pit(number: i64) -> Pit {
        RING.pit(number).unwrap()
    }

    fn after(pits: &[i64]) -> VariantGame {
        let mut game = VariantGame::new(Setup::usual(RING, Side::South));
        for &number in pits {
            game.play(pit(number)).unwrap();
        }
        game
    }

    #[test]
    fn a_game_may_have_nine_pits_and_162_seeds() {
        let position = *after(&[9]).position();
        let text = "9,9,9,9,9,9,9,9,8/10,9,9,9,9,9,9,9,9 0 0 n";
        assert_eq!((position.to_string().as_str(), position.total_seeds()), (text, 162));
        assert_eq!(RING.parse(text), Ok(position));
        assert!(RING.parse("1/1 160 0 s").is_ok());
        assert!(Setup::new(crate::Rules::Kalah, position).is_err());
    }

    #[test]
    fn a_game_may_forbid_a_pit_that_holds_seeds() {
        let mut game = after(&[]);
        assert!(RING.legal_pits(game.start()).eq((2..=9).map(pit)));
        assert!(game.legal_moves().map(|made| made.pit).eq((2..=9).map(pit)));
        assert_eq!(
            game.play(pit(1)),
            Err(IllegalMove::Forbidden { side: Side::South, pit: pit(1) })
        );
    }

    #[test]
    fn the_start_coming_back_ends_the_game() {
        let (made, motions) = after(&[3]).play_motions(pit(7)).unwrap();
        assert_eq!(made.position.to_string(), "0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0 81 81 -");
        assert_eq!(motions.last(), Some(&Motion::End { reason: Ending::Repetition }));
    }

    #[test]
    fn whether_a_move_ends_the_game_depends_on_the_moves_before() {
        let mut game = after(&[9, 5, 3]);
        let ending = game.legal_moves().filter_map(|made| Some((made.pit, made.end?)));
        assert_eq!(ending.collect::<Vec<_>>(), [(pit(7), Ending::Repetition)]);
        assert_eq!(RING.play(game.position(), pit(7)).unwrap().end, None);
        assert_eq!(
            VariantGame::new(Setup { start: *game.position_after(3), ..*game.setup() })
                .play(pit(7))
                .unwrap()
                .end,
            None
        );
        assert_eq!(game.play(pit(7)).unwrap().end, Some(Ending::Repetition));
    }

    #[test]
    fn no_sequence_is_counted_past_a_repetition() {
        // Of North's eight replies, one brings back the start.
        let game = after(&[3]);
        assert_eq!((game.perft(1), game.perft(2)), (8, 7 * 8));
        assert_eq!(RING.perft(game.position(), 2), 8 * 8);
    }

    #[test]
    fn a_position_that_was_taken_back_is_no_repetition() {
        let mut game = after(&[3, 5]);
        game.truncate(1);
        assert_eq!(game.play(pit(5)).unwrap().end, None);
    }
}
