//! What each message from the server changes.

use std::mem;

use mancala_protocol::{
    AddedEvent, AddedMessage, AddedRequest, AnyMessage, Event, Extras, Friends, Refusal, Reply,
    Request, Secret, ServerFrame, ServerMessage, Token,
};

use super::{
    Client, Online,
    asked::{Asked, Purpose},
    consent, filing, link,
    offers::News,
    play,
    problem::Problem,
    session::Session,
    view::{Answer, Answered, Remark},
};

pub(super) fn hear(client: &mut Client, ServerFrame { message, extras, .. }: ServerFrame) {
    match message {
        AnyMessage::Base(ServerMessage::Event { event }) => take_event(client, event, extras),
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
                    answer_page(client, asked, Err(refusal.into()));
                }
            }
        }
        AnyMessage::Added(AddedMessage::Event { event }) => take_added(client, event),
        // This app lists no feature that has a reply of its own.
        AnyMessage::Added(AddedMessage::Reply { id, .. })
        | AnyMessage::Unknown { id: Some(id) } => match client.online.link.answered(Some(id)) {
            Some(asked @ Asked { purpose: Purpose::Page { .. } | Purpose::Unheeded, .. }) => {
                answer_page(client, asked, Err(Problem::Garbled));
            }
            _ => link::lose(client, Problem::Garbled),
        },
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
        Reply::History { games } => {
            filing::file_missed(client, &games, &extras.games);
            filing::ask_after_rivals(client);
        }
        Reply::Export { document } => answer = Answer::Export { document },
        Reply::Leaderboard { leaderboard } => answer = Answer::Leaderboard { leaderboard },
        Reply::Profile { profile } => answer = Answer::Profile { profile },
        Reply::Promotions { promotions } => answer = Answer::Promotions { promotions },
    }
    answer_page(client, asked, Ok(answer));
}

fn take_event(client: &mut Client, event: Event, extras: Extras) {
    let online = &mut *client.online;
    let Some(session) = &mut online.session else {
        online.early.retain(|(earlier, _)| mem::discriminant(earlier) != mem::discriminant(&event));
        return online.early.push((event, extras));
    };
    match event {
        Event::Account { account } => {
            session.set_account(*account, client.now);
            consent::uphold(online);
        }
        Event::Game { game: Some(game) } => play::follow(client, *game, &extras),
        Event::Game { game: None } => play::part(client),
        Event::Search { search } => online.follow_search(search),
        Event::Friends { friends } => {
            online.challenge_worths = extras.challenges;
            online.follow_friends(friends, client.now);
        }
        Event::Reaction { game, reaction } => {
            if online.game().is_some_and(|current| current.id() == game) {
                online.remark = Some(Remark { reaction, at: client.now });
            }
        }
    }
}

fn take_added(Client { online, now, .. }: &mut Client, event: AddedEvent) {
    match event {
        AddedEvent::OfferEnded { offer, ending } => {
            online.offer_endings.retain(|&(earlier, _)| earlier != offer);
            online.offer_endings.push((offer, ending));
        }
        AddedEvent::ClocksStopped => {
            online.game_mut().into_iter().for_each(|game| game.hold_clocks(*now));
        }
        _ => {}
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
    online.early.sort_by_key(|(event, _)| !matches!(event, Event::Account { .. }));
    for (event, extras) in mem::take(&mut online.early) {
        take_event(client, event, extras);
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
        (online.session, online.file.attempt, online.friends) = (None, None, Friends::default());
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
