//! The two consents. Each is changed alone, so that a device's old copy of the other cannot bring
//! it back. One that is turned off is off here at once, and stays on file, through a sign-out too,
//! until the server has confirmed it.

use mancala_protocol::{
    Account, AddedRequest, AnyRequest, Consent, ConsentSwitch, PlayerId, Request,
};
use serde::{Deserialize, Serialize};

use super::{
    Address, Online,
    asked::{Asked, Purpose},
    link,
};

const SWITCHES: [ConsentSwitch; 2] = [ConsentSwitch::Analytics, ConsentSwitch::Advertising];

/// A consent turned off, which the server may not have heard of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Withdrawal {
    server: Address,
    account: PlayerId,
    switch: ConsentSwitch,
}

impl Withdrawal {
    /// One for each switch that is off in `allowed`.
    pub fn all_but(allowed: Consent, server: &Address, account: &Account) -> Vec<Withdrawal> {
        let off = SWITCHES.into_iter().filter(|&switch| !is_on(allowed, switch));
        off.map(|switch| Withdrawal::new(server, account, switch)).collect()
    }

    fn new(server: &Address, account: &Account, switch: ConsentSwitch) -> Withdrawal {
        Withdrawal { server: server.clone(), account: account.profile.player.id, switch }
    }

    fn here(online: &Online, switch: ConsentSwitch) -> Option<Withdrawal> {
        Some(Withdrawal::new(online.address.as_ref()?, online.account()?, switch))
    }
}

/// The switches that differ from what the player has been shown or has already asked for.
pub(super) fn differences(online: &Online, wanted: Consent) -> [Option<bool>; 2] {
    let known = after(online, online.link.under_way());
    SWITCHES.map(|switch| Some(is_on(wanted, switch)).filter(|&on| on != is_on(known, switch)))
}

/// Does at once what can be done here, and gives the requests for the rest.
pub(super) fn change(online: &mut Online, changes: [Option<bool>; 2]) -> Vec<AnyRequest> {
    let mut requests = Vec::new();
    for (switch, on) in SWITCHES.into_iter().zip(changes) {
        let Some(on) = on else { continue };
        if !on && !untold(online).contains(&switch) {
            let withdrawal = Withdrawal::here(online, switch);
            online.file.withdrawals.extend(withdrawal);
        }
        requests.push(AddedRequest::ChangeConsent { switch, on }.into());
    }
    uphold(online);
    requests
}

/// The switches that are off here and may still be on at the server.
pub(super) fn untold(online: &Online) -> Vec<ConsentSwitch> {
    let is_untold = |&switch: &ConsentSwitch| {
        Withdrawal::here(online, switch).is_some_and(|one| online.file.withdrawals.contains(&one))
    };
    SWITCHES.into_iter().filter(is_untold).collect()
}

/// Keeps those off in the account, whatever the server last said of it.
pub(super) fn uphold(online: &mut Online) {
    for switch in untold(online) {
        set_here(online, switch, false);
    }
}

/// Tells the server of them. It comes before all else that a connection asks.
pub(super) fn report(online: &mut Online) {
    for switch in untold(online) {
        let request = AddedRequest::ChangeConsent { switch, on: false };
        link::dispatch(online, Asked::new(request, Purpose::Unheeded));
    }
}

/// The server has carried out `request`, which may be about a consent.
pub(super) fn confirm(online: &mut Online, request: &AnyRequest) {
    let Some((switch, on)) = change_in(request) else { return };
    if online.link.under_way().filter_map(change_in).all(|later| later != (switch, !on)) {
        let told = Withdrawal::here(online, switch);
        online.file.withdrawals.retain(|one| Some(one) != told.as_ref());
        set_here(online, switch, on);
    }
}

/// For a server that takes only both at once: the other is as this connection has heard or set it.
pub(super) fn whole_request(online: &Online, switch: ConsentSwitch, on: bool) -> Request {
    Request::SetConsent { consent: with(after(online, online.link.sent()), switch, on) }
}

fn after<'a>(online: &Online, requests: impl Iterator<Item = &'a AnyRequest>) -> Consent {
    let now = online.account().map(|account| account.consent).unwrap_or_default();
    requests.filter_map(change_in).fold(now, |consent, (switch, on)| with(consent, switch, on))
}

fn change_in(request: &AnyRequest) -> Option<(ConsentSwitch, bool)> {
    match *request {
        AnyRequest::Added(AddedRequest::ChangeConsent { switch, on }) => Some((switch, on)),
        _ => None,
    }
}

fn set_here(online: &mut Online, switch: ConsentSwitch, on: bool) {
    if let Some(account) = online.session.as_mut().and_then(|session| session.account.as_mut()) {
        account.consent = with(account.consent, switch, on);
    }
}

fn is_on(consent: Consent, switch: ConsentSwitch) -> bool {
    with(consent, switch, true) == consent
}

fn with(consent: Consent, switch: ConsentSwitch, on: bool) -> Consent {
    match switch {
        ConsentSwitch::Analytics => Consent { analytics: on, ..consent },
        ConsentSwitch::Advertising => Consent { advertising: on, ..consent },
        _ => consent,
    }
}
