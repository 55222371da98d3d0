//! Holds a connection to what it listed in its hello. One account may have an old app and a new,
//! so the rest of the server speaks in the newest forms, and everything that it sends passes here.

use mancala_protocol::{
    AddedEvent, AddedMessage, AddedRequest, AnyMessage, AnyRequest, ChallengeId, Event, Features,
    GameId, Offer, Refusal, Request, ServerFrame, ServerMessage,
};

use crate::{
    error::{Result, require},
    ranking,
};

#[derive(Default)]
pub struct Filter {
    /// What both ends understand.
    pub features: Features,
    /// What the last states left out. To this connection, these do not exist.
    hidden_game: Option<GameId>,
    hidden_challenges: Vec<ChallengeId>,
}

/// A message's text. The wire takes nothing else, and only a [`Filter`] can make one.
pub struct Filtered(String);

impl From<Filtered> for String {
    fn from(Filtered(text): Filtered) -> String {
        text
    }
}

impl Filter {
    /// As much of `frame` as the client can read.
    pub fn pass(&mut self, frame: ServerFrame) -> Option<Filtered> {
        let is_hidden = match &frame.message {
            AnyMessage::Added(AddedMessage::Event { event }) => {
                self.follow(event);
                self.is_about_the_hidden(event)
            }
            AnyMessage::Base(ServerMessage::Event { event: Event::Reaction { game, .. } }) => {
                self.hides(*game)
            }
            _ => false,
        };
        if is_hidden { None } else { frame.text_for(&self.features).map(Filtered) }
    }

    /// Refuses a request about a game that the client could not show.
    pub fn admit(&self, request: &AnyRequest) -> Result {
        use Request::*;
        match request {
            AnyRequest::Base(
                Move { game, .. }
                | Resign { game }
                | Abort { game }
                | Rematch { game }
                | Leave { game }
                | React { game, .. },
            )
            | AnyRequest::Added(
                AddedRequest::CancelRematch { game } | AddedRequest::Sow { game, .. },
            ) => require(!self.hides(*game), Refusal::NoSuchGame),
            AnyRequest::Base(AcceptChallenge { challenge } | DeclineChallenge { challenge }) => {
                require(!self.hidden_challenges.contains(challenge), Refusal::NoSuchChallenge)
            }
            AnyRequest::Added(AddedRequest::ChallengeTo { terms, .. }) => {
                let detail = format!("hello did not list {}", terms.setup.variant());
                require(self.features.understands(terms), Refusal::Malformed { detail })
            }
            AnyRequest::Added(
                AddedRequest::SearchFor { rules } | AddedRequest::LeaderboardOf { rules },
            ) => {
                let detail = format!("hello did not list rankings, variants and {rules}");
                require(ranking::is_listed(&self.features, *rules), Refusal::Malformed { detail })
            }
            _ => Ok(()),
        }
    }

    fn follow(&mut self, event: &AddedEvent) {
        match event {
            AddedEvent::GameState { game } => {
                let hidden = game.as_ref().filter(|game| !self.features.understands(&game.terms));
                self.hidden_game = hidden.map(|game| game.id);
            }
            AddedEvent::Contacts { contacts } => {
                let all = contacts.challenges.iter();
                let hidden = all.filter(|challenge| !self.features.understands(&challenge.terms));
                self.hidden_challenges = hidden.map(|challenge| challenge.id).collect();
            }
            _ => {}
        }
    }

    fn is_about_the_hidden(&self, event: &AddedEvent) -> bool {
        match event {
            AddedEvent::OfferEnded { offer: Offer::Challenge { challenge }, .. } => {
                self.hidden_challenges.contains(challenge)
            }
            AddedEvent::OfferEnded { offer: Offer::Rematch { game }, .. } => self.hides(*game),
            AddedEvent::ClocksStopped => self.hidden_game.is_some(),
            _ => false,
        }
    }

    fn hides(&self, game: GameId) -> bool {
        self.hidden_game == Some(game)
    }
}
