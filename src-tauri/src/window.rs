use tauri::{AppHandle, Theme, Url, WebviewUrl, WebviewWindowBuilder};

use crate::platform;

pub const LABEL: &str = "main";

/// `theme` is the player's choice, if they made one.
pub fn open(shell: &AppHandle, theme: Option<Theme>) -> tauri::Result<()> {
    let builder = WebviewWindowBuilder::new(shell, LABEL, WebviewUrl::default())
        .on_navigation(is_our_page)
        .general_autofill_enabled(false);
    platform::show_window(shell, builder, theme)
}

/// Windows and Android serve the page from the second address, the others from the first.
fn is_our_page(url: &Url) -> bool {
    matches!(
        (url.scheme(), url.host_str(), url.port()),
        ("tauri", Some("localhost"), None) | ("http", Some("tauri.localhost"), None)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_shows_our_page_and_no_other() {
        let allowed = |address: &str| is_our_page(&address.parse().unwrap());
        assert!(allowed("tauri://localhost/index.html"));
        assert!(allowed("http://tauri.localhost/"));
        assert!(!allowed("http://tauri.localhost:8080/"));
        assert!(!allowed("http://tauri.localhost.example/"));
        assert!(!allowed("file:///game.mancala"));
    }
}
