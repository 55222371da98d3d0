//! A game's row. Its statements are files because the load benchmark runs the same ones bare.

use mancala_protocol::{GameEnding, GameId, PlayerId, Refusal, Rewards, Score, Terms, Unrated};
use mancala_rules::{Outcome, Setup, Side, Variant, VariantGame};
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, Row, any::AnyRow};

use crate::{
    database::{Link, Transaction, from_json, from_word, json, sql},
    error::Result,
    time::narrow,
};

/// Pairs are South's, then North's. South starts.
#[derive(Clone, Debug)]
pub struct GameRow {
    pub id: GameId,
    pub terms: Terms,
    pub players: [PlayerId; 2],
    pub played: VariantGame,
    /// Each player's time when the mover's turn began.
    pub clocks: [i64; 2],
    /// By the play clock.
    pub deadline: i64,
    pub started_at: i64,
    pub ended: Option<Ended>,
    pub unrated: Option<Unrated>,
    /// In the run of rematches that led to this game.
    pub earlier_wins: [u32; 2],
    pub earlier_ties: u32,
    /// The play clock when the row was read.
    pub now: i64,
    /// How much longer the play clock then had to stand still, after an outage.
    pub pause: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ended {
    pub ending: GameEnding,
    pub winner: Option<Side>,
    pub rewards: [Rewards; 2],
    /// Missing from games that ended under schema 1.
    pub at: Option<i64>,
}

impl Ended {
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        (self.ending != GameEnding::Aborted).then_some(match self.winner {
            None => Outcome::Tie,
            Some(winner) if winner == side => Outcome::Win,
            Some(_) => Outcome::Loss,
        })
    }
}

impl GameRow {
    pub async fn read(link: &mut Link, id: GameId) -> Result<GameRow> {
        let read = concat!("SELECT ", include_str!("columns.sql"), "FROM games WHERE id = $1");
        Ok(sql!(read, id).row(link).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Locks before it reads, so that racing requests each see what the last one did.
    pub async fn lock(transaction: &mut Transaction<'_>, id: GameId) -> Result<GameRow> {
        let lock = concat!(include_str!("lock.sql"), include_str!("columns.sql"));
        Ok(sql!(lock, id).row(transaction).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Locks and reads those of `ids` that nobody else has locked. It never waits, so one stuck
    /// game holds up no other, and no order of locking is needed.
    pub async fn lock_free(
        transaction: &mut Transaction<'_>,
        ids: &[GameId],
    ) -> Result<Vec<GameRow>> {
        let ids: Vec<i64> = ids.iter().map(|id| id.0).collect();
        // On SQLite the transaction holds the whole database already.
        let lock = if transaction.is_sqlite() {
            concat!(
                "SELECT ",
                include_str!("columns.sql"),
                "FROM games WHERE id IN (SELECT value FROM json_each($1))"
            )
        } else {
            concat!(
                "SELECT ",
                include_str!("columns.sql"),
                "FROM games WHERE id = ANY(ARRAY(SELECT CAST(value AS BIGINT)
                    FROM json_array_elements_text(CAST($1 AS JSON))))
                FOR NO KEY UPDATE SKIP LOCKED"
            )
        };
        sql!(lock, json(&ids)).rows(transaction).await
    }

    /// Writes back the sowings and clocks of a locked game.
    pub async fn save(&self, transaction: &mut Transaction<'_>) -> Result {
        let pits: String =
            self.played.moves().iter().map(|made| char::from(b'0' + made.pit.number())).collect();
        let [south, north] = self.clocks;
        let save = sql!(include_str!("move.sql"), self.id, pits, south, north, self.deadline);
        save.run(transaction).await.map(drop)
    }

    /// To anyone but its players, a game does not exist.
    pub fn side_of(&self, player: PlayerId) -> Result<Side> {
        let side = Side::BOTH.into_iter().find(|side| self.players[side.index()] == player);
        Ok(side.ok_or(Refusal::NoSuchGame)?)
    }

    pub fn rival_of(&self, player: PlayerId) -> Result<PlayerId> {
        Ok(self.players[(!self.side_of(player)?).index()])
    }

    /// The results of `side` in the run of rematches, with this game's once it is over.
    pub fn score(&self, side: Side) -> Score {
        let outcome = self.ended.as_ref().and_then(|ended| ended.outcome(side));
        let latest = |counted| u32::from(outcome == Some(counted));
        Score {
            wins: self.earlier_wins[side.index()] + latest(Outcome::Win),
            ties: self.earlier_ties + latest(Outcome::Tie),
            losses: self.earlier_wins[(!side).index()] + latest(Outcome::Loss),
        }
    }

    /// Who moves, by the rules alone.
    pub fn turn(&self) -> Option<Side> {
        self.played.position().turn()
    }

    pub fn sowings(&self) -> usize {
        self.played.moves().len()
    }

    /// Whose clock is running: nobody's before the first move or after the last.
    pub fn timed_side(&self) -> Option<Side> {
        self.turn().filter(|_| self.ended.is_none() && self.sowings() > 0)
    }

    /// A deadline beyond the mover's own time is an allowance, which is used up first and is not
    /// carried over.
    pub fn time_left(&self, side: Side) -> i64 {
        let own = self.clocks[side.index()];
        if self.timed_side() == Some(side) { (self.deadline - self.now).clamp(0, own) } else { own }
    }
}

impl FromRow<'_, AnyRow> for GameRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<GameRow> {
        let number = |column| row.try_get::<i64, _>(column);
        let text = |column| row.try_get::<String, _>(column);
        let variant: Variant = text("rules")?.parse().map_err(damaged)?;
        let start = variant.parse(&text("start")?).map_err(damaged)?;
        let mut setup = Setup::new(variant, start).map_err(damaged)?;
        if let Some(board) = row.try_get::<Option<String>, _>("board")? {
            setup = setup.with_board(from_word(board)?).map_err(damaged)?;
        }
        let mut played = VariantGame::new(setup);
        for digit in text("pits")?.bytes() {
            let pit = variant.pit(i64::from(digit) - i64::from(b'0')).map_err(damaged)?;
            played.play(pit).map_err(damaged)?;
        }
        let ended: Option<String> = row.try_get("ended")?;
        let unrated = row.try_get::<Option<String>, _>("unrated")?.map(from_word).transpose()?;
        let mut terms = Terms::new(setup, from_word(text("clock")?)?, narrow(number("stake")?));
        terms.unrated = unrated == Some(Unrated::Agreed);
        Ok(GameRow {
            id: GameId(number("id")?),
            terms,
            players: [PlayerId(number("south")?), PlayerId(number("north")?)],
            played,
            clocks: [number("south_millis")?, number("north_millis")?],
            deadline: number("deadline")?,
            started_at: number("started_at")?,
            ended: ended.as_deref().map(from_json).transpose()?,
            unrated,
            earlier_wins: [narrow(number("south_wins")?), narrow(number("north_wins")?)],
            earlier_ties: narrow(number("ties")?),
            now: number("now")?,
            pause: number("pause")?.max(0),
        })
    }
}

fn damaged(cause: impl std::error::Error + Send + Sync + 'static) -> sqlx::Error {
    sqlx::Error::Decode(Box::new(cause))
}
