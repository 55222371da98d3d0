//! Merges a backup's practice with the device's.

use super::{Mistake, Practice, ReviewedGame, mistakes, progress::MOST_REVIEWS};

impl Practice {
    pub fn merge(&mut self, theirs: Practice) {
        self.drill = self.drill.take().or(theirs.drill);
        for lesson in theirs.learned {
            if !self.learned.contains(&lesson) {
                self.learned.push(lesson);
            }
        }
        for here in &mut self.mistakes {
            theirs.mistakes.iter().for_each(|there| here.catch_up_with(there));
        }
        join(&mut self.mistakes, theirs.mistakes, mistakes::MOST, Mistake::is_same);
        join(&mut self.reviewed, theirs.reviewed, MOST_REVIEWS, ReviewedGame::is_same);
    }
}

/// Both lists have the oldest first, and no dates. What follows the device's last entry in the
/// backup is newer, and all else is taken to be older. The oldest make way.
fn join<T>(ours: &mut Vec<T>, theirs: Vec<T>, most: usize, is_same: fn(&T, &T) -> bool) {
    let last = ours.last().and_then(|last| theirs.iter().position(|it| is_same(it, last)));
    let mut older = 0;
    for (index, entry) in theirs.into_iter().enumerate() {
        if !ours.iter().any(|kept| is_same(kept, &entry)) {
            let is_newer = last.is_some_and(|last| index > last);
            ours.insert(if is_newer { ours.len() } else { older }, entry);
            older += 1;
        }
    }
    ours.drain(..ours.len().saturating_sub(most));
}
