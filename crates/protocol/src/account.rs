use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Consent, Look, Outfit, Profile, ShopOffer};

/// The best result against each beaten boss, by the boss's id. The app alone vouches for it, so
/// it earns no Dolla, experience or rating.
pub type BossStars = BTreeMap<String, u8>;

/// What players see of their own account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// What others may see too.
    pub profile: Profile,
    /// Aged 13 or over. If not, hide friends, challenges, reactions and both consents.
    pub social: bool,
    /// The balance, without any stake now in a pot.
    pub dolla: u32,
    /// Seconds until the next daily bonus; 0 if it can be claimed now.
    pub bonus_in_seconds: u32,
    /// The looks bought.
    pub looks: Vec<Look>,
    /// The looks in use.
    pub outfit: Outfit,
    /// Boss progress from all of the player's devices.
    #[cfg_attr(feature = "ts", ts(type = "Record<string, number>"))]
    pub bosses: BossStars,
    /// What the player has agreed to.
    pub consent: Consent,
}

/// What a server says of itself, before anyone signs in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ServerInfo {
    /// Who runs it, if they have said.
    pub operator: Option<String>,
    /// The email address for help and privacy questions, if there is one.
    pub contact: Option<String>,
    /// Everything for sale. A look is bought once and kept as long as the account; it cannot be
    /// refunded or traded, and changes nothing in play.
    pub shop: Vec<ShopOffer>,
    /// The Dolla that a new account gets.
    pub starting_grant: u32,
    /// The Dolla that can be claimed each day.
    pub daily_bonus: u32,
    /// The Dolla for a win, besides any pot.
    pub win_reward: u32,
}
