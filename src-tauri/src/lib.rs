//! The shell: a window, and thin commands between the page and `mancala-app`.

#[cfg(target_os = "ios")]
mod backups;
#[cfg(desktop)]
mod desktop;
mod error;
mod game;
mod host;
#[cfg(desktop)]
mod hosting;
#[cfg(mobile)]
mod mobile;
mod preferences;
mod records;
mod window;

#[cfg(desktop)]
use desktop as platform;
#[cfg(mobile)]
use mobile as platform;
use tauri::{AppHandle, Manager, RunEvent};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let mut context = tauri::generate_context!();
    let builder = platform::prepare(tauri::Builder::default(), &mut context)
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(host::Outbox::default())
        .manage(game::UpdatesSent::default())
        .invoke_handler(tauri::generate_handler![
            game::connect,
            game::send,
            game::updates_sent,
            host::watch_host,
            host::quit,
            host::write_mail,
            records::open_backup_file,
            records::open_record_file,
            records::save_record_file,
            #[cfg(desktop)]
            desktop::toggle_full_screen,
            #[cfg(desktop)]
            desktop::menu::set_game_menu,
            #[cfg(target_os = "linux")]
            desktop::orca::announce,
            #[cfg(desktop)]
            hosting::hosting_address,
            #[cfg(desktop)]
            hosting::hosting_choices,
            #[cfg(desktop)]
            hosting::start_hosting,
            #[cfg(desktop)]
            hosting::stop_hosting,
            #[cfg(mobile)]
            mobile::vibrate,
        ])
        .setup(|shell| {
            let shell = shell.handle();
            let folder = shell.path().app_data_dir()?;
            #[cfg(desktop)]
            desktop::claim_or_hand_over(shell, &folder);
            #[cfg(desktop)]
            shell.manage(hosting::Hosting::new(&folder));
            let preferences = preferences::Preferences::open(shell, &folder)?;
            let theme = preferences.theme();
            shell.manage(game::open(&folder, preferences));
            Ok(window::open(shell, theme)?)
        });

    match builder.build(context) {
        Ok(shell) => shell.run(on_event),
        Err(error) => {
            eprintln!("mancala: could not start: {error}");
            std::process::exit(1);
        }
    }
}

/// Linux and Windows pass a double-clicked file on the command line; the others send an event.
fn on_event(_shell: &AppHandle, _event: RunEvent) {
    #[cfg(any(target_os = "macos", mobile))]
    if let RunEvent::Opened { mut urls } = _event
        && let Some(url) = urls.pop()
    {
        records::offer(_shell, url.into());
    }
}
