//! Forced play. Everything here is exact, because proofs rest on it.

use super::{
    board::Board,
    pattern::Threat,
    points::{Point, Points},
    score::{self, Score},
    tables::TABLES,
};
use crate::engine::budget::{Budget, Stopped};

/// The result, where the threats on the board decide the game with no search.
pub fn settled(board: &Board) -> Option<Score> {
    let (mover, waiter) = (board.mover(), board.waiter());
    let win_in = |plies| score::win(board.marks(), plies);
    let to_block = waiter.makes(Threat::Five);
    if !mover.makes(Threat::Five).is_empty() {
        Some(win_in(1))
    } else if !to_block.is_empty() {
        (to_block.len() > 1).then(|| -win_in(2))
    } else if !mover.makes(Threat::OpenFour).is_empty() {
        Some(win_in(3))
    } else {
        // One mark cannot stop two threats on different lines, unless it makes a four.
        let forks = mover.makes(Threat::FourThree) | mover.makes(Threat::DoubleThree);
        let counters = || waiter.fours() | waiter.makes(Threat::OpenFour);
        (!forks.is_empty() && counters().is_empty()).then(|| win_in(5))
    }
}

/// The score of a move that makes five or an open four, or fails to stop one, else 0. `defences`
/// must be what [`defences`] gives for the board.
pub(super) fn at_a_glance(board: &Board, defences: Option<Points>, point: Point) -> Score {
    let mover = board.mover();
    let to_block = board.waiter().makes(Threat::Five);
    let win_in = |plies| score::win(board.marks(), plies);
    if mover.makes(Threat::Five).contains(point) {
        win_in(1)
    } else if to_block.into_iter().any(|five| five != point) {
        -win_in(2)
    } else if mover.makes(Threat::OpenFour).contains(point) {
        win_in(3)
    } else if mover.makes(Threat::Five).is_empty()
        && defences.is_some_and(|defences| !defences.contains(point))
    {
        -win_in(4)
    } else {
        0
    }
}

/// If the waiter threatens an open four, every move that does not lose to it at once: those that
/// spoil all such fours, and the mover's own fours, which put it off.
pub fn defences(board: &Board) -> Option<Points> {
    let dangers = board.waiter().makes(Threat::OpenFour);
    if dangers.is_empty() {
        return None;
    }
    let mut spoilers = board.free();
    for danger in dangers {
        spoilers = spoilers & TABLES.star(danger);
    }
    let spoils =
        |spoiler, danger| spoiler == danger || board.spoiled(danger, spoiler) < Threat::OpenFour;
    let spoils_all = |&spoiler: &_| dangers.into_iter().all(|danger| spoils(spoiler, danger));
    Some(spoilers.into_iter().filter(spoils_all).collect::<Points>() | board.mover().fours())
}

/// A win by a chain of at most `length` fours, each of which leaves one reply. The chain starts
/// `within` some points, and each four builds on the one before.
pub(super) fn win_by_fours(
    board: &Board,
    within: Points,
    length: u8,
    budget: &mut Budget,
) -> Result<Option<Score>, Stopped> {
    if length == 0 {
        return Ok(None);
    }
    let mover = board.mover();
    let to_block = board.waiter().makes(Threat::Five);
    let fours = if to_block.is_empty() {
        [
            mover.makes(Threat::FourThree),
            mover.makes(Threat::Four) & within,
        ]
    } else {
        [
            mover.makes(Threat::OpenFour) & to_block,
            mover.fours() & to_block,
        ]
    };
    for four in fours.into_iter().flatten() {
        budget.tick()?;
        let next = four_and_block(board, four);
        let win = match settled(&next) {
            Some(score) => Some(score).filter(|&score| score::is_win(score)),
            None => win_by_fours(&next, TABLES.star(four), length - 1, budget)?,
        };
        if win.is_some() {
            return Ok(win);
        }
    }
    Ok(None)
}

#[inline(always)]
pub(super) fn four_and_block(board: &Board, four: Point) -> Board {
    let mut next = board.after(four);
    if let Some(block) = next.waiter().makes(Threat::Five).first() {
        next.play(block);
    }
    next
}
