use mancala_protocol::Request;

use crate::state::State;

/// Gives the device and the account each the best of both.
pub(super) fn exchange(state: &mut State) {
    let Some(account) = state.online.account() else { return };
    state.saved.boss_stars.merge(&account.bosses);
    let stars = state.saved.boss_stars.stars();
    let is_ahead = stars.iter().any(|(boss, best)| account.bosses.get(boss) < Some(best));
    let link = &mut state.online.link;
    if is_ahead && link.stars_sent != stars {
        link.stars_sent = stars.clone();
        link.tell(Request::SaveBosses { stars });
    }
}
