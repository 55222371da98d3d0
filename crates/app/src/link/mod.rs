//! Links to invitations and games. All that one says is in its fragment, which a browser sends to
//! no server, so the browser version's static files are enough to open it.

mod packed;
mod site;

use mancala_protocol::InviteCode;
use mancala_rules::{Forfeit, VariantGame};
use percent_encoding::percent_decode_str;

pub(crate) use site::{Site, WrittenLink};

use crate::online::Address;

/// The longest link that is written. A move is a byte, so it holds some fifteen thousand.
const MAX_LINK_BYTES: usize = 15 * 1024;
/// The longest text that is read: such a link, and a message round it.
const MAX_BYTES: usize = MAX_LINK_BYTES + 1024;

#[derive(Debug, PartialEq)]
pub(crate) enum Link {
    /// Makes an invitation to Classic.
    Invite,
    /// A code by itself names no `server`, and means the player's own.
    Join {
        code: InviteCode,
        server: Option<Address>,
    },
    Turn(Turn),
    Game(SharedGame),
}

/// A game that is played by message. Whoever opens the link is South.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    /// The same in every link of one game.
    pub id: u32,
    pub game: VariantGame,
}

/// A game to look at, or with no moves a position. It names nobody.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedGame {
    pub game: VariantGame,
    pub forfeit: Option<Forfeit>,
}

/// Why some text opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLink {
    #[error("that is neither a code nor a link to a game")]
    NotALink,
    #[error("that link has been cut short or changed")]
    Damaged,
    #[error("that link needs a newer version of the app")]
    Newer,
}

impl Link {
    /// Reads a link, a message with one in it, or a code.
    pub fn read(text: &str) -> Result<Link, BadLink> {
        if text.len() > MAX_BYTES {
            return Err(BadLink::NotALink);
        }
        // As it stands first, since the escapes in a page's path are part of its server's address.
        Link::find(text).or_else(|_| Link::find(&percent_decode_str(text).decode_utf8_lossy()))
    }

    fn find(text: &str) -> Result<Link, BadLink> {
        let read = |(at, _)| Link::read_fragment(&text[..at], &text[at + 1..]);
        let found = text.match_indices('#').find_map(read);
        found.unwrap_or_else(|| join(text, None).or(Err(BadLink::NotALink)))
    }

    /// Takes the message on each side of a `#`. `None` if `rest` begins with no fragment of ours.
    fn read_fragment(before: &str, rest: &str) -> Option<Result<Link, BadLink>> {
        let fragment = rest.split(|it| it == '#' || is_around_a_link(it)).next()?;
        let fragment = fragment.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
        let (word, value) = fragment.split_once('=').unwrap_or((fragment, ""));
        Some(match word.to_ascii_lowercase().as_str() {
            "invite" => Ok(Link::Invite),
            "join" => read_join(page_at_end_of(before), value),
            "turn" | "game" => packed::read(rest),
            _ => return None,
        })
    }
}

fn is_around_a_link(character: char) -> bool {
    character.is_whitespace() || "<>\"“”«»()".contains(character)
}

/// Words may run into an address with no space between, and so may a redirector's own address.
fn page_at_end_of(text: &str) -> &str {
    let word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let lower = word.to_ascii_lowercase();
    match lower.rfind("https://").max(lower.rfind("http://")) {
        Some(at) => &word[at..],
        None => word.rsplit(is_around_a_link).next().unwrap_or_default(),
    }
}

fn read_join(page: &str, value: &str) -> Result<Link, BadLink> {
    let mut fields = value.split('&');
    let code = fields.next().unwrap_or_default();
    let server = match fields.find_map(|field| field.strip_prefix("server=")) {
        Some(named) => Some(named.to_owned().try_into().or(Err(BadLink::Damaged))?),
        None if page.is_empty() => None,
        None => Some(site::server_beside(page).ok_or(BadLink::Damaged)?),
    };
    join(code, server)
}

fn join(code: &str, server: Option<Address>) -> Result<Link, BadLink> {
    Ok(Link::Join { code: code.parse().or(Err(BadLink::Damaged))?, server })
}

#[cfg(test)]
mod tests;
