//! What each message from the server changes.

use std::mem;

use mancala_protocol::{
    AddedMessage, AddedReply, AddedRequest, AnyMessage, Event, Extras, Feature, Refusal, Reply,
    Request, Secret, ServerFrame, ServerMessage, Token,
};

use super::{
    Client, Online,
    asked::{Asked, Purpose},
    consent,
    events::{self, AnyEvent},
    filing, link,
    offers::News,
    play,
    problem::Problem,
    session::Session,
    view::{Answer, Answered},
};
use crate::sorting::sort_by_key;

pub(super) fn hear(client: &mut Client, frame: ServerFrame) {
    let ServerFrame { message, extras, .. } = frame.in_newest_form();
    match message {
        AnyMessage::Base(ServerMessage::Event { event }) => {
            if matches!(event, Event::Account { .. }) {
                events::take(client, AnyEvent::Ratings(extras.ratings));
            }
            events::take(client, AnyEvent::Base(event));
        }
        AnyMessage::Base(ServerMessage::Closing { reason }) => {
            end_connection(client, reason, extras.deleted);
        }
        AnyMessage::Base(ServerMessage::Reply { id, reply }) => {
            match client.online.link.answered(Some(id)) {
                Some(asked) => take_reply(client, asked, reply, extras),
                None => link::lose(client, Problem::Garbled),
            }
        }
        AnyMessage::Base(ServerMessage::Refused { id, refusal }) => {
            match client.online.link.answered(id) {
                None | Some(Asked { purpose: Purpose::Hello | Purpose::Resume, .. }) => {
                    end_connection(client, refusal, extras.deleted);
                }
                Some(Asked { purpose: Purpose::Move, .. }) => play::take_back(client, refusal),
                Some(asked) => {
                    let made_no_code = asked.makes_a_code() && refusal != Refusal::Unavailable;
                    client.online.file.attempt.take_if(|it| made_no_code && it.sent_once);
                    answer_page(client, asked, Err(Problem::of_refusal(refusal, extras.cause)));
                }
            }
        }
        AnyMessage::Added(AddedMessage::Event { event }) => {
            events::take(client, AnyEvent::Added(event));
        }
        AnyMessage::Added(AddedMessage::Reply { id, reply }) => {
            take_added_reply(client, id, Some(reply));
        }
        AnyMessage::Unknown { id: Some(id) } => take_added_reply(client, id, None),
        _ => {}
    }
}

/// Ends a request, and answers it if it was the page's.
pub(super) fn answer_page(client: &mut Client, asked: Asked, mut outcome: Result<Answer, Problem>) {
    match asked.base() {
        // A player can always leave this device, even with the server out of reach.
        Some(Request::SignOut { everywhere }) if outcome.is_ok() || !everywhere => {
            outcome = Ok(Answer::Done);
            sign_out(client, None, false);
        }
        Some(Request::DeleteAccount { .. }) if outcome.is_ok() => sign_out(client, None, true),
        Some(Request::NewRecoveryCode { .. }) if outcome.is_ok() || !asked.may_have_worked() => {
            client.online.session.iter_mut().for_each(|session| session.code_asked = false);
        }
        _ => {}
    }
    let answer = outcome.unwrap_or_else(|problem| Answer::Failed { problem });
    client.online.answers.extend(Answered::each(&asked, &answer));
}

fn take_reply(client: &mut Client, asked: Asked, reply: Reply, extras: Extras) {
    let online = &mut *client.online;
    let mut answer = Answer::Done;
    match reply {
        Reply::Done if !extras.rivals.is_empty() => filing::take_rivals(client, &extras.rivals),
        Reply::Done => consent::confirm(online, &asked.request),
        Reply::Welcome { server } => {
            online.server = Some(server);
            online.has_few_challenges =
                ![Feature::Variants, Feature::Seats].into_iter().all(|it| extras.features.has(it));
            online.link.features = extras.features;
            match &mut online.session {
                Some(session) => {
                    session.server = online.server.clone();
                    let token = session.token.clone();
                    online.link.send(Request::Resume { token }, Purpose::Resume);
                }
                None => link::become_ready(online),
            }
        }
        Reply::SignedIn { token, recovery_code } => {
            sign_in(client, token);
            if asked.purpose != Purpose::Resume {
                client.online.entered_by = recovery_code.as_ref().and(Some(asked.request.clone()));
                take_code(client.online, recovery_code);
            }
            carry_on(client.online);
        }
        Reply::RecoveryCode { recovery_code } => take_code(online, Some(recovery_code)),
        Reply::History { .. } => unreachable!("its newest form is `Games`"),
        Reply::Export { document } => answer = Answer::Export { document },
        Reply::Leaderboard { leaderboard } => answer = Answer::Leaderboard { leaderboard },
        Reply::Profile { profile } => answer = Answer::Profile { profile, ratings: extras.ratings },
        Reply::Promotions { promotions } => answer = Answer::Promotions { promotions },
    }
    answer_page(client, asked, Ok(answer));
}

