//! Version 1's games, challenges and searches in the newest forms, which are all a client needs.

use super::{Challenge, Friends, OnlineGame};
use crate::{
    AddedEvent, AddedMessage, AddedReply, AnyMessage, Contacts, Event, Extras, GameState,
    OpenChallenge, Reply, ServerFrame, ServerMessage,
};

impl ServerFrame {
    /// As a server with [`Feature::Variants`](crate::Feature::Variants) and
    /// [`Feature::Rankings`](crate::Feature::Rankings) would have said it.
    #[must_use]
    pub fn in_newest_form(self) -> ServerFrame {
        let ServerFrame { message, extras } = self;
        let added = match message {
            AnyMessage::Base(ServerMessage::Reply { id, reply: Reply::History { games } }) => {
                let games = games.into_iter().map(|it| state(it, &extras)).collect();
                AddedMessage::Reply { id, reply: AddedReply::Games { games } }
            }
            AnyMessage::Base(ServerMessage::Event { event: Event::Game { game } }) => {
                let game = game.map(|it| Box::new(state(*it, &extras)));
                AddedMessage::Event { event: AddedEvent::GameState { game } }
            }
            AnyMessage::Base(ServerMessage::Event { event: Event::Friends { friends } }) => {
                let contacts = contacts(friends, &extras);
                AddedMessage::Event { event: AddedEvent::Contacts { contacts } }
            }
            AnyMessage::Base(ServerMessage::Event { event: Event::Search { search } }) => {
                AddedMessage::Event {
                    event: AddedEvent::SearchState { search: search.map(Into::into) },
                }
            }
            message => return ServerFrame { message, extras },
        };
        ServerFrame::new(added, Extras::default())
    }
}

impl From<OnlineGame> for GameState {
    fn from(game: OnlineGame) -> GameState {
        GameState {
            pits: game.pits.iter().map(|pit| pit.number()).collect(),
            clock_delay_millis: game.clock_delay_millis,
            abort_in_millis: game.abort_in_millis,
            started_at: game.started_at.saturating_mul(1000),
            result: game.result,
            ..GameState::new(game.id, game.terms.into(), game.first, [game.you, game.rival])
        }
    }
}

fn state(game: OnlineGame, extras: &Extras) -> GameState {
    let facts = extras.games.iter().find(|facts| facts.id == game.id);
    GameState {
        ended_at: facts.and_then(|facts| facts.ended_at),
        unrated: facts.and_then(|facts| facts.unrated),
        worth: extras.worth,
        rematch_worth: extras.rematch_worth,
        rematch_in_millis: extras.rematch_in_millis,
        ..GameState::from(game)
    }
}

fn contacts(lists: Friends, extras: &Extras) -> Contacts {
    let Friends { friends, incoming, outgoing, blocked, challenges } = lists;
    let open = |Challenge { id, player, incoming, terms, expires_in_seconds }| {
        let worth = extras.challenges.iter().find(|it| it.id == id).map(|it| it.worth);
        OpenChallenge { id, player, incoming, terms: terms.into(), expires_in_seconds, worth }
    };
    let challenges = challenges.into_iter().map(open).collect();
    Contacts { friends, incoming, outgoing, blocked, challenges, accepted: Vec::new() }
}
