use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::{IllegalMove, Motion, Move, Pit, Position, Setup, Side, Variant, turn};

/// A set-up and the legal moves made from it. It has every position, so it judges repetition.
///
/// It is serialised as the fields of its [`Setup`] and its `pits`, and replayed move by move when
/// read, so a game that was read is as sound as one that was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct VariantGame {
    setup: Setup,
    moves: Vec<Move>,
}

impl VariantGame {
    /// A game with no move made yet.
    pub fn new(setup: Setup) -> VariantGame {
        VariantGame { setup, moves: Vec::new() }
    }

    /// The variant, the start and the board.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rules in force.
    pub fn variant(&self) -> Variant {
        self.setup.variant()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.setup.start()
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.position_after(self.moves.len())
    }

    /// The position after the first `moves` moves, or now if there are fewer.
    pub fn position_after(&self, moves: usize) -> &Position {
        let made = &self.moves[..moves.min(self.moves.len())];
        made.last().map_or(self.start(), |last| &last.position)
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every move that can be made now, in rising order of pit, as [`VariantGame::play`] would
    /// make it.
    pub fn legal_moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.position().occupied_pits().filter_map(|pit| self.judge(pit, None).ok())
    }

    /// Makes a move.
    pub fn play(&mut self, pit: Pit) -> Result<Move, IllegalMove> {
        self.judge(pit, None).inspect(|&made| self.moves.push(made))
    }

    /// As [`VariantGame::play`], with the motions that show the move.
    pub fn play_motions(&mut self, pit: Pit) -> Result<(Move, Vec<Motion>), IllegalMove> {
        let mut motions = Vec::new();
        let made = self.judge(pit, Some(&mut motions))?;
        self.moves.push(made);
        Ok((made, motions))
    }

    /// Takes back all but the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
    }

    /// Counts the sequences of exactly `depth` more moves. Unlike [`Variant::perft`], it knows of
    /// repetitions.
    pub fn perft(&self, depth: u32) -> u64 {
        if self.variant().ends_on_repetition() {
            self.clone().count_by_playing(depth)
        } else {
            self.variant().perft(self.position(), depth)
        }
    }

    fn count_by_playing(&mut self, depth: u32) -> u64 {
        // A move that repeats a position is still legal, so the last move needs no history.
        if depth <= 1 {
            return self.variant().perft(self.position(), depth);
        }
        let mut count = 0;
        for pit in self.position().occupied_pits() {
            if self.play(pit).is_ok() {
                count += self.count_by_playing(depth - 1);
                self.moves.pop();
            }
        }
        count
    }

    fn judge(&self, pit: Pit, motions: Option<&mut Vec<Motion>>) -> Result<Move, IllegalMove> {
        let seen = |position: &Position| self.has_seen(position);
        turn::play(self.variant().ruleset(), self.position(), pit, seen, motions)
    }

    /// Stores never shrink, so only the positions since one last grew can come back.
    fn has_seen(&self, position: &Position) -> bool {
        let stores = |position: &Position| Side::BOTH.map(|side| position.store(side));
        let earlier = self.moves.iter().rev().map(|made| &made.position).chain([self.start()]);
        earlier.take_while(|it| stores(it) == stores(position)).any(|it| it == position)
    }

    /// Replays the numbers of a stored game's pits.
    pub(crate) fn read(setup: Setup, pits: impl Iterator<Item = i64>) -> Result<Self, String> {
        let mut game = VariantGame::new(setup);
        for (count, number) in (1..).zip(pits) {
            let illegal = |cause: &dyn Error| format!("move {count} is illegal: {cause}");
            let pit = setup.variant().pit(number).map_err(|cause| illegal(&cause))?;
            game.play(pit).map_err(|cause| illegal(&cause))?;
        }
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(flatten)]
    setup: Setup,
    pits: Vec<i64>,
}

impl From<VariantGame> for Written {
    fn from(game: VariantGame) -> Written {
        Written { setup: game.setup, pits: game.moves.iter().map(|made| made.pit.into()).collect() }
    }
}

impl TryFrom<Written> for VariantGame {
    type Error = String;

    fn try_from(written: Written) -> Result<VariantGame, String> {
        VariantGame::read(written.setup, written.pits.into_iter())
    }
}