/// `reply` is `None` if it is of a type that this app does not know.
fn take_added_reply(client: &mut Client, id: u32, reply: Option<AddedReply>) {
    let Some(asked @ Asked { purpose: Purpose::Page { .. } | Purpose::Unheeded, .. }) =
        client.online.link.answered(Some(id))
    else {
        return link::lose(client, Problem::Garbled);
    };
    match (asked.base(), reply) {
        (Some(Request::History { .. }), Some(AddedReply::Games { games })) => {
            filing::file_missed(client, &games);
            filing::ask_after_rivals(client);
        }
        _ => answer_page(client, asked, Err(Problem::Garbled)),
    }
}

fn sign_in(client: &mut Client, token: Token) {
    let online = &mut *client.online;
    let Some(address) = online.address.clone() else { return };
    online.signed_out_by = None;
    match &mut online.session {
        Some(session) => session.token = token,
        None => {
            online.news = None;
            online.session = Some(Session::new(address, token, online.server.clone()));
        }
    }
    // The account first, since a game is filed under it.
    sort_by_key(&mut online.early, |event| !matches!(event, AnyEvent::Base(Event::Account { .. })));
    for event in mem::take(&mut online.early) {
        events::take(client, event);
    }
}

fn take_code(online: &mut Online, code: Option<Secret>) {
    // A request that had no reply may have made a code that nobody has seen.
    let unanswered = online.file.attempt.take().map(|attempt| attempt.server);
    if let Some(session) = &mut online.session {
        session.code_unsaved = code.is_some() || unanswered.as_ref() == Some(&session.address);
    }
    online.recovery_code = code;
}

/// Tells the server what it has missed, and then what the player has asked for meanwhile.
fn carry_on(online: &mut Online) {
    consent::report(online);
    if let Some(game) = online.game_mut().and_then(|game| game.take_stale_offer()) {
        link::dispatch(online, Asked::new(AddedRequest::CancelRematch { game }, Purpose::Unheeded));
    }
    link::become_ready(online);
}

fn end_connection(client: &mut Client, reason: Refusal, deleted: bool) {
    match reason {
        Refusal::SessionEnded | Refusal::Suspended => sign_out(client, Some(reason), deleted),
        _ => link::lose(client, reason.into()),
    }
}

/// Forgets the session and all that came with it, and goes offline.
fn sign_out(client: &mut Client, by: Option<Refusal>, deleted: bool) {
    if client.online.session.is_some() {
        client.clear_board();
        let online = &mut *client.online;
        (online.session, online.file.attempt) = (None, None);
        (online.contacts, online.invitations) = Default::default();
        (online.search, online.remark, online.recovery_code) = (None, None, None);
        (online.entered_by, online.rivals_asked) = (None, false);
        online.news = deleted.then_some(News::AccountDeleted);
        online.signed_out_by = by.clone();
    }
    let ended = by == Some(Refusal::SessionEnded);
    let problem = by.map_or(Problem::Dropped, Problem::from);
    for asked in client.online.link.close(None) {
        // The end of the session is all the reply that these may get.
        let is_cause = match asked.base() {
            Some(Request::DeleteAccount { .. }) => deleted,
            Some(Request::SignOut { .. }) => ended,
            _ => false,
        };
        let worked = is_cause && asked.may_have_worked();
        client.online.signed_out_by.take_if(|_| worked);
        answer_page(client, asked, if worked { Ok(Answer::Done) } else { Err(problem.clone()) });
    }
}
