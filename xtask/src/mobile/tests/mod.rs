//! Our overlay on Tauri's own templates. `tauri init` needs an SDK, so here its templates are copied
//! as it would copy them. The icons are drawn by the real command line.

mod android;
mod ios;
mod release;

use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::{LazyLock, Mutex, PoisonError},
};

use roxmltree::{Document, Node};
use tempfile::TempDir;

use super::{TAURI_CLI, overlay::copy_tree};
use crate::{
    Result,
    process::{Run, cargo, root},
};

/// The source of the `tauri-cli` crate, which `cargo info` unpacks without building it.
static TAURI_SOURCE: LazyLock<PathBuf> = LazyLock::new(|| {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let sources =
        home.unwrap_or_else(|| env::home_dir().unwrap().join(".cargo")).join("registry/src");
    let find = || {
        let registries = sources.read_dir().into_iter().flatten().flatten();
        registries
            .map(|registry| registry.path().join(format!("tauri-cli-{TAURI_CLI}")))
            .find(|source| source.join("templates/mobile").exists())
    };
    find().unwrap_or_else(|| {
        cargo(&["info", &format!("tauri-cli@{TAURI_CLI}")]).read().unwrap();
        find().expect("cargo unpacks a crate that it describes")
    })
});

fn template(path: &str) -> PathBuf {
    TAURI_SOURCE.join("templates/mobile").join(path)
}

/// A stand-in for `src-tauri`, in which `make` has made a project.
fn shell(make: impl FnOnce(&Path) -> Result) -> TempDir {
    // Two first uses of `npm exec` at once would install over each other.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let shell = tempfile::tempdir().unwrap();
    for folder in ["mobile", "apple"] {
        copy_tree(&root().join("src-tauri").join(folder), &shell.path().join(folder)).unwrap();
    }
    make(shell.path()).unwrap();
    shell
}

/// Like `tauri init`, this keeps the files that exist. It fills in only the app's names.
fn render(template: &Path, project: &Path) -> Result {
    let fill = |text: &str| {
        text.replace("{{app.name}}", "mancala")
            .replace("{{snake-case app.name}}", "mancala")
            .replace("{{app.identifier}}", "games.mancala.pepper")
    };
    fs::create_dir_all(project)?;
    for entry in template.read_dir()? {
        let entry = entry?;
        let copy = project.join(fill(&entry.file_name().to_string_lossy()));
        if entry.path().is_dir() {
            render(&entry.path(), &copy)?;
        } else if !copy.exists() {
            match String::from_utf8(fs::read(entry.path())?) {
                Ok(text) => fs::write(copy, fill(&text))?,
                Err(binary) => fs::write(copy, binary.into_bytes())?,
            }
        }
    }
    Ok(())
}

fn read(path: impl AsRef<Path>) -> String {
    let path = root().join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// All the code of online play.
fn online_source() -> String {
    fn under(path: PathBuf) -> String {
        match path.read_dir() {
            Ok(entries) => entries.map(|entry| under(entry.unwrap().path())).collect(),
            Err(_) => read(path),
        }
    }
    ["online", "friend"].map(|client| under(root().join("crates/app/src").join(client))).concat()
}

/// The page's background in the light and the dark theme, as `RRGGBB`.
fn table_colours() -> [String; 2] {
    let styles = read("ui/src/kit/theme.css");
    let colours = styles.split("--table: #").skip(1).map(|rest| rest[..6].to_uppercase());
    colours.collect::<Vec<_>>().try_into().unwrap()
}

fn all<'a>(parent: Node<'a, 'a>, tag: &str) -> Vec<Node<'a, 'a>> {
    parent.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

fn only<'a>(document: &'a Document, tag: &str) -> Node<'a, 'a> {
    let [node] = all(document.root(), tag)[..] else { panic!("there must be one <{tag}>") };
    node
}

/// `change` can be made twice, and names whichever of `anchors` the template loses.
fn assert_sound_edit(path: &str, change: fn(&str) -> Result<String>, anchors: &[&str]) {
    let text = read(template(path));
    let once = change(&text).unwrap();
    assert_eq!(change(&once).unwrap(), once);
    for anchor in anchors {
        let error = change(&text.replace(anchor, "")).expect_err(anchor).to_string();
        assert!(error.contains(anchor), "{error}");
    }
}
