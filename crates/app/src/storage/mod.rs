//! Files that survive a crash at any instant.

mod aside;
mod parts;
mod save_file;
mod saved;
mod saver;

use std::io;

pub(crate) use aside::set_aside;
pub(crate) use save_file::SaveFile;
pub(crate) use saved::{Common, Saved};
pub(crate) use saver::{Loaded, Saver};

/// A folder of files, named by relative paths with `/`. Each call is one step that may fail.
pub trait Storage: Send + Sync {
    /// The file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Creates or replaces the file and waits for the disk. A failure may leave a part of it.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Gives a file a new name in one step, replacing any file of that name.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// Removes a folder, if `start` ends with `/`, or else the files whose paths begin so. A failure
    /// may leave some of them.
    fn erase(&self, _start: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
    /// Whether another running copy of the app has this folder. If so, every change is refused.
    fn is_taken(&self) -> bool;
    /// For a store that finishes its writes after they have returned, as a browser's does: what is
    /// keeping them from it now. Call [`App::check_storage`](crate::App::check_storage) when that changes.
    fn late_failure(&self) -> io::Result<()> {
        Ok(())
    }
}
