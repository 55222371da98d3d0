//! Every game against Pepper. The player is always South.

mod advice;
mod game;
mod slot;

use mancala_rules::Board;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use slot::Slot;
pub(crate) use {game::PepperDetail, slot::GameCard};

use super::{Change, Given, Mode, Organiser};
use crate::{AppError, game_choice::GameChoice, settings::Settings};

/// Her games in play: one of each kind.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Pepper {
    pub(super) classic: Slot,
    pub(super) rivals: Slot,
    pub(super) oware: Slot,
    pub(super) toguz: Slot,
    pub(super) mangala: Slot,
    pub(super) avalanche: Slot,
    pub(super) congkak: Slot,
}

#[derive(Debug, Deserialize, TS, strum::VariantNames)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum PepperRequest {
    /// Starts a game against Pepper by the settings: on a Rivals board, or else Classic.
    PlayPepper { board: Option<Board> },
    /// Starts any game against her, at the level and with the opener of the settings.
    PlayGame {
        choice: GameChoice,
        #[ts(optional)]
        match_of_five: Option<bool>,
    },
}

impl Organiser<PepperRequest> for Pepper {
    fn serve(&mut self, request: PepperRequest, given: &Given) -> Result<Change, AppError> {
        let (choice, is_match) = match request {
            PepperRequest::PlayPepper { board: None } => (classic(given.settings), false),
            PepperRequest::PlayPepper { board: Some(board) } => {
                (GameChoice::Rivals { board }, false)
            }
            PepperRequest::PlayGame { choice, match_of_five } => {
                (choice, match_of_five == Some(true))
            }
        };
        let (mode, slot) = self.slot_for(choice);
        slot.start(choice, is_match, given);
        Ok(Change::opened(mode))
    }

    fn launch(&mut self, _save: &Value, given: &Given) {
        if self.classic.is_empty() {
            self.classic.start(classic(given.settings), false, given);
        }
    }
}

impl Pepper {
    /// A card for each game of the app.
    pub fn cards(&self, settings: &Settings) -> Vec<GameCard> {
        let slots = [
            (Mode::Classic, &self.classic, classic(settings)),
            (Mode::Rivals, &self.rivals, GameChoice::Rivals { board: Board::Sungka }),
            (Mode::Oware, &self.oware, GameChoice::Oware),
            (Mode::Toguz, &self.toguz, GameChoice::Toguz),
            (Mode::Mangala, &self.mangala, GameChoice::Mangala),
            (Mode::Avalanche, &self.avalanche, GameChoice::Avalanche { deal: false }),
            (Mode::Congkak, &self.congkak, GameChoice::Congkak),
        ];
        slots.map(|(mode, slot, usual)| slot.card(mode, usual, settings)).into()
    }

    pub(super) fn slots(&mut self) -> [&mut Slot; 7] {
        let Pepper { classic, rivals, oware, toguz, mangala, avalanche, congkak } = self;
        [classic, rivals, oware, toguz, mangala, avalanche, congkak]
    }

    fn slot_for(&mut self, choice: GameChoice) -> (Mode, &mut Slot) {
        match choice {
            GameChoice::Classic { .. } => (Mode::Classic, &mut self.classic),
            GameChoice::Rivals { .. } => (Mode::Rivals, &mut self.rivals),
            GameChoice::Oware => (Mode::Oware, &mut self.oware),
            GameChoice::Toguz => (Mode::Toguz, &mut self.toguz),
            GameChoice::Mangala => (Mode::Mangala, &mut self.mangala),
            GameChoice::Avalanche { .. } => (Mode::Avalanche, &mut self.avalanche),
            GameChoice::Congkak => (Mode::Congkak, &mut self.congkak),
        }
    }
}

fn classic(&Settings { seeds, empty_captures, .. }: &Settings) -> GameChoice {
    GameChoice::Classic { seeds, empty_captures }
}
