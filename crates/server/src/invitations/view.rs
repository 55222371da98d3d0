//! An invitation as one receiver sees it.

use mancala_protocol::{
    AddedEvent, Ask, Features, Invitation, InviteCode, InviteResult, InviteSeat, PlayerCard,
    PlayerId, Presence, Score,
};
use mancala_rules::Side;
use serde_json::{Value, json};

use super::{
    holder::{Holder, Place},
    row::Row,
    series::{Series, seen_by},
    stored_code,
};
use crate::{
    database::{Link, sql},
    error::Result,
    friends,
    player::Player,
    time::SECOND,
};

/// Those at which `me` holds a place, in the order in which to lock them.
pub async fn codes(link: &mut Link, me: &Holder) -> Result<Vec<InviteCode>> {
    let own = "SELECT DISTINCT invitation FROM places WHERE device = $1 OR player = $2 ORDER BY 1";
    let own = sql!(own, me.device.as_str(), me.player).rows::<(i64,)>(link).await?;
    Ok(own.into_iter().map(|(code,)| stored_code(code)).collect())
}

/// Those of [`codes`] whose variant is among `features`.
pub async fn playable(
    link: &mut Link,
    me: &Holder,
    features: &Features,
) -> Result<Vec<InviteCode>> {
    let mut playable = Vec::new();
    for code in codes(link, me).await? {
        let row = Row::read(link, code).await?;
        playable.extend(row.filter(|row| features.plays(row.series.setup.variant())).map(|_| code));
    }
    Ok(playable)
}

/// `None` unless `me` holds a place at `code` or watches it.
pub async fn view(link: &mut Link, me: &Holder, code: InviteCode) -> Result<Option<Invitation>> {
    // Before the row, which then has every seat that these have.
    let places = Place::all(link, code).await?;
    let own = me.place(&places);
    if own.is_none() && !me.is_watching(link, code).await? {
        return Ok(None);
    }
    let Some(row) = Row::read(link, code).await? else { return Ok(None) };
    let place = |side| places.iter().find(|place| place.seat() == Some(side));
    let seat = |side: Side| {
        let seat = row.series.seats[side.index()]?;
        let presence = match place(side) {
            _ if seat.left => Presence::Left,
            Some(place) if place.is_connected => Presence::Here,
            _ => Presence::Away,
        };
        Some(InviteSeat::new(seat.alias, presence))
    };
    let own_seat = own.and_then(Place::seat);
    let side = own_seat.unwrap_or(Side::South);
    let mut view = games(code, &row.series, side);
    (view.south, view.north) = (seat(side), seat(!side));
    (view.seated, view.lapses_at) = (own_seat.is_some(), row.lapses_at);
    view.made_here = row.maker.as_ref() == Some(&me.device);
    // A device keeps its seat when another account signs in on it, perhaps a child's.
    let account = own.and_then(|own| own.player).filter(|&account| Some(account) == me.player);
    let accounts = account.zip(place(!side).and_then(|place| place.player));
    if let Some((north, (me, rival))) = view.north.as_mut().zip(accounts) {
        north.player = card(link, me, rival).await?;
    }
    Ok(Some(view))
}

/// The games of `series`, turned so that `viewer` is South.
fn games(code: InviteCode, series: &Series, viewer: Side) -> Invitation {
    let side = |side| if side == viewer { Side::South } else { Side::North };
    let ask = |ask: Ask| Ask::new(side(ask.by), ask.declined);
    let result = |InviteResult { ending, outcome, ended_at, .. }| {
        InviteResult::new(ending, outcome.map(|outcome| seen_by(viewer, outcome)), ended_at)
    };
    let mut view = Invitation::new(code, series.setup);
    (view.game, view.epoch) = (series.game, series.epoch);
    (view.first, view.pits) = (side(series.first()), series.pits.clone());
    view.result = series.result.map(result);
    view.previous = series.previous.clone().map(|mut game| {
        (game.first, game.result) = (side(game.first), result(game.result));
        game
    });
    let Score { wins, ties, losses } = series.score;
    view.score = match viewer {
        Side::South => series.score,
        Side::North => Score { wins: losses, ties, losses: wins },
    };
    (view.take_back, view.rematch) = (series.take_back.map(ask), series.rematch.map(ask));
    (view.started_at, view.changed_at) = (series.started_at, series.changed_at);
    view
}

/// That of `rival`, if the two may meet by name.
async fn card(link: &mut Link, me: PlayerId, rival: PlayerId) -> Result<Option<PlayerCard>> {
    let both = Player::read(link, me).await?.zip(Player::read(link, rival).await?);
    let Some((own, other)) = both else { return Ok(None) };
    let may_meet =
        own.is_public() && other.is_public() && !friends::blocked(link, me, rival).await?;
    Ok(may_meet.then(|| other.card()))
}

/// What an account's own connection is told.
pub async fn seats(link: &mut Link, me: PlayerId) -> Result<AddedEvent> {
    let seats = "SELECT code, place, mover FROM places JOIN invitations ON code = invitation
        WHERE player = $1 ORDER BY made_at, code";
    let seats = sql!(seats, me).rows::<(i64, i64, i64)>(link).await?;
    let turns = seats.iter().filter(|(_, place, mover)| place == mover);
    let code = |seat: &(i64, i64, i64)| stored_code(seat.0);
    Ok(AddedEvent::Seats {
        codes: seats.iter().map(code).collect(),
        turns: turns.map(code).collect(),
    })
}

/// Whether two accounts hold the seats of one invitation.
pub async fn are_shared(link: &mut Link, one: PlayerId, other: PlayerId) -> Result<bool> {
    let shared = "SELECT COUNT(*) FROM places AS one JOIN places AS other USING (invitation)
        WHERE one.player = $1 AND other.player = $2 AND one.place <> other.place";
    Ok(sql!(shared, one, other).number(link).await? > 0)
}

/// An account's invitations, with their times in seconds as elsewhere in an export.
pub async fn export(link: &mut Link, player: PlayerId) -> Result<Vec<Value>> {
    let (me, mut entries) = (Holder::account(player), Vec::new());
    for code in codes(link, &me).await? {
        let Some(mut it) = view(link, &me, code).await? else { continue };
        let mut times = vec![&mut it.started_at, &mut it.changed_at, &mut it.lapses_at];
        times.extend(it.result.as_mut().map(|result| &mut result.ended_at));
        if let Some(game) = &mut it.previous {
            times.extend([&mut game.started_at, &mut game.result.ended_at]);
        }
        times.into_iter().for_each(|time| *time /= SECOND);
        entries.push(json!(it));
    }
    Ok(entries)
}
