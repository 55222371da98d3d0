//! The steps of a ranked game beyond Rivals.

use super::*;

pub const RANKED: [Variant; 3] = [Variant::Oware, Variant::Toguz, Variant::Mangala];

impl Client {
    /// Says hello again, as today's app does.
    pub async fn ranking(self) -> Client {
        self.saying(ClientFrame::hello(0).playing(Variant::ALL).with(Feature::Rankings)).await
    }

    pub fn rating_in(&self, variant: Variant) -> GameRating {
        *self.ratings.iter().find(|rating| rating.rules == variant).unwrap()
    }

    pub async fn leaderboard_of(&mut self, rules: Variant) -> Leaderboard {
        match self.ok(AddedRequest::LeaderboardOf { rules }).await {
            Reply::Leaderboard { leaderboard } => leaderboard,
            reply => panic!("{reply:?}"),
        }
    }

    pub async fn until_seated(&mut self) {
        let runs = |game: &GameState| game.result.is_none();
        self.until(|it| it.state.as_ref().is_some_and(runs) && it.search_state.is_none()).await;
    }

    pub async fn rewards(&mut self) -> Rewards {
        self.until(|client| client.state().result.is_some()).await;
        self.state().result.clone().unwrap().rewards
    }
}

impl World {
    /// As `friends`, with today's app.
    pub async fn friends_with_rankings(&self) -> [Client; 2] {
        let [ana, ben] = self.friends().await;
        [ana.ranking().await, ben.ranking().await]
    }

    /// Gives a player a rating in a game, as if after `full_games` of it.
    pub async fn rate(&self, name: &str, rules: Variant, rating: i32, full_games: u32) {
        let insert = format!(
            "INSERT INTO ratings SELECT id, '{rules}', {rating}, 60, 0.06, wall, {full_games}, 0
             FROM players, wall_clock WHERE name = '{name}'"
        );
        self.execute(&insert).await;
    }
}

pub async fn quick_match_of(rules: Variant, one: &mut Client, other: &mut Client) {
    one.ok(AddedRequest::SearchFor { rules }).await;
    other.ok(AddedRequest::SearchFor { rules }).await;
    one.until_seated().await;
    other.until_seated().await;
}

/// Has `loser` resign after one sowing, and gives the winner's rewards.
pub async fn hand_a_win(winner: &mut Client, loser: &mut Client) -> Rewards {
    sow_variant(winner, loser).await;
    loser.ok(Request::Resign { game: loser.state().id }).await;
    winner.rewards().await
}
