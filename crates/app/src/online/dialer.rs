use std::time::Duration;

use super::{Address, Problem, wire::Wire};
use crate::{
    Dial, Network, SocketListener, Storage,
    inbox::{Caller, Inbox, Wanted},
    link::Site,
};

/// Further authorities to trust, in the data folder.
pub(crate) const AUTHORITIES: &str = "authorities.pem";

/// The front end's network, wired to the app's inbox.
pub(crate) struct Dialer {
    pub site: Site,
    network: Box<dyn Network>,
    inbox: Inbox,
}

impl Dialer {
    pub fn new(network: Box<dyn Network>, inbox: Inbox) -> Dialer {
        Dialer { site: Site::new(network.page()), network, inbox }
    }

    pub fn now(&self) -> i64 {
        self.network.now()
    }

    /// Starts to connect after `delay`. What the server says arrives under `caller`.
    pub fn connect<Asked>(
        &self,
        caller: Caller,
        address: &Address,
        delay: Duration,
        storage: &dyn Storage,
    ) -> Result<Wire<Asked>, Problem> {
        let authorities = storage.read(AUTHORITIES).ok().flatten().unwrap_or_default();
        let (dial, wanted) =
            (Dial { url: address.url().into(), delay, authorities }, Wanted::default());
        match self.network.connect(dial, SocketListener(self.inbox.sender(&wanted), caller)) {
            Ok(socket) => Ok(Wire::new(socket, wanted)),
            Err(error) => Err(Problem::Unreachable { cause: error.kind().to_string() }),
        }
    }
}
