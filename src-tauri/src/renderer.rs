//! How WebKitGTK draws.

use std::{env, fs};

const WITHOUT_OPENGL: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// With no graphics processor, as in a virtual machine or a remote desktop, WebKitGTK emulates
/// one, and a sowing drops to a few frames a second. Its plain renderer keeps up.
///
/// # Safety
/// No other thread may be running, as this sets an environment variable.
pub unsafe fn choose() {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let accelerated = devices.any(|node| node.file_name().to_string_lossy().starts_with("render"));
    if !accelerated && env::var_os(WITHOUT_OPENGL).is_none() {
        // SAFETY: the caller has promised that nothing else can be reading the environment.
        unsafe { env::set_var(WITHOUT_OPENGL, "1") };
    }
}
