//! Analytics and promotions, each only for a player who has turned it on.

use mancala_protocol::{Activity, Consent, PlayerId, Promotion, Refusal};

use crate::{
    database::{Database, Link, json, sql},
    error::{Result, require},
    hub::Topic,
    player::Player,
};

pub async fn set(database: &Database, me: PlayerId, consent: Consent) -> Result {
    let mut transaction = database.begin().await?;
    let mut player = Player::lock(&mut transaction, me).await?;
    require(player.social || consent == Consent::default(), Refusal::TooYoung)?;
    player.consent = consent;
    player.save(&mut transaction).await?;
    if !consent.analytics {
        sql!("DELETE FROM activity WHERE player = $1", me).run(&mut transaction).await?;
    }
    transaction.tell(me, Topic::Account);
    transaction.commit().await
}

pub async fn track(database: &Database, me: PlayerId, activity: Activity) -> Result {
    let mut transaction = database.begin().await?;
    // Locked, so that an event cannot slip in behind a withdrawal from another device.
    let player = Player::lock(&mut transaction, me).await?;
    require(player.consent.analytics, Refusal::NoConsent)?;
    let insert = sql!("INSERT INTO activity VALUES ($1, $2, $3)", me, json(&activity), player.now);
    insert.run(&mut transaction).await?;
    transaction.commit().await
}

pub async fn promotions(database: &Database, me: PlayerId) -> Result<Vec<Promotion>> {
    let mut link = database.read().await?;
    let player = Player::read_own(&mut link, me).await?;
    require(player.consent.advertising, Refusal::NoConsent)?;
    require(!player.playing, Refusal::StillPlaying)?;
    all_promotions(&mut link).await
}

pub async fn all_promotions(link: &mut Link) -> Result<Vec<Promotion>> {
    let rows = sql!("SELECT title, body FROM promotions ORDER BY title").rows(link).await?;
    Ok(rows.into_iter().map(|(title, text)| Promotion { title, text }).collect())
}
