use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

on_both_databases!(
    an_app_of_another_version_is_told_which_end_to_update,
    a_malformed_message_is_answered_and_the_game_goes_on,
    an_unknown_request_is_refused_and_counted,
    an_oversized_message_closes_only_its_own_connection,
    a_flood_is_slowed_and_then_closed,
    a_client_that_stops_reading_is_dropped_and_delays_nobody,
    a_client_whose_answers_back_up_is_dropped_and_holds_no_lock,
    too_many_connections_are_refused_with_the_reason,
    an_address_is_limited_by_the_word_of_a_known_proxy_alone,
);

async fn an_app_of_another_version_is_told_which_end_to_update(world: &mut World) {
    for (version, refusal) in [
        (VERSION - 1, Refusal::AppTooOld { oldest: VERSION }),
        (VERSION + 1, Refusal::ServerTooOld { newest: VERSION }),
    ] {
        let mut client = Client::open(world.at(0), None).await;
        assert!(matches!(client.refused(Request::Ping).await, Refusal::Malformed { .. }));
        assert_eq!(client.refused(Request::Hello { version }).await, refusal);
        assert_eq!(client.closing().await, refusal);
    }
}

async fn a_malformed_message_is_answered_and_the_game_goes_on(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    let sowing =
        |pit| format!(r#"{{"id":7,"request":{{"type":"move","game":1,"ply":0,"pit":{pit}}}}}"#);
    for (message, numbered, cause) in [
        (Message::text(""), None, "EOF"),
        (Message::text("{\"id\":7,"), None, "EOF"),
        (Message::text(format!("{{\"request\":{{\"a\":{}", "[".repeat(4000))), None, "recursion"),
        (Message::text(r#"{"id":-1,"request":{"type":"ping"}}"#), None, "u32"),
        (Message::text(r#"{"id":7,"request":{"type":"undo"}}"#), Some(7), "unknown variant `undo`"),
        (
            Message::text(r#"{"id":7,"request":{"type":"cancelRematch"}}"#),
            Some(7),
            "missing field `game`",
        ),
        (
            Message::text(r#"{"id":7,"request":{"type":"ping"},"key":"short"}"#),
            Some(7),
            "16 to 128",
        ),
        (
            Message::text(r#"{"id":7,"request":{"type":"ping"},"features":3}"#),
            Some(7),
            "invalid type",
        ),
        (Message::text(r#"{"id":7,"request":{"type":"rivals"}}"#), Some(7), "field `games`"),
        (Message::text(r#"{"id":7,"request":{"type":"changeConsent"}}"#), Some(7), "`switch`"),
        (Message::text(sowing("9")), Some(7), "there is no pit 9"),
        (Message::text(sowing("\"one\"")), Some(7), "invalid type"),
        (Message::binary(vec![0xff; 9]), None, "binary"),
    ] {
        ana.socket.send(message).await.unwrap();
        let (id, refusal) = loop {
            if let ServerMessage::Refused { id, refusal } = ana.receive().await.unwrap() {
                break (id, refusal);
            }
        };
        assert_eq!(id, numbered);
        assert!(
            matches!(&refusal, Refusal::Malformed { detail } if detail.contains(cause)),
            "{refusal:?}"
        );
    }
    sow(&mut ana, &mut ben, None).await;
}

async fn an_unknown_request_is_refused_and_counted(world: &mut World) {
    for mut client in [world.guest(0).await, world.player(0, "Ana").await] {
        let refusal = client.refused(AnyRequest::Unknown { name: "gossip".repeat(600) }).await;
        let Refusal::Malformed { detail } = refusal else { panic!("{refusal:?}") };
        assert!(detail.contains("gossip") && detail.len() < 200, "{detail}");
        client.ok(Request::Ping).await;
    }
    assert!(world.nodes[0].get("/metrics").1.contains("mancala_unknown_requests_total 2\n"));
}

async fn an_oversized_message_closes_only_its_own_connection(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    let ping = r#"{"id":1,"request":{"type":"ping"}}"#;
    let padded = |bytes: usize| Message::text(ping.to_owned() + &" ".repeat(bytes - ping.len()));
    for bytes in [limits::MESSAGE_BYTES + 1, 50_000] {
        ana.socket.send(padded(limits::MESSAGE_BYTES)).await.unwrap();
        assert_eq!(ana.answer().await, Ok(Reply::Done));
        ana.socket.send(padded(bytes)).await.unwrap();
        assert_eq!(ana.closing().await, Refusal::TooLarge { limit: 4096 });
        ana = ana.again(world.at(0)).await;
        sow(&mut ana, &mut ben, None).await;
    }
}

async fn a_flood_is_slowed_and_then_closed(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    let mut flooder = world.guest(0).await;
    for _ in 0..2000 {
        flooder.socket.feed(Message::text(r#"{"id":1,"request":{"type":"ping"}}"#)).await.unwrap();
    }
    flooder.socket.flush().await.unwrap();
    sow(&mut ana, &mut ben, None).await;
    let mut served = 0;
    while flooder.answer().await.is_ok() {
        served += 1;
    }
    assert!(served >= 199, "{served}");
    assert_eq!(flooder.closing().await, Refusal::TooFast { seconds: 1 });
}

async fn a_client_that_stops_reading_is_dropped_and_delays_nobody(world: &mut World) {
    world.restart_with(&["--silence", "4"]);
    let [mut ana, ben] = world.game(0).await;
    ana.ok(ana.sowing(pit(3))).await;
    ana.ok(ana.sowing(pit(1))).await;
    // She reads, and so answers pings, and is kept although she asks nothing.
    ana.until(|ana| ana.game().rival.presence == Presence::Away).await;
    let mut ben = ben.again(world.at(1)).await;
    assert_eq!(ben.game().pits, [pit(3), pit(1)]);
    sow(&mut ana, &mut ben, None).await;
}

async fn a_client_whose_answers_back_up_is_dropped_and_holds_no_lock(world: &mut World) {
    let [mut ana, mut ben] = world.game(0).await;
    // Answers of megabytes, which no socket's buffers can hold.
    let event = format!("'\"{}\"'", "x".repeat(100_000));
    let bulk = format!(
        "WITH RECURSIVE many(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM many WHERE n < 50)
         INSERT INTO activity SELECT {}, {event}, wall FROM many, wall_clock",
        ben.id()
    );
    world.execute(&bulk).await;
    world.restart_with(&["--silence", "4"]);
    (ana, ben) = (ana.again(world.at(0)).await, ben.again(world.at(0)).await);
    for _ in 0..3 {
        ben.send(Request::Export).await;
    }
    ana.ok(ana.sowing(pit(1))).await;
    // He goes on sending, so it is not for silence that he is dropped.
    let chatter = eventually(async || ben.socket.send(Message::Pong(vec![].into())).await.is_err());
    tokio::join!(chatter, ana.until(|ana| ana.game().rival.presence == Presence::Away));
    assert!(world.nodes[0].get("/metrics").1.contains("closings_total{code=\"idle\"} 1"));
    assert!(ben.again(world.at(1)).await.is_to_move());
}

async fn too_many_connections_are_refused_with_the_reason(world: &mut World) {
    world.restart_with(&["--max-connections", "9"]);
    let mut oldest = world.player(0, "Ana").await;
    let mut others = Vec::new();
    for _ in 0..8 {
        others.push(oldest.again(world.at(0)).await);
    }
    assert_eq!(oldest.closing().await, Refusal::TooManyConnections);
    eventually(async || world.nodes[0].get("/metrics").1.contains("mancala_connections 8")).await;
    let _last = world.guest(0).await;
    assert_eq!(Client::open(world.at(0), None).await.closing().await, Refusal::ServerFull);
    others[0].ok(Request::Ping).await;
}

async fn an_address_is_limited_by_the_word_of_a_known_proxy_alone(world: &mut World) {
    // Refused before the password is hashed, but counted all the same.
    let attempt = async |world: &World, forwarded_for: String| {
        let mut client = Client::open(world.at(0), Some(&forwarded_for)).await;
        client.ok(Request::Hello { version: VERSION }).await;
        client.refused(Request::SignUp { name: None, password: password(), age: 0 }).await
    };
    for (believed, options) in [
        (true, &[][..]),
        (false, &["--proxy", "192.0.2.200", "--proxy", "10.0.0.0/8"]),
        (true, &["--proxy", "192.0.2.200", "--proxy", "127.0.0.0/8"]),
    ] {
        world.restart_with(options);
        let mut last = Refusal::InvalidAge;
        for number in 0..42 {
            last = attempt(world, format!("192.0.2.{number}, 2001:db8::{number}")).await;
        }
        assert_eq!(matches!(last, Refusal::TooFast { .. }), believed, "{last:?}");
        assert_eq!(attempt(world, "2001:db8:1::1".into()).await, Refusal::InvalidAge);
    }
    let refused = world.run(&["--proxy", "10.0.0.0/33", "audit"]);
    assert!(String::from_utf8_lossy(&refused.stderr).contains("a network such as 10.0.0.0/8"));
}
