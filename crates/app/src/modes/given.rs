use std::cell::Cell;

use mancala_rules::VariantGame;

use super::{Mode, Modes};
use crate::{
    Storage,
    history::{PastGames, Players},
    link::Site,
    ratings::Ratings,
    settings::Settings,
    statistics::Statistics,
    storage::Common,
};

/// All that a mode may know beyond its own game. It has no way to another mode.
pub(crate) struct Given<'a> {
    /// In milliseconds since 1970 began in UTC.
    pub now: i64,
    pub settings: &'a Settings,
    pub statistics: &'a Statistics,
    pub ratings: &'a Ratings,
    pub history: PastGames<'a>,
    pub site: &'a Site,
    pub on_board: Mode,
    /// With a request: the game on the board and who played it, if it is one to review.
    pub played: Option<(VariantGame, Players)>,
    /// The modes whose games may go on the board.
    pub openable: Vec<Mode>,
    pub playing_online: bool,
    games_started: &'a Cell<u32>,
}

impl<'a> Given<'a> {
    pub fn new(
        common: &'a Common,
        settings: &'a Settings,
        storage: &'a dyn Storage,
        site: &'a Site,
        now: i64,
        modes: &Modes,
    ) -> Given<'a> {
        Given {
            now,
            settings,
            statistics: &common.statistics,
            ratings: &common.ratings,
            history: common.history.on(storage),
            site,
            on_board: modes.on_board(),
            played: None,
            openable: Mode::ALL.iter().copied().filter(|&it| modes.can_open(it).is_ok()).collect(),
            playing_online: modes.online.is_playing(),
            games_started: &common.games_started,
        }
    }

    /// A number for a new game that differs from game to game and from device to device.
    pub fn new_seed(&self) -> u32 {
        self.games_started.update(|started| started.wrapping_add(1));
        (self.now as u32) ^ self.games_started.get().wrapping_mul(0x9E37_79B9)
    }
}
