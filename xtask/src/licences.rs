//! The licences of everything that is compiled or bundled into the app or the browser version.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::{
    Result,
    process::{Run, cargo, metadata, root},
    web,
};

struct Library {
    /// Its name, its version and the name of its licence.
    title: String,
    folder: PathBuf,
}

pub const FILE: &str = "THIRD-PARTY-LICENSES.txt";

/// The app carries the browser version, to host it.
pub fn of_app() -> Result<String> {
    let metadata = metadata(&[])?;
    let mut libraries = crates(&metadata, &["mancala"], "all")?;
    libraries.extend(crates(&metadata, &web::PACKAGES, web::TARGET)?);
    notices("Mancala includes the libraries below, on one or more systems.", libraries)
}

pub fn of_browser_version() -> Result<String> {
    let metadata = metadata(&["--filter-platform", web::TARGET])?;
    let libraries = crates(&metadata, &web::PACKAGES, web::TARGET)?;
    notices("Mancala's browser version includes the libraries below.", libraries)
}

/// Each distinct licence text once, under the libraries that carry it.
fn notices(heading: &str, crates: Vec<Library>) -> Result<String> {
    let mut carriers: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for library in crates.into_iter().chain(page_packages()?) {
        let mut texts = licence_texts(&library.folder)?;
        if texts.is_empty() {
            texts.push("These name their licence, and come with no text of it.".into());
        }
        for text in texts {
            carriers.entry(text).or_default().insert(library.title.clone());
        }
    }
    let mut notices = format!("{heading}\n");
    for (text, titles) in carriers {
        let titles = Vec::from_iter(titles).join("\n");
        write!(notices, "\n{}\n{titles}\n\n{text}\n", "=".repeat(78))?;
    }
    Ok(notices)
}

fn crates(metadata: &Value, packages: &[&str], target: &str) -> Result<Vec<Library>> {
    let tree = cargo(&["tree", "--target", target, "--edges=normal,no-proc-macro"])
        .args(packages.iter().flat_map(|name| ["--package", name]))
        .args(["--prefix=none", "--format={p}"])
        .read()?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let mut libraries = Vec::new();
    for package in metadata["packages"].as_array().ok_or("cargo listed no packages")? {
        // Our own crates are listed with their folders, and so never match.
        let name = format!("{} v{}", text(package, "name")?, text(package, "version")?);
        if linked.contains(name.as_str()) {
            let licence = text(package, "license").map_err(|error| format!("{name}: {error}"))?;
            let folder = Path::new(text(package, "manifest_path")?).with_file_name("");
            libraries.push(Library { title: format!("{name} ({licence})"), folder });
        }
    }
    Ok(libraries)
}

fn page_packages() -> Result<Vec<Library>> {
    let ui = root().join("ui");
    let lock: Value = serde_json::from_str(&fs::read_to_string(ui.join("package-lock.json"))?)?;
    let mut libraries = Vec::new();
    for (path, package) in lock["packages"].as_object().ok_or("the lock file lists no packages")? {
        if let Some((_, name)) = path.rsplit_once("node_modules/")
            && package["dev"] != true
        {
            let licence = text(package, "license").map_err(|error| format!("{name}: {error}"))?;
            let title = format!("{name} v{} ({licence})", text(package, "version")?);
            libraries.push(Library { title, folder: ui.join(path) });
        }
    }
    Ok(libraries)
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let starts = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];
        if starts.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().replace('\r', ""));
        }
    }
    Ok(texts)
}

fn text<'a>(object: &'a Value, field: &str) -> Result<&'a str> {
    Ok(object[field].as_str().ok_or(format!("it has no {field}"))?)
}
