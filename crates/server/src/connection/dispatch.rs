//! Which code serves which request.

use std::cmp::Ordering;

use mancala_protocol::{
    AddedReply, AddedRequest, AnyRequest, ClientFrame, Extras, Feature, Features, Refusal, Reply,
    Request, Secret, VERSION, limits,
};
use tokio::time::Instant;

use super::{Connection, visit::Visit};
use crate::{
    accounts::{self, Caller, Entry, Export},
    challenges, consent,
    error::{Error, Explained, Result},
    friends, games, matchmaking,
    node::Node,
    presence, profiles, repeats, shop,
};

#[allow(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum Answer {
    Reply(Reply, Extras),
    Added(AddedReply),
    /// Too long to hold whole.
    Export(Export),
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        Answer::Reply(reply, Extras::default())
    }
}

impl Connection {
    pub(super) async fn dispatch(&mut self, frame: ClientFrame) -> Result<Answer, Explained> {
        let ClientFrame { request, features, key, .. } = frame;
        let node = self.node.clone();
        self.rates.request(&request)?;
        if let AnyRequest::Base(request) = &request {
            node.addresses.request(self.address, request)?;
        }
        key.as_ref().map_or(Ok(()), require_key)?;
        if self.unconfirmed {
            Box::pin(self.confirm()).await?;
        }
        if self.visit.is_some() {
            self.filter.admit(&request)?;
        }
        match (request, &self.visit) {
            (AnyRequest::Base(Request::Hello { version }), _) => {
                Ok(Box::pin(self.greet(version, &features)).await?)
            }
            (AnyRequest::Unknown { name }, _) => {
                node.metrics.unknown_requests.inc();
                out_of_place(&format!("unknown variant `{name:.64}`: there is no such request"))
            }
            _ if !self.greeted => out_of_place("the first request must be hello"),
            (AnyRequest::Base(Request::Ping), _) => Ok(Reply::Done.into()),
            // The most frequent request by far is spared the room that the others need.
            (AnyRequest::Base(Request::Move { game, ply, pit }), Some(visit)) => {
                let began = Instant::now();
                let wanted =
                    games::Move { player: visit.session.player, game, ply: ply as usize, pit };
                node.moves.sow(&node.database, wanted).await?;
                node.metrics.moved(began.elapsed());
                Ok(Reply::Done.into())
            }
            (AnyRequest::Added(request), _) if request.feature() == Feature::Invitations => {
                Box::pin(self.serve_guest(request)).await
            }
            (_, None) if self.guest.is_some() => {
                out_of_place("a connection for invitations takes no other request")
            }
            (AnyRequest::Base(request), None) => {
                Ok(Box::pin(self.enter(request, key.as_ref())).await?)
            }
            (_, None) => Err(Refusal::SignInFirst.into()),
            (AnyRequest::Base(request), Some(visit)) => {
                let last =
                    matches!(request, Request::SignOut { .. } | Request::DeleteAccount { .. });
                let answer = Box::pin(self.serve_once(visit, request, key.as_ref())).await?;
                if last {
                    Box::pin(self.sign_out()).await;
                }
                Ok(answer)
            }
            (AnyRequest::Added(request), Some(visit)) => {
                Box::pin(serve_added(&node, visit, request)).await
            }
            _ => out_of_place("this server lacks that request"),
        }
    }

    async fn greet(&mut self, version: u32, features: &Features) -> Result<Answer> {
        match version.cmp(&VERSION) {
            Ordering::Less => Err(Refusal::AppTooOld { oldest: VERSION }.into()),
            Ordering::Greater => Err(Refusal::ServerTooOld { newest: VERSION }.into()),
            Ordering::Equal => {
                self.greeted = true;
                let mut extras = Extras::default();
                extras.features = Features::all();
                extras.serves_web = self.node.serves_web();
                let shared = features.shared_with(&extras.features);
                if let Some(visit) = self.visit.as_ref().filter(|_| shared != self.filter.features)
                {
                    let player = visit.session.player;
                    presence::relist(&self.node.database, visit.id, player, &shared).await?;
                }
                self.filter.features = shared;
                Ok(Answer::Reply(Reply::Welcome { server: self.node.info() }, extras))
            }
        }
    }

