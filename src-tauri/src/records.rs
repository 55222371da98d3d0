//! Game records and backups as files. The player picks the file in the system's own dialog and the
//! page sees only its contents, so the page needs no right to any path.

use std::{fs::File, io::Read};

use tauri::{AppHandle, Manager, WebviewWindow, Wry, async_runtime::spawn_blocking};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::{
    error::HostError,
    host::{HostEvent, Outbox},
};

const LIMIT_BYTES: u64 = mancala_rules::MAX_RECORD_FILE_BYTES as u64;
const EXTENSIONS: &[&str] = &["mancala", "ogn", "pgn", "txt"];

/// `None` when the player cancels. `kind` is what the dialog calls a record.
#[tauri::command]
pub async fn open_record_file(
    window: WebviewWindow,
    kind: String,
) -> Result<Option<Vec<u8>>, HostError> {
    spawn_blocking(move || {
        let picked = picker(&window, kind, EXTENSIONS).blocking_pick_file();
        picked.map(|path| read(window.app_handle(), path)).transpose()
    })
    .await?
}

/// The text of a backup, or `None` when the player cancels. Of a file that is too large, the app
/// gets just enough to refuse it.
#[tauri::command]
pub async fn open_backup_file(
    window: WebviewWindow,
    kind: String,
) -> Result<Option<String>, HostError> {
    spawn_blocking(move || {
        let picked = picker(&window, kind, &["mancala-backup"]).blocking_pick_file();
        let Some(path) = picked else { return Ok(None) };
        let (file, mut bytes) = (open_to_read(window.app_handle(), path)?, Vec::new());
        file.take(mancala_app::MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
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
    spawn_blocking(move || save(&window, kind, &plain_name(&name), &text)).await?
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
fn picker(window: &WebviewWindow, kind: String, extensions: &[&str]) -> FileDialogBuilder<Wry> {
    // Left to itself, the dialog's title is in English on Linux.
    window.dialog().file().set_parent(window).set_title(&kind).add_filter(kind, extensions)
}

/// Phones filter by registered media type, and would grey out every record.
#[cfg(mobile)]
fn picker(window: &WebviewWindow, _kind: String, _extensions: &[&str]) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_picker_mode(tauri_plugin_dialog::PickerMode::Document)
}

#[cfg(not(target_os = "ios"))]
fn save(window: &WebviewWindow, kind: String, name: &str, text: &str) -> Result<bool, HostError> {
    let extension = name.rsplit_once('.').map_or("mancala", |(_, extension)| extension);
    let picker = picker(window, kind, &[extension]).set_file_name(name);
    // Given no type, Android's dialog asks for the places that take none. Given a type that the
    // extension does not belong to, it adds another extension.
    #[cfg(target_os = "android")]
    let picker = picker.add_filter(
        "",
        &[if extension == "json" { "application/json" } else { "application/octet-stream" }],
    );
    let Some(path) = picker.blocking_save_file() else { return Ok(false) };
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    std::io::Write::write_all(&mut open(window.app_handle(), path, options)?, text.as_bytes())?;
    Ok(true)
}

/// iOS has no save dialog. The plugin exports the file of that name in our Documents folder, and
/// we may have no right to write where the copy lands, so the file must be whole beforehand.
#[cfg(target_os = "ios")]
fn save(window: &WebviewWindow, kind: String, name: &str, text: &str) -> Result<bool, HostError> {
    let export = || picker(window, kind, &[]).set_file_name(name).blocking_save_file().is_some();
    while_staged(&window.path().document_dir()?.join(name), text, export)
}

#[cfg(any(target_os = "ios", test))]
fn while_staged(
    path: &std::path::Path,
    text: &str,
    export: impl FnOnce() -> bool,
) -> Result<bool, HostError> {
    let exported = std::fs::write(path, text).map(|()| export());
    // A leftover only takes room, and is overwritten by the next export of that name.
    let _ = std::fs::remove_file(path);
    Ok(exported?)
}

fn read(shell: &AppHandle, path: FilePath) -> Result<Vec<u8>, HostError> {
    read_within_limit(open_to_read(shell, path)?)
}

fn open_to_read(shell: &AppHandle, path: FilePath) -> Result<File, HostError> {
    let mut options = OpenOptions::new();
    options.read(true);
    open(shell, path, options)
}

fn open(shell: &AppHandle, path: FilePath, options: OpenOptions) -> Result<File, HostError> {
    // Opening a named pipe would wait for ever.
    if path.as_path().is_some_and(|path| path.metadata().is_ok_and(|found| !found.is_file())) {
        return Err(HostError::NotAFile);
    }
    Ok(shell.fs().open(path, options)?)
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
        let error = HostError::TooLarge { limit_bytes: LIMIT_BYTES };
        assert_eq!(read_within_limit(file_of(LIMIT_BYTES + 1)), Err(error));
    }

    #[test]
    fn an_export_is_whole_while_the_picker_is_open_and_gone_afterwards() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.mancala");
        for accepted in [true, false] {
            let export = || {
                assert_eq!(std::fs::read_to_string(&path).unwrap(), "1. 36 21");
                accepted
            };
            assert_eq!(while_staged(&path, "1. 36 21", export), Ok(accepted));
            assert!(!path.exists());
        }
    }

    #[test]
    fn an_export_that_could_not_be_written_is_not_offered() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("missing/game.mancala");
        let error = while_staged(&path, "1. 36 21", || panic!("the picker was shown"));
        assert_eq!(error, Err(HostError::NotFound));
    }

    #[test]
    fn a_rivals_name_cannot_make_a_path_of_the_suggested_name() {
        assert_eq!(plain_name("You v ../C:\\Zoë\n.mancala"), "You v ..-C--Zoë-.mancala");
    }
}
