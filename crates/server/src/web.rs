//! The browser version, served from a folder.

use std::{
    path::{self, Path, PathBuf},
    sync::Arc,
};

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use percent_encoding::percent_decode_str;
use tower_http::{compression::CompressionLayer, services::ServeDir};

use crate::{
    database,
    error::{Error, Result},
};

const HASH_LETTERS: usize = 8;

/// Refuses a folder that is not the browser version, or that would publish `database`.
pub fn check(folder: &Path, database: &str) -> Result {
    let home = |file| path::absolute(file).ok()?.parent().map(Path::to_owned);
    let cause = if !folder.is_dir() {
        "there is no such folder"
    } else if !folder.join("index.html").is_file() {
        "it has no index.html"
    } else if database::file(database)?.and_then(home).is_some_and(|home| is_within(folder, &home))
    {
        "the database is in it, and anyone could download that"
    } else {
        return Ok(());
    };
    Err(Error::Other(format!(
        "cannot serve the browser version from {}: {cause}",
        folder.display()
    )))
}

pub fn routes(folder: &Path) -> Router {
    Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn_with_state(Arc::new(folder.to_owned()), answer))
}

async fn answer(State(folder): State<Arc<PathBuf>>, mut request: Request, next: Next) -> Response {
    let name = percent_decode_str(request.uri().path()).decode_utf8_lossy().into_owned();
    let name = name.strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    if !holds(&folder, name).await {
        return (StatusCode::NOT_FOUND, "not found\n").into_response();
    }
    // A date does not tell two versions apart: an archive keeps its own, and one may be put back.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = next.run(request).await;
    let lasting = response.status().is_success() && is_hashed(name);
    let caching = if lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Hidden files do not count, nor do links that lead out of the folder.
async fn holds(folder: &Path, name: &str) -> bool {
    let plain = |part: &str| !part.is_empty() && !part.starts_with('.');
    // On Windows these would name a drive or another machine.
    if name.contains(['\\', ':']) || !name.split('/').all(plain) {
        return false;
    }
    let (folder, file) = (folder.to_owned(), folder.join(name));
    let is_served = move || is_within(&folder, &file) && file.is_file();
    tokio::task::spawn_blocking(is_served).await.unwrap_or(false)
}

/// Whether `path` exists and, with every link followed, is `folder` or lies in it.
fn is_within(folder: &Path, path: &Path) -> bool {
    match (folder.canonicalize(), path.canonicalize()) {
        (Ok(folder), Ok(path)) => path.starts_with(folder),
        _ => false,
    }
}

/// Whether the name changes with the contents, as `assets/index-B3xk_9aQ.js` does.
fn is_hashed(name: &str) -> bool {
    let stem = name.strip_prefix("assets/").and_then(|name| name.rsplit_once('.'));
    stem.is_some_and(|(stem, _)| stem.bytes().nth_back(HASH_LETTERS) == Some(b'-'))
}
