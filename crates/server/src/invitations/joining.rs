//! Coming to an invitation, acting at it and leaving it.
//!
//! Only `join` lets on whether a code exists, since only its guesses are counted.

use mancala_protocol::{
    Features, InviteAction, InviteCode, InviteEnding, Moment, PlayerId, Refusal, RefusalCause,
    limits,
};
use mancala_rules::Side;

use super::{
    actions::Actor,
    codes, ending,
    guesses::Guesser,
    holder::{Holder, Place},
    refused, require_for,
    row::{Row, tell_all_at},
};
use crate::{
    database::{Database, Transaction, sql},
    error::{Explained, Result},
    hub::Topic,
};

pub async fn join(
    database: &Database,
    me: &Holder,
    features: &Features,
    guesser: Guesser<'_>,
    code: InviteCode,
) -> Result<(), Explained> {
    // With no lock, so that a guess costs the writers nothing.
    let row = {
        let link = &mut *database.read().await?;
        let is_own = me.place(&Place::all(link, code).await?).is_some()
            || me.is_watching(link, code).await?;
        // Before the answer is known, so that guesses sent together gain nothing.
        let guess = if is_own { None } else { Some(guesser.guess()?) };
        let row = Row::read(link, code).await?;
        let ending = if row.is_none() { ending(link, code).await? } else { None };
        if let Some(guess) = guess.filter(|_| row.is_some() || ending.is_some()) {
            guess.was_right();
        }
        row.ok_or_else(|| missing(ending))?
    };
    require_played(&row, features)?;

    let mut transaction = database.begin().await?;
    let Some(mut row) = Row::lock(&mut transaction, code).await? else {
        return Err(missing(ending(&mut transaction, code).await?));
    };
    if me.place(&Place::all(&mut transaction, code).await?).is_some()
        || me.is_watching(&mut transaction, code).await?
    {
        return Ok(());
    }
    me.require_room(&mut transaction).await?;
    if let Some(side) = row.series.seat() {
        me.take(&mut transaction, code, side.index() as i64).await?;
        row.save(&mut transaction).await?;
    } else {
        let watchers = sql!("SELECT COUNT(*) FROM watchers WHERE invitation = $1", code);
        let has_room = watchers.number(&mut transaction).await? < limits::WATCHERS as i64;
        require_for(has_room, Refusal::NoSuchGame, RefusalCause::FullCode)?;
        sql!("INSERT INTO watchers VALUES ($1, $2)", code, me.id).run(&mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}

fn missing(ending: Option<InviteEnding>) -> Explained {
    let cause = match ending {
        None => RefusalCause::WrongCode,
        Some(InviteEnding::Lapsed) => RefusalCause::LapsedCode,
        Some(_) => RefusalCause::WithdrawnCode,
    };
    refused(Refusal::NoSuchGame, cause)
}

fn require_played(row: &Row, features: &Features) -> Result<(), Explained> {
    let is_listed = features.plays(row.series.setup.variant());
    require_for(is_listed, Refusal::NoSuchGame, RefusalCause::AppLacksGame)
}

pub async fn act(
    database: &Database,
    me: &Holder,
    features: &Features,
    code: InviteCode,
    at: Moment,
    action: InviteAction,
) -> Result<(), Explained> {
    let mut transaction = database.begin().await?;
    let own = lock_own(&mut transaction, me, code).await?;
    let (mut row, side) = own
        .and_then(|(row, place)| Some((row, place.seat()?)))
        .ok_or_else(|| refused(Refusal::NoSuchGame, RefusalCause::NotSeated))?;
    require_played(&row, features)?;
    let before = row.series.clone();
    row.series.act(Actor { side, at, now: row.now }, action)?;
    if row.series != before {
        row.save(&mut transaction).await?;
        transaction.commit().await?;
    }
    Ok(())
}

pub async fn quit(database: &Database, me: &Holder, code: InviteCode) -> Result {
    let mut transaction = database.begin().await?;
    if let Some((mut row, place)) = lock_own(&mut transaction, me, code).await? {
        // While the place is still there, so that its other devices are told.
        tell_all_at(&mut transaction, code).await?;
        let leave = "DELETE FROM places WHERE invitation = $1 AND place = $2";
        sql!(leave, code, place.number).run(&mut transaction).await?;
        if let Some(side) = place.seat() {
            row.series.leave(side, row.now);
        }
        if row.series.has_free_seat() || !Side::BOTH.iter().any(|&side| row.series.is_held(side)) {
            row.end(&mut transaction, InviteEnding::Withdrawn).await?;
        } else if place.seat().is_some() {
            row.save(&mut transaction).await?;
        }
    }
    let stop = "DELETE FROM watchers WHERE invitation = $1 AND guest = $2";
    if sql!(stop, code, me.id).run(&mut transaction).await? > 0 {
        transaction.tell_all(me.addresses(), Topic::Invitation(code));
    }
    transaction.commit().await
}

/// Leaves every seat of an account that is about to be erased.
pub async fn quit_all(database: &Database, player: PlayerId) -> Result {
    let me = Holder::account(player);
    let codes = codes(&mut *database.read().await?, &me).await?;
    for code in codes {
        quit(database, &me, code).await?;
    }
    Ok(())
}

/// Locks nothing for a stranger, who could otherwise hold a game up, or find a code by the wait.
async fn lock_own(
    transaction: &mut Transaction<'_>,
    me: &Holder,
    code: InviteCode,
) -> Result<Option<(Row, Place)>> {
    if me.place(&Place::all(transaction, code).await?).is_none() {
        return Ok(None);
    }
    let row = Row::lock(transaction, code).await?;
    Ok(row.zip(me.place(&Place::all(transaction, code).await?).cloned()))
}
