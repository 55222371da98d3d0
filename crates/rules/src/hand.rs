use crate::{Motion, Pit, Place, Places, Position, Side, position::ROW_ROOM};

/// The mover's hand. A game moves seeds only through it, so the motions always match the position.
pub(crate) struct Hand<'a> {
    side: Side,
    pub(crate) position: Position,
    pub(crate) captured: u8,
    pub(crate) takes: Places,
    motions: Option<&'a mut Vec<Motion>>,
}

impl<'a> Hand<'a> {
    /// `side`'s hand over `position`. What it does is added to `motions`, if those are wanted.
    #[inline]
    pub(crate) fn new(
        side: Side,
        position: Position,
        motions: Option<&'a mut Vec<Motion>>,
    ) -> Self {
        Hand { side, position, captured: 0, takes: Places::NONE, motions }
    }

    pub(crate) fn side(&self) -> Side {
        self.side
    }

    pub(crate) fn seeds(&self, place: Place) -> u8 {
        self.position.seeds(place)
    }

    #[inline]
    pub(crate) fn show(&mut self, motion: Motion) {
        if let Some(motions) = &mut self.motions {
            motions.push(motion);
        }
    }

    /// Begins a move by taking up `seeds` of the mover's `pit`.
    #[inline]
    fn lift(&mut self, pit: Pit, seeds: u8) {
        let from = Place::Pit(self.side, pit);
        *self.position.seeds_mut(from) -= seeds;
        self.show(Motion::Lift { side: self.side, from, seeds });
    }

    /// Lets one lifted seed fall.
    #[inline]
    fn drop(&mut self, to: Place) {
        *self.position.seeds_mut(to) += 1;
        self.show(Motion::Drop { to });
    }

    /// Lifts `seeds`, at least one, from the mover's `pit` and drops one in each following place
    /// but the rival's store. Returns where the last fell.
    #[inline(always)]
    pub(crate) fn sow(&mut self, pit: Pit, seeds: u8) -> Place {
        self.lift(pit, seeds);
        self.sow_after(self.side, pit, seeds)
    }

    /// Sows all of `pit` as [`Hand::sow`] does. While the last seed falls in a pit that had seeds,
    /// it takes them all up and goes on. That ends, since each lap leaves a seed in the store.
    pub(crate) fn sow_with_relays(&mut self, pit: Pit) -> Place {
        let mut landing = self.sow(pit, self.seeds(Place::Pit(self.side, pit)));
        while let Place::Pit(row, last) = landing
            && self.seeds(landing) > 1
        {
            let seeds = std::mem::take(self.position.seeds_mut(landing));
            self.show(Motion::Relay { side: self.side, from: landing, seeds });
            landing = self.sow_after(row, last, seeds);
        }
        landing
    }

    /// Lifts `seeds`, at least one, from the mover's `pit` and drops one in each following pit that
    /// it does not skip. No store is sown, but through a claimed pit. Returns where the last fell.
    pub(crate) fn sow_pits(&mut self, pit: Pit, seeds: u8, skips: impl Fn(Place) -> bool) -> Place {
        self.lift(pit, seeds);
        let (mut row, mut index, mut left) = (self.side, pit.index(), seeds);
        loop {
            index += 1;
            if index == self.position.pits() {
                (row, index) = (!row, 0);
            }
            let to = Place::Pit(row, Pit::at(index));
            if skips(to) {
                continue;
            }
            if self.position.claimed(row) == Some(Pit::at(index)) {
                *self.position.seeds_mut(Place::Store(!row)) += 1;
                self.show(Motion::DropThrough { pit: to, side: !row });
            } else {
                self.drop(to);
            }
            left -= 1;
            if left == 0 {
                return to;
            }
        }
    }

    #[inline(always)]
    fn sow_after(&mut self, row: Side, pit: Pit, seeds: u8) -> Place {
        let (mut row, mut first, mut left) = (row, pit.index() + 1, seeds);
        // The bound lets the compiler drop its checks of each index.
        let pits = self.position.pits().min(ROW_ROOM);
        loop {
            for index in first..pits {
                let to = Place::Pit(row, Pit::at(index));
                self.drop(to);
                left -= 1;
                if left == 0 {
                    return to;
                }
            }
            if row == self.side {
                self.drop(Place::Store(row));
                left -= 1;
                if left == 0 {
                    return Place::Store(row);
                }
            }
            (row, first) = (!row, 0);
        }
    }

    /// The pit that faces `landing`, if the last seed fell in an empty pit of the mover's own.
    #[inline]
    pub(crate) fn across_from_lone_seed(&self, landing: Place) -> Option<Place> {
        let Place::Pit(owner, pit) = landing else { return None };
        (owner == self.side && self.seeds(landing) == 1)
            .then(|| Place::Pit(!owner, self.position.across(pit)))
    }

    /// Empties `places`, the landing place first, into the mover's store. A move does so once.
    #[inline(always)]
    pub(crate) fn capture(&mut self, places: &[Place]) {
        let places = places.iter().copied();
        self.takes = Places::new(places.clone().filter(|&place| self.seeds(place) > 0));
        self.captured = self.bank(places.clone(), self.side);
        let places = Places::new(places);
        self.show(Motion::Capture { side: self.side, places, seeds: self.captured });
    }

    /// Shows that the capture of `places` is passed over.
    pub(crate) fn spare(&mut self, places: Places) {
        self.show(Motion::Spare { side: self.side, places });
    }

    /// Makes this empty pit of the rival's row the mover's own.
    pub(crate) fn claim(&mut self, pit: Pit) {
        self.position.claim(!self.side, pit);
        self.show(Motion::Claim { side: self.side, pit: Place::Pit(!self.side, pit) });
    }

    /// Empties `side`'s row into the store of `to`.
    #[inline]
    pub(crate) fn sweep(&mut self, side: Side, to: Side) {
        let row = (0..self.position.pits()).map(|index| Place::Pit(side, Pit::at(index)));
        let seeds = self.bank(row, to);
        if seeds > 0 {
            self.show(Motion::Sweep { side, to, seeds });
        }
    }

    #[inline]
    fn bank(&mut self, places: impl Iterator<Item = Place>, to: Side) -> u8 {
        let seeds = places.map(|place| std::mem::take(self.position.seeds_mut(place))).sum();
        *self.position.seeds_mut(Place::Store(to)) += seeds;
        seeds
    }
}
