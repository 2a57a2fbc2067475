//! What the coach has found that the history does not hold: pasted games, and searches cut short.

use std::{cell::RefCell, collections::VecDeque};

use xo_core::{engine::coach::Findings, rules::Position};

const MOST_GAMES: usize = 32;

thread_local! {
    /// The latest first.
    static RECENT: RefCell<VecDeque<(Position, Findings)>> = RefCell::default();
}

pub fn remember(game: Position, findings: Findings) {
    RECENT.with_borrow_mut(|recent| {
        recent.retain(|(other, _)| *other != game);
        recent.push_front((game, findings));
        recent.truncate(MOST_GAMES);
    });
}

pub fn findings_of(game: &Position) -> Option<Findings> {
    RECENT.with_borrow(|recent| {
        let found = recent.iter().find(|(other, _)| other == game);
        found.map(|(_, findings)| findings.clone())
    })
}
