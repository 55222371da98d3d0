use std::{
    env, fs,
    io::{Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    process::Child,
    thread,
    time::{Duration, Instant},
};

use crate::{
    Result,
    process::{Run, cargo, command, target_folder},
    setup,
};

/// The apps remember their accounts by the server's address, so it is kept the same when possible.
const USUAL_PORT: u16 = 7447;
const SERVER_PATIENCE: Duration = Duration::from_secs(30);

pub fn alone() -> Result {
    prepare(&["mancala"])?;
    command(target_folder()?.join("debug/mancala")).run()
}

/// A server and two apps, with their data under `target/online`, until both windows are closed.
pub fn online() -> Result {
    prepare(&["mancala", "mancala-server"])?;
    let target = target_folder()?;
    let folder = target.join("online");
    fs::create_dir_all(&folder)?;

    let address = free_address()?;
    let mut server = command(target.join("debug/mancala-server"));
    server.args(["--listen", &address.to_string(), "--database", "server.db"]);
    let mut server = Running(server.current_dir(&folder).spawn()?);
    wait_until_ready(&mut server.0, address)?;
    eprintln!("The server is at {address}. Close both windows to stop it.");

    let mut apps = Vec::new();
    for player in ["first", "second"] {
        let mut app = command(target.join("debug/mancala"));
        app.env("MANCALA_DATA_DIR", folder.join(player));
        apps.push(Running(app.env("MANCALA_SERVER", format!("ws://{address}/play")).spawn()?));
    }
    for app in &mut apps {
        app.0.wait()?;
    }
    Ok(())
}

fn prepare(packages: &[&str]) -> Result {
    setup::ensure(&[])?;
    cargo(&["build"]).args(packages.iter().flat_map(|name| ["--package", name])).run()?;
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    if cfg!(target_os = "linux") && !has_display {
        return Err("the app is built, but there is no display to show it on. For an unseen one, \
                    install xvfb and xauth and put `xvfb-run` before this command"
            .into());
    }
    Ok(())
}

fn free_address() -> Result<SocketAddr> {
    let candidates = [USUAL_PORT, 0].map(|port| SocketAddr::from(([127, 0, 0, 1], port)));
    Ok(TcpListener::bind(&candidates[..])?.local_addr()?)
}

fn wait_until_ready(server: &mut Child, address: SocketAddr) -> Result {
    let deadline = Instant::now() + SERVER_PATIENCE;
    while !is_healthy(address).unwrap_or(false) {
        if let Some(status) = server.try_wait()? {
            return Err(format!("the server ended ({status})").into());
        }
        if Instant::now() > deadline {
            return Err(format!("the server at {address} did not become ready").into());
        }
        thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}

fn is_healthy(address: SocketAddr) -> Result<bool> {
    let mut stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(Duration::from_secs(2)))?;
    write!(stream, "GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n")?;
    let mut status = [0; 12];
    stream.read_exact(&mut status)?;
    Ok(status.ends_with(b"200"))
}

/// A process that does not outlive this one.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
