//! A transposition table that starts small and grows with the search, so a short one costs little.

use super::{
    board::Move,
    score::{INFINITE, MAX_ESTIMATE, Rated, Score, Window},
};

const FIRST_SLOTS: usize = 1 << 9;
const SMALL_SLOTS: usize = 1 << 12;
/// 16 MiB.
const MAX_SLOTS: usize = 1 << 20;
/// A large table reserves 32 MiB, because the C library returns a block of that size to the system
/// when it is freed, but may keep a smaller one. The part that is never written takes no memory.
const RESERVED_SLOTS: usize = 1 << 21;

/// The depth of a search that goes to the end of every game.
pub const EXHAUSTIVE: u8 = u8::MAX;

/// What a search to `depth` found: the best move, and bounds on the score.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub best: Move,
    depth: u8,
    at_least: Score,
    at_most: Score,
}

impl Entry {
    pub fn new(Rated { play, score }: Rated, depth: u8, Window { alpha, beta }: Window) -> Self {
        Self {
            best: play,
            depth,
            at_least: if score > alpha { score } else { -INFINITE },
            at_most: if score < beta { score } else { INFINITE },
        }
    }

    /// The answer to another search, if this has it. A forced result holds at any depth.
    pub fn answer(self, depth: u8, Window { alpha, beta }: Window) -> Option<Score> {
        let is_deep = self.depth >= depth;
        if self.at_least >= beta && (is_deep || self.at_least > MAX_ESTIMATE) {
            Some(self.at_least)
        } else if self.at_most <= alpha && (is_deep || self.at_most < -MAX_ESTIMATE) {
            Some(self.at_most)
        } else {
            (is_deep && self.at_least == self.at_most).then_some(self.at_least)
        }
    }
}

pub struct Table {
    slots: Vec<(u64, Entry)>,
    insertions: usize,
}

impl Table {
    pub fn new() -> Self {
        Self {
            slots: vec![Default::default(); FIRST_SLOTS],
            insertions: 0,
        }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (stored_key, entry) = self.slots[self.index(key)];
        (stored_key == key).then_some(entry)
    }

    pub fn insert(&mut self, key: u64, entry: Entry) {
        self.insertions += 1;
        if self.insertions > self.slots.len() && self.slots.len() < MAX_SLOTS {
            self.double();
        }
        let index = self.index(key);
        self.slots[index] = (key, entry);
    }

    /// Doubles the table by copying it. An index gains one bit, so each entry is still found, in
    /// one of its two copies.
    fn double(&mut self) {
        if self.slots.len() == SMALL_SLOTS {
            self.slots.reserve_exact(RESERVED_SLOTS - SMALL_SLOTS);
        }
        self.slots.extend_from_within(..);
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}
