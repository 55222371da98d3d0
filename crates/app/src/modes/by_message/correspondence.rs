//! One game by message, as this device knows it. The player is South.

use std::collections::VecDeque;

use mancala_rules::{Board, IllegalMove, Motion, Pit, Setup, Side, Variant, VariantGame, any_pit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    contest::Contest,
    link::Turn,
    modes::{Given, Seating, Unfinished},
    view::Pair,
};

#[derive(Serialize, Deserialize)]
#[serde(try_from = "Stored", rename_all = "camelCase")]
pub(super) struct Correspondence {
    /// Both players' name for the game.
    id: u32,
    /// This device's. Two games share an `id` if their links have disagreed.
    key: u32,
    pub contest: Contest,
    /// The moves of the friend's last turn that the board has yet to show.
    arriving: VecDeque<Pit>,
    /// How many moves both players are known to have. `None` until a link has gone either way.
    shared: Option<usize>,
    /// When a move was last made or received, in milliseconds since 1970.
    moved_at: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    id: u32,
    key: u32,
    contest: Contest,
    #[serde(with = "any_pit::list")]
    arriving: Vec<Pit>,
    shared: Option<usize>,
    moved_at: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ByMessageRow {
    key: u32,
    rules: Variant,
    board: Option<Board>,
    stores: Pair<u8>,
    #[ts(type = "number")]
    moved_at: i64,
    awaits: Awaited,
}

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Awaited {
    Move,
    Sending,
    Reply,
}

impl Correspondence {
    pub fn new(id: u32, setup: Setup, given: &Given) -> Correspondence {
        let key = given.new_seed();
        let (contest, arriving) = (Contest::new(setup, key), VecDeque::new());
        Correspondence { id, key, contest, arriving, shared: None, moved_at: given.now }
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn key(&self) -> u32 {
        self.key
    }

    pub fn arriving(&self) -> Option<Pit> {
        self.arriving.front().copied()
    }

    /// Whether it was begun here and left before its first move, so that there is nothing to keep.
    pub fn is_blank(&self) -> bool {
        self.shared.is_none() && self.game().moves().is_empty() && self.turn_to_send().is_none()
    }

    /// Whether it is over, and its ending has been both seen and sent.
    pub fn is_done_with(&self) -> bool {
        self.row().is_none() && !self.contest.has_unseen_ending()
    }

    pub fn seating(&self) -> Seating<'_> {
        let in_progress = self.game().position().turn().is_some();
        let closed = !self.arriving.is_empty();
        Seating { closed, in_progress, can_undo: self.can_undo(), ..Seating::alone(self.game()) }
    }

    pub fn row(&self) -> Option<ByMessageRow> {
        let position = self.game().position();
        let awaits = match (self.is_with_friend(), position.turn()) {
            (true, _) if !self.is_sent() => Awaited::Sending,
            (true, Some(_)) => Awaited::Reply,
            (false, Some(_)) => Awaited::Move,
            (_, None) => return None,
        };
        Some(ByMessageRow {
            key: self.key,
            rules: self.game().variant(),
            board: self.game().setup().board(),
            stores: Pair::from_fn(|side| position.store(side)),
            moved_at: self.moved_at,
            awaits,
        })
    }

    pub fn unfinished(&self) -> Option<Unfinished<'_>> {
        let waits = self.row()?.awaits != Awaited::Reply;
        Some(Unfinished { game: self.game(), key: Some(self.key), waits })
    }

