use mancala_rules::{Board, Pit, Rules, Setup, Side};

use super::*;

const PAGES: &str = "https://example.org/mancala/";

fn site(page: Option<&str>) -> Site {
    Site { page: page.map(Into::into), default_server: None }
}

fn address(typed: &str) -> Address {
    typed.to_owned().try_into().unwrap()
}

fn played(setup: Setup, pits: &[u8]) -> VariantGame {
    let mut game = VariantGame::new(setup);
    for &pit in pits {
        game.play(Pit::from_index(usize::from(pit) - 1)).unwrap();
    }
    game
}

fn turn() -> Turn {
    Turn { id: 42, game: played(Setup::usual(Rules::Kalah, Side::North), &[3, 6]) }
}

fn turn_link() -> String {
    site(Some(PAGES)).turn(&turn()).address
}

fn checked(body: &str) -> String {
    format!("#{body}.z{:08x}", crate::digest::digest(body.bytes()))
}

#[test]
fn every_position_and_game_of_every_board_comes_back_whole() {
    let classic = [Rules::Kalah, Rules::KalahEmpty].map(|rules| Setup::usual(rules, Side::North));
    for setup in Board::ALL.map(|it| Setup::of_board(it, Side::South)).into_iter().chain(classic) {
        let mut game = VariantGame::new(setup);
        while let Some(next) = game.clone().legal_moves().next_back() {
            game.play(next.pit).unwrap();
            let bare = VariantGame::new(Setup::new(game.variant(), *game.position()).unwrap());
            let forfeit = Some(Forfeit::Timeout { loser: next.side });
            for shared in [
                SharedGame { game: game.clone(), forfeit },
                SharedGame { game: bare, forfeit: None },
            ] {
                assert_eq!(Link::read(&site(None).game(&shared).address), Ok(Link::Game(shared)));
            }
        }
    }
}

#[test]
fn a_link_is_found_as_messages_carry_it() {
    let link = turn_link();
    let (head, tail) = link.split_at(60);
    for text in [
        format!("Your move #1! {link}. Good luck"),
        format!("(<{link}>)"),
        format!("> {head}\r\n> {tail}\r\n"),
        format!("\u{feff}{head}\u{200b}{tail}"),
        link.to_uppercase(),
        link.replace('#', "%23").replace('=', "%3D"),
        link.replace('#', "?utm_source=chat#"),
    ] {
        assert_eq!(Link::read(&text), Ok(Link::Turn(turn())), "{text}");
    }
}

#[test]
fn any_cut_or_changed_character_is_called_damage() {
    let link = turn_link();
    for at in link.find('=').unwrap()..link.len() {
        let (head, tail) = (&link[..at], &link[at + 1..]);
        let other = if link[at..].starts_with('5') { '4' } else { '5' };
        assert_eq!(Link::read(head), Err(BadLink::Damaged), "{head}");
        for text in [format!("{head}{tail}"), format!("{head}{other}{tail}")] {
            assert!(Link::read(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn a_whole_link_that_cannot_be_played_says_why() {
    let start = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-s";
    for (body, why) in [
        (format!("game=2.kalah.{start}"), BadLink::Newer),
        (format!("game=1.bao.{start}"), BadLink::Newer),
        (format!("game=1.rivals.{start}.bround"), BadLink::Newer),
        (format!("game=1.kalah.{start}.m33"), BadLink::Damaged),
        (format!("game=1.kalah.{start}.bsprint"), BadLink::Damaged),
        ("game=1.kalah.4-4-4-0-0-s".into(), BadLink::Damaged),
        (format!("turn=1.kalah.{start}"), BadLink::Damaged),
        (format!("turn=1.kalah.{start}.m1.i0000002a"), BadLink::Damaged),
    ] {
        assert_eq!(Link::read(&checked(&body)), Err(why), "{body}");
    }
}

#[test]
fn the_longest_link_is_read_within_a_message_and_a_longer_one_says_that_it_is_too_long() {
    let room = MAX_LINK_BYTES - turn_link().len();
    let written = |more| site(Some(&format!("{PAGES}{}", "a".repeat(more)))).turn(&turn());
    let longest = written(room);
    assert!(!longest.too_long);
    let message = format!("Your move in Mancala. {}", longest.address);
    assert_eq!(Link::read(&message), Ok(Link::Turn(turn())));
    let longer = written(room + 1);
    assert!(longer.too_long && longer.address.is_empty());
}

#[test]
fn other_text_is_no_link() {
    for text in ["", " ", "https://example.org/", "https://example.org/#top", &"K".repeat(20_000)] {
        assert_eq!(Link::read(text), Err(BadLink::NotALink), "{text}");
    }
}

#[test]
fn an_invitation_leads_to_a_page_that_can_reach_its_server() {
    for (page, server, has_page, link, needs_app) in [
        (None, "ws://192.0.2.7:7447", true, "http://192.0.2.7:7447/#join=1111-2222-3333", false),
        (None, "example.org", false, "https://example.org/#join=1111-2222-3333", true),
        (
            None,
            "example.org/ws",
            true,
            "mancala:#join=1111-2222-3333&server=wss://example.org/ws",
            true,
        ),
        (Some(PAGES), "ws://192.0.2.7", false, "http://192.0.2.7/#join=1111-2222-3333", true),
        (
            Some(PAGES),
            "example.org/mancala/play",
            false,
            "https://example.org/mancala/#join=1111-2222-3333",
            false,
        ),
        (
            Some(PAGES),
            "example.net",
            false,
            "https://example.org/mancala/#join=1111-2222-3333&server=wss://example.net/play",
            false,
        ),
    ] {
        let code: InviteCode = "1111-2222-3333".parse().unwrap();
        let written = site(page).invitation(code, &address(server), has_page);
        assert_eq!(written, WrittenLink { address: link.into(), needs_app, too_long: false });
        let join = Link::Join { code, server: Some(address(server)) };
        assert_eq!(Link::read(&format!("Play me: {link}.")), Ok(join));
    }
}

#[test]
fn an_invitation_names_the_same_server_however_its_link_is_carried() {
    let code: InviteCode = "1111-2222-3333".parse().unwrap();
    for (text, server) in [
        ("https://example.org/my%20games/#join=CODE", "example.org/my%20games/play"),
        ("https://example.org/gr%C3%B6%C3%9Fe/#join=CODE", "example.org/gr%C3%B6%C3%9Fe/play"),
        ("(https://example.org/web(1)/#join=CODE)", "example.org/web(1)/play"),
        ("来玩吧https://example.org/#join=CODE。快来", "example.org"),
        ("Link:http://192.0.2.7:7448/#join=CODE", "ws://192.0.2.7:7448"),
        ("<example.org/#join=CODE>", "example.org"),
        ("https://out.example/?u=https%3A%2F%2Fexample.org%2F%23join%3DCODE&h=1", "example.org"),
        ("mancala:#join=CODE&server=wss%3A%2F%2Fexample.net%2Fplay", "example.net"),
        ("mancala:#join=CODE&a=1&server=wss://example.net/play&b=2", "example.net"),
    ] {
        let read = Link::read(&text.replace("CODE", &code.to_string()));
        assert_eq!(read, Ok(Link::Join { code, server: Some(address(server)) }), "{text}");
    }
}

#[test]
fn a_page_finds_its_server_beside_it() {
    for page in ["https://example.org/a/index.html?x=1#invite", "https://example.org/a"] {
        assert_eq!(site::server_beside(page), Some(address("wss://example.org/a/play")));
    }
    assert_eq!(Link::read("https://example.org/#invite"), Ok(Link::Invite));
}
