//! Play at less than full strength, with a person's kind of errors.
//!
//! A weak player does not pick a bad move on purpose. They fail to see a line, and play what looks
//! natural. So a style says how far the computer sees and how well it judges, never when to lose.

mod scales;
#[cfg(test)]
mod tests;

use rand::{RngExt, rngs::StdRng};

use super::{Limit, Value, engine};
use crate::rules::{Cell, Position};

/// How a move strikes a player who does not search.
#[derive(Clone, Copy, Debug)]
pub struct Impression {
    pub cell: Cell,
    /// The forced result that it leads to, if one is known.
    pub value: Option<Value>,
    /// How good it looks to a trained eye.
    pub merit: f32,
    /// How much the move attracts attention, as the log of the odds that an untrained player picks
    /// it.
    pub pull: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The plies within which it sees a forced result: 1 for its own win, 2 for the opponent's,
    /// 3 for its own fork. A fraction is the chance of seeing one ply more.
    sight: f32,
    /// How much merit counts beside chance. At 0 it counts for nothing.
    judgement: f32,
    /// The chance that it searches for a move, rather than going by a glance.
    patience: f32,
    /// It then searches about two to the power of this many nodes.
    thought: f32,
}

impl Style {
    pub fn choose(self, position: &Position, limit: &Limit, rng: &mut StdRng) -> Cell {
        let engine = engine(position.variant());
        if rng.random::<f32>() < self.patience {
            // The size of the search varies, so that a player cannot win twice with the same moves.
            let nodes = (self.thought + rng.random_range(-0.5..0.5)).exp2() as u64;
            if let Some(cell) = engine.ponder(position, nodes, limit, rng) {
                return cell;
            }
        }
        let sight = (self.sight + rng.random::<f32>()) as u16;
        let impressions =
            best_in_sight(engine.glance(position, sight, limit, rng), sight, position);
        // Gumbel noise makes each move's odds the exponential of its appeal.
        let appeals = impressions.into_iter().map(|impression| {
            let whim = -(-rng.random::<f32>().ln()).ln();
            (
                impression.cell,
                self.judgement * impression.merit + impression.pull + whim,
            )
        });
        let favourite = appeals.max_by(|one, other| one.1.total_cmp(&other.1));
        favourite.expect("an unfinished game has a move").0
    }
}

/// The moves that are best by the results within `sight`.
fn best_in_sight(
    mut impressions: Vec<Impression>,
    sight: u16,
    position: &Position,
) -> Vec<Impression> {
    let seen = |impression: &Impression| {
        impression
            .value
            .map_or(Value::Draw, |value| value.seen_within(sight))
    };
    let best = impressions.iter().map(seen).max();
    impressions.retain(|impression| Some(seen(impression)) == best);
    if best == Some(Value::Loss(2)) {
        // Two threats cannot both be stopped, but to stop neither would look like giving up.
        let threats = position.threats();
        let blocks =
            |impression: &Impression| threats.iter().any(|&(cell, _)| cell == impression.cell);
        if impressions.iter().any(blocks) {
            impressions.retain(blocks);
        }
    }
    impressions
}
