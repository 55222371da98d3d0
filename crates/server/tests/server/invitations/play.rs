//! Moves, take-backs, rematches and the score. Each action is also sent again.

use mancala_protocol::{AddedRequest::Quit, InviteAction::*};

use crate::support::*;

on_both_databases!(
    games_are_played_to_their_end_and_the_score_runs_on,
    a_take_back_needs_consent_and_no_move_comes_back_with_it,
    an_offer_of_a_rematch_waits_and_a_player_who_leaves_has_resigned,
    a_move_that_races_a_take_back_leaves_one_of_the_two,
);

async fn games_are_played_to_their_end_and_the_score_runs_on(world: &mut World) {
    let (code, mut ana, mut ben) = world.invited().await;
    assert_eq!(ben.refused(ben.action(code, Move { pit: 1 })).await, Refusal::NotYourTurn);
    assert_eq!(ben.refused(ben.action(code, Rematch)).await, Refusal::StillPlaying);
    for pit in [0, 7, 255] {
        assert_eq!(ana.refused(ana.action(code, Move { pit })).await, Refusal::IllegalMove);
    }
    let other_pit = ana.action(code, Move { pit: 2 });
    let first = act_before(&mut ben, &mut ana, code, Move { pit: 3 }).await;
    ana.ok(first.clone()).await;
    assert_eq!(ana.at(code).pits, [3]);
    assert_eq!(ana.refused(other_pit).await, Refusal::StaleMove);
    assert_eq!(ana.refused(ana.action(code, Move { pit: 3 })).await, Refusal::IllegalMove);

    play_out_at(code, &mut ana, &mut ben).await;
    for seen in [ana.at(code), ben.at(code)] {
        let (result, end) = (seen.result.unwrap(), *seen.replay().unwrap().position());
        assert_eq!((result.ending, result.outcome), (GameEnding::Played, end.outcome(Side::South)));
        let count = |outcome| u32::from(result.outcome == Some(outcome));
        let [wins, ties, losses] = [Outcome::Win, Outcome::Tie, Outcome::Loss].map(count);
        assert_eq!(seen.score, Score { wins, ties, losses });
    }
    for action in [Move { pit: 1 }, Resign, AskTakeBack] {
        assert_eq!(ana.refused(ana.action(code, action)).await, Refusal::GameOver);
    }

    let ended = ben.at(code).clone();
    let offer = act_before(&mut ben, &mut ana, code, Rematch).await;
    ana.ok(offer.clone()).await;
    assert_eq!(ana.at(code).game, 1);
    let acceptance = act_before(&mut ana, &mut ben, code, Rematch).await;
    let past = PastGame::new(ended.first, ended.pits, ended.result.unwrap(), ended.started_at);
    assert_eq!((ben.at(code).first, &ben.at(code).previous), (Side::South, &Some(past)));
    assert_eq!(ana.refused(first).await, Refusal::StaleMove);

    sow_at(code, &mut ana, &mut ben).await;
    let resignation = act_before(&mut ben, &mut ana, code, Resign).await;
    ana.ok(resignation).await;
    ana.ok(offer).await;
    ben.ok(acceptance).await;
    let seen = ben.join(code).await;
    assert_eq!((seen.game, seen.rematch), (2, None));
    assert_eq!(seen.score, Score { wins: ended.score.wins + 1, ..ended.score });
}

