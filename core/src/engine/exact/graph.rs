use std::collections::HashMap;

use super::board::Board;
use crate::{engine::Value, rules::Variant};

/// Every position of a 3×3 game, numbered, and the moves between them.
pub struct Graph {
    numbers: HashMap<u32, u32>,
    /// The successors of position `n` are `successors[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    successors: Vec<u32>,
    /// The result of each finished position, and a draw for the others.
    results: Vec<Value>,
}

impl Graph {
    pub fn new(variant: Variant) -> Self {
        let mut boards = vec![Board::empty(variant)];
        let mut graph = Self {
            numbers: HashMap::from([(boards[0].key(), 0)]),
            starts: vec![0],
            successors: Vec::new(),
            results: Vec::new(),
        };
        while let Some(&board) = boards.get(graph.results.len()) {
            let result = board.result();
            if result.is_none() {
                for next in board.free_cells().map(|cell| board.after(cell)) {
                    let number = graph.numbers.entry(next.key()).or_insert_with(|| {
                        boards.push(next);
                        boards.len() as u32 - 1
                    });
                    graph.successors.push(*number);
                }
            }
            graph.starts.push(graph.successors.len() as u32);
            graph.results.push(result.unwrap_or(Value::Draw));
        }
        graph
    }

    /// The number of a board that legal moves have led to.
    pub fn number(&self, board: Board) -> usize {
        self.numbers[&board.key()] as usize
    }

    /// The value of every position, if the game is drawn on reaching one of `drawn`.
    ///
    /// Round `n` finds the positions decided in `n` plies. What no round decides is a draw.
    pub fn solve(&self, drawn: &[usize]) -> Vec<Value> {
        let mut values = self.results.clone();
        let mut open: Vec<_> = (0..values.len()).collect();
        open.retain(|number| !drawn.contains(number));
        loop {
            let mut decided = Vec::new();
            open.retain(|&number| match self.best_move(number, &values) {
                Some(Value::Draw) => true,
                Some(value) => {
                    decided.push((number, value));
                    false
                }
                None => false,
            });
            if decided.is_empty() {
                return values;
            }
            for (number, value) in decided {
                values[number] = value;
            }
        }
    }

    fn best_move(&self, number: usize, values: &[Value]) -> Option<Value> {
        let moves = self.starts[number] as usize..self.starts[number + 1] as usize;
        let successors = self.successors[moves].iter();
        let worst_for_opponent = successors.map(|&next| values[next as usize]).min();
        worst_for_opponent.map(Value::for_last_mover)
    }
}