    /// The requests of a client that is signed out.
    async fn enter(&mut self, request: Request, key: Option<&Secret>) -> Result<Answer> {
        let node = self.node.clone();
        let (database, caller) = (&node.database, Caller { address: self.address, key });
        let Entry { mut transaction, session, recovery_code } = match request {
            Request::SignUp { name, password, age } => {
                accounts::sign_up(database, caller, name.as_deref(), &password, age).await?
            }
            Request::Recover { name, recovery_code, new_password } => {
                accounts::recover(database, caller, &name, &recovery_code, &new_password).await?
            }
            Request::SignIn { name, password } => {
                accounts::sign_in(database, self.address, &name, &password).await?
            }
            Request::Resume { token } => {
                self.token = Some(token.clone());
                accounts::resume(database, token).await?
            }
            _ => return Err(Refusal::SignInFirst.into()),
        };
        let (player, token) = (session.player, session.token.clone());
        let missed = consent::Missed::read(&mut transaction, &session).await?;
        let id = self.visit.insert(Visit::new(&node, session, missed)).id;
        presence::arrive(&mut transaction, node.id, id, player, &self.filter.features).await?;
        transaction.commit().await?;
        self.token = Some(token.clone());
        self.unconfirmed = recovery_code.is_some() && key.is_none();
        Ok(Reply::SignedIn { token, recovery_code }.into())
    }

    /// A request after a sign-up or a recovery shows that its answer arrived.
    async fn confirm(&mut self) -> Result {
        if let Some(visit) = &self.visit {
            let mut transaction = self.node.database.begin().await?;
            accounts::confirm(&mut transaction, visit.session.player).await?;
            transaction.commit().await?;
        }
        self.unconfirmed = false;
        Ok(())
    }

    /// Serves a request that may have been carried out before.
    async fn serve_once(
        &self,
        visit: &Visit,
        request: Request,
        key: Option<&Secret>,
    ) -> Result<Answer, Explained> {
        let (database, session) = (&self.node.database, &visit.session);
        let features = &self.filter.features;
        match serve(&self.node, visit, features, request.clone(), key).await {
            Err(Explained { error: Error::Refused(refusal), .. })
                if features.has(Feature::Repeats)
                    && repeats::has_worked(database, session, &request, &refusal).await? =>
            {
                Ok(Reply::Done.into())
            }
            answer => answer,
        }
    }
}

