//! Draws, which only a search of every line of play can prove.

use std::cmp::Ordering;

use super::{board::Board, pattern::Threat, points::Point};
use crate::engine::budget::{Budget, Stopped};

/// With more points than this still in play, there are too many lines of play.
const MOST_LIVE_POINTS: u32 = 8;

/// One of the moves `among` that draws, if a draw is proven to be the best that they give.
pub fn drawing_move(board: &Board, among: &[Point], budget: &mut Budget) -> Option<Point> {
    if board.live().len() > MOST_LIVE_POINTS {
        return None;
    }
    let mut drawing = None;
    for &point in among {
        match outcome_of(board, point, Ordering::Less, budget).ok()? {
            Ordering::Greater => return None,
            Ordering::Equal => drawing = drawing.or(Some(point)),
            Ordering::Less => {}
        }
    }
    drawing
}

/// How a move compares with a draw. The search ends once it is shown to be no better than `had`.
fn outcome_of(
    board: &Board,
    point: Point,
    had: Ordering,
    budget: &mut Budget,
) -> Result<Ordering, Stopped> {
    budget.tick()?;
    if board.mover().makes(Threat::Five).contains(point) {
        return Ok(Ordering::Greater);
    }
    let next = board.after(point);
    // A mark never harms its owner, so a dead point is never better than a live one.
    let replies = next.live();
    if replies.is_empty() {
        return Ok(Ordering::Equal);
    }
    let mut best_reply = Ordering::Less;
    for reply in replies {
        best_reply = best_reply.max(outcome_of(&next, reply, best_reply, budget)?);
        if best_reply.reverse() <= had {
            break;
        }
    }
    Ok(best_reply.reverse())
}
