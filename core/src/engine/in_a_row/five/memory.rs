//! The transposition table: what the search has found out about boards that it may meet again.

use super::{
    depth::Depth,
    points::Point,
    score::{self, Score},
};

#[derive(Clone, Copy, Default)]
pub struct Entry {
    hash: u64,
    at_least: i16,
    at_most: i16,
    depth: i16,
    pub best: Option<Point>,
}

impl Entry {
    /// The score, if this entry makes a search to `depth` between `alpha` and `beta` needless.
    /// A proof holds at any depth.
    pub fn answer(&self, depth: Depth, alpha: Score, beta: Score) -> Option<Score> {
        let (at_least, at_most) = (self.at_least.into(), self.at_most.into());
        let is_deep_enough = Depth::from(self.depth) >= depth;
        if at_least >= beta && (is_deep_enough || score::is_win(at_least)) {
            Some(at_least)
        } else if at_most <= alpha && (is_deep_enough || score::is_loss(at_most)) {
            Some(at_most)
        } else {
            None
        }
    }
}

pub struct Memory(Vec<Entry>);

impl Memory {
    /// Room for about so many entries, but never more than 8 MiB.
    pub fn new(entries: usize) -> Self {
        let entries = entries.clamp(1 << 10, 1 << 19).next_power_of_two();
        Self(vec![Entry::default(); entries])
    }

    pub fn recall(&self, hash: u64) -> Option<Entry> {
        Some(self.0[self.slot(hash)]).filter(|entry| entry.hash == hash)
    }

    /// Notes the `score` of a search between `alpha` and `beta`.
    pub fn note(
        &mut self,
        hash: u64,
        depth: Depth,
        (alpha, beta): (Score, Score),
        score: Score,
        best: Option<Point>,
    ) {
        let slot = self.slot(hash);
        self.0[slot] = Entry {
            hash,
            at_least: if score > alpha {
                score
            } else {
                -score::INFINITE
            } as i16,
            at_most: if score < beta { score } else { score::INFINITE } as i16,
            depth: depth as i16,
            best,
        };
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
