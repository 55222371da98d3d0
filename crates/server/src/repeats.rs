//! A request that is sent again because its answer was lost can find its own work done, and be
//! refused for it. A client that lists the feature `repeats` is told that it worked.

use mancala_protocol::{GameEnding, GameId, PlayerId, Refusal, Request};
use mancala_rules::Outcome;

use crate::{
    accounts::{self, Session},
    challenges,
    database::Database,
    error::{Error, Result},
    games::GameRow,
    player::Player,
};

/// Whether `refusal` means only that `request` has been carried out before.
pub async fn has_worked(
    database: &Database,
    session: &Session,
    request: &Request,
    refusal: &Refusal,
) -> Result<bool> {
    let me = session.player;
    Ok(match (request, refusal) {
        (Request::ChangePassword { new_password, .. }, Refusal::WrongCredentials) => {
            accounts::has_password(database, session, new_password).await?
        }
        (Request::ClaimDailyBonus, Refusal::AlreadyClaimed) => true,
        // A challenge's game takes its id, and its invitation keeps it.
        (Request::AcceptChallenge { challenge }, Refusal::NoSuchChallenge) => {
            own_game(database, me, GameId(challenge.0)).await?.is_some() || {
                let accepted = challenges::accepted(&mut *database.read().await?, me).await?;
                accepted.iter().any(|it| it.id == *challenge)
            }
        }
        (&Request::Rematch { game }, Refusal::StillPlaying) => {
            let link = &mut *database.read().await?;
            let rival = GameRow::read(link, game).await?.rival_of(me)?;
            let now_at = Player::read_own(link, me).await?.game.filter(|&next| next != game);
            now_at.is_some() && Player::read(link, rival).await?.is_some_and(|it| it.game == now_at)
        }
        (&(Request::Resign { game } | Request::Abort { game }), Refusal::GameOver) => {
            let Some(row) = own_game(database, me, game).await? else { return Ok(false) };
            let (side, resigns) = (row.side_of(me)?, matches!(request, Request::Resign { .. }));
            row.ended.is_some_and(|ended| match ended.ending {
                GameEnding::Aborted => true,
                GameEnding::Resigned => resigns && ended.outcome(side) == Some(Outcome::Loss),
                GameEnding::Played | GameEnding::Timeout => false,
            })
        }
        _ => false,
    })
}

async fn own_game(database: &Database, me: PlayerId, game: GameId) -> Result<Option<GameRow>> {
    match GameRow::read(&mut *database.read().await?, game).await {
        Ok(row) => Ok(row.players.contains(&me).then_some(row)),
        Err(Error::Refused(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
