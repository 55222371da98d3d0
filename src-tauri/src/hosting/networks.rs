//! This computer's local networks, as the system lists them. Nothing is sent to find them.

use std::{io, net::Ipv4Addr};

use if_addrs::IfAddr;
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Network {
    /// The system's name for the connection.
    pub name: String,
    pub ip: Ipv4Addr,
    #[serde(skip)]
    pub prefix: u8,
}

/// The likeliest to be the home's first. A tunnel is no local network.
pub fn find() -> io::Result<Vec<Network>> {
    let connected =
        if_addrs::get_if_addrs()?.into_iter().filter(|it| it.is_oper_up() && !it.is_p2p());
    Ok(local(connected.filter_map(|interface| match interface.addr {
        IfAddr::V4(v4) => Some(Network { name: interface.name, ip: v4.ip, prefix: v4.prefixlen }),
        IfAddr::V6(_) => None,
    })))
}

fn local(all: impl Iterator<Item = Network>) -> Vec<Network> {
    let has_neighbours = |network: &Network| network.prefix < 32;
    let mut found: Vec<_> = all.filter(|it| has_neighbours(it) && rank(it.ip).is_some()).collect();
    // An address that ends in 1 is the router's, as this computer is to its virtual machines.
    found.sort_by_key(|Network { ip, .. }| (ip.octets()[3] == 1, rank(*ip), *ip));
    found.dedup_by_key(|network| network.ip);
    found
}

/// `None` for an address that the internet can reach, or that nothing else can.
fn rank(ip: Ipv4Addr) -> Option<u8> {
    match ip.octets() {
        [192, 168, ..] => Some(0),
        [10, ..] => Some(1),
        [172, 16..=31, ..] => Some(2),
        [100, 64..=127, ..] => Some(3),
        [169, 254, ..] => Some(4),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_private_networks_are_offered_and_the_homes_comes_first() {
        let all = [
            ("loopback", "127.0.0.1", 8),
            ("public", "203.0.113.7", 24),
            ("machines", "192.168.122.1", 24),
            ("alone", "100.70.1.2", 32),
            ("cable", "10.0.0.14", 24),
            ("wifi", "192.168.1.23", 24),
        ];
        let networks = all.into_iter().map(|(name, ip, prefix)| Network {
            name: name.into(),
            ip: ip.parse().unwrap(),
            prefix,
        });
        let names: Vec<_> = local(networks).into_iter().map(|network| network.name).collect();
        assert_eq!(names, ["wifi", "cable", "machines"]);
    }
}
