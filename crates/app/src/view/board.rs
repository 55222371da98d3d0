use mancala_rules::{
    Board, Ending, IllegalMove, Motion, Move, Pit, Place, Rules, Setup, Side, Variant, VariantGame,
};
use serde::Serialize;
use ts_rs::TS;

use super::Pair;

/// A position, with all that the rules say of it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardView {
    variant: Variant,
    counters: Counters,
    rows: Pair<Vec<u8>>,
    stores: Pair<u8>,
    turn: Option<Side>,
    /// `None` in play, and for a tie.
    pub(super) winner: Option<Side>,
    target: Option<u8>,
    /// The legal moves of `turn`.
    moves: Vec<MoveView>,
    /// The tuzdyks. Each belongs to the rival of the row that it lies in.
    claimed: Vec<Place>,
    /// The pits of `turn` that hold seeds but may not be played, since the rival must be fed.
    barred: Vec<Pit>,
}

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Counters {
    Seeds,
    Pearls,
    Nickernuts,
    Balls,
    Stones,
    Marbles,
    Shells,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MoveView {
    pit: Pit,
    /// Where the last seed falls, after any relays.
    landing: Place,
    free_turn: bool,
    captured: u8,
    /// The places that its capture takes seeds from, the landing first.
    takes: Vec<Place>,
    /// The places that it would take, were that not a grand slam.
    spares: Vec<Place>,
    /// It makes the landing a tuzdyk.
    claims: bool,
    /// The seeds that fall through each side's tuzdyk, which `captured` leaves out.
    tolls: Pair<usize>,
    /// How often the seeds are taken up again on the way.
    relays: usize,
    ends: bool,
    /// Why it ends the game, a repetition included.
    ending: Option<Ending>,
}

/// A Rivals board as it starts.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardCard {
    #[serde(rename = "layout")]
    named_board: Board,
    board: BoardView,
}

impl BoardView {
    /// The position that `game` has reached.
    pub(crate) fn of(game: &VariantGame) -> BoardView {
        let (variant, position) = (game.variant(), game.position());
        let has_won = |&side: &Side| position.turn().is_none() && position.margin(side) > 0;
        let claimed = |row| Some(Place::Pit(row, position.claimed(row)?));
        let is_barred =
            |&pit: &Pit| matches!(variant.play(position, pit), Err(IllegalMove::Forbidden { .. }));
        BoardView {
            variant,
            counters: match variant {
                Variant::Kalah(Rules::Rivals) => Counters::Pearls,
                Variant::Oware => Counters::Nickernuts,
                Variant::Toguz => Counters::Balls,
                Variant::Mangala => Counters::Stones,
                Variant::Avalanche => Counters::Marbles,
                Variant::Congkak => Counters::Shells,
                _ => Counters::Seeds,
            },
            rows: Pair::from_fn(|side| position.row(side).to_vec()),
            stores: Pair::from_fn(|side| position.store(side)),
            turn: position.turn(),
            winner: Side::BOTH.into_iter().find(has_won),
            target: variant.target(position),
            moves: game.legal_moves().map(|made| MoveView::of(game, made)).collect(),
            claimed: Side::BOTH.into_iter().filter_map(claimed).collect(),
            barred: (1..).map_while(|number| variant.pit(number).ok()).filter(is_barred).collect(),
        }
    }

    pub(crate) fn at_start(setup: Setup) -> BoardView {
        BoardView::of(&VariantGame::new(setup))
    }
}

impl MoveView {
    /// `made` is one of the legal moves of `game`.
    fn of(game: &VariantGame, made: Move) -> MoveView {
        // A repetition changes how a move ends the game, but not how it is sown.
        let sown = game.variant().play_motions(game.position(), made.pit);
        let motions = sown.map(|(_, motions)| motions).unwrap_or_default();
        let spares = motions.iter().find_map(|motion| match motion {
            Motion::Spare { places, .. } => Some(places.to_vec()),
            _ => None,
        });
        let paid = motions.iter().filter_map(|motion| match motion {
            Motion::DropThrough { side, .. } => Some(*side),
            _ => None,
        });
        MoveView {
            pit: made.pit,
            landing: made.landing,
            free_turn: made.free_turn,
            captured: made.captured,
            takes: made.takes.to_vec(),
            spares: spares.unwrap_or_default(),
            claims: motions.iter().any(|motion| matches!(motion, Motion::Claim { .. })),
            tolls: Pair::from_fn(|holder| paid.clone().filter(|&side| side == holder).count()),
            relays: motions.iter().filter(|motion| matches!(motion, Motion::Relay { .. })).count(),
            ends: made.end.is_some(),
            ending: made.end,
        }
    }
}

impl BoardCard {
    pub(crate) fn all() -> Vec<BoardCard> {
        let card = |named_board| BoardCard {
            named_board,
            board: BoardView::at_start(Setup::of_board(named_board, Side::South)),
        };
        Board::ALL.map(card).into()
    }
}
