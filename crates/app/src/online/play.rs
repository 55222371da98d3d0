//! Keeps the game at hand in step with the server's.

use std::slice;

use mancala_protocol::{
    Activity, ActivityMode, AddedRequest, GameState, Presence, Refusal, Request,
};
use mancala_rules::Pit;

use super::{Client, Online, asked::Purpose, filing, game::Match, link, problem::Problem};
use crate::modes::{BoardChange, Mode};

/// One move at a time, so that a refusal has no later move behind it. A move that a new
/// connection repeats changes nothing, since it carries its ply.
pub(super) fn send_next_move(online: &mut Online) {
    let Some(current) = online.game() else { return };
    let Some((ply, pit)) = current.unconfirmed() else { return };
    let (game, link) = (current.id(), &mut online.link);
    if link.move_sent.replace((game, ply)) != Some((game, ply)) {
        // The older request, where it can hold the pit, is one that every server knows.
        match Pit::try_from(i64::from(pit.number())) {
            Ok(pit) => link.send(Request::Move { game, ply, pit }, Purpose::Move),
            Err(_) => link.send(AddedRequest::Sow { game, ply, pit }, Purpose::Move),
        }
    }
}

/// The server refused a move.
pub(super) fn take_back(client: &mut Client, refusal: Refusal) {
    if matches!(refusal, Refusal::Unavailable | Refusal::TooFast { .. } | Refusal::Restarting) {
        // The move is good, and the next connection sends it again.
        return link::lose(client, refusal.into());
    }
    let Some(game) = client.online.game_mut() else { return };
    let first = game.unconfirmed().map(|(ply, _)| (game.id(), ply));
    // If not, the news that came ahead of the refusal has already put the board right.
    if first.is_some() && first == client.online.link.move_sent.take() {
        client.online.game_mut().into_iter().for_each(Match::take_back);
        client.show(BoardChange::Jumped);
    }
}

/// Takes the server's word on the game that the player is at.
pub(super) fn follow(client: &mut Client, latest: GameState) {
    let now = client.now;
    let known = client.online.game().filter(|game| game.id() == latest.id);
    let was_running = known.map(Match::is_running);
    let just_ended = latest.result.is_some() && was_running != Some(false);
    let was_named = known.is_some_and(|game| game.confirmed.rival.player.is_some());
    if just_ended && was_running.is_some() {
        filing::file(client, &latest, latest.ended_at.unwrap_or(now));
    } else if just_ended || (was_named && latest.rival.player.is_none()) {
        filing::file_missed(client, slice::from_ref(&latest));
    }
    client.online.follow_rematch(&latest);
    if let (Some(true), Some(outcome)) =
        (was_running, latest.result.as_ref().and_then(|end| end.outcome))
    {
        let sowings = latest.pits.len() as u16;
        client.online.track(Activity::GameFinished {
            mode: ActivityMode::Online,
            outcome,
            sowings,
        });
    }
    let followed = match client.online.game_mut().filter(|game| game.id() == latest.id) {
        Some(game) => game.follow(latest, now).map(|change| match change {
            // Even with no step the revision rises, so that a tap made as the game ended is dropped.
            BoardChange::Sown(steps) if steps.is_empty() && !just_ended => {}
            change => client.show(change),
        }),
        None => Match::new(latest, now).map(|game| seat(client, game)),
    };
    if followed.is_err() {
        link::lose(client, Problem::Garbled);
    }
}

/// The server says that the player is at no game. A finished one stays on the board.
pub(super) fn part(client: &mut Client) {
    if client.online.is_playing() {
        client.clear_board();
        client.online.session.iter_mut().for_each(|session| session.game = None);
        client.online.link.history_asked = false;
    } else if let Some(game) = client.online.game_mut() {
        game.close();
    }
}

/// Tells the rival not to wait for a rematch, once the player has seen the result and moved on.
pub(super) fn leave_if_gone(client: &mut Client) {
    let (mode, searching) = (client.mode, client.online.search.is_some());
    let connected = client.online.is_signed_in_now();
    let offered_here = client.online.rematch_offered_here;
    let Some(game) = client.online.game_mut().filter(|game| !game.is_running()) else { return };
    game.result_seen |= mode == Mode::Online;
    let moved_on = searching || (game.result_seen && !matches!(mode, Mode::Online | Mode::Review));
    let waits_elsewhere = game.confirmed.you.wants_rematch && !offered_here;
    if connected && moved_on && !waits_elsewhere && game.confirmed.you.presence != Presence::Left {
        game.result_seen = true;
        game.close();
        let game = game.id();
        client.online.link.tell(Request::Leave { game });
    }
}

fn seat(client: &mut Client, game: Match) {
    let is_running = game.is_running();
    client.online.remark = None;
    client.online.session.as_mut().expect("events wait for a session").game = Some(game);
    if is_running {
        client.online.news = None;
        client.online.offer_endings.clear();
        client.online.track(Activity::GameStarted { mode: ActivityMode::Online });
        client.open_mode(Mode::Online);
    } else {
        client.show(BoardChange::Jumped);
    }
}
