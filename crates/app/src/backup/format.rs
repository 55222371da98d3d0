//! The text of a backup: a heading, a line for each thing stored, and a checksum.
//!
//! The checksum is of the lines without the space round them, so a mail program or an editor may
//! change their endings.

use serde::Deserialize;
use serde_json::Value;

use super::Holding;
use crate::{
    digest::digest,
    household::{HouseholdFault, Member},
    storage::Saved,
};

/// The largest backup that is made or read.
pub const MAX_BACKUP_BYTES: usize = 32_000_000;

const HEADING: &str = "Mancala backup ";
const VERSION: u64 = 1;

pub(crate) fn write(holdings: &[Holding<Vec<u8>>]) -> Result<String, HouseholdFault> {
    let mut text = format!("{HEADING}{VERSION}\n");
    let mut put = |tag: &str, json: &[u8]| {
        // Between the values of JSON, a line's end is only space.
        let words = String::from_utf8_lossy(json);
        text.extend([tag, " "].into_iter().chain(words.split(['\r', '\n'])).chain(["\n"]));
    };
    for Holding { member, settings, save, records, games } in holdings {
        put("player", &serde_json::to_vec(member).expect("a member is plain data"));
        put("settings", &serde_json::to_vec(settings).expect("settings are plain data"));
        put("save", save);
        records.iter().for_each(|records| put("records", records));
        games.iter().for_each(|game| put("game", game));
    }
    text += &last_line(&lines_of(&text));
    text.push('\n');
    check_size(&text).map(|()| text)
}

pub(crate) fn read(text: &str) -> Result<Vec<Holding<Saved>>, HouseholdFault> {
    use HouseholdFault::{DamagedBackup, NewerBackup, NotABackup};
    check_size(text)?;
    let mut lines = lines_of(text.trim_start_matches('\u{feff}'));
    let version = lines.first().and_then(|line| line.strip_prefix(HEADING)).ok_or(NotABackup)?;
    if version.parse::<u64>().map_err(|_| DamagedBackup)? > VERSION {
        return Err(NewerBackup);
    }
    if lines.pop() != Some(&last_line(&lines)) {
        return Err(DamagedBackup);
    }

    let (mut holdings, mut rest) = (Vec::new(), lines.get(1..).unwrap_or_default());
    let value = |json: Option<&[u8]>| serde_json::from_slice::<Value>(json?).ok();
    while holdings.is_empty() || !rest.is_empty() {
        let mut take = |tag: &str| {
            let json = rest.first()?.strip_prefix(tag)?.strip_prefix(' ')?;
            rest = &rest[1..];
            Some(json.as_bytes())
        };
        let member = value(take("player")).and_then(|it| Member::deserialize(&it).ok());
        holdings.push(Holding {
            member: member.filter(Member::is_sound).ok_or(DamagedBackup)?,
            settings: value(take("settings")).ok_or(DamagedBackup)?,
            save: Saved::read_whole(take("save").ok_or(DamagedBackup)?)?,
            records: take("records").map(Vec::from),
            games: std::iter::from_fn(|| take("game")).map(Vec::from).collect(),
        });
    }
    Ok(holdings)
}

fn lines_of(text: &str) -> Vec<&str> {
    text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect()
}

fn last_line(before: &[&str]) -> String {
    format!("end {:08x}", digest(before.iter().flat_map(|line| line.bytes().chain([b'\n']))))
}

fn check_size(text: &str) -> Result<(), HouseholdFault> {
    let too_large = HouseholdFault::BackupTooLarge { megabytes: MAX_BACKUP_BYTES / 1_000_000 };
    if text.len() > MAX_BACKUP_BYTES { Err(too_large) } else { Ok(()) }
}
