//! Opens all of one player's files, in the same way whether or not they have the board.

use crate::{
    friend::Friend,
    household::{Access, Household},
    modes::Given,
    notice::Part,
    online::{Dialer, Online},
    settings::Settings,
    storage::{Loaded, Saved, Saver},
};

pub(super) struct Player {
    pub saver: Saver,
    pub saved: Saved,
    pub settings: Settings,
}

impl Player {
    /// It opens no connection.
    pub fn open(
        household: &Household,
        number: u8,
        access: Access,
        dialer: &Dialer,
        now: i64,
    ) -> Player {
        let (mut saver, Loaded { mut saved, settings, document }) =
            household.open_files(number, access);
        let Saved { common, modes } = &mut saved;
        modes.online = Online::open(saver.storage(), dialer.site.server(&settings), dialer.now());
        let (friend, is_whole) = Friend::open(saver.storage());
        modes.friend = friend;
        if !is_whole {
            saver.note_set_aside(Part::Invitations);
        }
        let given = Given::new(common, &settings, saver.storage(), &dialer.site, now, modes);
        modes.launch(&document, &given);
        Player { saver, saved, settings }
    }
}
