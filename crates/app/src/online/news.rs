//! What each message from the server changes.

use std::mem;

use mancala_protocol::{Event, Friends, Refusal, Reply, Request, ServerMessage, Token};

use super::{
    clear_board, filing,
    link::{self, Purpose, SignsOut},
    problem::Problem,
    referee,
    session::Session,
    view::{Answer, Answered, Remark},
};
use crate::{Clock, SystemClock, state::State};

pub(super) fn hear(state: &mut State, message: ServerMessage) {
    match message {
        ServerMessage::Event { event } => take_event(state, event),
        ServerMessage::Closing { reason } => end_connection(state, reason),
        ServerMessage::Reply { id, reply } => match state.online.link.answered(Some(id)) {
            Some(purpose) => take_reply(state, purpose, reply),
            None => link::lose(state, Problem::Garbled),
        },
        ServerMessage::Refused { id, refusal } => match state.online.link.answered(id) {
            Some(Purpose::Hello | Purpose::Resume) | None => end_connection(state, refusal),
            Some(Purpose::Move) => referee::take_back(state, refusal),
            Some(purpose) => answer_page(state, purpose, Err(refusal.into())),
        },
    }
}

/// Ends a request, if it was the page's.
pub(super) fn answer_page(state: &mut State, purpose: Purpose, outcome: Result<Answer, Problem>) {
    let Purpose::Page { ticket, signs_out } = purpose else { return };
    let outcome = if signs_out == SignsOut::Regardless { Ok(Answer::Done) } else { outcome };
    if signs_out != SignsOut::No && outcome.is_ok() {
        sign_out(state, None);
    }
    let answer = outcome.unwrap_or_else(|problem| Answer::Failed { problem });
    state.online.answers.push(Answered { ticket, answer });
}

fn take_reply(state: &mut State, purpose: Purpose, reply: Reply) {
    let online = &mut state.online;
    let mut answer = Answer::Done;
    match reply {
        Reply::Done => {}
        Reply::Welcome { server } => {
            online.server = Some(server);
            match &mut online.session {
                Some(session) => {
                    session.server = online.server.clone();
                    let token = session.token.clone();
                    online.link.send(Request::Resume { token }, Purpose::Resume);
                }
                None => online.link.become_ready(),
            }
        }
        Reply::SignedIn { token, recovery_code } => {
            online.recovery_code = recovery_code.or(online.recovery_code.take());
            sign_in(state, token);
        }
        Reply::RecoveryCode { recovery_code } => online.recovery_code = Some(recovery_code),
        Reply::History { games } => filing::file_missed(state, &games),
        Reply::Export { document } => answer = Answer::Export { document },
        Reply::Leaderboard { leaderboard } => answer = Answer::Leaderboard { leaderboard },
        Reply::Profile { profile } => answer = Answer::Profile { profile },
        Reply::Promotions { promotions } => answer = Answer::Promotions { promotions },
    }
    if purpose == Purpose::Resume {
        if let Some(consent) = state.online.session.as_ref().and_then(Session::untold_consent) {
            state.online.link.send(Request::SetConsent { consent }, Purpose::Unheeded);
        }
        state.online.link.become_ready();
    }
    if state.online.is_signed_in_now() && !mem::replace(&mut state.online.history_asked, true) {
        state.online.link.send(Request::History { before: None }, Purpose::History);
    }
    answer_page(state, purpose, Ok(answer));
}

fn take_event(state: &mut State, event: Event) {
    let online = &mut state.online;
    let Some(session) = &mut online.session else {
        online.early.retain(|earlier| mem::discriminant(earlier) != mem::discriminant(&event));
        return online.early.push(event);
    };
    match event {
        Event::Account { account } => session.set_account(*account, SystemClock.now()),
        Event::Game { game: Some(game) } => referee::follow(state, *game),
        Event::Game { game: None } => referee::part(state),
        Event::Search { search } => online.search = search,
        Event::Friends { friends } => online.friends = friends,
        Event::Reaction { game, reaction } => {
            if online.game().is_some_and(|current| current.id() == game) {
                online.remark = Some(Remark { reaction, at: SystemClock.now() });
            }
        }
    }
}

fn sign_in(state: &mut State, token: Token) {
    let online = &mut state.online;
    let Some(address) = online.address.clone() else { return };
    online.signed_out_by = None;
    match &mut online.session {
        Some(session) => session.token = token,
        None => online.session = Some(Session::new(address, token, online.server.clone())),
    }
    for event in mem::take(&mut online.early) {
        take_event(state, event);
    }
}

fn end_connection(state: &mut State, reason: Refusal) {
    match reason {
        Refusal::SessionEnded | Refusal::Suspended => sign_out(state, Some(reason)),
        _ => link::lose(state, reason.into()),
    }
}

/// Forgets the session and all that came with it, and goes offline.
fn sign_out(state: &mut State, by: Option<Refusal>) {
    clear_board(state);
    let online = &mut state.online;
    if online.session.take().is_some() {
        online.file.erase();
    }
    online.friends = Friends::default();
    (online.search, online.remark, online.recovery_code) = (None, None, None);
    online.history_asked = false;
    online.signed_out_by = by.clone();
    let problem = by.map_or(Problem::Dropped, Problem::from);
    for purpose in online.link.close(None) {
        answer_page(state, purpose, Err(problem.clone()));
    }
}
