//! The browser version's files, and who is answered at all.

use std::{
    fs,
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    os::unix::fs::symlink,
    thread::sleep,
    time::Duration,
};

use mancala_server::{Options, Server, Serving};
use tempfile::TempDir;
use tokio::{net::TcpSocket, task::block_in_place};

use crate::support::*;

const SCRIPT: &str = "/assets/index-B3xk_9-Q.js";
/// More than the sockets' buffers hold.
const LARGE_BYTES: usize = 24 << 20;

/// The site is `web`, with the database and a secret beside it.
fn site() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir_all(folder.path().join("web/assets")).unwrap();
    write("secret", "secret");
    write("web/.env", "secret");
    write("web/index.html", "<title>Mancala</title>");
    write(&format!("web{SCRIPT}"), &"sow();".repeat(1000));
    for name in ["service-worker.js", "app.webmanifest", "assets/app-00000000.wasm", "assets/a.js"]
    {
        write(&format!("web/{name}"), "");
    }
    symlink("../secret", folder.path().join("web/link")).unwrap();
    let large = fs::File::create(folder.path().join("web/large")).unwrap();
    large.set_len(LARGE_BYTES as u64).unwrap();
    folder
}

fn serve(site: &TempDir, options: &[&str]) -> Node {
    Node::from(server().current_dir(site).args(["--web", "web"]).args(options))
}