/// The requests of a player who is signed in.
async fn serve(
    node: &Node,
    visit: &Visit,
    features: &Features,
    request: Request,
    key: Option<&Secret>,
) -> Result<Answer, Explained> {
    let (database, session, me) = (&node.database, &visit.session, visit.session.player);
    match request {
        Request::NewRecoveryCode { password } => {
            let recovery_code =
                accounts::new_recovery_code(database, session, key, &password).await?;
            return Ok(Reply::RecoveryCode { recovery_code }.into());
        }
        Request::Export => return Ok(Answer::Export(Export::begin(database, me).await?)),
        Request::History { before } => {
            let link = &mut *database.read().await?;
            let games = games::history(link, me, before, limits::HISTORY_PAGE, features).await?;
            return Ok(Answer::Added(AddedReply::Games { games }));
        }
        Request::Leaderboard => {
            let leaderboard = profiles::leaderboard(database, me).await?;
            return Ok(Reply::Leaderboard { leaderboard }.into());
        }
        Request::Profile { player } => {
            return Ok(
                Reply::Profile { profile: profiles::by_id(database, me, player).await? }.into()
            );
        }
        Request::FindPlayer { name } => {
            return Ok(
                Reply::Profile { profile: profiles::by_name(database, me, &name).await? }.into()
            );
        }
        Request::Promotions => {
            return Ok(
                Reply::Promotions { promotions: consent::promotions(database, me).await? }.into()
            );
        }

        Request::ChangePassword { password, new_password } => {
            accounts::change_password(database, session, &password, &new_password).await
        }
        Request::SignOut { everywhere } => accounts::sign_out(database, session, everywhere).await,
        Request::DeleteAccount { password } => accounts::delete(database, session, &password).await,
        Request::SaveBosses { stars } => profiles::save_bosses(database, me, stars).await,
        Request::Search { board } => {
            let searching = matchmaking::search(database, me, visit.id, board).await;
            node.new_search.notify_one();
            searching
        }
        Request::CancelSearch => matchmaking::cancel(database, me).await,
        Request::Resign { game } => games::resign(database, me, game).await,
        Request::Abort { game } => games::abort(database, me, game).await,
        Request::Rematch { game } => Ok(games::rematch(database, me, visit.id, game).await?),
        Request::Leave { game } => games::leave(database, me, game).await,
        Request::React { game, reaction } => games::react(database, me, game, reaction).await,
        Request::AddFriend { player } => friends::add(database, me, player).await,
        Request::RemoveFriend { player } => friends::remove(database, me, player).await,
        Request::Block { player } => friends::block(database, me, player).await,
        Request::Unblock { player } => friends::unblock(database, me, player).await,
        Request::Report { player, reason, game } => {
            friends::report(database, me, player, reason, game).await
        }
        Request::Challenge { player, terms } => {
            Ok(challenges::make(database, me, player, terms.into()).await?)
        }
        Request::AcceptChallenge { challenge } => {
            Ok(challenges::accept(database, me, challenge).await?)
        }
        Request::DeclineChallenge { challenge } => {
            challenges::decline(database, me, challenge).await
        }
        Request::ClaimDailyBonus => shop::claim_daily_bonus(database, me).await,
        Request::Buy { look, price } => shop::buy(database, me, look, price).await,
        Request::Wear { slot, look } => shop::wear(database, me, slot, look).await,
        Request::SetConsent { consent } => {
            consent::set(database, session, &visit.missed, consent).await
        }
        Request::Track { activity } => consent::track(database, me, activity).await,

        Request::SignUp { .. }
        | Request::SignIn { .. }
        | Request::Resume { .. }
        | Request::Recover { .. } => return out_of_place("already signed in"),
        Request::Hello { .. } | Request::Ping | Request::Move { .. } => {
            unreachable!("served by dispatch")
        }
    }?;
    Ok(Reply::Done.into())
}

async fn serve_added(
    node: &Node,
    visit: &Visit,
    request: AddedRequest,
) -> Result<Answer, Explained> {
    let (database, session, me) = (&node.database, &visit.session, visit.session.player);
    let mut extras = Extras::default();
    match request {
        AddedRequest::ChangeConsent { switch, on } => {
            consent::change(database, session, switch, on).await?
        }
        AddedRequest::CancelRematch { game } => games::cancel_rematch(database, me, game).await?,
        AddedRequest::Rivals { games } => {
            extras.rivals = games::rivals(&mut *database.read().await?, me, &games).await?;
        }
        AddedRequest::ChallengeTo { player, terms } => {
            challenges::make(database, me, player, terms).await?
        }
        _ => return out_of_place("this server lacks that request"),
    }
    Ok(Answer::Reply(Reply::Done, extras))
}

pub(super) fn require_key(key: &Secret) -> Result<(), Explained> {
    let (least, most) = limits::KEY_BYTES.into_inner();
    match limits::KEY_BYTES.contains(&key.expose().len()) {
        true => Ok(()),
        false => out_of_place(&format!("a key has {least} to {most} bytes")),
    }
}

pub(super) fn out_of_place<T>(detail: &str) -> Result<T, Explained> {
    Err(Refusal::Malformed { detail: detail.to_owned() }.into())
}
