use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::OnceLock,
    thread,
    time::Duration,
};

use crate::Storage;

/// The pauses between tries at a file that another program holds open.
const PAUSES_MILLIS: [u64; 4] = [5, 15, 40, 100];

/// A folder on disk, locked against other copies of the app until it is dropped.
pub struct Folder {
    path: PathBuf,
    /// Unset while the disk refuses the lock file.
    claim: OnceLock<Claim>,
}

enum Claim {
    Ours {
        _lock: File,
    },
    /// For good: what this copy read at launch is stale by the time that the other one quits.
    Taken,
}

impl Folder {
    /// Opens the folder, creating it if need be. A failure shows at the first write.
    pub fn open(path: impl Into<PathBuf>) -> Folder {
        let folder = Folder { path: path.into(), claim: OnceLock::new() };
        let _ = folder.claim();
        folder
    }

    fn claim(&self) -> io::Result<&Claim> {
        if let Some(claim) = self.claim.get() {
            return Ok(claim);
        }
        fs::create_dir_all(&self.path)?;
        let path = self.path.join("lock");
        let file = OpenOptions::new().create(true).truncate(false).write(true).open(path)?;
        let claim = match file.try_lock() {
            Err(TryLockError::WouldBlock) => Claim::Taken,
            // Android and some network drives have no locks. Saving there beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Claim::Ours { _lock: file },
        };
        Ok(self.claim.get_or_init(|| claim))
    }

    /// The path of a file that is about to change.
    fn path_to_change(&self, name: &str) -> io::Result<PathBuf> {
        match self.claim()? {
            Claim::Ours { .. } => Ok(self.path.join(name)),
            Claim::Taken => Err(io::Error::new(
                io::ErrorKind::ResourceBusy,
                "another copy of Mancala is using the folder",
            )),
        }
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        match fs::read(self.path.join(name)) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_to_change(name)?;
        fs::create_dir_all(parent(&path))?;
        let mut options = OpenOptions::new();
        // For the owner alone, since one of the files holds the token of a sign-in.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.create(true).truncate(true).write(true).open(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let path = self.path_to_change(to)?;
        retry_while(is_held_open, || fs::rename(self.path.join(from), &path))?;
        // Makes the new name outlast a power cut. Windows cannot open a folder, and needs not.
        // A save's next rename syncs the previous copy's name too, and Apple's syncs are slow.
        if !to.ends_with(".previous.json")
            && let Ok(folder) = File::open(parent(&path))
        {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    fn erase(&self, start: &str) -> io::Result<()> {
        let (folder, start) = start.rsplit_once('/').unwrap_or(("", start));
        let folder = self.path_to_change(folder)?;
        let erased = if start.is_empty() {
            fs::remove_dir_all(folder)
        } else {
            fs::read_dir(folder).and_then(|mut entries| {
                entries.try_for_each(|entry| match entry? {
                    it if it.file_name().to_string_lossy().starts_with(start) => {
                        fs::remove_file(it.path())
                    }
                    _ => Ok(()),
                })
            })
        };
        erased.or_else(|it| if it.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(it) })
    }

    fn is_taken(&self) -> bool {
        matches!(self.claim.get(), Some(Claim::Taken))
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// On Windows, a virus scanner that is reading a new file blocks its renaming for a moment.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn retry_while(
    may_pass: impl Fn(&io::Error) -> bool,
    mut step: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in PAUSES_MILLIS {
        match step() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    step()
}

#[cfg(test)]
mod tests {
    use io::ErrorKind::{NotFound, ResourceBusy};

    use super::*;

    /// The outcome and the number of tries, of a step that first fails `failures` times.
    fn tried(kind: io::ErrorKind, failures: u32) -> (Result<(), io::ErrorKind>, u32) {
        let mut tries = 0;
        let step = || {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(kind.into()) }
        };
        let outcome = retry_while(|error| error.kind() == ResourceBusy, step);
        (outcome.map_err(|error| error.kind()), tries)
    }

    #[test]
    fn only_a_file_that_is_held_open_is_tried_again_and_not_for_ever() {
        assert_eq!(tried(ResourceBusy, 2), (Ok(()), 3));
        assert_eq!(tried(ResourceBusy, 99), (Err(ResourceBusy), 5));
        assert_eq!(tried(NotFound, 99), (Err(NotFound), 1));
    }
}
