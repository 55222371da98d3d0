//! The requests of a player who is signed in.

use mancala_protocol::{
    AddedReply, AddedRequest, Extras, Feature, Features, Reply, Request, Secret, limits,
};
use mancala_rules::Rules;

use super::out_of_place;
use crate::{
    accounts::{self, Export},
    challenges,
    connection::{Connection, answer::Answer, filter::Filter, visit::Visit},
    consent,
    database::Database,
    error::{Error, Explained, Result},
    friends, games, matchmaking,
    node::Node,
    player::Player,
    profiles,
    ranking::{self, Pool},
    repeats, shop,
};

impl Connection {
    /// Serves a request that may have been carried out before.
    pub(super) async fn serve_once(
        &self,
        visit: &Visit,
        request: Request,
        key: Option<&Secret>,
    ) -> Result<Answer, Explained> {
        let (database, session) = (&self.node.database, &visit.session);
        match serve(self, visit, request.clone(), key).await {
            Err(Explained { error: Error::Refused(refusal), .. })
                if self.filter.features.has(Feature::Repeats)
                    && repeats::has_worked(database, session, &request, &refusal).await? =>
            {
                Ok(Reply::Done.into())
            }
            answer => answer,
        }
    }
}

async fn serve(
    Connection { node, address, filter: Filter { features, .. }, .. }: &Connection,
    visit: &Visit,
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
            let leaderboard = ranking::leaderboard(database, me, Rules::Rivals.into()).await?;
            return Ok(Reply::Leaderboard { leaderboard }.into());
        }
        Request::Profile { player } => {
            let player = profiles::by_id(database, me, player).await?;
            return Ok(profile(database, &player, features).await?);
        }
        Request::FindPlayer { name } => {
            let player = profiles::by_name(database, me, &name).await?;
            return Ok(profile(database, &player, features).await?);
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
        Request::Search { board } => search(node, visit, Pool::Rivals(board)).await,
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
            Ok(challenges::accept(database, me, *address, challenge).await?)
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

pub(super) async fn serve_added(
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
        AddedRequest::SearchFor { rules } => search(node, visit, Pool::game(rules)?).await?,
        AddedRequest::LeaderboardOf { rules } => {
            let leaderboard = ranking::leaderboard(database, me, rules).await?;
            return Ok(Reply::Leaderboard { leaderboard }.into());
        }
        _ => return out_of_place("this server lacks that request"),
    }
    Ok(Answer::Reply(Reply::Done, extras))
}

async fn search(node: &Node, visit: &Visit, pool: Pool) -> Result {
    let searching = matchmaking::search(&node.database, visit.session.player, visit.id, pool).await;
    node.new_search.notify_one();
    searching
}

async fn profile(database: &Database, player: &Player, features: &Features) -> Result<Answer> {
    let mut extras = Extras::default();
    if features.has(Feature::Rankings) {
        extras.ratings = ranking::ratings(&mut *database.read().await?, player).await?;
    }
    Ok(Answer::Reply(Reply::Profile { profile: player.profile() }, extras))
}
