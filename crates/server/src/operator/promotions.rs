use serde_json::json;

use super::Report;
use crate::{
    consent,
    database::{Database, sql},
    error::{Error, Result},
};

const TITLE_CHARACTERS: usize = 60;
const TEXT_CHARACTERS: usize = 240;
const PROMOTIONS: u32 = 5;

pub async fn list(database: &Database) -> Result<Report> {
    let all = consent::all_promotions(&mut *database.read().await?).await?;
    let lines = all.iter().map(|one| format!("{}: {}", one.title, one.text)).collect();
    Ok(Report::of_lines(lines, "No promotions.", json!({ "promotions": all })))
}

pub async fn add(database: &Database, title: &str, text: &str) -> Result<Report> {
    for (part, given, most) in [("title", title, TITLE_CHARACTERS), ("text", text, TEXT_CHARACTERS)]
    {
        if !(1..=most).contains(&given.chars().count()) || given.contains(char::is_control) {
            return Err(Error::Other(format!("the {part} is one line of 1 to {most} characters")));
        }
    }
    let upsert = "INSERT INTO promotions SELECT $1, $2
        WHERE (SELECT COUNT(*) FROM promotions WHERE title <> $1) < $3
        ON CONFLICT (title) DO UPDATE SET body = $2";
    if database.write(sql!(upsert, title, text, PROMOTIONS)).await? == 0 {
        return Err(Error::Other(format!("there are {PROMOTIONS} promotions; withdraw one first")));
    }
    list(database).await
}

pub async fn remove(database: &Database, title: &str) -> Result<Report> {
    if database.write(sql!("DELETE FROM promotions WHERE title = $1", title)).await? == 0 {
        return Err(Error::Other(format!("there is no promotion {title:?}")));
    }
    list(database).await
}
