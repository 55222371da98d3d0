//! A throwaway PostgreSQL cluster on loopback, made from the installed binaries.

use std::{
    fs,
    net::TcpListener,
    os::unix::{fs::chown, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use super::process::{output, signal};

const INSTALL: &str = "PostgreSQL's server programs were not found. Install them with \
    `sudo apt-get install postgresql` (Debian, Ubuntu) or `brew install postgresql` (macOS)";

static PROGRAMS: LazyLock<PathBuf> = LazyLock::new(|| {
    let configured = Command::new("pg_config").arg("--bindir").output().ok();
    let configured = configured.map(|ran| String::from_utf8_lossy(&ran.stdout).trim().into());
    let packaged = ["/usr/lib/postgresql", "/opt/homebrew/opt", "/usr/local/opt"]
        .into_iter()
        .flat_map(|parent| fs::read_dir(parent).into_iter().flatten().flatten())
        .map(|entry| entry.path().join("bin"));
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders = configured.into_iter().chain(packaged).chain(std::env::split_paths(&path));
    folders.find(|folder: &PathBuf| folder.join("initdb").is_file()).expect(INSTALL)
});

/// The user and group to run as, since PostgreSQL refuses root.
static STAND_IN: LazyLock<Option<(u32, u32)>> = LazyLock::new(|| {
    let id =
        |arguments: &[&str]| output(Command::new("id").args(arguments)).trim().parse().unwrap();
    (id(&["-u"]) == 0).then(|| (id(&["-u", "nobody"]), id(&["-g", "nobody"])))
});

static PASSWORD: LazyLock<u64> = LazyLock::new(|| getrandom::u64().unwrap());

/// A new cluster's paths, with the contents of those that are files. Writing them out again is
/// many times quicker than `initdb`.
type Snapshot = Vec<(PathBuf, Option<Vec<u8>>)>;

static EMPTY_CLUSTER: LazyLock<Snapshot> = LazyLock::new(|| {
    let folder = private_folder();
    let password = folder.path().join("password");
    fs::write(&password, PASSWORD.to_string()).unwrap();
    hand_over(&password);
    let data = folder.path().join("data");
    let mut initdb = as_stand_in("initdb", folder.path());
    initdb.args(["--username=mancala", "--auth=password", "--encoding=UTF8", "--no-locale"]);
    // The log's first segment is otherwise nearly half of what each test copies.
    output(initdb.args(["--wal-segsize=1", "--no-sync", "--pwfile"]).arg(password).arg(&data));
    let (mut snapshot, mut folders) = (Vec::new(), vec![data.clone()]);
    while let Some(next) = folders.pop() {
        for path in fs::read_dir(next).unwrap().map(|entry| entry.unwrap().path()) {
            let contents = path.is_file().then(|| fs::read(&path).unwrap());
            snapshot.push((path.strip_prefix(&data).unwrap().to_owned(), contents));
            folders.extend(path.is_dir().then_some(path));
        }
    }
    snapshot
});

pub struct Cluster {
    folder: TempDir,
    port: u16,
    /// Whether commits wait for the disk, as they do in service.
    durable: bool,
    running: Option<Child>,
}

impl Cluster {
    pub fn new(durable: bool) -> Cluster {
        let folder = private_folder();
        for (path, contents) in EMPTY_CLUSTER.iter() {
            let path = folder.path().join(path);
            match contents {
                Some(contents) => fs::write(&path, contents).unwrap(),
                None => fs::create_dir(&path).unwrap(),
            }
            hand_over(&path);
        }
        // Below the ports that the system hands out, so that it is still free after a restart.
        let ports = std::iter::repeat_with(|| 15_000 + (getrandom::u32().unwrap() % 15_000) as u16);
        let port = ports.take(100).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok());
        let mut cluster = Cluster { folder, port: port.unwrap(), durable, running: None };
        cluster.start();
        cluster
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://mancala:{}@127.0.0.1:{}/{database}", *PASSWORD, self.port)
    }

    /// One of PostgreSQL's client programs.
    pub fn program(name: &str) -> Command {
        Command::new(PROGRAMS.join(name))
    }

    pub fn start(&mut self) {
        let (folder, log) = (self.folder.path(), self.folder.path().join("log"));
        let mut postgres = as_stand_in("postgres", folder);
        postgres.args(["-D", ".", "-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string()]);
        postgres.args((!self.durable).then_some("-F")).stdout(Stdio::null());
        let child = postgres.stderr(fs::File::create(&log).unwrap()).spawn().unwrap();
        let child = self.running.insert(child);
        let began = Instant::now();
        let status = || fs::read_to_string(folder.join("postmaster.pid")).unwrap_or_default();
        while !status().lines().any(|line| line.trim() == "ready") {
            let starting = child.try_wait().unwrap().is_none() && began.elapsed().as_secs() < 120;
            assert!(starting, "PostgreSQL did not start: {}", fs::read_to_string(&log).unwrap());
            sleep(Duration::from_millis(10));
        }
    }

    /// Stops at once with no checkpoint, so the next start is a recovery.
    pub fn crash(&mut self) {
        if let Some(mut child) = self.running.take()
            && child.try_wait().unwrap().is_none()
        {
            signal(&child, "QUIT");
            child.wait().unwrap();
        }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.crash();
    }
}

fn private_folder() -> TempDir {
    use std::os::unix::fs::PermissionsExt;
    let mut builder = tempfile::Builder::new();
    let folder = builder.prefix("mancala-").permissions(PermissionsExt::from_mode(0o700)).tempdir();
    folder.inspect(|folder| hand_over(folder.path())).unwrap()
}

fn hand_over(path: &Path) {
    if let Some((user, group)) = *STAND_IN {
        chown(path, Some(user), Some(group)).unwrap();
    }
}

fn as_stand_in(program: &str, folder: &Path) -> Command {
    let mut command = Cluster::program(program);
    if let Some((user, group)) = *STAND_IN {
        command.uid(user).gid(group);
    }
    command.current_dir(folder).env("LC_ALL", "C");
    command
}
