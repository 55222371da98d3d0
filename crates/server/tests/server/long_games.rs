//! Games of Oware that go on for thousands of moves.

use mancala_rules::{Pit, VariantGame};

use crate::support::*;

on_both_databases!(
    a_game_of_a_thousand_moves_outlives_its_node_and_is_rated,
    an_invitation_of_a_thousand_moves_is_joined_taken_back_and_finished,
    no_game_goes_past_the_limit_on_moves,
);

/// The pits of so many `moves` with no capture and no ending.
fn long_game(moves: usize) -> Vec<u8> {
    let quiet = |game: &VariantGame| -> Vec<Pit> {
        let quiet = game.legal_moves().filter(|made| made.captured == 0 && made.end.is_none());
        quiet.map(|made| made.pit).rev().collect()
    };
    let mut game = VariantGame::new(usual(Variant::Oware).setup);
    let mut untried = vec![quiet(&game)];
    while game.moves().len() < moves {
        if let Some(pit) = untried.last_mut().unwrap().pop() {
            game.play(pit).unwrap();
            untried.push(quiet(&game));
        } else {
            untried.pop();
            game.truncate(untried.len() - 1);
        }
    }
    game.moves().iter().map(|made| made.pit.number()).collect()
}

/// Two players in a quick match in which `pits` have been sown, each connected anew.
async fn match_after(pits: &[u8], world: &mut World) -> [Client; 2] {
    let [mut ana, mut ben] = world.friends_with_rankings().await;
    quick_match_of(Variant::Oware, &mut ana, &mut ben).await;
    let digits = String::from_iter(pits.iter().map(u8::to_string));
    world.execute(&format!("UPDATE games SET pits = '{digits}'")).await;
    world.leave_time(300_000).await;
    world.replace_node();
    [ana.again(world.at(0)).await, ben.again(world.at(1)).await]
}

/// The same at an invitation, with its maker first.
async fn invitation_after(pits: &[u8], world: &World) -> (InviteCode, [Client; 2]) {
    let (mut ana, mut ben) = (world.device(0, "ana").await, world.device(1, "ben").await);
    let code = ana.invite(wish(usual(Variant::Oware).setup, true)).await;
    let replaced = format!(r#"REPLACE(series, '"pits":[]', '"pits":{pits:?}')"#);
    world.execute(&format!("UPDATE invitations SET series = {replaced}")).await;
    assert_eq!(ben.join(code).await.pits, pits);
    ana.sees(code, |it| it.pits == pits).await;
    (code, [ana, ben])
}

async fn a_game_of_a_thousand_moves_outlives_its_node_and_is_rated(world: &mut World) {
    let [mut ana, mut ben] = match_after(&long_game(1000), world).await;
    assert_eq!(ana.state().pits.len(), 1000);
    play_variant_out(&mut ana, &mut ben).await;
    assert!(ana.rating_in(Variant::Oware).played);
    ben.ok(Request::History { before: None }).await;
    assert_eq!(ben.games[0].pits, ana.state().pits);
}

async fn an_invitation_of_a_thousand_moves_is_joined_taken_back_and_finished(world: &mut World) {
    let (code, [mut ana, mut ben]) = invitation_after(&long_game(1000), world).await;
    act_before(&mut ana, &mut ben, code, InviteAction::AskTakeBack).await;
    act_before(&mut ben, &mut ana, code, InviteAction::AcceptTakeBack).await;
    assert_eq!(ben.at(code).pits.len(), 999);
    play_out_at(code, &mut ana, &mut ben).await;
    assert_eq!(ben.at(code).result.unwrap().ending, GameEnding::Played);
}

async fn no_game_goes_past_the_limit_on_moves(world: &mut World) {
    let pits = long_game(limits::MOVES + 1);
    let (made, &[last, beyond]) = pits.split_last_chunk().unwrap();

    // North makes the last move that is allowed, since the limit is even.
    let mut players = match_after(made, world).await;
    players.sort_by_key(|player| player.state().first != Side::South);
    let [mut south, mut north] = players;
    let (game, ply) = (south.state().id, made.len() as u32);
    north.ok(Request::Move { game, ply, pit: pit(last.into()) }).await;
    let refusal =
        south.refused(Request::Move { game, ply: ply + 1, pit: pit(beyond.into()) }).await;
    assert_eq!(refusal, Refusal::IllegalMove);

    let (code, [mut south, mut north]) = invitation_after(made, world).await;
    act_before(&mut south, &mut north, code, InviteAction::Move { pit: last }).await;
    let refusal = south.refused(south.action(code, InviteAction::Move { pit: beyond })).await;
    assert_eq!(refusal, Refusal::IllegalMove);
}
