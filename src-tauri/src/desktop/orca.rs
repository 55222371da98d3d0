//! Speaks through Orca, Linux's screen reader, which hears no live region of WebKitGTK's.

use std::{cell::RefCell, collections::VecDeque};

use gtk::{
    Label,
    atk::{Role, StateType, prelude::*},
    glib::translate::IntoGlib,
    prelude::WidgetExt,
};
use tauri::WebviewWindow;

/// Orca fetches a notice's words some time after it hears of it, so this many are kept.
const KEPT: usize = 32;

thread_local! {
    /// They are never drawn. Each is new, since Orca skips a second event from one object.
    static NOTICES: RefCell<VecDeque<Label>> = const { RefCell::new(VecDeque::new()) };
}

/// Orca reads a notification whenever one is shown. Not `async`, so that it runs on GTK's thread.
#[tauri::command]
pub fn announce(window: WebviewWindow, text: String) {
    let label = Label::new(None);
    let frame = window.gtk_window().ok().and_then(|window| window.accessible());
    let (Some(notice), Some(frame)) = (label.accessible(), frame) else { return };
    notice.set_parent(&frame);
    notice.set_role(Role::Notification);
    notice.set_name(&text.replace('\0', ""));
    notice.notify_state_change(StateType::Showing.into_glib() as _, true);
    NOTICES.with_borrow_mut(|notices| {
        notices.push_front(label);
        notices.truncate(KEPT);
    });
}
