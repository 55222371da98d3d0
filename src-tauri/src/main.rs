// Without this, Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod renderer;

fn main() {
    #[cfg(target_os = "linux")]
    // SAFETY: nothing has run yet that could have started a thread.
    unsafe {
        renderer::choose();
    }
    mancala_lib::run();
}
