//! Making or joining an invitation, from the tap until the server has said where the player sits.

use mancala_protocol::{AddedRequest, InviteCode};
use mancala_rules::{Rules, Setup, Side, VariantGame};
use serde::{Deserialize, Serialize};

use super::{Client, FriendProblem};
use crate::{
    game_choice::GameChoice,
    modes::{BoardChange, Mode},
    online::Address,
    settings::Settings,
};

/// The same invitation asked for again within this long is the second half of a double tap.
const DOUBLE_TAP_MILLIS: i64 = 700;

/// It is stored, since a browser has dropped the link by the time that the page is reloaded.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Attempt {
    /// The series that it leads to takes this over.
    pub id: u32,
    pub server: Option<Address>,
    pub goal: Goal,
    /// Lets the server know a repeat.
    nonce: u32,
    /// What was on the board before.
    pub back_to: Mode,
    /// Stands on the board meanwhile. For a new invitation, it is the game asked for.
    pub placeholder: VariantGame,
    #[serde(skip)]
    pub begun_at: i64,
    /// The connections that have failed it.
    #[serde(skip)]
    pub failures: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Goal {
    Invite { choice: GameChoice, seated: bool },
    Join { code: InviteCode },
}

impl Attempt {
    pub fn request(&self) -> AddedRequest {
        match self.goal {
            Goal::Invite { seated, .. } => {
                AddedRequest::Invite { nonce: self.nonce, setup: *self.placeholder.setup(), seated }
            }
            Goal::Join { code } => AddedRequest::Join { code },
        }
    }
}

impl Client<'_> {
    /// Invites a friend to `choice`, on the player's own server unless another is named.
    pub(super) fn invite(&mut self, choice: GameChoice, server: Option<Address>, seated: bool) {
        let server = server.or_else(|| self.own_server());
        let is_just_made =
            self.friend.shown().zip(self.friend.last_made).is_some_and(|(it, made)| {
                let is_same = (it.choice(), it.heard.seated) == (Some(choice), seated)
                    && Some(&it.server) == server.as_ref();
                let is_unused = it.heard.north.is_none() && it.shown().moves().is_empty();
                is_same && is_unused && it.id == made.0 && self.now - made.1 < DOUBLE_TAP_MILLIS
            });
        if is_just_made {
            return self.open_mode(Mode::Friend);
        }
        self.begin(server, Goal::Invite { choice, seated });
    }

    /// Makes a new invitation to Classic as it is played by default, whatever the settings.
    pub fn invite_to_classic(&mut self) {
        let Settings { seeds, empty_captures, .. } = Settings::default();
        let choice = GameChoice::Classic { seeds, empty_captures };
        self.begin(self.own_server(), Goal::Invite { choice, seated: true });
    }

    /// Goes to the player's place at `code`, or asks for one.
    pub fn join(&mut self, code: InviteCode, server: Option<Address>) {
        // By the code alone, since one server can have several addresses, and under another the
        // player would take the friend's seat.
        let series = &self.friend.kept.series;
        match series.iter().find(|it| it.heard.code == code && it.closed.is_none()) {
            Some(series) => self.open(series.id),
            None => self.begin(server.or_else(|| self.own_server()), Goal::Join { code }),
        }
    }

    pub(super) fn begin(&mut self, server: Option<Address>, goal: Goal) {
        let is_same = |attempt: &Attempt| attempt.server == server && attempt.goal == goal;
        let under_way = self.friend.kept.attempt.take();
        let back_to = match &under_way {
            Some(attempt) if self.mode == Mode::Friend => attempt.back_to,
            _ => self.mode,
        };
        // One that failed may have worked on the server, which then gives the same invitation.
        let failed = self.friend.failure.take().map(|(attempt, _)| attempt);
        let nonce = getrandom::u32().expect("the system has random numbers");
        let attempt = under_way.or(failed).filter(is_same).unwrap_or_else(|| Attempt {
            id: self.friend.new_id(),
            server: server.clone(),
            goal,
            nonce,
            back_to,
            placeholder: VariantGame::new(match goal {
                Goal::Invite { choice, .. } => choice.setup(Side::South, nonce),
                Goal::Join { .. } => Setup::usual(Rules::Kalah, Side::South),
            }),
            begun_at: 0,
            failures: 0,
        });
        let attempt = Attempt { back_to, begun_at: self.now, failures: 0, ..attempt };
        match self.prepare(&attempt) {
            Ok(()) => {
                self.friend.kept.attempt = Some(attempt);
                self.open_mode(Mode::Friend);
            }
            Err(problem) => {
                self.friend.failure = Some((attempt, problem));
                self.open_mode(back_to);
            }
        }
    }

    fn prepare(&mut self, attempt: &Attempt) -> Result<(), FriendProblem> {
        let address = attempt.server.as_ref().ok_or(FriendProblem::NoServer)?;
        if let Some(problem) = self.friend.file.frozen {
            return Err(problem);
        }
        let has_room = self.friend.make_room(address);
        let server = self.friend.meet(address, self.now).filter(|_| has_room);
        let server = server.ok_or(FriendProblem::TooMany)?;
        server.quits.retain(|quit| attempt.goal != Goal::Join { code: quit.code });
        server.line.try_afresh();
        Ok(())
    }

    /// The server has given the player a place at `code`.
    pub(super) fn succeed(&mut self, address: &Address, code: InviteCode) {
        let Some(id) = self.friend.kept.attempt.as_ref().map(|attempt| attempt.id) else { return };
        let Some(series) = self.friend.series_at(address, code).filter(|it| it.closed.is_none())
        else {
            // Its state was passed over, as that of a game which the app cannot show.
            return self.fail(FriendProblem::LacksGame);
        };
        series.id = id;
        self.friend.last_made = self.friend.kept.attempt.take().map(|it| (id, it.begun_at));
        self.friend.kept.chosen = Some(id);
        self.show(BoardChange::Jumped);
    }

    pub(super) fn fail(&mut self, problem: FriendProblem) {
        self.friend.failure = self.call_off().map(|attempt| (attempt, problem));
    }

    /// Ends the attempt, and gives the player back what was on the board.
    pub(super) fn call_off(&mut self) -> Option<Attempt> {
        let attempt = self.friend.kept.attempt.take()?;
        if self.mode == Mode::Friend {
            self.open_mode(attempt.back_to);
        }
        Some(attempt)
    }
}
