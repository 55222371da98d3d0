//! The steps of a game between clients that have listed variants.

use super::*;

pub fn usual(variant: impl Into<Variant>) -> Terms {
    Terms::new(Setup::usual(variant, Side::South), TimeControl::Standard, 0)
}

impl World {
    /// As `friends`, with every feature and variant.
    pub async fn friends_with_variants(&self) -> [Client; 2] {
        let [ana, ben] = self.friends().await;
        [ana.playing(Variant::ALL).await, ben.playing(Variant::ALL).await]
    }
}

/// Waits until `other` can see the challenge.
pub async fn offer_of(variant: Variant, one: &mut Client, other: &mut Client) -> ChallengeId {
    one.ok(AddedRequest::ChallengeTo { player: other.id(), terms: usual(variant) }).await;
    let id = one.contacts.challenges.iter().find(|challenge| !challenge.incoming).unwrap().id;
    other.until(|other| other.contacts.challenges.iter().any(|seen| seen.id == id)).await;
    id
}

pub async fn challenge_to(variant: Variant, one: &mut Client, other: &mut Client) {
    let challenge = offer_of(variant, one, other).await;
    other.ok(Request::AcceptChallenge { challenge }).await;
    one.until(|one| one.state.as_ref().is_some_and(|game| game.id == other.state().id)).await;
}

/// Has the mover sow the leftmost legal pit, and waits until the other has seen it.
pub async fn sow_variant(one: &mut Client, other: &mut Client) {
    let is_mover = one.state().replay().unwrap().position().turn() == Some(Side::South);
    let (mover, watcher) = if is_mover { (one, other) } else { (other, one) };
    let (game, ply) = (mover.state().id, mover.state().pits.len() as u32);
    let pit = mover.state().replay().unwrap().legal_moves().next().unwrap().pit;
    mover.ok(AddedRequest::Sow { game, ply, pit }).await;
    watcher.until(|watcher| watcher.state().pits == mover.state().pits).await;
}

/// Plays until the clients' own rules end the game, and checks that the server's agree.
pub async fn play_variant_out(one: &mut Client, other: &mut Client) {
    while one.state().replay().unwrap().position().turn().is_some() {
        sow_variant(one, other).await;
    }
    for player in [one, other] {
        player.until(|player| player.state().result.is_some()).await;
        let outcome = player.state().replay().unwrap().position().outcome(Side::South);
        let result = player.state().result.as_ref().unwrap();
        assert_eq!((result.ending, result.outcome), (GameEnding::Played, outcome));
    }
}
