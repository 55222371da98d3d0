use std::{fs, net::TcpStream};

use super::*;

fn loopback() -> Network {
    Network { name: "lo".into(), ip: Ipv4Addr::LOCALHOST, prefix: 8 }
}

async fn host(hosting: &Hosting, port: Option<u16>) -> SocketAddr {
    match hosting.start(&loopback(), port).await {
        Outcome::Hosting { address } => address,
        refused => panic!("{refused:?}"),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_port_is_kept_from_one_hosting_to_the_next_unless_it_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let hosting = Hosting::new(folder.path());
    let first = host(&hosting, Some(ANY_PORT)).await;
    assert_eq!(host(&hosting, None).await, first);
    hosting.stop().await;
    assert!(TcpStream::connect(first).is_err());

    let hosting = Hosting::new(folder.path());
    assert_eq!(host(&hosting, None).await, first);
    hosting.stop().await;

    let other_program = TcpListener::bind(first).unwrap();
    let second = host(&hosting, None).await;
    assert_ne!(second, first);
    assert_eq!(hosting.start(&loopback(), Some(first.port())).await, Outcome::PortTaken);
    assert!(TcpStream::connect(second).is_ok());

    drop(other_program);
    assert_eq!(host(&hosting, Some(first.port())).await, first);
    assert!(TcpStream::connect(second).is_err());
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_cannot_be_read_are_left_as_they_are_and_nothing_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let hosting = Hosting::new(folder.path());
    let address = host(&hosting, Some(ANY_PORT)).await;
    hosting.stop().await;
    let (database, damaged) = (hosting.files.database(address), "no database".repeat(100));
    fs::write(&database, &damaged).unwrap();
    assert!(matches!(hosting.start(&loopback(), None).await, Outcome::NotStored { .. }));
    assert!(TcpStream::connect(address).is_err());
    assert_eq!(fs::read_to_string(database).unwrap(), damaged);
}
