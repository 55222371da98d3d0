//! Games with a friend in which each turn travels as a link. No server takes part.

mod correspondence;

use mancala_protocol::Alias;
use mancala_rules::{Pit, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use correspondence::Correspondence;

use super::{Change, Detail, Given, Mode, Organiser, Referee, Seating, Unfinished, merge::Umpire};
use crate::{
    AppError, Job,
    contest::Contest,
    game_choice::GameChoice,
    history::Players,
    link::{Turn, WrittenLink},
};

/// Beyond so many, the game that has rested longest is dropped. Its last link brings it back.
const MOST_GAMES: usize = 30;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ByMessage {
    /// The first is the one for the board, and the rest follow by when they were last there.
    games: Vec<Correspondence>,
    #[serde(skip)]
    surprise: Option<Surprise>,
}

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum ByMessageCommand {
    ByMessage { request: ByMessageRequest },
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ByMessageRequest {
    /// Begins a game, in which the player moves first.
    Start {
        game: GameChoice,
    },
    /// The link of the game on the board has been shared or copied, so its moves stand.
    Sent,
    /// Puts a game of the list on the board.
    Open {
        key: u32,
    },
    Forget {
        key: u32,
    },
    /// It comes by `openLink`.
    #[serde(skip)]
    Receive(Turn),
}

/// Why the link that was just opened did not bring the friend's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Surprise {
    /// The player made it, for the friend.
    OwnLink,
    /// The game has gone further since.
    OldLink,
    /// Its moves are not those played here. Both games are kept.
    OtherMoves,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ByMessageDetail {
    key: u32,
    /// What the friend needs next, once the player's turn is whole.
    link: Option<WrittenLink>,
    is_sent: bool,
    surprise: Option<Surprise>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ByMessageSummary {
    /// Those that are not over, or whose last turn has yet to be sent.
    by_message: Vec<correspondence::ByMessageRow>,
}

impl From<&ByMessage> for ByMessageSummary {
    fn from(mode: &ByMessage) -> ByMessageSummary {
        ByMessageSummary { by_message: mode.games.iter().filter_map(Correspondence::row).collect() }
    }
}

impl ByMessage {
    fn show(&mut self, game: Correspondence, surprise: Option<Surprise>) -> Change {
        self.games.retain(|other| !other.is_blank());
        if !self.make_room(0) {
            self.games.pop();
        }
        self.games.insert(0, game);
        self.surprise = surprise;
        Change::opened(Mode::ByMessage)
    }

    /// Drops a finished game if the list is full, but none of the first `spared`. False if it is still full.
    fn make_room(&mut self, spared: usize) -> bool {
        if self.games.len() < MOST_GAMES {
            return true;
        }
        let finished = self.games.iter().rposition(Correspondence::is_done_with);
        finished.filter(|&index| index >= spared).map(|index| self.games.remove(index)).is_some()
    }

    /// Takes in a backup's games. Of two copies of one game, the one that has gone further stays.
    pub(super) fn merge(&mut self, theirs: ByMessage, umpire: &mut Umpire) {
        for mut there in theirs.games {
            if let Some(here) = self.games.iter_mut().find(|here| here.is_copy_of(&there)) {
                here.catch_up_with(there);
            } else if umpire.games.has_ended_here(&there.contest)
                || there.is_done_with() && self.games.len() >= MOST_GAMES
            {
                continue;
            } else if !self.make_room(1) {
                umpire.leave_out(&there.contest);
            } else {
                umpire.games.take_over(&there.contest);
                while self.games.iter().any(|here| here.key() == there.key()) {
                    there.take_next_key();
                }
                self.games.push(there);
            }
        }
    }

    fn take_out(&mut self, is_it: impl Fn(&Correspondence) -> bool) -> Option<Correspondence> {
        self.games.iter().position(is_it).map(|index| self.games.remove(index))
    }

    fn receive(&mut self, turn: &Turn, given: &Given) -> Change {
        if let Some(own) = self.take_out(|game| game.is_other_seat_of(turn)) {
            return self.show(own, Some(Surprise::OwnLink));
        }
        if let Some(mut known) = self.take_out(|game| game.agrees_with(turn)) {
            let is_old = !known.follow(turn, given.now);
            return self.show(known, is_old.then_some(Surprise::OldLink));
        }
        let differs = self.games.iter().any(|game| game.id() == turn.id);
        let mut game = Correspondence::new(turn.id, *turn.game.setup(), given);
        game.follow(turn, given.now);
        self.show(game, differs.then_some(Surprise::OtherMoves))
    }
}

impl Organiser<ByMessageCommand> for ByMessage {
    fn serve(&mut self, command: ByMessageCommand, given: &Given) -> Result<Change, AppError> {
        let ByMessageCommand::ByMessage { request } = command;
        Ok(match request {
            ByMessageRequest::Start { game } => {
                let id = given.new_seed();
                self.show(Correspondence::new(id, game.setup(Side::South, id), given), None)
            }
            ByMessageRequest::Receive(turn) => self.receive(&turn, given),
            ByMessageRequest::Sent => {
                self.games.first_mut().ok_or(AppError::NoGame)?.mark_sent();
                Change::none()
            }
            ByMessageRequest::Open { key } => {
                let game = self.take_out(|game| game.key() == key).ok_or(AppError::NoGame)?;
                self.show(game, None)
            }
            ByMessageRequest::Forget { key } => {
                let is_first = self.games.first().is_some_and(|game| game.key() == key);
                self.take_out(|game| game.key() == key);
                if is_first && given.on_board == Mode::ByMessage {
                    Change::opened(Mode::Classic)
                } else {
                    Change::none()
                }
            }
        })
    }
}

impl Referee for ByMessage {
    fn seating(&self) -> Option<Seating<'_>> {
        Some(self.games.first()?.seating())
    }

    fn detail(&self, given: &Given) -> Option<Detail> {
        let game = self.games.first()?;
        Some(Detail::ByMessage(ByMessageDetail {
            key: game.key(),
            link: game.turn_to_send().map(|turn| given.site.turn(&turn)),
            is_sent: game.is_sent(),
            surprise: self.surprise,
        }))
    }

    fn unfinished(&self) -> Vec<Unfinished<'_>> {
        self.games.iter().filter_map(Correspondence::unfinished).collect()
    }

    fn contest(&self) -> Option<&Contest> {
        Some(&self.games.first()?.contest)
    }

    fn contest_mut(&mut self) -> Option<&mut Contest> {
        Some(&mut self.games.first_mut()?.contest)
    }

    fn players(&self) -> Option<Players> {
        Some(Players::Friend { rival: Alias::Unknown })
    }

    fn sow(&mut self, pit: Pit, given: &Given) -> Result<Change, AppError> {
        let game = self.games.first_mut().ok_or(AppError::NoGame)?;
        if game.arriving().is_none() {
            self.surprise = None;
        }
        Ok(Change::sown(game.sow(pit, given.now)?))
    }

    fn undo(&mut self) -> Change {
        let undone = self.games.first_mut().is_some_and(Correspondence::undo);
        if undone { Change::jumped() } else { Change::none() }
    }

    /// The friend's turn is played out on the board, as the computer's is.
    fn job_for_position(&self) -> Option<Job> {
        Some(Job::Known { pit: self.games.first()?.arriving()? })
    }

    /// Another game, which the other player opens. Either may begin it.
    fn play_again(&mut self, given: &Given) -> Result<Change, AppError> {
        let last = self.games.first().ok_or(AppError::NoGame)?;
        let (swapped, id) = (last.contest.game().setup().mirrored(), given.new_seed());
        let afresh = GameChoice::of(&swapped).zip(swapped.start().turn());
        let setup = afresh.map_or(swapped, |(choice, first)| choice.setup(first, id));
        Ok(self.show(Correspondence::new(id, setup, given), None))
    }

    fn depart(&mut self) {
        self.surprise = None;
    }
}
