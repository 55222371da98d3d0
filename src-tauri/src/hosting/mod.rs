//! Hosting on the local network: the one server, run in this process while the player asks for it.
//!
//! Nothing here outlives the process or needs to hear of its end, since the server acknowledges a
//! move only once it is on disk.

mod files;
mod networks;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener},
    ops::Range,
    path::Path,
};

use mancala_server::{Options, Server, Serving};
use serde::Serialize;
use tauri::State;
use tokio::{sync::Mutex, task::block_in_place};

use self::{files::Files, networks::Network};
use crate::error::HostError;

/// They begin after `mancala-server`'s own, which may be running here too.
const USUAL_PORTS: Range<u16> = 7448..7458;
const ANY_PORT: u16 = 0;
/// macOS gives a program 256 open files, and the saves need some of them.
const MAX_CONNECTIONS: u32 = 100;

pub struct Hosting {
    files: Files,
    server: Mutex<Option<Server>>,
}

/// What the player has to choose from.
#[derive(Serialize)]
pub struct Choices {
    /// The likeliest first.
    networks: Vec<Network>,
    /// The addresses at which this computer has hosted, the latest first.
    earlier: Vec<SocketAddrV4>,
    serves_browsers: bool,
}

/// How a request to host ended. The page puts it into words.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    Hosting {
        address: SocketAddr,
    },
    NetworkGone,
    PortTaken,
    /// `cause` is in the system's words, for developers.
    NotStored {
        cause: String,
    },
}

impl Hosting {
    /// Touches neither the disk nor the network.
    pub fn new(data_folder: &Path) -> Hosting {
        Hosting { files: Files::new(data_folder), server: Mutex::default() }
    }

    /// At `port`, or else at the one that this address had last, as far as that is free.
    async fn start(&self, network: &Network, port: Option<u16>) -> Outcome {
        let mut running = self.server.lock().await;
        let suits = |address: &SocketAddr| {
            address.ip() == network.ip && port.is_none_or(|port| port == address.port())
        };
        if let Some(address) = running.as_ref().map(Server::address).filter(suits) {
            return Outcome::Hosting { address };
        }
        let Some(address) = block_in_place(|| self.free_address(network.ip, port)) else {
            return Outcome::PortTaken;
        };
        if let Some(elsewhere) = running.take() {
            elsewhere.stop().await;
        }
        match self.serve(address, network.prefix).await {
            Ok(server) => Outcome::Hosting { address: running.insert(server).address() },
            Err(cause) => Outcome::NotStored { cause: cause.to_string() },
        }
    }

    fn free_address(&self, ip: Ipv4Addr, port: Option<u16>) -> Option<SocketAddr> {
        let earlier = self.files.addresses().into_iter().filter(|address| *address.ip() == ip);
        let ports: Vec<u16> = match port {
            Some(port) => vec![port],
            None => earlier.map(|had| had.port()).chain(USUAL_PORTS).chain([ANY_PORT]).collect(),
        };
        ports.into_iter().find_map(|port| TcpListener::bind((ip, port)).ok()?.local_addr().ok())
    }

    async fn serve(&self, listen: SocketAddr, prefix: u8) -> io::Result<Server> {
        let mut serving = Serving::default().only_to_network(listen.ip(), prefix);
        if let Some(folder) = block_in_place(|| self.files.unpack())? {
            serving = serving.web(folder);
        }
        let options = Options { listen, max_connections: MAX_CONNECTIONS, ..Options::default() };
        let database = self.files.database(listen);
        let started = Server::start_serving(&database.to_string_lossy(), options, serving).await;
        started.map_err(io::Error::other)
    }

    async fn stop(&self) {
        let mut running = self.server.lock().await;
        if let Some(server) = running.take() {
            server.stop().await;
        }
    }
}

#[tauri::command]
pub async fn hosting_address(hosting: State<'_, Hosting>) -> Result<Option<SocketAddr>, HostError> {
    Ok(hosting.server.lock().await.as_ref().map(Server::address))
}

#[tauri::command(async)]
pub fn hosting_choices(hosting: State<'_, Hosting>) -> Result<Choices, HostError> {
    let earlier = hosting.files.addresses();
    let mut networks = networks::find()?;
    let last_used = |ip| earlier.iter().position(|address| *address.ip() == ip);
    networks.sort_by_key(|network| last_used(network.ip).unwrap_or(usize::MAX));
    Ok(Choices { networks, earlier, serves_browsers: files::has_browser_version() })
}

#[tauri::command]
pub async fn start_hosting(
    hosting: State<'_, Hosting>,
    ip: Ipv4Addr,
    port: Option<u16>,
) -> Result<Outcome, HostError> {
    Ok(match networks::find()?.iter().find(|network| network.ip == ip) {
        Some(network) => hosting.start(network, port).await,
        None => Outcome::NetworkGone,
    })
}

#[tauri::command]
pub async fn stop_hosting(hosting: State<'_, Hosting>) -> Result<(), HostError> {
    hosting.stop().await;
    Ok(())
}

#[cfg(test)]
mod tests;
