//! Apps that lack a variant, on a server where others play it.

use serde_json::{Value, from_str, json};

use crate::support::*;

on_both_databases!(
    no_older_app_hears_of_a_game_that_it_lacks,
    an_older_device_is_refused_in_its_own_words_while_a_newer_one_plays,
    a_page_of_history_is_full_though_most_games_are_hidden,
    an_older_app_plays_rivals_with_a_newer_one,
    a_released_app_sees_no_search_rating_or_leaderboard_of_another_game,
);

/// Another connection of the same player, which lists nothing and keeps all that it hears.
async fn released(world: &World, node: usize, player: &Client) -> Client {
    let mut client = Client::open(world.at(node), None).await;
    client.transcript = Some(String::new());
    client.ok(Request::Hello { version: VERSION }).await;
    client.ok(Request::Resume { token: player.token.clone().unwrap() }).await;
    client
}

/// Has `client` read its news, and ask for all that could name a game.
async fn look_around(client: &mut Client, players: [PlayerId; 2]) {
    client.ok(Request::History { before: None }).await;
    client.ok(Request::Leaderboard).await;
    for player in players {
        client.ok(Request::Profile { player }).await;
    }
}

async fn no_older_app_hears_of_a_game_that_it_lacks(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_variants().await;
    let (mut friend, stranger) = (world.player(0, "Cyrus").await, world.player(1, "Dee").await);
    befriend(&mut friend, &mut ana).await;
    // Each is on its player's node, so news for the one has reached the other too.
    let mut older = vec![
        released(world, 0, &ana).await,
        released(world, 1, &ben).await,
        released(world, 0, &friend).await,
        released(world, 1, &stranger).await,
        released(world, 0, &ana).await.with_features().await,
        released(world, 1, &ben).await.playing(&[Rules::Kalah.into()]).await,
    ];
    older[3].ok(Request::Search { board: Board::Kalaha }).await;
    let players = [ana.id(), ben.id()];
    let mut all_look = async || {
        for client in &mut older {
            look_around(client, players).await;
        }
    };

    let declined = offer_of(Variant::Mangala, &mut ana, &mut ben).await;
    all_look().await;
    ben.ok(Request::DeclineChallenge { challenge: declined }).await;
    ana.ending().await;
    challenge_to(Variant::Mangala, &mut ana, &mut ben).await;
    let game = ana.state().id;
    ben.ok(Request::React { game, reaction: Reaction::Hello }).await;
    ana.until(|ana| !ana.reactions.is_empty()).await;
    all_look().await;
    play_variant_out(&mut ana, &mut ben).await;
    ana.ok(Request::Rematch { game }).await;
    ben.ok(AddedRequest::CancelRematch { game }).await;
    ana.ending().await;
    all_look().await;
    older.push(released(world, 0, &ana).await);

    for (index, client) in older.iter().enumerate() {
        let heard = client.transcript.as_ref().unwrap();
        for hidden in [declined.to_string(), game.to_string(), "\"mangala\"".into()] {
            assert!(!heard.contains(&hidden), "{index} heard {hidden}: {heard}");
        }
        for line in heard.lines().filter(|_| !matches!(index, 4 | 5)) {
            let read: ServerMessage = from_str(line).unwrap();
            assert_eq!(json!(read), from_str::<Value>(line).unwrap());
        }
    }
    assert!(older[2].transcript.as_ref().unwrap().contains(r#""status":"playing""#));
}

async fn an_older_device_is_refused_in_its_own_words_while_a_newer_one_plays(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_variants().await;
    let challenge = offer_of(Rules::Kalah.into(), &mut ben, &mut ana).await;
    let mut old = released(world, 0, &ana).await;
    for request in [Request::AcceptChallenge { challenge }, Request::DeclineChallenge { challenge }]
    {
        assert_eq!(old.refused(request).await, Refusal::NoSuchChallenge);
    }
    ana.ok(Request::AcceptChallenge { challenge }).await;
    let game = ana.state().id;
    for (request, refusal) in [
        (Request::Search { board: Board::Kalaha }, Refusal::StillPlaying),
        (Request::Challenge { player: ben.id(), terms: terms(0) }, Refusal::StillPlaying),
        (Request::Move { game, ply: 0, pit: pit(1) }, Refusal::NoSuchGame),
        (Request::Resign { game }, Refusal::NoSuchGame),
        (Request::Abort { game }, Refusal::NoSuchGame),
        (Request::Rematch { game }, Refusal::NoSuchGame),
    ] {
        assert_eq!(old.refused(request).await, refusal);
    }
    old.ok(Request::ClaimDailyBonus).await;
    ben.until(|ben| ben.state.is_some()).await;
    play_variant_out(&mut ana, &mut ben).await;

    // The export is the player's own copy of all that is stored, and no app reads it.
    let Reply::Export { document } = old.ok(Request::Export).await else { panic!() };
    assert_eq!(from_str::<Value>(&document).unwrap()["games"][0]["terms"]["rules"], "kalah");
    let mut stranger = world.player(1, "Cyrus").await;
    quick_match(&mut old, &mut stranger, Board::Sprint).await;
    assert_eq!(play_out(&mut old, &mut stranger).await[0].ending, GameEnding::Played);
}

async fn a_page_of_history_is_full_though_most_games_are_hidden(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_variants().await;
    for variant in [Variant::Mangala, Rules::Rivals.into()] {
        challenge_to(variant, &mut ana, &mut ben).await;
        sow_variant(&mut ana, &mut ben).await;
        ben.ok(Request::Resign { game: ben.state().id }).await;
    }
    let copies =
        "WITH RECURSIVE many(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM many WHERE n < 150)
        INSERT INTO games SELECT n, clock, stake, pot, south, north, pits, south_millis,
            north_millis, deadline, n, ended, unrated, rules, start, board, 0, 0, 0
        FROM games, many WHERE (rules = 'rivals') = (n % 3 = 0)";
    world.execute(copies).await;
    // Rivals on no named board is hidden too.
    world.execute("UPDATE games SET rules = 'rivals' WHERE id < 150 AND id % 3 = 1").await;
    let mut old = released(world, 0, &ana).await;
    let mut page = async |before| match old.ok(Request::History { before }).await {
        Reply::History { games } => games,
        reply => panic!("{reply:?}"),
    };
    let first = page(None).await;
    assert_eq!(first.len(), limits::HISTORY_PAGE);
    let rest = page(first.last().map(|game| game.id)).await;
    assert_eq!(Vec::from_iter(rest.iter().map(|game| game.id)), [GameId(3)]);
}

async fn an_older_app_plays_rivals_with_a_newer_one(world: &mut World) {
    let [ana, mut ben] = world.friends().await;
    let mut ana = ana.playing(Variant::ALL).await;
    ana.ok(AddedRequest::ChallengeTo { player: ben.id(), terms: terms(20).into() }).await;
    ben.until(|ben| !ben.friends.challenges.is_empty()).await;
    assert_eq!(ben.friends.challenges[0].terms, terms(20));
    ben.ok(Request::AcceptChallenge { challenge: ben.friends.challenges[0].id }).await;
    while ben.is_playing() {
        let OnlineGame { id: game, ref pits, .. } = *ben.game();
        let ply = pits.len();
        let pit = ben.position().legal_pits().next().unwrap();
        let mover = if ben.is_to_move() { &mut ben } else { &mut ana };
        mover.ok(Request::Move { game, ply: ply as u32, pit }).await;
        ben.until(|ben| ben.game().pits.len() > ply).await;
    }
    ana.until(|ana| ana.state.as_ref().is_some_and(|game| game.result.is_some())).await;
    assert_eq!(*ana.state().replay().unwrap().position(), ben.position().mirrored());
    assert_eq!(ana.state().unrated, None);
}

async fn a_released_app_sees_no_search_rating_or_leaderboard_of_another_game(world: &mut World) {
    let [mut ana, mut ben] = world.friends_with_rankings().await;
    let stranger = world.player(1, "Cyrus").await;
    let mut older = [released(world, 0, &ana).await, released(world, 1, &stranger).await];
    ana.ok(AddedRequest::SearchFor { rules: Variant::Mangala }).await;
    older[1].ok(Request::Search { board: Board::Kalaha }).await;
    older[0].ok(Request::Ping).await;
    assert_eq!(older[0].search, None);
    assert_eq!(older[1].search.as_ref().unwrap().other_boards, []);

    ben.ok(AddedRequest::SearchFor { rules: Variant::Mangala }).await;
    ana.until_seated().await;
    ben.until_seated().await;
    play_variant_out(&mut ana, &mut ben).await;
    assert_ne!(ana.rating_in(Variant::Mangala).rating, 1500);
    for client in &mut older {
        look_around(client, [ana.id(), ben.id()]).await;
        let leaderboard = Leaderboard { top: vec![], you: None };
        assert_eq!(client.ok(Request::Leaderboard).await, Reply::Leaderboard { leaderboard });
        let heard = client.transcript.as_ref().unwrap();
        assert!(!heard.contains("mangala") && !heard.contains(&ana.state().id.to_string()));
        assert_eq!(
            heard.matches(r#""rating":"#).count(),
            heard.matches(r#""rating":1500"#).count()
        );
        for line in heard.lines() {
            let read: ServerMessage = from_str(line).unwrap();
            assert_eq!(json!(read), from_str::<Value>(line).unwrap());
        }
    }
}
