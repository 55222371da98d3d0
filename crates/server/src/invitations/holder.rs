//! Who holds a place at an invitation: a device, an account, or both.

use mancala_protocol::{InviteCode, PlayerId, Refusal, RefusalCause, Secret, limits};
use mancala_rules::Side;

use super::require_for;
use crate::{
    accounts::digest,
    database::{Link, sql},
    error::{Explained, Result},
    random,
};

/// The place of a maker who only watches. It is the device's alone, so that the same account's
/// phone can take a seat.
pub(super) const HOST: i64 = 2;

/// The sender of a request about invitations.
#[derive(Clone)]
pub struct Holder {
    /// Names the connection's row in `guests`.
    pub id: i64,
    /// The hash of its key.
    pub(super) device: String,
    pub(super) player: Option<PlayerId>,
}

impl Holder {
    pub fn new(key: &Secret, player: Option<PlayerId>) -> Holder {
        Holder { id: random::id(), device: digest(key.expose()), player }
    }

    /// The account, on no device.
    pub(super) fn account(player: PlayerId) -> Holder {
        Holder { id: 0, device: String::new(), player: Some(player) }
    }

    /// Where its notices go.
    pub fn addresses(&self) -> impl Iterator<Item = PlayerId> {
        self.player.into_iter().chain([address(&self.device)])
    }

    /// Its own among `places`. The device's comes first, if the account has the other seat.
    pub(super) fn place<'a>(&self, places: &'a [Place]) -> Option<&'a Place> {
        let by_device = places.iter().find(|it| it.device.as_ref() == Some(&self.device));
        by_device.or(places.iter().find(|it| it.player.is_some() && it.player == self.player))
    }

    pub(super) async fn is_watching(&self, link: &mut Link, code: InviteCode) -> Result<bool> {
        let count = "SELECT COUNT(*) FROM watchers WHERE invitation = $1 AND guest = $2";
        Ok(sql!(count, code, self.id).number(link).await? > 0)
    }

    /// Whether it may have another invitation.
    pub(super) async fn has_room(&self, link: &mut Link) -> Result<bool> {
        let count = "SELECT (SELECT COUNT(*) FROM places WHERE device = $1 OR player = $2)
            + (SELECT COUNT(*) FROM watchers WHERE guest = $3)";
        let count = sql!(count, self.device.as_str(), self.player, self.id).number(link).await?;
        Ok(count < limits::INVITATIONS as i64)
    }

    pub(super) async fn require_room(&self, link: &mut Link) -> Result<(), Explained> {
        require_for(self.has_room(link).await?, Refusal::ListFull, RefusalCause::TooManyInvitations)
    }

    pub(super) async fn take(&self, link: &mut Link, code: InviteCode, place: i64) -> Result {
        let device = Some(self.device.clone()).filter(|device| !device.is_empty());
        let player = self.player.filter(|_| place != HOST);
        let insert =
            sql!("INSERT INTO places VALUES ($1, $2, $3, $4)", code, place, device, player);
        insert.run(link).await.map(drop)
    }
}

/// A device's notices go to a negative number, which is no player's. Two devices that shared one
/// would only read more often.
pub(super) fn address(device: &str) -> PlayerId {
    let start = device.get(..13).and_then(|start| i64::from_str_radix(start, 16).ok());
    PlayerId(-1 - start.unwrap_or_default())
}

/// A place that is held.
#[derive(Clone)]
pub(super) struct Place {
    pub number: i64,
    pub device: Option<String>,
    pub player: Option<PlayerId>,
    pub is_connected: bool,
}

impl Place {
    pub async fn all(link: &mut Link, code: InviteCode) -> Result<Vec<Place>> {
        let places = "SELECT place, device, player,
                (SELECT COUNT(*) FROM guests
                 WHERE guests.device = places.device OR guests.player = places.player)
            FROM places WHERE invitation = $1 ORDER BY place";
        let place = |(number, device, player, guests): (i64, Option<String>, Option<i64>, i64)| {
            Place { number, device, player: player.map(PlayerId), is_connected: guests > 0 }
        };
        Ok(sql!(places, code).rows(link).await?.into_iter().map(place).collect())
    }

    pub fn seat(&self) -> Option<Side> {
        Side::BOTH.get(self.number as usize).copied()
    }
}
