use std::{net::IpAddr, path::PathBuf};

use ipnet::IpNet;

use crate::Proxy;

/// What a node serves and to whom, beyond its [`Options`](crate::Options).
#[derive(Clone, Debug, Default)]
pub struct Serving {
    pub(crate) proxies: Vec<Proxy>,
    pub(crate) web: Option<PathBuf>,
    pub(crate) network: Option<IpNet>,
}

impl Serving {
    /// Believes these proxies as well as those in the options.
    pub fn behind(self, proxies: Vec<Proxy>) -> Serving {
        Serving { proxies, ..self }
    }

    /// Serves the browser version at `/`, from a folder that has an `index.html`.
    pub fn web(self, folder: impl Into<PathBuf>) -> Serving {
        Serving { web: Some(folder.into()), ..self }
    }

    /// For a player's own machine: answers only the addresses that share their first `prefix` bits
    /// with `address`, believes no proxy and has no `/metrics`.
    pub fn only_to_network(self, address: IpAddr, prefix: u8) -> Serving {
        Serving { network: Some(IpNet::new(address, prefix).unwrap_or(address.into())), ..self }
    }

    pub(crate) fn admits(&self, peer: IpAddr) -> bool {
        self.network.is_none_or(|network| network.contains(&peer.to_canonical()))
    }
}
