//! The operator's commands. They work on the database, whether or not a server is running.

mod moderation;
mod promotions;

use std::{fmt::Write, path::PathBuf};

use serde_json::{Value, json};

use crate::{
    database::{Database, Role, from_json, sql},
    error::Result,
    invitations, ledger,
};

/// Something for the operator to do or see.
#[derive(Debug, clap::Subcommand)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Command {
    /// Check every balance and pot against the ledger, and every invitation's game; fails at a fault
    Audit,
    /// Copy a SQLite database to a new FILE, safely while the server runs
    Backup { file: PathBuf },
    /// List what players have reported, oldest first
    Reports,
    /// Erase the reports about PLAYER
    Dismiss { player: String },
    /// Give PLAYER a new NAME, or a generated one
    Rename { player: String, name: Option<String> },
    /// Shut PLAYER out, and resign their game
    Suspend { player: String },
    /// Let a suspended PLAYER back in
    Reinstate { player: String },
    /// Delete the account of a suspended PLAYER, who cannot do so in the app
    Erase { player: String },
    /// List the promotions shown to players who allow them
    Promotions,
    /// Add a promotion, or replace the TEXT of the one with this TITLE
    Promote { title: String, text: String },
    /// Remove the promotion with this TITLE
    Withdraw { title: String },
    /// Count the analytics events of players who allow them
    Activity,
}

/// What a [`Command`] found or did.
#[derive(Debug)]
pub struct Report {
    /// For people.
    pub text: String,
    /// For scripts.
    pub json: Value,
    /// False if an audit found a fault.
    pub sound: bool,
}

impl Report {
    fn new(text: String, json: Value) -> Report {
        Report { text, json, sound: true }
    }

    fn of_lines(lines: Vec<String>, if_none: &str, json: Value) -> Report {
        Report::new(if lines.is_empty() { if_none.to_owned() } else { lines.join("\n") }, json)
    }
}

impl Command {
    /// Carries it out on `database`, which a server must have made.
    pub async fn run(self, database: &str) -> Result<Report> {
        let database = &Database::open(database, Role::Operator).await?;
        let report = match self {
            Command::Audit => audit(database).await,
            Command::Backup { file } => database.back_up(&file).await.map(|()| {
                let file = file.display().to_string();
                Report::new(format!("Backed up to {file}"), json!({ "file": file }))
            }),
            Command::Reports => moderation::reports(database).await,
            Command::Dismiss { player } => moderation::dismiss(database, &player).await,
            Command::Rename { player, name } => moderation::rename(database, &player, name).await,
            Command::Suspend { player } => moderation::suspend(database, &player, true).await,
            Command::Reinstate { player } => moderation::suspend(database, &player, false).await,
            Command::Erase { player } => moderation::erase(database, &player).await,
            Command::Promotions => promotions::list(database).await,
            Command::Promote { title, text } => promotions::add(database, &title, &text).await,
            Command::Withdraw { title } => promotions::remove(database, &title).await,
            Command::Activity => activity(database).await,
        };
        database.close().await;
        report
    }
}

async fn audit(database: &Database) -> Result<Report> {
    let link = &mut *database.read().await?;
    let mut audit = ledger::audit(link).await?;
    let balances = audit.faults.is_empty();
    let invitations = invitations::audit(link, &mut audit.faults).await?;
    let ledger::Audit { transfers, issued, held, staked, ref faults } = audit;
    let mut text = format!(
        "{transfers} transfers have issued {issued} Dolla: players hold {held}, and pots {staked}.\n"
    );
    let _ = writeln!(text, "Open invitations: {invitations}.");
    for fault in faults {
        let _ = writeln!(text, "Fault: {fault}.");
    }
    text += if balances { "The ledger balances." } else { "The ledger does not balance." };
    let mut json = json!(audit);
    json["invitations"] = json!(invitations);
    Ok(Report { text, json, sound: faults.is_empty() })
}

async fn activity(database: &Database) -> Result<Report> {
    let counts = sql!("SELECT event, COUNT(*) FROM activity GROUP BY event ORDER BY 2 DESC, 1");
    let (mut lines, mut events) = (Vec::new(), Vec::new());
    for (event, count) in counts.rows::<(String, i64)>(&mut *database.read().await?).await? {
        lines.push(format!("{count:>8}  {event}"));
        events.push(json!({ "event": from_json::<Value>(&event)?, "count": count }));
    }
    Ok(Report::of_lines(lines, "No events.", json!({ "events": events })))
}