    pub fn sow(&mut self, pit: Pit, now: i64) -> Result<Vec<Motion>, IllegalMove> {
        let motions = self.contest.sow(pit, now)?;
        self.arriving.pop_front();
        self.moved_at = now;
        Ok(motions)
    }

    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.contest.undo(Seating::SOUTH)
    }

    /// The game from the friend's seat, if it is now for them to move or to see the ending.
    pub fn turn_to_send(&self) -> Option<Turn> {
        self.is_with_friend().then(|| {
            let mut game = VariantGame::new(self.game().setup().mirrored());
            for pit in pits(self.game()) {
                game.play(pit).expect("the rules are the same from both seats");
            }
            Turn { id: self.id, game }
        })
    }

    pub fn is_sent(&self) -> bool {
        self.shared >= Some(self.game().moves().len())
    }

    pub fn mark_sent(&mut self) {
        if self.is_with_friend() {
            self.shared = Some(self.game().moves().len());
        }
    }

    pub fn is_other_seat_of(&self, turn: &Turn) -> bool {
        self.id == turn.id && self.game().setup().mirrored() == *turn.game.setup()
    }

    /// Whether `turn` is this game, as it stands, stood or goes on.
    pub fn agrees_with(&self, turn: &Turn) -> bool {
        (self.id, self.game().setup()) == (turn.id, turn.game.setup())
            && self.known_pits().zip(pits(&turn.game)).all(|(ours, theirs)| ours == theirs)
    }

    /// Takes the moves of a `turn` that agrees. False if the game has gone beyond it.
    pub fn follow(&mut self, turn: &Turn, now: i64) -> bool {
        let (moves, shown) = (turn.game.moves(), self.game().moves().len());
        if moves.len() < shown + self.arriving.len() {
            // Moves that were never sent are still an answer to this very link.
            return self.shared == Some(moves.len());
        }
        let own = moves.iter().rposition(|made| made.side == Side::South);
        let last_turn = own.map_or(0, |own| own + 1).max(shown);
        for made in &moves[shown..last_turn] {
            self.contest.sow(made.pit, now).expect("the link's game was replayed when it was read");
        }
        self.arriving = moves[last_turn..].iter().map(|made| made.pit).collect();
        self.shared = Some(moves.len());
        true
    }

    /// Whether they differ only in how far they have gone, or in moves that were never sent.
    pub fn is_copy_of(&self, other: &Correspondence) -> bool {
        let shared = self.shared.min(other.shared).unwrap_or(0);
        let [ours, theirs] = [self, other].map(|it| it.known_pits().take(shared));
        (self.id, self.game().setup()) == (other.id, other.game().setup()) && ours.eq(theirs)
    }

    pub fn catch_up_with(&mut self, copy: Correspondence) {
        let reach = |it: &Correspondence| (it.shared, it.game().moves().len());
        if reach(&copy) > reach(self) {
            *self = Correspondence { key: self.key, ..copy };
        }
    }

    pub fn take_next_key(&mut self) {
        self.key = self.key.wrapping_add(1);
    }

    fn known_pits(&self) -> impl Iterator<Item = Pit> {
        pits(self.game()).chain(self.arriving.iter().copied())
    }

    fn game(&self) -> &VariantGame {
        self.contest.game()
    }

    fn is_with_friend(&self) -> bool {
        let ended_here = || self.game().moves().last().is_some_and(|last| last.side == Side::South);
        let turn = self.game().position().turn();
        self.arriving.is_empty() && turn.map_or_else(ended_here, |side| side == Side::North)
    }

    /// A move can be taken back until it is sent.
    fn can_undo(&self) -> bool {
        self.game().moves().len() > self.shared.unwrap_or(0)
    }
}

fn pits(game: &VariantGame) -> impl Iterator<Item = Pit> {
    game.moves().iter().map(|made| made.pit)
}

/// Moves that could not be played would leave the board waiting for ever.
impl TryFrom<Stored> for Correspondence {
    type Error = IllegalMove;

    fn try_from(stored: Stored) -> Result<Correspondence, IllegalMove> {
        let Stored { id, key, contest, arriving, shared, moved_at } = stored;
        let mut whole = contest.game().clone();
        arriving.iter().try_for_each(|&pit| whole.play(pit).map(drop))?;
        Ok(Correspondence { id, key, contest, arriving: arriving.into(), shared, moved_at })
    }
}
