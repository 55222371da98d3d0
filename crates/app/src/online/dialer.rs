use std::io;

use crate::{
    Dial, Network, Socket, SocketListener,
    inbox::{Inbox, Wanted},
    link::Site,
};

/// The front end's network, wired to the app's inbox.
pub(crate) struct Dialer {
    pub site: Site,
    network: Box<dyn Network>,
    inbox: Inbox,
}

/// Dropping it closes the connection, and nothing more is heard from it.
pub(super) struct OpenSocket {
    pub socket: Box<dyn Socket>,
    _wanted: Wanted,
}

impl Dialer {
    pub fn new(network: Box<dyn Network>, inbox: Inbox) -> Dialer {
        Dialer { site: Site::new(network.page()), network, inbox }
    }

    pub fn now(&self) -> i64 {
        self.network.now()
    }

    pub(super) fn connect(&self, dial: Dial) -> io::Result<OpenSocket> {
        let wanted = Wanted::default();
        let socket = self.network.connect(dial, SocketListener(self.inbox.sender(&wanted)))?;
        Ok(OpenSocket { socket, _wanted: wanted })
    }
}
