//! What the benchmark compares the app's launch with: a Tauri window of the same size and
//! renderer, with a page that holds nothing.

#[cfg(target_os = "linux")]
#[path = "../src/renderer.rs"]
mod renderer;

use std::borrow::Cow;

use tauri::{WebviewUrl, WebviewWindowBuilder, http::Response};

const PAGE: &[u8] = b"<!doctype html><title>Empty</title><body style='background: #808080'>";

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    // SAFETY: nothing has run yet that could have started a thread.
    unsafe {
        renderer::choose();
    }
    tauri::Builder::default()
        .register_uri_scheme_protocol("empty", |_, _| {
            let response = Response::builder().header("Content-Type", "text/html");
            response.body(Cow::Borrowed(PAGE)).expect("the header is valid")
        })
        .setup(|shell| {
            let page = WebviewUrl::CustomProtocol("empty://localhost".parse()?);
            WebviewWindowBuilder::new(shell, "main", page).inner_size(1100.0, 720.0).build()?;
            Ok(())
        })
        .run(tauri::generate_context!())
}