async fn a_take_back_needs_consent_and_no_move_comes_back_with_it(world: &mut World) {
    let (mut ana, mut ben) = (world.device(0, "ana").await, world.device(1, "ben").await);
    let code = ana.invite(wish(classic(), true)).await;
    ana.act(code, Move { pit: 1 }).await;
    assert!(ana.act(code, AskTakeBack).await.pits.is_empty(), "there is nobody to ask");
    ben.join(code).await;
    assert_eq!(ana.cause(ana.action(code, AskTakeBack)).await, RefusalCause::NothingToTakeBack);

    // Pit 3 earns Ana a second move.
    let first = act_before(&mut ben, &mut ana, code, Move { pit: 3 }).await;
    act_before(&mut ben, &mut ana, code, Move { pit: 1 }).await;
    let asked = act_before(&mut ben, &mut ana, code, AskTakeBack).await;
    assert_eq!(ben.at(code).take_back, Some(Ask::new(Side::North, false)));
    assert_eq!(ana.refused(ana.action(code, AcceptTakeBack)).await, Refusal::StaleMove);
    act_before(&mut ana, &mut ben, code, DeclineTakeBack).await;
    ana.ok(asked).await;
    assert_eq!(ana.at(code).take_back, Some(Ask::new(Side::South, true)));
    assert_eq!(ben.refused(ben.action(code, AcceptTakeBack)).await, Refusal::StaleMove);

    let reply = act_before(&mut ana, &mut ben, code, Move { pit: 6 }).await;
    assert_eq!(ana.at(code).take_back, None);
    act_before(&mut ben, &mut ana, code, AskTakeBack).await;
    act_before(&mut ben, &mut ana, code, DeclineTakeBack).await;
    assert_eq!(ben.at(code).take_back, None, "she has withdrawn it");
    let asked = act_before(&mut ben, &mut ana, code, AskTakeBack).await;
    let accepted = act_before(&mut ana, &mut ben, code, AcceptTakeBack).await;
    assert!(ana.at(code).pits.is_empty() && ana.has_the_move_at(code));
    assert_eq!(ana.refused(first).await, Refusal::StaleMove);

    for pit in [3, 1] {
        act_before(&mut ben, &mut ana, code, Move { pit }).await;
    }
    assert_eq!(ben.refused(reply).await, Refusal::StaleMove);
    act_before(&mut ana, &mut ben, code, Move { pit: 6 }).await;
    ana.ok(asked).await;
    ben.ok(accepted).await;
    let seen = ben.join(code).await;
    assert_eq!((&seen.pits[..], seen.take_back), (&[3, 1, 6][..], None));

    act_before(&mut ana, &mut ben, code, AskTakeBack).await;
    assert_eq!(ana.act(code, AcceptTakeBack).await.pits, [3, 1]);
}

async fn an_offer_of_a_rematch_waits_and_a_player_who_leaves_has_resigned(world: &mut World) {
    let (code, mut ana, mut ben) = world.invited().await;
    act_before(&mut ana, &mut ben, code, Resign).await;
    assert_eq!(ana.at(code).result.unwrap().ending, GameEnding::Aborted);
    assert_eq!(ana.at(code).score, Score::default());
    let offer = act_before(&mut ben, &mut ana, code, Rematch).await;
    let declined = act_before(&mut ana, &mut ben, code, DeclineRematch).await;
    assert_eq!(ana.refused(offer).await, Refusal::StaleMove);
    assert_eq!(ana.at(code).rematch, Some(Ask::new(Side::South, true)));
    act_before(&mut ben, &mut ana, code, Rematch).await;
    ben.ok(declined).await;

    drop(ana);
    ben.sees_rival(code, |ana| ana.presence == Presence::Away).await;
    assert_eq!(ben.act(code, Rematch).await.game, 2);
    ben.act(code, Move { pit: 1 }).await;
    let (mut ana, mut tab) = (world.device(0, "ana").await, world.device(1, "ana").await);
    ana.ok(Quit { code }).await;
    tab.sees_end(code, InviteEnding::Left).await;
    ben.sees_rival(code, |ana| ana.presence == Presence::Left).await;
    assert_eq!(ben.at(code).score, Score { wins: 1, ties: 0, losses: 0 });
    assert_eq!(ben.refused(ben.action(code, Rematch)).await, Refusal::RivalUnavailable);
    assert!(!ana.join(code).await.seated);

    ben.ok(Quit { code }).await;
    ana.sees_end(code, InviteEnding::Withdrawn).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM invitations").await, 0);
}

async fn a_move_that_races_a_take_back_leaves_one_of_the_two(world: &mut World) {
    let (mut ana, mut ben) = (world.device(0, "ana").await, world.device(1, "ben").await);
    for _ in 0..5 {
        let code = meet(&mut ana, &mut ben).await;
        for _ in 0..2 {
            sow_at(code, &mut ana, &mut ben).await;
        }
        act_before(&mut ben, &mut ana, code, AskTakeBack).await;
        let (sowing, accepting) =
            (ana.action(code, Move { pit: 2 }), ben.action(code, AcceptTakeBack));
        let (sown, accepted) = tokio::join!(ana.ask(sowing), ben.ask(accepting));
        assert_ne!(sown.is_ok(), accepted.is_ok());
        assert_eq!(ana.join(code).await.pits.len(), if sown.is_ok() { 3 } else { 0 });
    }
}
