//! The Fifteen puzzle: its tiles, and one player's attempts and records.

#[cfg(test)]
mod tests;
mod tiles;

use rand::rngs::StdRng;
pub use tiles::{SIDE, Tiles};

use crate::{play::Clock, rules::Cell};

/// One shuffle, and what has been done with it. A slide of several tiles is one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    start: Tiles,
    /// The cell of the tile that was pushed, for each move.
    moves: Vec<Cell>,
    tiles: Tiles,
    clock: Clock,
}

impl Attempt {
    pub fn new(rng: &mut StdRng) -> Self {
        let start = Tiles::shuffled(rng);
        Self {
            start,
            moves: Vec::new(),
            tiles: start,
            clock: Clock::default(),
        }
    }

    /// The attempt that `moves` lead to, unless the start or one of them is not possible.
    pub fn resumed(start: [u8; 16], moves: Vec<Cell>, clock: Clock) -> Option<Self> {
        let start = Tiles::new(start)?;
        let tiles = moves
            .iter()
            .try_fold(start, |tiles, &cell| tiles.slid(cell))?;
        Some(Self {
            start,
            moves,
            tiles,
            clock,
        })
    }

    pub fn start(&self) -> Tiles {
        self.start
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn tiles(&self) -> Tiles {
        self.tiles
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether it has been begun and not finished. A solved puzzle is final.
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && !self.tiles.is_solved()
    }

    pub fn undo(&mut self) {
        if self.is_under_way() {
            self.moves.pop();
            // Each move leaves the gap where its tile was.
            let gap_before = self.moves.last().copied().unwrap_or(self.start.gap());
            self.tiles = self.tiles.slid(gap_before).unwrap_or(self.tiles);
            self.run_clock(true);
        }
    }

    pub fn run_clock(&mut self, in_view: bool) {
        self.clock.set_running(in_view && self.is_under_way());
    }
}

/// The two records, which may come from different attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub seconds: u64,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fifteen {
    pub attempt: Attempt,
    /// The last attempt that was left unfinished, which can be brought back.
    pub abandoned: Option<Attempt>,
    pub best: Option<Best>,
}

impl Fifteen {
    pub fn new(attempt: Attempt) -> Self {
        Self {
            attempt,
            abandoned: None,
            best: None,
        }
    }

    /// Makes `attempt` the current one. Returns whether the one that it replaces was left
    /// unfinished.
    pub fn turn_to(&mut self, mut attempt: Attempt) -> bool {
        attempt.run_clock(true);
        let mut left = std::mem::replace(&mut self.attempt, attempt);
        left.run_clock(false);
        let is_abandoned = left.is_under_way();
        if is_abandoned {
            self.abandoned = Some(left);
        }
        is_abandoned
    }

    /// Brings back the abandoned attempt. If the current one is under way, it becomes the abandoned
    /// one.
    pub fn bring_back(&mut self) {
        if let Some(abandoned) = self.abandoned.take() {
            self.turn_to(abandoned);
        }
    }

    /// Slides the tile at `cell` and those between it and the gap. Returns whether it could move.
    pub fn slide(&mut self, cell: Cell) -> bool {
        let attempt = &mut self.attempt;
        let Some(tiles) = attempt
            .tiles
            .slid(cell)
            .filter(|_| !attempt.tiles.is_solved())
        else {
            return false;
        };
        attempt.tiles = tiles;
        attempt.moves.push(cell);
        attempt.run_clock(true);
        if tiles.is_solved() {
            let (seconds, moves) = (attempt.clock.seconds(), attempt.moves.len());
            let best = self.best.get_or_insert(Best { seconds, moves });
            best.seconds = best.seconds.min(seconds);
            best.moves = best.moves.min(moves);
        }
        true
    }
}
