//! A player's own mistakes, as puzzles.

use std::time::Duration;

use super::{Goal, Puzzle, goal::SHORT_WIN};
use crate::{
    engine::{
        self, Cancel,
        coach::{self, Findings, Mistake},
    },
    rules::{Mark, Position},
};

/// A short win is proven in far less time than a whole review takes.
const TIME_PER_PLY: Duration = Duration::from_millis(40);
/// The mistakes of one game are often alike, so only the last few are kept.
const MOST_PER_GAME: usize = 3;

/// The positions in which `player` missed or allowed a win of at most five moves, from the last one
/// back. Unless it is given the `findings`, this reviews the game after its `opening`.
pub fn puzzles_from_mistakes(
    game: &Position,
    opening: usize,
    findings: Option<Findings>,
    player: Mark,
    cancel: &Cancel,
) -> Vec<Puzzle> {
    let findings = coach::review(game, opening, findings, TIME_PER_PLY, cancel, |_| ());
    let mut puzzles: Vec<_> = findings
        .proven_mistakes()
        .filter(|mistake| game.mover_at(mistake.ply) == player)
        .filter_map(|mistake| Some((mistake.better.cell, puzzle_from(game, mistake)?)))
        .collect();
    // To overlook the same move for several turns running is one mistake.
    puzzles.dedup_by_key(|(overlooked, _)| *overlooked);
    let last_first = puzzles.into_iter().rev().map(|(_, puzzle)| puzzle);
    last_first.take(MOST_PER_GAME).collect()
}

fn puzzle_from(game: &Position, mistake: &Mistake) -> Option<Puzzle> {
    let position = game.rewound(mistake.ply);
    let player = position.mover();
    let after_mistake = game.rewound(mistake.ply + 1);
    let after_better = position.after(mistake.better.cell).ok()?;
    let is_lost = |after| engine::forces_win(after, player.other(), SHORT_WIN);

    let promised = mistake.better.reason.moves_to_win().unwrap_or(0);
    let win =
        (1..=promised.min(SHORT_WIN)).find(|&moves| engine::forces_win(&position, player, moves));
    let goal = match win {
        Some(moves) if !engine::forces_win(&after_mistake, player, moves - 1) => Goal::WinIn(moves),
        None if is_lost(&after_mistake) && !is_lost(&after_better) => {
            Goal::HoldLike(mistake.better.cell)
        }
        _ => return None,
    };
    Some(Puzzle { goal, position })
}
