//! What the coach has found that the history does not hold: pasted games, and searches cut short.

use std::{cell::RefCell, collections::VecDeque};

use xo_core::{engine::coach::Findings, record::Record, rules::Position};

const MOST_GAMES: usize = 32;

/// All that findings depend on: the moves, and how many of them are an opening.
type Key = (Position, usize);

thread_local! {
    /// The latest first.
    static RECENT: RefCell<VecDeque<(Key, Findings)>> = RefCell::default();
}

fn key_of(game: &Record) -> Key {
    (game.position.clone(), game.notes.opening)
}

pub fn remember(game: &Record, findings: Findings) {
    let key = key_of(game);
    RECENT.with_borrow_mut(|recent| {
        recent.retain(|(other, _)| *other != key);
        recent.push_front((key, findings));
        recent.truncate(MOST_GAMES);
    });
}

pub fn findings_of(game: &Record) -> Option<Findings> {
    let key = key_of(game);
    RECENT.with_borrow(|recent| {
        let found = recent.iter().find(|(other, _)| *other == key);
        found.map(|(_, findings)| findings.clone())
    })
}
