//! Puts the app's state on the disk after each change, and says what went wrong there.

use std::io;

use serde_json::Value;

use super::{
    Storage,
    aside::Asides,
    save_file::SaveFile,
    saved::{self, Opened, Saved},
};
use crate::{
    PreferenceStore,
    notice::{Notice, Part, Trouble},
    settings::Settings,
    sorting::sort_by_key,
};

pub(crate) struct Saver {
    storage: Box<dyn Storage>,
    preferences: Box<dyn PreferenceStore>,
    /// `None` while the store holds something else besides.
    stored_settings: Option<Settings>,
    asides: Asides,
    save_file: SaveFile,
    notices: Vec<Notice>,
}

/// What was stored.
pub(crate) struct Loaded {
    pub saved: Saved,
    pub settings: Settings,
    /// All of `save.json`, what could not be read included.
    pub document: Value,
}

impl Saver {
    pub fn open(
        storage: Box<dyn Storage>,
        preferences: Box<dyn PreferenceStore>,
    ) -> (Saver, Loaded) {
        let (save_file, opened, notice) =
            SaveFile::open(&*storage, "save", saved::VERSION, Opened::parse);
        let Opened { saved, left_out, original, document } = opened.unwrap_or_default();
        let (settings, odd_settings) = Settings::load(&*preferences);
        let mut parts = left_out;
        let mut asides = Asides::default();
        if let Some(bytes) = original {
            asides.add("save", bytes);
        }
        if let Some(stored) = &odd_settings {
            asides.add("preferences", stored.to_string().into());
            parts.push(Part::Settings);
        }
        sort_by_key(&mut parts, |&part| part);
        parts.dedup();
        let set_aside = (!parts.is_empty()).then_some(Notice::SetAside { parts });
        let notices = if storage.is_taken() {
            vec![Notice::OtherCopy]
        } else {
            notice.into_iter().chain(set_aside).collect()
        };
        let stored_settings = odd_settings.is_none().then(|| settings.clone());
        let saver = Saver { storage, preferences, stored_settings, asides, save_file, notices };
        (saver, Loaded { saved, settings, document })
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Whether the save could not be read, so that it and the files that go with it are left alone.
    pub fn is_frozen(&self) -> bool {
        self.save_file.is_frozen()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The notices of what has been set aside.
    pub fn damage(&self) -> impl Iterator<Item = &Notice> {
        self.notices.iter().filter(|notice| notice.is_past())
    }

    pub fn note(&mut self, notice: &Notice) {
        match notice {
            Notice::SetAside { parts } => parts.iter().for_each(|&part| self.note_set_aside(part)),
            _ if self.notices.contains(notice) => {}
            _ => self.notices.push(notice.clone()),
        }
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.retain(|notice| !notice.is_past());
    }

    /// Tells the player of a part that was found unreadable after the launch.
    pub fn note_set_aside(&mut self, part: Part) {
        Notice::set_aside(&mut self.notices, part);
    }

    /// Writes whatever has changed. A failure becomes a notice, and the next call tries again.
    pub fn save(&mut self, saved: &mut Saved, settings: &Settings) {
        if self.notices.contains(&Notice::OtherCopy) {
            return;
        }
        self.notices.retain(|notice| !matches!(notice, Notice::NotSaved { .. }));
        if let Err(error) = self.write(saved, settings).and(self.storage.late_failure()) {
            let (cause, trouble) = (error.to_string(), Trouble::of(&error));
            self.notices.push(Notice::NotSaved { cause, trouble });
        }
    }

    /// The same for a caller that cannot go on after a failure.
    pub fn write(&mut self, saved: &mut Saved, settings: &Settings) -> io::Result<()> {
        if self.notices.contains(&Notice::OtherCopy) {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        let kept = self
            .asides
            .write(&*self.storage)
            .and_then(|()| self.save_games(saved).and(self.save_settings(settings)));
        let kept = kept.and(saved.modes.online.save(&*self.storage));
        kept.and(saved.modes.friend.save(&*self.storage))
    }

    /// What `save.json` would hold.
    pub fn text_of(&self, saved: &Saved) -> io::Result<Vec<u8>> {
        self.save_file.text_of(saved)
    }

    /// The modes' own files come before the save that refers to them, and the history after it.
    fn save_games(&mut self, saved: &mut Saved) -> io::Result<()> {
        if self.is_frozen() {
            return Ok(());
        }
        let storage = &*self.storage;
        let own_files = saved.modes.write_files(storage);
        self.save_file.save(storage, saved)?;
        saved.common.history.file_away(storage).and(own_files)
    }

    fn save_settings(&mut self, settings: &Settings) -> io::Result<()> {
        if self.stored_settings.as_ref() != Some(settings) {
            settings.save(&*self.preferences)?;
            self.stored_settings = Some(settings.clone());
        }
        Ok(())
    }
}
