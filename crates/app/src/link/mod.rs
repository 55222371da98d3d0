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
        let text = percent_decode_str(text).decode_utf8_lossy();
        let mut found = text.match_indices('#').filter_map(|(at, _)| {
            let base = text[..at].rsplit(is_around_a_link).next().unwrap_or_default();
            Link::read_fragment(base, &text[at + 1..])
        });
        found.next().unwrap_or_else(|| join(&text, None).or(Err(BadLink::NotALink)))
    }

    /// `None` if `rest`, which runs to the end of the message, is no fragment of ours.
    fn read_fragment(base: &str, rest: &str) -> Option<Result<Link, BadLink>> {
        let fragment = rest.split(is_around_a_link).next().unwrap_or_default();
        let fragment = fragment.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
        let (word, value) = fragment.split_once('=').unwrap_or((fragment, ""));
        Some(match word.to_ascii_lowercase().as_str() {
            "invite" => Ok(Link::Invite),
            "join" => read_join(base, value),
            "turn" | "game" => packed::read(rest),
            _ => return None,
        })
    }
}

fn is_around_a_link(character: char) -> bool {
    character.is_whitespace() || "<>\"“”«»()".contains(character)
}

fn read_join(base: &str, value: &str) -> Result<Link, BadLink> {
    let (code, more) = value.split_once('&').unwrap_or((value, ""));
    let server = match more.split_once("server=") {
        Some((_, named)) => Some(named.to_owned().try_into().or(Err(BadLink::Damaged))?),
        None if base.is_empty() => None,
        None => Some(site::server_beside(base).ok_or(BadLink::Damaged)?),
    };
    join(code, server)
}

fn join(code: &str, server: Option<Address>) -> Result<Link, BadLink> {
    Ok(Link::Join { code: code.parse().or(Err(BadLink::Damaged))?, server })
}

#[cfg(test)]
mod tests;
