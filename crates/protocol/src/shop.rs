use serde::{Deserialize, Serialize};

/// Something that the shop sells. It changes how things look and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Look {
    Walnut,
    Marble,
    Jade,
    Midnight,
    Amber,
    Obsidian,
    Rose,
    Glass,
    Fox,
    Owl,
    Turtle,
    Crane,
}

impl Look {
    /// Boards, then pearls, then portraits.
    pub const ALL: [Look; 12] = [
        Look::Walnut,
        Look::Marble,
        Look::Jade,
        Look::Midnight,
        Look::Amber,
        Look::Obsidian,
        Look::Rose,
        Look::Glass,
        Look::Fox,
        Look::Owl,
        Look::Turtle,
        Look::Crane,
    ];

    /// What it changes.
    pub const fn slot(self) -> LookSlot {
        match self {
            Look::Walnut | Look::Marble | Look::Jade | Look::Midnight => LookSlot::Board,
            Look::Amber | Look::Obsidian | Look::Rose | Look::Glass => LookSlot::Pearls,
            Look::Fox | Look::Owl | Look::Turtle | Look::Crane => LookSlot::Portrait,
        }
    }
}

/// What a [`Look`] changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum LookSlot {
    /// The board, on the owner's screen.
    Board,
    /// The pearls, on the owner's screen.
    Pearls,
    /// The picture beside the owner's name, which others see too.
    Portrait,
}

/// The look in each slot; `None` is the standard one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outfit {
    /// For [`LookSlot::Board`].
    pub board: Option<Look>,
    /// For [`LookSlot::Pearls`].
    pub pearls: Option<Look>,
    /// For [`LookSlot::Portrait`].
    pub portrait: Option<Look>,
}

/// A look for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShopOffer {
    /// What.
    pub look: Look,
    /// The look's slot.
    pub slot: LookSlot,
    /// In Dolla.
    pub price: u32,
}
