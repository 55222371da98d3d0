use std::{
    env, fs,
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    path::PathBuf,
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Result,
    process::{Run, cargo, command, target_folder},
    setup, web,
};

/// Apps keep their accounts by the server's address, and browsers their games, so it is kept the
/// same when possible.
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
    let folder = data_folder()?;
    let address = free_address()?;
    let _server = start_server(address, None)?;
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

/// The browser version and a server for it, until Ctrl+C. Unless `listen` names another address,
/// only this machine can reach them.
pub fn in_browser(listen: Option<&str>) -> Result {
    let listen = listen.map(read_address).transpose()?;
    web::build(web::Profile::Hosted)?;
    cargo(&["build", "--package=mancala-server"]).run()?;
    let address = match listen {
        // Whatever else held the port would answer for the server's health.
        Some(address) => TcpListener::bind(address)
            .map_err(|error| format!("could not listen on {address}: {error}"))?
            .local_addr()?,
        None => free_address()?,
    };
    let mut server = start_server(address, Some(web::folder()?))?;
    let url = format!("http://{}/", reachable(address));
    println!("Mancala is at {url}\nPress Ctrl+C to stop it.");
    if has_display() {
        open(&url);
    }
    Err(format!("the server ended ({})", server.0.wait()?).into())
}

fn read_address(text: &str) -> Result<SocketAddr> {
    let refusal = format!("`{text}` is not an address and a port, such as 0.0.0.0:{USUAL_PORT}");
    Ok(text.parse().map_err(|_| refusal)?)
}

/// Where this machine finds a server that listens on `address`.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}

/// The address has been printed, so a machine with no browser is no failure.
fn open(url: &str) {
    let opener = match env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let _ = command(opener).arg(url).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
}

fn data_folder() -> Result<PathBuf> {
    let folder = target_folder()?.join("online");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn start_server(address: SocketAddr, web: Option<PathBuf>) -> Result<Running> {
    let mut server = command(target_folder()?.join("debug/mancala-server"));
    server.args(["--listen", &address.to_string(), "--database", "server.db"]);
    if let Some(web) = web {
        server.arg("--web").arg(web);
    }
    let mut server = Running(server.current_dir(data_folder()?).spawn()?);
    wait_until_ready(&mut server.0, reachable(address))?;
    Ok(server)
}

fn has_display() -> bool {
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some())
}

fn prepare(packages: &[&str]) -> Result {
    setup::ensure(&[])?;
    // The app's debug build takes whatever is in the folder.
    if let Err(error) = web::build(web::Profile::Hosted) {
        eprintln!("warning: the browser version was not built, for the app to host: {error}");
    }
    cargo(&["build"]).args(packages.iter().flat_map(|name| ["--package", name])).run()?;
    if !has_display() {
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
