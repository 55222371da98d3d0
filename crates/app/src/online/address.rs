use std::net::IpAddr;

use http::Uri;
use mancala_protocol::{DEFAULT_PORT, PATH};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MAX_BYTES: usize = 200;

/// The URL of a server's WebSocket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct Address(String);

impl Address {
    pub(crate) fn url(&self) -> &str {
        &self.0
    }

    /// Whether what is sent there leaves this machine unencrypted.
    pub(super) fn is_clear_text(&self) -> bool {
        let is_local = self.0.parse::<Uri>().is_ok_and(|uri| uri.host().is_some_and(is_loopback));
        self.0.starts_with("ws://") && !is_local
    }
}

/// Reads what a player would type. A bare host means TLS, unless it is this machine.
impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(typed: String) -> Result<Address, String> {
        let refuse = |cause: &str| format!("that is no server's address: {cause}");
        if typed.len() > MAX_BYTES {
            return Err(refuse(&format!("it is longer than {MAX_BYTES} bytes")));
        }
        let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("", typed.trim()));
        if rest.contains(['@', '?', '#']) {
            return Err(refuse("it may have only a host, a port and a path"));
        }
        let uri = format!("ws://{rest}").parse::<Uri>().map_err(|why| refuse(&why.to_string()))?;
        let host = uri.host().filter(|host| !host.is_empty()).ok_or_else(|| refuse("no host"))?;
        let mut port = uri.port_u16();
        if port.is_none() && uri.authority().is_some_and(|whole| whole.as_str() != host) {
            return Err(refuse("a port is a number up to 65535"));
        }
        let host = host.to_ascii_lowercase();
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "" if is_loopback(&host) => {
                port.get_or_insert(DEFAULT_PORT);
                "ws"
            }
            "" | "wss" | "https" => "wss",
            "ws" | "http" => "ws",
            _ => return Err(refuse("it must begin with wss:// or ws://")),
        };
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let path = if uri.path() == "/" { PATH } else { uri.path() };
        Ok(Address(format!("{scheme}://{host}{port}{path}")))
    }
}

fn is_loopback(host: &str) -> bool {
    let number = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || number.is_ok_and(|number| number.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<Address, String> {
        typed.to_owned().try_into()
    }

    #[test]
    fn what_a_player_types_is_completed() {
        for (typed, url) in [
            (" Play.Example.org ", "wss://play.example.org/play"),
            ("https://example.org/", "wss://example.org/play"),
            ("example.org:8443/mancala/play", "wss://example.org:8443/mancala/play"),
            ("HTTP://example.org:7447", "ws://example.org:7447/play"),
            ("localhost", "ws://localhost:7447/play"),
            ("[::1]:9", "ws://[::1]:9/play"),
        ] {
            assert_eq!(read(typed).unwrap().url(), url);
            assert_eq!(read(url).unwrap().url(), url);
        }
    }

    #[test]
    fn what_is_no_address_is_refused() {
        let long = "a".repeat(MAX_BYTES + 1);
        for typed in ["", ":80", "a b", "ftp://a", "a:99999", "a:b", "localhost@a", "a/?b", &long] {
            assert!(read(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn only_plain_text_to_another_machine_is_in_the_clear() {
        for (typed, clear) in [
            ("ws://example.org", true),
            ("ws://192.0.2.1:7447", true),
            ("ws://localhost.example.org", true),
            ("ws://127.0.0.1.example.org", true),
            ("example.org", false),
            ("ws://LOCALHOST", false),
            ("ws://127.0.0.1:7447", false),
            ("ws://[::1]", false),
        ] {
            assert_eq!(read(typed).unwrap().is_clear_text(), clear, "{typed}");
        }
    }
}
