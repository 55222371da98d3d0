//! What each message from a server changes.

use mancala_protocol::{
    AddedMessage, AddedReply, AnyMessage, Extras, Feature, InviteAction, InviteCode, Refusal,
    Reply, ServerFrame, ServerMessage,
};

use super::{
    Client, FriendProblem,
    attempt::Goal,
    series::{Series, Step},
    server::Purpose,
};
use crate::{
    modes::BoardChange,
    online::{Address, Problem, wire::Connection},
};

impl Client<'_> {
    pub fn hear(&mut self, address: &Address, heard: Result<Box<ServerFrame>, Problem>) {
        if let Err(problem) = heard.and_then(|frame| self.take_frame(address, *frame)) {
            self.lose(address, problem);
        }
    }

    /// An error ends the connection.
    fn take_frame(&mut self, address: &Address, frame: ServerFrame) -> Result<(), Problem> {
        let ServerFrame { message, extras, .. } = frame;
        let id = match &message {
            AnyMessage::Added(AddedMessage::Event { event }) => {
                return self.take_event(address, event);
            }
            AnyMessage::Base(ServerMessage::Closing { reason }) => {
                return Err(reason.clone().into());
            }
            AnyMessage::Base(ServerMessage::Refused { id, .. }) => *id,
            AnyMessage::Base(ServerMessage::Reply { id, .. })
            | AnyMessage::Added(AddedMessage::Reply { id, .. })
            | AnyMessage::Unknown { id: Some(id) } => Some(*id),
            _ => return Ok(()),
        };
        let wire = self.friend.server_mut(address).and_then(|server| server.line.wire.as_mut());
        match (wire.and_then(|wire| wire.answered(id)), message) {
            (purpose, AnyMessage::Base(ServerMessage::Refused { refusal, .. })) => {
                return self.take_refusal(address, purpose, refusal, &extras);
            }
            (Some(purpose), AnyMessage::Base(ServerMessage::Reply { reply, .. })) => {
                match (purpose, reply) {
                    (Purpose::Hello, Reply::Welcome { .. }) => self.take_welcome(address, &extras),
                    (purpose, Reply::Done) => return self.take_done(address, purpose),
                    _ => return Err(Problem::Garbled),
                }
            }
            (Some(purpose), AnyMessage::Added(AddedMessage::Reply { reply, .. })) => {
                match (purpose, reply) {
                    (Purpose::Introduce, AddedReply::Introduced { codes, signed_in }) => {
                        self.take_places(address, &codes, signed_in);
                    }
                    (Purpose::Attempt(id), AddedReply::Invited { code }) => {
                        self.take_code(address, id, code);
                    }
                    _ => return Err(Problem::Garbled),
                }
            }
            _ => return Err(Problem::Garbled),
        }
        Ok(())
    }

    fn take_welcome(&mut self, address: &Address, extras: &Extras) {
        if !extras.features.has(Feature::Invitations) {
            self.friend.server_mut(address).into_iter().for_each(|it| it.may_have_more = false);
            return self.give_up(address, FriendProblem::ServerTooOld);
        }
        self.friend
            .server_mut(address)
            .into_iter()
            .for_each(|it| it.serves_web = extras.serves_web);
        self.introduce(address);
    }

    /// The server knows the player, and has just sent the state of each of `codes`.
    fn take_places(&mut self, address: &Address, codes: &[InviteCode], signed_in: bool) {
        let account =
            self.friend.server(address).and_then(|it| it.line.account).filter(|_| signed_in);
        let mut of_others = Vec::new();
        for series in self.friend.kept.series.iter_mut().filter(|it| it.server == *address) {
            series.is_followed = codes.contains(&series.heard.code);
            if series.is_followed {
                series.account = account;
            } else if series.heard.seated && series.account.is_some_and(|it| Some(it) != account) {
                // The seat was that account's alone. Joining again could take the friend's.
                of_others.push(series.id);
            }
        }
        of_others.into_iter().for_each(|id| self.forget(id));
        let Some(server) = self.friend.server_mut(address) else { return };
        (server.met_at, server.may_have_more) = (self.now, false);
        let line = &mut server.line;
        (line.connection, line.problem) = (Connection::Online, None);
        (line.account, line.ready_at) = (account, Some(self.now));
    }

    fn take_code(&mut self, address: &Address, attempt: u32, code: InviteCode) {
        if self.answer_attempt(address, attempt).is_some() {
            self.succeed(address, code);
        } else if let Some(series) = self.friend.series_at(address, code) {
            // It was called off on its way, so nobody has its code.
            let id = series.id;
            self.leave(id);
        }
    }

    /// What the attempt `id` was for, if it still stands.
    fn answer_attempt(&mut self, address: &Address, id: u32) -> Option<Goal> {
        self.friend.server_mut(address)?.may_have_more = false;
        Some(self.friend.attempt_on(address).filter(|attempt| attempt.id == id)?.goal)
    }

    fn take_done(&mut self, address: &Address, purpose: Purpose) -> Result<(), Problem> {
        match purpose {
            Purpose::Hello | Purpose::Introduce => return Err(Problem::Garbled),
            Purpose::Attempt(id) => match self.answer_attempt(address, id) {
                Some(Goal::Join { code }) => self.succeed(address, code),
                Some(Goal::Invite { .. }) => return Err(Problem::Garbled),
                None => {}
            },
            Purpose::Step(id, step) => self.end_step(id, step),
            Purpose::Quit(code) => self.end_quit(address, code),
            Purpose::Follow(id) => {
                self.friend.series_mut(id).into_iter().for_each(|it| it.is_followed = true);
            }
            Purpose::Unheeded => {}
        }
        Ok(())
    }

    fn take_refusal(
        &mut self,
        address: &Address,
        purpose: Option<Purpose>,
        refusal: Refusal,
        extras: &Extras,
    ) -> Result<(), Problem> {
        let problem = FriendProblem::of_refusal(refusal.clone(), extras.cause);
        let may_pass = matches!(refusal, Refusal::Unavailable | Refusal::Restarting);
        match purpose {
            None | Some(Purpose::Hello | Purpose::Introduce) => return Err(refusal.into()),
            // The request is good, and the next connection sends it again.
            _ if may_pass => return Err(refusal.into()),
            Some(Purpose::Attempt(id)) => {
                if self.answer_attempt(address, id).is_some() {
                    self.fail(problem);
                }
            }
            // Even for too many wrong codes, which must not hold up the server's other games.
            Some(Purpose::Follow(id)) => self.close(id, problem),
            _ if problem == FriendProblem::TooFast => return Err(refusal.into()),
            Some(Purpose::Step(id, step)) => self.end_step(id, step),
            Some(Purpose::Quit(code)) => self.end_quit(address, code),
            Some(Purpose::Unheeded) => {}
        }
        Ok(())
    }

    /// Takes an answered step off its series. The state that holds a move comes ahead of the answer
    /// and does that, so a move that is still there was not made.
    fn end_step(&mut self, id: u32, step: Step) {
        match self.friend.series_mut(id).filter(|series| series.steps.first() == Some(&step)) {
            Some(_) if matches!(step.action, InviteAction::Move { .. }) => self.drop_steps(id),
            Some(series) => series.steps = series.steps.split_off(1),
            None => {}
        }
    }

    fn drop_steps(&mut self, id: u32) {
        let change = self.friend.series_mut(id).and_then(Series::drop_steps);
        self.show_in(id, change);
    }

    fn end_quit(&mut self, address: &Address, code: InviteCode) {
        if let Some(server) = self.friend.server_mut(address) {
            server.quits.retain(|quit| quit.code != code);
        }
    }

    pub(super) fn close(&mut self, id: u32, problem: FriendProblem) {
        self.drop_steps(id);
        self.friend.series_mut(id).into_iter().for_each(|series| series.closed = Some(problem));
        self.show_in(id, Some(BoardChange::Sown(Vec::new())));
    }
}
