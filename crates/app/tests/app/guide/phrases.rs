//! The phrases of the five games' captions, each made from what an example really does.

use mancala_rules::{
    Motion, Move, Place, Position,
    Side::{self, North, South},
    Variant, VariantGame,
};

use super::caption::{Caption, words};

/// What a caption may say. A phrase is about the first move, unless it is about the end or a reply.
#[derive(Clone, Copy)]
pub enum Phrase {
    Holds,
    Keeps,
    Ends,
    WasEmpty,
    Makes,
    Captures,
    Across,
    Chain,
    Relays,
    MovesAgain,
    FreeTurns,
    EmptiesOwnRow,
    EmptiesRivalRow,
    Sweeps,
    Score,
    /// The rival's reply captures, and none could after this pit.
    PunishedUnlike(i64),
    WinsInFirstTurn,
}

impl Caption<VariantGame> {
    pub fn first(&self) -> Move {
        self.game.moves()[0]
    }

    pub fn steps(&self) -> Vec<Motion> {
        self.game.variant().play_motions(self.game.start(), self.first().pit).unwrap().1
    }

    /// What `place` holds once the first move's last seed has fallen, if the move has no relay.
    pub fn sown(&self, place: Place) -> u8 {
        let drops = self.steps().into_iter().filter(|&step| step == Motion::Drop { to: place });
        self.game.start().seeds(place) + drops.count() as u8
    }

    fn counter(&self) -> &'static str {
        match self.game.variant() {
            Variant::Toguz => "ball",
            Variant::Mangala => "stone",
            Variant::Avalanche => "marble",
            Variant::Congkak => "shell",
            _ => "seed",
        }
    }

    fn counted(&self, count: u8) -> String {
        let number = if count == 0 { "no".into() } else { count.to_string() };
        format!("{number} {}{}", self.counter(), if count == 1 { "" } else { "s" })
    }

    fn place(&self, place: Place) -> String {
        match self.game.variant() {
            Variant::Mangala => words(place).replace("store", "hazine"),
            Variant::Congkak => words(place).replace("store", "rumah"),
            _ => words(place),
        }
    }

    /// The first move's row of `side` before anything is swept.
    fn row_before_sweep(&self, side: Side) -> u8 {
        let swept = self.steps().into_iter().find_map(|step| match step {
            Motion::Sweep { side: row, seeds, .. } if row == side => Some(seeds),
            _ => None,
        });
        swept.unwrap_or(self.first().position.row_seeds(side))
    }

    pub fn tells(&mut self, phrase: Phrase) {
        let (first, moves) = (self.first(), self.game.moves().to_vec());
        let (start, end): (Position, Position) = (*self.game.start(), *self.game.position());
        let (variant, origin) = (self.game.variant(), Place::Pit(South, first.pit));
        let pits = moves.iter().map(|made| made.pit.to_string()).collect::<Vec<_>>().join(", ");
        let said = match phrase {
            Phrase::Holds => format!("holds {}", self.counted(start.seeds(origin))),
            Phrase::Keeps => match first.position.seeds(origin) {
                0 => "keeps none".into(),
                kept => format!("keeps {kept}"),
            },
            Phrase::Ends => format!("ends in {}", self.place(first.landing)),
            Phrase::WasEmpty => {
                let held =
                    self.steps().iter().fold(
                        start.seeds(first.landing),
                        |held, step| match *step {
                            Motion::Lift { from, seeds, .. }
                            | Motion::Relay { from, seeds, .. }
                                if from == first.landing =>
                            {
                                held - seeds
                            }
                            Motion::Drop { to } if to == first.landing => held + 1,
                            _ => held,
                        },
                    );
                return self.claims("which was empty", held == 1);
            }
            Phrase::Makes => format!("makes {}", self.sown(first.landing)),
            Phrase::Captures if first.captured == 0 => "captures nothing".into(),
            Phrase::Captures => format!("captures {}", first.captured),
            Phrase::Across => {
                let Place::Pit(South, pit) = first.landing else { panic!("not in your row") };
                format!("{} across", self.counted(self.sown(Place::Pit(North, start.across(pit)))))
            }
            Phrase::Chain => {
                let taken = first.takes.iter().map(|&place| self.sown(place).to_string());
                format!("chain takes {}", listed(taken.collect()))
            }
            Phrase::Relays => {
                let relays = self.steps().into_iter().filter_map(|step| match step {
                    Motion::Relay { from, .. } => Some(words(from)),
                    _ => None,
                });
                format!("relays from {}", listed(relays.collect()))
            }
            Phrase::MovesAgain => return self.claims("you move again", end.turn() == Some(South)),
            Phrase::FreeTurns => {
                assert!(moves.iter().all(|made| made.free_turn));
                format!("pits {pits} earn {} free turns in a row", moves.len())
            }
            Phrase::EmptiesOwnRow => {
                return self.claims("empties your row", self.row_before_sweep(South) == 0);
            }
            Phrase::EmptiesRivalRow => {
                assert_eq!(self.row_before_sweep(North), 0);
                format!("leaves the rival no {}", self.counter())
            }
            Phrase::Sweeps => {
                let sweep = self.steps().into_iter().find_map(|step| match step {
                    Motion::Sweep { to, seeds, .. } => Some((to, seeds)),
                    _ => None,
                });
                let (to, seeds) = sweep.unwrap();
                let takes = if to == South { "you take" } else { "rival takes" };
                format!("{takes} the {} left", self.counted(seeds))
            }
            Phrase::Score => {
                assert_eq!(end.turn(), None);
                let verb = ["lose", "tie", "win"][(end.margin(South).signum() + 1) as usize];
                format!("you {verb} {} to {}", end.store(South), end.store(North))
            }
            Phrase::PunishedUnlike(better) => {
                let reply = moves[1];
                self.says(format!("you sow pit {}", first.pit));
                let pit = words(Place::Pit(reply.side, reply.pit));
                self.says(format!("{pit} captures {}", reply.captured));
                let after = variant.play(&start, variant.pit(better).unwrap()).unwrap().position;
                assert!(variant.legal_moves(&after).all(|reply| reply.captured == 0));
                format!("sowing pit {better} would have left no capture at all")
            }
            Phrase::WinsInFirstTurn => {
                assert_eq!(start, variant.start(South));
                assert!(2 * end.store(South) > end.total_seeds());
                self.claims("before the rival moves", moves.iter().all(|made| made.side == South));
                let all = self.counted(end.total_seeds());
                format!("pits {pits} bank {} of the {all}", end.store(South))
            }
        };
        self.says(said);
    }
}

/// As in "2, 3 and 2".
fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
