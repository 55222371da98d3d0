use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use mancala_protocol::{DEFAULT_PORT, limits};

const LISTEN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), DEFAULT_PORT);
const LOOPBACK: [IpAddr; 2] = [IpAddr::V4(Ipv4Addr::LOCALHOST), IpAddr::V6(Ipv6Addr::LOCALHOST)];
const MAX_CONNECTIONS: u32 = 10_000;

/// How a node serves.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// Where to accept connections; port 0 takes any free one, and logs it
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = LISTEN)]
    pub listen: SocketAddr,
    /// Who runs this server, for the app's privacy page
    #[arg(long, value_name = "NAME")]
    pub operator: Option<String>,
    /// Where players write for help
    #[arg(long, value_name = "EMAIL", value_parser = email)]
    pub contact: Option<String>,
    /// A proxy whose X-Forwarded-For is believed; may be repeated
    #[arg(long, value_name = "ADDRESS", default_values_t = LOOPBACK)]
    pub proxy: Vec<IpAddr>,
    /// The most players' sockets on this node
    #[arg(long, value_name = "COUNT", default_value_t = MAX_CONNECTIONS)]
    pub max_connections: u32,
    /// Drop a client that sends nothing, or reads nothing, for this long
    #[arg(long, value_name = "SECONDS", default_value_t = limits::SILENCE.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=limits::SILENCE.as_secs()))]
    pub silence: u64,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            listen: LISTEN,
            operator: None,
            contact: None,
            proxy: LOOPBACK.to_vec(),
            max_connections: MAX_CONNECTIONS,
            silence: limits::SILENCE.as_secs(),
        }
    }
}

/// Narrower than the standard, so that the address means the same inside a `mailto:` link.
fn email(given: &str) -> Result<String, &'static str> {
    let plain = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "._+-".contains(c))
    };
    match given.split_once('@') {
        Some((user, host)) if plain(user) && plain(host) => Ok(given.to_owned()),
        _ => Err("expected an address such as help@example.org"),
    }
}
