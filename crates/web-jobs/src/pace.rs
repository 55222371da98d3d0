//! A worker hears nothing while it computes, so its work is cut into slices.

use std::{cell::Cell, time::Duration};

use mancala_engine::Stop;
use web_time::Instant;

const SLICE: Duration = Duration::from_millis(15);

thread_local! {
    static SLICE_BEGAN: Cell<Instant> = Cell::new(Instant::now());
    static HAS_STOPPED: Cell<bool> = const { Cell::new(false) };
}

/// Lets the worker read its messages, and says whether one of them has stopped the work.
fn is_stopped_after_pause() -> bool {
    // Not through wasm-bindgen, whose wrapper in JavaScript could not be suspended.
    #[link(wasm_import_module = "@jobs/pause")]
    unsafe extern "C" {
        safe fn pause() -> bool;
    }
    pause()
}

/// A flag that rises at the end of `one_slice`, or else when the page has asked for that.
pub fn begin(one_slice: bool) -> Stop {
    SLICE_BEGAN.set(Instant::now());
    HAS_STOPPED.set(false);
    Stop::asking(if one_slice {
        || ends_slice(|| true)
    } else {
        || ends_slice(is_stopped_after_pause)
    })
}

/// Whether the work saw that flag rise. Asking the flag itself might raise it.
pub fn has_stopped() -> bool {
    HAS_STOPPED.get()
}

fn ends_slice(stops: impl Fn() -> bool) -> bool {
    if SLICE_BEGAN.get().elapsed() >= SLICE {
        HAS_STOPPED.set(stops());
        SLICE_BEGAN.set(Instant::now());
    }
    HAS_STOPPED.get()
}
