//! What players can see of each other, and boss progress.

use mancala_protocol::{BossStars, PlayerId, Refusal, limits};

use crate::{
    accounts,
    database::{Database, Link},
    error::{Result, require},
    friends,
    hub::Topic,
    player::Player,
};

pub async fn by_id(database: &Database, me: PlayerId, other: PlayerId) -> Result<Player> {
    visible(&mut *database.read().await?, me, Some(other)).await
}

pub async fn by_name(database: &Database, me: PlayerId, name: &str) -> Result<Player> {
    let mut link = database.read().await?;
    let other = accounts::find(&mut link, name).await?;
    visible(&mut link, me, other).await
}

/// A child, a suspended player and one who blocks the asker all look like nobody at all.
async fn visible(link: &mut Link, me: PlayerId, other: Option<PlayerId>) -> Result<Player> {
    let asker = Player::read_own(link, me).await?;
    if other == Some(me) {
        return Ok(asker);
    }
    require(asker.social, Refusal::TooYoung)?;
    let other = other.ok_or(Refusal::NoSuchPlayer)?;
    require(!friends::blocked(link, me, other).await?, Refusal::NoSuchPlayer)?;
    let found = Player::read(link, other).await?.filter(Player::is_public);
    Ok(found.ok_or(Refusal::NoSuchPlayer)?)
}

pub async fn save_bosses(database: &Database, me: PlayerId, stars: BossStars) -> Result {
    let malformed = |detail| Refusal::Malformed { detail };
    let mut transaction = database.begin().await?;
    let mut player = Player::lock(&mut transaction, me).await?;
    for (boss, stars) in stars {
        let plain = boss.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !plain || !(1..=limits::BOSS_ID_BYTES).contains(&boss.len()) {
            let most = limits::BOSS_ID_BYTES;
            let detail = format!("a boss id has 1 to {most} ASCII letters, digits, - and _");
            return Err(malformed(detail).into());
        }
        if stars > limits::STARS {
            return Err(malformed(format!("a boss gives at most {} stars", limits::STARS)).into());
        }
        let best = player.progress.bosses.entry(boss).or_default();
        *best = stars.max(*best);
    }
    if player.progress.bosses.len() > limits::BOSSES {
        return Err(malformed(format!("an account keeps {} bosses", limits::BOSSES)).into());
    }
    player.save(&mut transaction).await?;
    transaction.tell(me, Topic::Account);
    transaction.commit().await
}
