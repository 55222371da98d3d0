//! Android and iOS. What cannot be done from Rust is in `src-tauri/mobile`.

use serde::Deserialize;
use tauri::{AppHandle, Builder, Context, Theme, Url, WebviewWindowBuilder, Wry};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};
use tauri_plugin_opener::OpenerExt;

use crate::error::HostError;

pub fn prepare(builder: Builder<Wry>, _context: &mut Context) -> Builder<Wry> {
    builder
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
}

pub fn show_window(
    _shell: &AppHandle,
    builder: WebviewWindowBuilder<'_, Wry, AppHandle>,
    _theme: Option<Theme>,
) -> tauri::Result<()> {
    // Until the page has drawn, the launch screen's colour shows through in place of white.
    builder.background_color(tauri::window::Color(0, 0, 0, 0)).build().map(drop)
}

pub fn open_link(shell: &AppHandle, url: &Url) -> Result<(), HostError> {
    shell.opener().open_url(url.as_str(), None::<&str>).map_err(HostError::system)
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Haptic {
    Light,
    Firm,
    Success,
}

#[tauri::command(async)]
pub fn vibrate(shell: AppHandle, haptic: Haptic) -> Result<(), HostError> {
    let haptics = shell.haptics();
    match haptic {
        Haptic::Light => haptics.impact_feedback(ImpactFeedbackStyle::Light),
        Haptic::Firm => haptics.impact_feedback(ImpactFeedbackStyle::Medium),
        Haptic::Success => haptics.notification_feedback(NotificationFeedbackType::Success),
    }
    .map_err(HostError::system)
}
