//! A game as one of its players sees it.

use mancala_protocol::{GameId, GameResult, GameSeat, GameState, Presence, Worth};
use mancala_rules::Side;

use super::{GameRow, rematch, worth};
use crate::{
    database::Link, error::Result, player::Player, presence, ranking::Standing, time::narrow,
};

/// What a connection last showed of a game. A move changes no seat, so with this it can be shown
/// without reading the players again.
pub struct ShownGame {
    pub game: GameId,
    side: Side,
    /// The viewer's, then the rival's.
    seats: [GameSeat; 2],
    sowings: usize,
    over: bool,
    /// While it runs.
    worth: Option<Worth>,
}

impl ShownGame {
    /// The game that `viewer` is at.
    pub async fn read(link: &mut Link, viewer: &Player) -> Result<Option<(ShownGame, GameState)>> {
        let Some(game) = viewer.game else { return Ok(None) };
        let row = GameRow::read(link, game).await?;
        let rival = Player::read(link, row.rival_of(viewer.id)?).await?;
        let rival_can_play = match &rival {
            Some(rival) => presence::can_play(link, rival, &row.terms).await?,
            None => false,
        };
        let variant = row.played.variant();
        let own = (viewer, Standing::read(link, viewer, variant).await?);
        let other = match &rival {
            Some(rival) => Some((rival, Standing::read(link, rival, variant).await?)),
            None => None,
        };
        let shown = ShownGame::new(&row, own, other, rival_can_play)?;
        let mut state = shown.state(&row);
        if let Some(rival) = rival.filter(|rival| shown.over && rival.game == Some(game)) {
            state.rematch_worth = Some(worth::preview(link, viewer, &rival, &row.terms).await?);
            if let Some((offerer, left)) = rematch::offer(link, game).await? {
                state.you.wants_rematch = offerer == viewer.id;
                state.rival.wants_rematch = offerer == rival.id;
                state.rematch_in_millis = Some(narrow(left));
            }
        }
        Ok(Some((shown, state)))
    }

    /// Each player comes with their standing in the row's game.
    pub(super) fn new(
        row: &GameRow,
        (viewer, standing): (&Player, Standing),
        rival: Option<(&Player, Standing)>,
        rival_can_play: bool,
    ) -> Result<ShownGame> {
        let seat = |player: Option<(&Player, Standing)>, can_play| {
            let seated = player.filter(|(player, _)| player.game == Some(row.id));
            GameSeat {
                player: player.map(|(player, standing)| standing.card(player)),
                clock_millis: 0,
                presence: match seated {
                    Some(_) if can_play => Presence::Here,
                    Some(_) => Presence::Away,
                    None => Presence::Left,
                },
                wants_rematch: false,
            }
        };
        let over = row.ended.is_some();
        let worth =
            |(_, rival)| worth::worth(viewer, &[standing, rival], row.terms.stake, row.unrated);
        Ok(ShownGame {
            game: row.id,
            side: row.side_of(viewer.id)?,
            seats: [seat(Some((viewer, standing)), viewer.online), seat(rival, rival_can_play)],
            sowings: row.sowings(),
            over,
            worth: rival.filter(|_| !over).map(worth),
        })
    }

    pub fn is_running(&self) -> bool {
        !self.over
    }

    /// Which game, and whether it is over.
    pub fn stage(&self) -> (GameId, bool) {
        (self.game, self.over)
    }

    /// The state after a move, unless as much has been shown already. An ending is left to the
    /// notice that comes with it, which has the seats read again.
    pub fn advance(&mut self, row: &GameRow) -> Option<GameState> {
        let running = !self.over && row.ended.is_none();
        (running && row.id == self.game && row.sowings() > self.sowings).then(|| {
            self.sowings = row.sowings();
            self.state(row)
        })
    }

    pub(super) fn state(&self, row: &GameRow) -> GameState {
        let seat = |seat: &GameSeat, side| GameSeat {
            clock_millis: narrow(row.time_left(side)),
            ..seat.clone()
        };
        let until_deadline = row.pause + row.deadline - row.now;
        let delay = row.timed_side().map_or(0, |side| until_deadline - row.time_left(side));
        let unopened = row.sowings() == 0 && row.ended.is_none();
        let seats = [seat(&self.seats[0], self.side), seat(&self.seats[1], !self.side)];
        // South starts, so a viewer who is stored as North sees the rival, North, start.
        let mut state = GameState::new(row.id, row.terms, self.side, seats);
        state.pits = row.played.moves().iter().map(|made| made.pit.number()).collect();
        state.clock_delay_millis = narrow(delay);
        state.abort_in_millis = unopened.then(|| narrow(until_deadline));
        state.started_at = row.started_at;
        state.unrated = row.unrated;
        state.worth = self.worth;
        state.score = row.score(self.side);
        if let Some(ended) = &row.ended {
            state.ended_at = Some(ended.at.unwrap_or(row.started_at));
            state.result = Some(GameResult {
                ending: ended.ending,
                outcome: ended.outcome(self.side),
                rewards: ended.rewards[self.side.index()].clone(),
            });
        }
        state
    }
}
