//! Windows, macOS and Linux.

mod arguments;
mod instance;
pub mod menu;
#[cfg(target_os = "linux")]
pub mod orca;

use std::{env, fs, path::Path, path::PathBuf, process};

use tauri::{
    AppHandle, Builder, Context, Manager, Theme, Url, WebviewWindow, WebviewWindowBuilder, Wry,
    utils::config::AppDirectoriesOverride, window::Color,
};
use tauri_plugin_window_state::StateFlags;

use self::{arguments::Request, instance::Launch};
use crate::{error::HostError, records, window};

/// The page's own background in each theme, shown until it has drawn.
const LIGHT_BACKGROUND: Color = Color(0xf1, 0xe4, 0xcb, 0xff);
const DARK_BACKGROUND: Color = Color(0x1d, 0x15, 0x10, 0xff);

/// The record named on the command line.
struct NamedRecord(Option<PathBuf>);

pub fn prepare(builder: Builder<Wry>, context: &mut Context) -> Builder<Wry> {
    let record = match arguments::parse(env::args_os().skip(1)) {
        Ok(Request::Play(record)) => record,
        Ok(Request::Print(text)) => {
            println!("{text}");
            process::exit(0);
        }
        Err(error) => {
            eprintln!("mancala: {error}\n\n{}", arguments::USAGE);
            process::exit(2);
        }
    };
    // An empty variable has no absolute form, and so counts as unset.
    let folder = env::var_os("MANCALA_DATA_DIR").and_then(|path| std::path::absolute(path).ok());
    context.config_mut().app.app_directories_override = folder.map(AppDirectoriesOverride::Root);

    let remembered =
        StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED | StateFlags::FULLSCREEN;
    builder
        .manage(NamedRecord(record))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .on_menu_event(menu::forward)
}

/// Ends this process if a running copy with the same data folder takes the launch over.
pub fn claim_or_hand_over(shell: &AppHandle, folder: &Path) {
    let record = shell.state::<NamedRecord>().0.clone();
    let running = shell.clone();
    match instance::launch(folder, record.as_deref(), move |record| raise(&running, record)) {
        Ok(Launch::HandedOver) => process::exit(0),
        Ok(Launch::First(claim)) => drop(shell.manage(claim)),
        // The game goes on: the saves have a lock of their own, and the page warns about them.
        Err(error) => eprintln!("mancala: could not claim {}: {error}", folder.display()),
    }
    if let Some(record) = record {
        records::offer(shell, record.into());
    }
}

fn raise(shell: &AppHandle, record: Option<PathBuf>) {
    if let Some(window) = shell.get_webview_window(window::LABEL) {
        // A window manager may refuse any of these, and there is nothing more to try.
        let _ = (window.unminimize(), window.show(), window.set_focus());
    }
    if let Some(record) = record {
        records::offer(shell, record.into());
    }
}

pub fn show_window(
    shell: &AppHandle,
    builder: WebviewWindowBuilder<'_, Wry, AppHandle>,
    theme: Option<Theme>,
) -> tauri::Result<()> {
    let window = builder
        .title("Mancala")
        // The page has the name in the player's language.
        .on_document_title_changed(|window, title| drop(window.set_title(&title)))
        .inner_size(1100.0, 720.0)
        .min_inner_size(320.0, 400.0)
        .center()
        .prevent_overflow()
        .data_directory(webview_folder(shell)?)
        // WKWebView takes no folder, and would otherwise write outside MANCALA_DATA_DIR.
        .incognito(
            cfg!(target_os = "macos") && shell.config().app.app_directories_override.is_some(),
        )
        .visible(false)
        .build()?;
    window.set_background_color(Some(match theme.or(window.theme().ok()) {
        Some(Theme::Dark) => DARK_BACKGROUND,
        _ => LIGHT_BACKGROUND,
    }))?;
    window.show()?;
    // Keys go to the webview at once, with no click first.
    window.as_ref().set_focus()
}

/// A webview does not start without a folder, and a read-only disk must not stop the game.
fn webview_folder(shell: &AppHandle) -> tauri::Result<PathBuf> {
    let folder = shell.path().app_local_data_dir()?.join("webview");
    Ok(match fs::create_dir_all(&folder) {
        Ok(()) => folder,
        Err(_) => tempfile::tempdir()?.keep(),
    })
}

pub fn open_link(_shell: &AppHandle, url: &Url) -> Result<(), HostError> {
    Ok(open::that_detached(url.as_str())?)
}

#[tauri::command]
pub fn toggle_full_screen(window: WebviewWindow) -> Result<(), HostError> {
    Ok(window.set_fullscreen(!window.is_fullscreen()?)?)
}
