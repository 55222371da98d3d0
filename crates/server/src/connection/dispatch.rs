//! Which code serves which request.

use std::cmp::Ordering;

use mancala_protocol::{Refusal, Reply, Request, Secret, VERSION, limits};
use tokio::time::Instant;

use super::{Connection, visit::Visit};
use crate::{
    accounts::{self, Session},
    challenges, consent,
    error::Result,
    friends, games, matchmaking,
    node::Node,
    presence, profiles, shop,
};

impl Connection {
    pub(super) async fn dispatch(&mut self, request: Request) -> Result<Reply> {
        let node = self.node.clone();
        self.rates.request(&request)?;
        node.addresses.request(self.address, &request)?;
        let database = &node.database;
        match (request, &self.visit) {
            (Request::Hello { version }, _) => match version.cmp(&VERSION) {
                Ordering::Less => Err(Refusal::AppTooOld { oldest: VERSION }.into()),
                Ordering::Greater => Err(Refusal::ServerTooOld { newest: VERSION }.into()),
                Ordering::Equal => {
                    self.greeted = true;
                    Ok(Reply::Welcome { server: node.info() })
                }
            },
            _ if !self.greeted => out_of_place("the first request must be hello"),
            (Request::Ping, _) => Ok(Reply::Done),
            // The most frequent request by far is spared the room that the others need.
            (Request::Move { game, ply, pit }, Some(visit)) => {
                let began = Instant::now();
                let wanted =
                    games::Move { player: visit.session.player, game, ply: ply as usize, pit };
                node.moves.sow(database, wanted).await?;
                node.metrics.moved(began.elapsed());
                Ok(Reply::Done)
            }
            (request, None) => {
                let (session, recovery_code) = Box::pin(enter(&node, request)).await?;
                let (player, token) = (session.player, session.token.clone());
                let id = self.visit.insert(Visit::new(&node, session)).id;
                presence::arrive(database, node.id, id, player).await?;
                Ok(Reply::SignedIn { token, recovery_code })
            }
            (request, Some(visit)) => {
                let last =
                    matches!(request, Request::SignOut { .. } | Request::DeleteAccount { .. });
                let reply = Box::pin(serve(&node, visit, request)).await?;
                if last {
                    self.sign_out().await;
                }
                Ok(reply)
            }
        }
    }
}

/// The requests of a client that is signed out.
async fn enter(node: &Node, request: Request) -> Result<(Session, Option<Secret>)> {
    let database = &node.database;
    let with_code = |(session, code)| (session, Some(code));
    Ok(match request {
        Request::SignUp { name, password, age } => {
            with_code(accounts::sign_up(database, name.as_deref(), &password, age).await?)
        }
        Request::Recover { name, recovery_code, new_password } => {
            with_code(accounts::recover(database, &name, &recovery_code, &new_password).await?)
        }
        Request::SignIn { name, password } => {
            (accounts::sign_in(database, &name, &password).await?, None)
        }
        Request::Resume { token } => (accounts::resume(database, token).await?, None),
        _ => return Err(Refusal::SignInFirst.into()),
    })
}

/// The requests of a player who is signed in.
async fn serve(node: &Node, visit: &Visit, request: Request) -> Result<Reply> {
    let (database, session, me) = (&node.database, &visit.session, visit.session.player);
    match request {
        Request::NewRecoveryCode { password } => {
            let recovery_code = accounts::new_recovery_code(database, me, &password).await?;
            return Ok(Reply::RecoveryCode { recovery_code });
        }
        Request::Export => {
            return Ok(Reply::Export { document: accounts::export(database, me).await? });
        }
        Request::History { before } => {
            let mut link = database.read().await?;
            let games = games::history(&mut link, me, before, limits::HISTORY_PAGE).await?;
            return Ok(Reply::History { games });
        }
        Request::Leaderboard => {
            let leaderboard = profiles::leaderboard(database, me).await?;
            return Ok(Reply::Leaderboard { leaderboard });
        }
        Request::Profile { player } => {
            return Ok(Reply::Profile { profile: profiles::by_id(database, me, player).await? });
        }
        Request::FindPlayer { name } => {
            return Ok(Reply::Profile { profile: profiles::by_name(database, me, &name).await? });
        }
        Request::Promotions => {
            return Ok(Reply::Promotions { promotions: consent::promotions(database, me).await? });
        }

        Request::ChangePassword { password, new_password } => {
            accounts::change_password(database, session, &password, &new_password).await
        }
        Request::SignOut { everywhere } => accounts::sign_out(database, session, everywhere).await,
        Request::DeleteAccount { password } => accounts::delete(database, me, &password).await,
        Request::SaveBosses { stars } => profiles::save_bosses(database, me, stars).await,
        Request::Search { board } => {
            let searching = matchmaking::search(database, me, visit.id, board).await;
            node.new_search.notify_one();
            searching
        }
        Request::CancelSearch => matchmaking::cancel(database, me).await,
        Request::Resign { game } => games::resign(database, me, game).await,
        Request::Abort { game } => games::abort(database, me, game).await,
        Request::Rematch { game } => games::rematch(database, me, game).await,
        Request::Leave { game } => games::leave(database, me, game).await,
        Request::React { game, reaction } => games::react(database, me, game, reaction).await,
        Request::AddFriend { player } => friends::add(database, me, player).await,
        Request::RemoveFriend { player } => friends::remove(database, me, player).await,
        Request::Block { player } => friends::block(database, me, player).await,
        Request::Unblock { player } => friends::unblock(database, me, player).await,
        Request::Report { player, reason, game } => {
            friends::report(database, me, player, reason, game).await
        }
        Request::Challenge { player, terms } => challenges::make(database, me, player, terms).await,
        Request::AcceptChallenge { challenge } => challenges::accept(database, me, challenge).await,
        Request::DeclineChallenge { challenge } => {
            challenges::decline(database, me, challenge).await
        }
        Request::ClaimDailyBonus => shop::claim_daily_bonus(database, me).await,
        Request::Buy { look, price } => shop::buy(database, me, look, price).await,
        Request::Wear { slot, look } => shop::wear(database, me, slot, look).await,
        Request::SetConsent { consent } => consent::set(database, me, consent).await,
        Request::Track { activity } => consent::track(database, me, activity).await,

        Request::SignUp { .. }
        | Request::SignIn { .. }
        | Request::Resume { .. }
        | Request::Recover { .. } => out_of_place("already signed in"),
        Request::Hello { .. } | Request::Ping | Request::Move { .. } => {
            unreachable!("served by dispatch")
        }
    }
    .map(|()| Reply::Done)
}

fn out_of_place<T>(detail: &str) -> Result<T> {
    Err(Refusal::Malformed { detail: detail.to_owned() }.into())
}
