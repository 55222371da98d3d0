//! Speaks through Orca, Linux's screen reader, which hears no live region of WebKitGTK's.

use std::cell::OnceCell;

use gtk::{
    Label,
    atk::{Role, StateType, prelude::*},
    glib::translate::IntoGlib,
    prelude::WidgetExt,
};
use tauri::WebviewWindow;

thread_local! {
    /// It is never drawn. Only its accessible object is used.
    static NOTICE: OnceCell<Label> = const { OnceCell::new() };
}

/// Orca reads a notification whenever it is shown. Not `async`, so that it runs on GTK's thread.
#[tauri::command]
pub fn announce(window: WebviewWindow, text: String) {
    let notice = NOTICE.with(|label| label.get_or_init(|| Label::new(None)).accessible());
    let frame = window.gtk_window().ok().and_then(|window| window.accessible());
    let (Some(notice), Some(frame)) = (notice, frame) else { return };
    notice.set_parent(&frame);
    notice.set_role(Role::Notification);
    notice.set_name(&text.replace('\0', ""));
    notice.notify_state_change(StateType::Showing.into_glib() as _, true);
}
