//! What each of the server's events changes. Games, contacts and searches come in their newest
//! forms only.

use std::mem::discriminant;

use mancala_protocol::{AddedEvent, Event, GameRating};

use super::{Client, consent, play, view::Remark};

pub(super) enum AnyEvent {
    Base(Event),
    Added(AddedEvent),
    /// What stood beside an account.
    Ratings(Vec<GameRating>),
}

impl AnyEvent {
    fn replaces(&self, earlier: &AnyEvent) -> bool {
        match (self, earlier) {
            (Self::Base(one), Self::Base(other)) => discriminant(one) == discriminant(other),
            (Self::Added(one), Self::Added(other)) => discriminant(one) == discriminant(other),
            (Self::Ratings(_), Self::Ratings(_)) => true,
            _ => false,
        }
    }
}

pub(super) fn take(client: &mut Client, event: AnyEvent) {
    let (online, now) = (&mut *client.online, client.now);
    let Some(session) = &mut online.session else {
        online.early.retain(|earlier| !event.replaces(earlier));
        return online.early.push(event);
    };
    match event {
        AnyEvent::Base(Event::Account { account }) => {
            session.set_account(*account, now);
            consent::uphold(online);
        }
        AnyEvent::Ratings(ratings) => session.ratings = ratings,
        AnyEvent::Added(AddedEvent::SearchState { search }) => online.follow_search(search),
        AnyEvent::Base(Event::Reaction { game, reaction })
            if online.game().is_some_and(|current| current.id() == game) =>
        {
            online.remark = Some(Remark { reaction, at: now });
        }
        AnyEvent::Added(AddedEvent::GameState { game: Some(game) }) => play::follow(client, *game),
        AnyEvent::Added(AddedEvent::GameState { game: None }) => play::part(client),
        AnyEvent::Added(AddedEvent::Contacts { contacts }) => online.follow_contacts(contacts, now),
        AnyEvent::Added(AddedEvent::Seats { codes, .. }) => online.invitations.seats = Some(codes),
        AnyEvent::Added(AddedEvent::OfferEnded { offer, ending }) => {
            online.offer_endings.retain(|&(earlier, _)| earlier != offer);
            online.offer_endings.push((offer, ending));
        }
        AnyEvent::Added(AddedEvent::ClocksStopped) => {
            online.game_mut().into_iter().for_each(|game| game.hold_clocks(now));
        }
        _ => {}
    }
}
