//! What iOS's backups may take. Android's rules are in `src-tauri/mobile`.

use std::{io, path::PathBuf};

use mancala_app::{Folder, Storage, is_private_file};
use objc2::rc::autoreleasepool;
use objc2_foundation::{NSNumber, NSString, NSURL, NSURLIsExcludedFromBackupKey};

/// The data folder, with the files of the sign-in and of invitations marked to be left out of backups.
pub struct WithoutSignIn {
    pub storage: Folder,
    pub path: PathBuf,
}

impl Storage for WithoutSignIn {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(name)
    }

    /// Each new file needs the mark, which then follows it through a rename.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let written = self.storage.write(name, bytes);
        if is_private_file(name) {
            autoreleasepool(|_| leave_out(&self.path.join(name).to_string_lossy()));
        }
        written
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.storage.rename(from, to)
    }

    fn erase(&self, start: &str) -> io::Result<()> {
        self.storage.erase(start)
    }

    fn is_taken(&self) -> bool {
        self.storage.is_taken()
    }
}

/// A failure is passed over, as it is no reason to lose the sign-in.
fn leave_out(path: &str) {
    let url = NSURL::fileURLWithPath(&NSString::from_str(path));
    let yes = NSNumber::new_bool(true);
    // SAFETY: the key is Foundation's own, and takes a Boolean number.
    let _ = unsafe { url.setResourceValue_forKey_error(Some(&yes), NSURLIsExcludedFromBackupKey) };
}
