//! Where this copy of the app finds a server, and where the links that it writes lead.

use std::{env, fmt::Display};

use mancala_protocol::PATH;
use serde::Serialize;
use ts_rs::TS;

use super::{MAX_LINK_BYTES, SharedGame, Turn};
use crate::{online::Address, settings::Settings};

/// What a link begins with when no browser version is known. Only pasting it into the app opens it.
const APP_ONLY: &str = "mancala:";

/// A variable of the build. Tauri's iOS build hands the compiler only those that begin with TAURI.
macro_rules! built_in {
    ($name:literal) => {
        [option_env!($name), option_env!(concat!("TAURI_", $name))]
            .into_iter()
            .flatten()
            .find(|text| !text.is_empty())
    };
}

#[derive(Debug)]
pub(crate) struct Site {
    /// The browser version, if one is known: this very page, or else the one that the build names.
    pub(super) page: Option<String>,
    /// For a player who has chosen none. `None` if what was given for it is no address.
    pub(super) default_server: Option<Address>,
}

/// A link to hand to someone.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WrittenLink {
    pub(crate) address: String,
    /// It leads to no browser version, so it must be pasted into an installed app.
    pub(crate) needs_app: bool,
    /// The game has too many moves for a link, so `address` is empty.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub(crate) too_long: bool,
}

impl Site {
    /// `page` is the address that the app was loaded from, in a browser.
    pub fn new(page: Option<String>) -> Site {
        let at_launch = env::var("MANCALA_SERVER").ok().filter(|text| !text.is_empty());
        let named = at_launch.or_else(|| built_in!("MANCALA_DEFAULT_SERVER").map(Into::into));
        let default_server = match (named, &page) {
            (None, Some(page)) => server_beside(page),
            (named, _) => named.unwrap_or_else(|| "127.0.0.1".into()).try_into().ok(),
        };
        let page = page.or_else(|| built_in!("MANCALA_WEB_ADDRESS").map(Into::into));
        Site { page: page.map(|page| folder_of(&page)), default_server }
    }

    /// The player's server.
    pub fn server(&self, settings: &Settings) -> Option<Address> {
        settings.server.clone().or_else(|| self.default_server.clone())
    }

    /// The link to `code` on `server`, which may itself serve the browser version.
    pub fn invitation(&self, code: impl Display, server: &Address, has_page: bool) -> WrittenLink {
        let join = |base: &str| match server_beside(base) {
            Some(beside) if beside == *server => format!("{base}#join={code}"),
            _ => format!("{base}#join={code}&server={}", server.url()),
        };
        let beside = page_beside(server);
        // A page from https may not open a plain socket.
        let reaches = |page: &&str| page.starts_with("http:") || server.url().starts_with("wss:");
        let page = beside.as_deref().filter(|_| has_page).or(self.page.as_deref().filter(reaches));
        let base = page.or(beside.as_deref()).unwrap_or(APP_ONLY);
        WrittenLink { address: join(base), needs_app: page.is_none(), too_long: false }
    }

    pub fn turn(&self, turn: &Turn) -> WrittenLink {
        self.link(&turn.fragment())
    }

    pub fn game(&self, game: &SharedGame) -> WrittenLink {
        self.link(&game.fragment())
    }

    fn link(&self, fragment: &str) -> WrittenLink {
        let base = self.page.as_deref().unwrap_or(APP_ONLY);
        let address = Some(format!("{base}#{fragment}")).filter(|it| it.len() <= MAX_LINK_BYTES);
        let (needs_app, too_long) = (self.page.is_none(), address.is_none());
        WrittenLink { address: address.unwrap_or_default(), needs_app, too_long }
    }
}

/// A page's address without its query or `index.html`, and with its closing slash.
fn folder_of(page: &str) -> String {
    let path = page.split(['?', '#']).next().unwrap_or_default();
    format!("{}/", path.trim_end_matches("index.html").trim_end_matches('/'))
}

/// The server that would have served `page`.
pub(super) fn server_beside(page: &str) -> Option<Address> {
    format!("{}{PATH}", folder_of(page).trim_end_matches('/')).try_into().ok()
}

/// Where `server` would serve the browser version.
fn page_beside(server: &Address) -> Option<String> {
    Some(format!("http{}/", server.url().strip_prefix("ws")?.strip_suffix(PATH)?))
}
