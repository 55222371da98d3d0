//! A whole game as a fragment, in letters, digits, `-` and `.`, which messengers leave alone:
//!
//! ```text
//! turn=1.kalah.4-4-4-4-4-4-4-4-4-4-4-4-0-0-n.m36.i0000002a.z196d9a33
//! ```
//!
//! The version, the rules and the start come first. Each field after them begins with a letter
//! that names it, and the last is a checksum of all before it.

use mancala_rules::{Forfeit, Setup, Side, Variant, VariantGame};

use super::{BadLink, Link, SharedGame, Turn};
use crate::digest::digest;

const VERSION: &str = "1";
const CHECK: &str = ".z";
const CHECK_DIGITS: usize = 8;

impl Turn {
    pub(super) fn fragment(&self) -> String {
        write("turn", &self.game, Some(format!("i{:08x}", self.id)))
    }
}

impl SharedGame {
    pub(super) fn fragment(&self) -> String {
        let forfeit = self.forfeit.map(|forfeit| format!("f{}", forfeit_word(forfeit)));
        write("game", &self.game, forfeit)
    }
}

fn write(kind: &str, game: &VariantGame, more: Option<String>) -> String {
    let start = game.start().to_string().replace('-', "o").replace([',', '/', ' '], "-");
    let pits: String = game.moves().iter().map(|made| made.pit.number().to_string()).collect();
    let mut fields = vec![format!("{kind}={VERSION}"), game.variant().to_string(), start];
    fields.extend(game.setup().board().map(|board| format!("b{board}")));
    fields.extend((!pits.is_empty()).then(|| format!("m{pits}")));
    fields.extend(more);
    let body = fields.join(".");
    format!("{body}{CHECK}{:08x}", digest(body.bytes()))
}

/// `text` may go on after the fragment, and a mail program may have broken it into lines.
pub(super) fn read(text: &str) -> Result<Link, BadLink> {
    let is_kept =
        |character: &char| character.is_ascii_alphanumeric() || "=.-".contains(*character);
    let text = text.chars().filter(is_kept).collect::<String>().to_ascii_lowercase();
    let (body, check) = text.split_once(CHECK).ok_or(BadLink::Damaged)?;
    if check.get(..CHECK_DIGITS) != Some(&format!("{:08x}", digest(body.bytes()))) {
        return Err(BadLink::Damaged);
    }

    let (kind, fields) = body.split_once('=').ok_or(BadLink::Damaged)?;
    let fields: Vec<&str> = fields.split('.').collect();
    let [VERSION, rules, start, named @ ..] = &fields[..] else { return Err(BadLink::Newer) };
    let field = |letter| named.iter().find_map(|field| field.strip_prefix(letter));
    let variant: Variant = rules.parse().or(Err(BadLink::Newer))?;
    let mut setup = read_setup(variant, start).ok_or(BadLink::Damaged)?;
    if let Some(board) = field('b') {
        let board = board.parse().or(Err(BadLink::Newer))?;
        setup = setup.with_board(board).or(Err(BadLink::Damaged))?;
    }
    let game = replay(setup, field('m').unwrap_or_default()).ok_or(BadLink::Damaged)?;

    if kind == "turn" {
        let id = field('i').and_then(|id| u32::from_str_radix(id, 16).ok());
        let id = id.filter(|_| game.position().turn() != Some(Side::North));
        Ok(Link::Turn(Turn { id: id.ok_or(BadLink::Damaged)?, game }))
    } else {
        let forfeit = field('f').map(|word| read_forfeit(word).ok_or(BadLink::Newer));
        Ok(Link::Game(SharedGame { game, forfeit: forfeit.transpose()? }))
    }
}

fn read_setup(variant: Variant, start: &str) -> Option<Setup> {
    let parts: Vec<&str> = start.split('-').collect();
    let [pits @ .., south, north, mover] = &parts[..] else { return None };
    let (near, far) = pits.split_at(pits.len() / 2);
    let (near, far, mover) = (near.join(","), far.join(","), mover.replace('o', "-"));
    let start = variant.parse(&format!("{near}/{far} {south} {north} {mover}")).ok()?;
    Setup::new(variant, start).ok()
}

fn replay(setup: Setup, pits: &str) -> Option<VariantGame> {
    let mut game = VariantGame::new(setup);
    for digit in pits.chars() {
        game.play(setup.variant().pit(digit.to_digit(10)?.into()).ok()?).ok()?;
    }
    Some(game)
}

fn forfeit_word(forfeit: Forfeit) -> String {
    let how = match forfeit {
        Forfeit::Resigned { .. } => 'r',
        Forfeit::Timeout { .. } => 't',
        _ => 'u',
    };
    format!("{how}{}", forfeit.loser().letter())
}

fn read_forfeit(word: &str) -> Option<Forfeit> {
    let ways = |loser| {
        [Forfeit::Resigned { loser }, Forfeit::Timeout { loser }, Forfeit::Unexplained { loser }]
    };
    Side::BOTH.into_iter().flat_map(ways).find(|&forfeit| forfeit_word(forfeit) == word)
}
