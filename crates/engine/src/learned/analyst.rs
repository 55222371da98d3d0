//! What a review asks of the network: each pit's lead, and the play that it stands for.

use std::sync::{Mutex, OnceLock, PoisonError};

use mancala_rules::{Pit, Variant, VariantGame};

use super::{
    board::{Board, WIDEST},
    endgame::Endgame,
    knows,
    oware::Oware,
    search::{Aim, History, Search, Tables, TranspositionTable},
    toguz::Toguz,
};
use crate::{
    Stop,
    search::{Budget, Meter, SEED},
};

/// The seeds of a review's endgame table: 2.7 million positions, soon built and then kept.
const ENDGAME_SEEDS: u8 = 12;
/// A search of fewer positions is wanted at once, as a review's first estimates are, and does
/// without the table.
const WORTH_A_TABLE: u64 = 5_000;

/// Searches of one position. The same game and work always get the same answers.
pub(crate) struct Analyst<'a> {
    transpositions: TranspositionTable,
    endgame: Option<&'static Endgame>,
    work: u64,
    stop: &'a Stop,
}

impl<'a> Analyst<'a> {
    /// `work` is the positions to visit. `None` if no network knows the game.
    pub fn new(game: &VariantGame, work: u64, stop: &'a Stop) -> Option<Analyst<'a>> {
        knows(game.variant(), game.position()).then(|| Analyst {
            transpositions: TranspositionTable::new(work.min(1 << 20) as usize * 4),
            endgame: (game.variant() == Variant::Oware && work > WORTH_A_TABLE)
                .then(|| endgame(stop))
                .flatten(),
            work,
            stop,
        })
    }

    /// The mover's final lead after each legal pit, in [`SEED`]s and in rising order of pit. `None`
    /// if stopped.
    pub fn leads(&mut self, game: &VariantGame) -> Option<Vec<i32>> {
        fn on<B: Board>(analyst: &mut Analyst, game: &VariantGame) -> Option<Vec<i32>> {
            let (root, mut history) = (B::of(game)?, History::new(&B::earlier(game)));
            let leads = analyst.search::<B>(&mut history, analyst.work).every_pit(&root)?;
            Some(leads.into_iter().map(|lead| at_majority(&root, lead)).collect())
        }
        on::<Oware>(self, game).or_else(|| on::<Toguz>(self, game))
    }

    /// At most `most` pits: `first`, then best play.
    pub fn line(&mut self, game: &VariantGame, first: Pit, most: usize) -> Vec<Pit> {
        fn on<B: Board>(analyst: &mut Analyst, game: &VariantGame) -> Option<Pit> {
            let (root, mut history) = (B::of(game)?, History::new(&B::earlier(game)));
            let mut search = analyst.search::<B>(&mut history, analyst.work / 16);
            Some(B::pit(search.best(&root, [0; WIDEST])?.index))
        }
        let (mut game, mut line, mut next) = (game.clone(), Vec::new(), Some(first));
        while let Some(pit) = next.filter(|&pit| game.play(pit).is_ok()) {
            line.push(pit);
            let goes_on = line.len() < most;
            next = goes_on
                .then(|| on::<Oware>(self, &game).or_else(|| on::<Toguz>(self, &game)))
                .flatten();
        }
        line
    }

    fn search<'b, B: Board>(&'b mut self, history: &'b mut History, work: u64) -> Search<'b> {
        let tables =
            Tables { transpositions: &mut self.transpositions, endgame: self.endgame, history };
        Search::new(Aim::Lead, B::network(), tables, Meter::new(Budget::Work(work), self.stop))
    }
}

/// `None` if stopped, or refused the memory, before it is built. The next call carries on.
fn endgame(stop: &Stop) -> Option<&'static Endgame> {
    static FINISHED: OnceLock<Endgame> = OnceLock::new();
    static BEGUN: Mutex<Option<Endgame>> = Mutex::new(None);
    let mut begun = BEGUN.lock().unwrap_or_else(PoisonError::into_inner);
    FINISHED.get().or_else(|| {
        begun.get_or_insert_with(Endgame::new).build(ENDGAME_SEEDS, || !stop.is_stopped());
        let finished = begun.take_if(|endgame| endgame.holds(ENDGAME_SEEDS))?;
        Some(FINISHED.get_or_init(|| finished))
    })
}

/// `lead` is the mover's once every seed is taken, but the game ends at a majority. This is the
/// lead by then, if both players take their seeds at an even pace.
pub(super) fn at_majority(root: &impl Board, lead: i32) -> i32 {
    let (in_play, margin) = (SEED * root.seeds_in_play(), SEED * root.margin());
    let lead = lead.clamp(margin - in_play, margin + in_play);
    let sign = lead.signum();
    // From here on, all is from the winner's seat.
    let (lead, margin) = (lead.abs(), sign * margin);
    let (gained, needed) = ((in_play + lead - margin) / 2, (in_play - margin) / 2 + SEED);
    sign * if gained > needed { margin + (lead - margin) * needed / gained } else { lead }
}
