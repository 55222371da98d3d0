use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use super::Storage;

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
            Claim::Taken => Err(io::Error::other("another copy of Mancala is using the folder")),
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
        let to = self.path_to_change(to)?;
        fs::rename(self.path.join(from), &to)?;
        // Makes the new name outlast a power cut. Windows cannot open a folder, and needs not.
        if let Ok(folder) = File::open(parent(&to)) {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    fn is_taken(&self) -> bool {
        matches!(self.claim.get(), Some(Claim::Taken))
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
