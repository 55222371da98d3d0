//! Game records as files. The player picks the file in the system's own dialog and the page sees
//! only its contents, so the page needs no right to any path.

use std::{
    fs::File,
    io::{Read, Write},
};

use tauri::{AppHandle, Manager, WebviewWindow, Wry, async_runtime::spawn_blocking};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::{
    error::HostError,
    host::{HostEvent, Outbox},
};

const LIMIT_BYTES: u64 = mancala_rules::MAX_RECORD_BYTES as u64;

/// `None` when the player cancels. `kind` is what the dialog calls a record.
#[tauri::command]
pub async fn open_record_file(
    window: WebviewWindow,
    kind: String,
) -> Result<Option<Vec<u8>>, HostError> {
    spawn_blocking(move || {
        let picked = picker(&window, kind, "mancala").blocking_pick_file();
        picked.map(|path| read(window.app_handle(), path)).transpose()
    })
    .await?
}

/// False when the player cancels. The dialog lists files with the extension of `name`.
#[tauri::command]
pub async fn save_record_file(
    window: WebviewWindow,
    kind: String,
    name: String,
    text: String,
) -> Result<bool, HostError> {
    spawn_blocking(move || {
        let extension = name.rsplit_once('.').map_or("mancala", |(_, extension)| extension);
        let picker = picker(&window, kind, extension).set_file_name(plain_name(&name));
        let Some(path) = picker.blocking_save_file() else { return Ok(false) };
        let mut options = OpenOptions::new();
        options.write(true).create(true).truncate(true);
        window.fs().open(path, options)?.write_all(text.as_bytes())?;
        Ok(true)
    })
    .await?
}

/// Hands the page a record that the system asked us to open.
pub fn offer(shell: &AppHandle, path: FilePath) {
    let shell = shell.clone();
    spawn_blocking(move || {
        shell.state::<Outbox>().post(match read(&shell, path) {
            Ok(bytes) => HostEvent::Record { bytes },
            Err(error) => HostEvent::RecordRefused { error },
        });
    });
}

#[cfg(desktop)]
fn picker(window: &WebviewWindow, kind: String, extension: &str) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).add_filter(kind, &[extension])
}

/// Phones filter by registered media type, and would grey out every record.
#[cfg(mobile)]
fn picker(window: &WebviewWindow, _kind: String, _extension: &str) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_picker_mode(tauri_plugin_dialog::PickerMode::Document)
}

fn read(shell: &AppHandle, path: FilePath) -> Result<Vec<u8>, HostError> {
    // Opening a named pipe would wait for ever.
    if let Some(path) = path.as_path()
        && !path.metadata()?.is_file()
    {
        return Err(HostError::NotAFile);
    }
    let mut options = OpenOptions::new();
    options.read(true);
    read_within_limit(shell.fs().open(path, options)?)
}

fn read_within_limit(file: File) -> Result<Vec<u8>, HostError> {
    let mut bytes = Vec::new();
    if file.take(LIMIT_BYTES + 1).read_to_end(&mut bytes)? as u64 > LIMIT_BYTES {
        return Err(HostError::TooLarge { limit_bytes: LIMIT_BYTES });
    }
    Ok(bytes)
}

/// A suggested name can hold a rival's name, which must not steer the dialog to another folder.
fn plain_name(name: &str) -> String {
    name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_of(length: u64) -> File {
        let file = tempfile::tempfile().unwrap();
        file.set_len(length).unwrap();
        file
    }

    #[test]
    fn a_record_may_reach_the_limit_but_not_pass_it() {
        assert_eq!(read_within_limit(file_of(LIMIT_BYTES)).unwrap().len() as u64, LIMIT_BYTES);
        let refusal = HostError::TooLarge { limit_bytes: LIMIT_BYTES };
        assert_eq!(read_within_limit(file_of(LIMIT_BYTES + 1)), Err(refusal));
    }

    #[test]
    fn a_rivals_name_cannot_make_a_path_of_the_suggested_name() {
        assert_eq!(plain_name("You v ../C:\\Zoë\n.mancala"), "You v ..-C--Zoë-.mancala");
    }
}