fn send(mut stream: TcpStream, request: &str, headers: &str) -> TcpStream {
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let request = format!("{request} HTTP/1.1\r\nconnection: close\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

/// The head and the body of the answer.
fn ask(address: SocketAddr, request: &str, headers: &str) -> (String, Vec<u8>) {
    let mut bytes = Vec::new();
    send(TcpStream::connect(address).unwrap(), request, headers).read_to_end(&mut bytes).unwrap();
    let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
    (String::from_utf8_lossy(&bytes[..end + 2]).into(), bytes[end + 4..].to_vec())
}

#[test]
fn each_file_has_its_type_and_only_hashed_names_are_kept() {
    let site = site();
    let node = serve(&site, &[]);
    let for_good = "public, max-age=31536000, immutable";
    for (path, kind, caching) in [
        ("/", "text/html", "no-cache"),
        ("/index.html?from=home", "text/html", "no-cache"),
        ("/service-worker.js", "text/javascript", "no-cache"),
        ("/app.webmanifest", "application/manifest+json", "no-cache"),
        ("/assets/a.js", "text/javascript", "no-cache"),
        (SCRIPT, "text/javascript", for_good),
        ("/assets/app-00000000.wasm", "application/wasm", for_good),
    ] {
        let (head, body) = ask(node.address, &format!("HEAD {path}"), "");
        assert!(head.contains(&format!("content-type: {kind}\r")), "{path}: {head}");
        assert!(head.contains(&format!("cache-control: {caching}\r")), "{path}: {head}");
        assert_eq!(body, b"");
    }
    assert_eq!(node.get("/"), (200, "<title>Mancala</title>".into()));
    assert_eq!(node.get("/healthz"), (200, "ok\n".into()));
    assert!(ask(node.address, "POST /", "").0.starts_with("HTTP/1.1 405"));
}

#[test]
fn a_file_is_compressed_for_those_who_ask() {
    let site = site();
    let node = serve(&site, &[]);
    let (head, body) = ask(node.address, &format!("GET {SCRIPT}"), "accept-encoding: gzip, br\r\n");
    assert!(head.contains("content-encoding: gzip") && head.contains("vary: accept-encoding"));
    assert!(body.len() < 200, "{}", body.len());
    assert_eq!(node.get(SCRIPT).1.len(), 6000);
}

#[test]
fn a_replaced_page_is_served_whatever_its_date() {
    let site = site();
    let node = serve(&site, &[]);
    fs::write(site.path().join("web/index.html"), "older").unwrap();
    let since = "if-modified-since: Fri, 01 Jan 2100 00:00:00 GMT\r\n";
    assert_eq!(ask(node.address, "GET /", since).1, b"older");
}

#[test]
fn nothing_but_the_folders_own_files_is_served() {
    let site = site();
    let node = serve(&site, &[]);
    let absolute = format!("/{}", site.path().join("secret").display());
    let outside = ["/../secret", "/%2e%2e/secret", "/assets/..%2f..%2fsecret", "/link", &absolute];
    for path in
        outside.into_iter().chain(["/.env", "/assets", "/assets/", "/gone.js", "/%00", "/%ff"])
    {
        assert_eq!(node.get(path), (404, "not found\n".into()), "{path}");
    }
}

#[test]
fn a_folder_that_is_not_the_browser_version_is_refused_before_anything_is_made() {
    let site = site();
    for (folder, cause) in [("web/assets", "it has no index.html"), ("wbe", "no such folder")] {
        let ran = server().current_dir(&site).args(["--web", folder]).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(!ran.status.success() && said.contains(folder) && said.contains(cause), "{said}");
    }
    assert!(!site.path().join("mancala-server.db").exists());
}

#[test]
fn a_folder_that_would_publish_the_database_is_refused() {
    let site = site();
    for (start, options) in [
        ("web", &["--web", "."][..]),
        (".", &["--web", "web", "--database", "sqlite://web/assets/../assets/live.db"]),
    ] {
        let ran = server()
            .current_dir(site.path().join(start))
            .args(["--listen", "127.0.0.1:0"])
            .args(options)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(!ran.status.success() && said.contains("the database is in it"), "{said}");
    }
}

#[test]
fn a_slow_download_outlasts_a_request_that_never_ends_and_a_reader_that_has_stopped() {
    let site = site();
    let node = serve(&site, &["--silence", "3"]);
    let connect = || TcpStream::connect(node.address).unwrap();
    let [mut slow, mut stopped] = [(); 2].map(|()| send(connect(), "GET /large", ""));
    let mut endless = connect();
    endless.write_all(b"GET / HTTP/1.1\r\nx: ").unwrap();
    let mut bytes = Vec::new();
    while endless.write_all(b"x").is_ok() {
        assert!((&slow).take(64 << 10).read_to_end(&mut bytes).unwrap() > 0, "never cut off");
        sleep(Duration::from_millis(100));
    }
    slow.read_to_end(&mut bytes).unwrap();
    assert!(bytes.len() > LARGE_BYTES);
    assert!(stopped.read_to_end(&mut Vec::new()).unwrap_or(0) < LARGE_BYTES);
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_players_own_server_answers_its_network_alone_and_hangs_up_when_it_stops() {
    let site = site();
    let serving = Serving::default().web(site.path().join("web"));
    let serving = serving.only_to_network(Ipv4Addr::LOCALHOST.into(), 24);
    let options = Options { listen: (Ipv4Addr::LOCALHOST, 0).into(), ..Options::default() };
    let database = site.path().join("hosted.db");
    let server = Server::start_serving(database.to_str().unwrap(), options, serving).await.unwrap();
    let address = server.address();
    let from = async |peer: [u8; 4]| {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((peer, 0).into()).unwrap();
        let stream = socket.connect(address).await.unwrap().into_std().unwrap();
        stream.set_nonblocking(false).unwrap();
        stream
    };
    let answer = |mut stream: TcpStream, path: &str| {
        let mut text = String::new();
        let _ = stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes());
        let _ = block_in_place(|| stream.read_to_string(&mut text));
        text
    };
    let waiting = from([127, 0, 0, 9]).await;
    assert!(answer(from([127, 0, 0, 9]).await, "/").ends_with("<title>Mancala</title>"));
    assert!(answer(from([127, 0, 0, 9]).await, "/metrics").starts_with("HTTP/1.0 404"));
    assert_eq!(answer(from([127, 0, 1, 9]).await, "/").as_str(), "");

    server.stop().await;
    assert_eq!(answer(waiting, "/").as_str(), "");
    assert!(TcpStream::connect(address).is_err());
}
