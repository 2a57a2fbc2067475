use std::{borrow::Cow, collections::HashSet, sync::OnceLock};

use strum::EnumCount;

use super::{board::Board, graph::Graph};
use crate::{
    engine::Value,
    rules::{Cell, Position, Variant},
};

/// The value of every position of a 3×3 game, given what has been played so far.
pub struct Solution {
    graph: &'static Graph,
    values: Cow<'static, [Value]>,
    /// The positions that have stood twice, so that reaching one again draws.
    repeated: Vec<usize>,
}

impl Solution {
    /// The solution for the rest of the game that has reached `position`.
    pub fn of(position: &Position) -> Self {
        let (graph, values) = solved(position.variant());
        let mut board = Board::empty(position.variant());
        let mut seen = HashSet::new();
        let mut repeated = Vec::new();
        for &cell in position.moves() {
            board = board.after(cell);
            if !seen.insert(board.key()) {
                repeated.push(graph.number(board));
            }
        }
        // A position that has stood once changes nothing: a forced win never passes one twice.
        let values = if repeated.is_empty() {
            Cow::from(values)
        } else {
            Cow::from(graph.solve(&repeated))
        };
        Self {
            graph,
            values,
            repeated,
        }
    }

    /// The value of a move for the player who makes it.
    pub fn value_of(&self, board: Board, cell: Cell) -> Value {
        self.values[self.graph.number(board.after(cell))].for_last_mover()
    }

    /// Whether the game ends on reaching `board`.
    pub fn ends_at(&self, board: Board) -> bool {
        board.result().is_some() || self.repeated.contains(&self.graph.number(board))
    }
}

/// A game's graph and its values while nothing has repeated, worked out on first use.
fn solved(variant: Variant) -> &'static (Graph, Vec<Value>) {
    static SOLVED: [OnceLock<(Graph, Vec<Value>)>; Variant::COUNT] = [const { OnceLock::new() }; _];
    SOLVED[variant as usize].get_or_init(|| {
        let graph = Graph::new(variant);
        let values = graph.solve(&[]);
        (graph, values)
    })
}
