//! The ways in which a game comes under review.

use std::mem::discriminant;

use mancala_rules::Forfeit;

use super::{Study, opened_file::OpenedFile, study::LONGEST_TAG};
use crate::{
    AppError,
    history::{CutShort, Finished, Players},
    link::SharedGame,
    modes::Given,
    view::Pair,
};

impl Study {
    /// The history knows when and how the game ended, unless it was deleted there.
    pub fn of_board(given: &Given) -> Result<Study, AppError> {
        let (game, players) = given.played.clone().ok_or(AppError::NoGame)?;
        let is_it = |kept: &Finished| {
            kept.game == game && discriminant(&kept.players) == discriminant(&players)
        };
        Ok(match given.history.newest(is_it) {
            Some(kept) => Study::of_finished(Finished { players, ..kept }, given),
            None => Study::new(game, players, given.new_seed()),
        })
    }

    pub fn of_finished(finished: Finished, given: &Given) -> Study {
        let cut_short = finished.cut_short.map(|cut_short| match cut_short {
            CutShort::Resigned { loser } => Forfeit::Resigned { loser },
            CutShort::Timeout { loser } => Forfeit::Timeout { loser },
        });
        let study = Study::new(finished.game, finished.players, given.new_seed());
        Study { ended: Some(finished.ended), cut_short, ..study }
    }

    pub fn of_link(SharedGame { game, forfeit }: SharedGame, given: &Given) -> Study {
        let players = Players::Named { names: Pair { s: None, n: None } };
        Study { cut_short: forfeit, ..Study::new(game, players, given.new_seed()) }
    }

    /// The chosen game of a file, which must be one of its records.
    pub fn of_file(file: OpenedFile, given: &Given) -> Study {
        let record = &file.records[file.chosen];
        let name = |side| record.name(side).map(|name| name.chars().take(LONGEST_TAG).collect());
        let players = Players::Named { names: Pair::from_fn(name) };
        let study = Study::new(record.game().clone(), players, given.new_seed());
        Study { cut_short: record.forfeit(), file: Some(file), ..study }
    }
}
