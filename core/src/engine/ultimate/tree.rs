//! What the search and the solver share: a way through the game's tree, and a memory of it.

use std::cmp::Reverse;

use super::{
    board::{Board, Move},
    network::{Network, Node},
    score::{self, Rated, Score},
    table::Table,
};
use crate::engine::{
    Limit,
    budget::{Budget, Stopped},
};

/// Room for the moves of any position.
type Buffer = [Rated; 81];

pub struct Tree<'a> {
    pub network: &'a Network,
    pub table: Table,
    pub budget: Budget,
    pub root: Node,
    /// The moves to choose among, of which there is at least one. The first is the best so far,
    /// with its latest score.
    pub choices: Vec<Rated>,
}

impl<'a> Tree<'a> {
    pub fn new(network: &'a Network, board: Board, among: &[Move], limit: &Limit) -> Self {
        let root = network.node(board);
        let rate = |&play| glance(network, &network.after(&root, play), play);
        let mut choices: Vec<_> = among.iter().map(rate).collect();
        choices.sort_by_key(|rated| Reverse(rated.score));
        Self {
            network,
            table: Table::new(),
            budget: Budget::new(limit),
            root,
            choices,
        }
    }

    pub fn best(&self) -> Rated {
        self.choices[0]
    }

    /// Makes the choice at `index` the best so far.
    pub fn prefer(&mut self, index: usize, score: Score) {
        self.choices[index].score = score;
        self.choices[..=index].rotate_right(1);
    }

    #[inline(always)]
    pub fn step(&mut self, node: &Node, play: Move) -> Result<Node, Stopped> {
        self.budget.tick()?;
        Ok(self.network.after(node, play))
    }

    /// The score of a move with no search.
    pub fn rate(&mut self, node: &Node, play: Move) -> Result<Rated, Stopped> {
        Ok(glance(self.network, &self.step(node, play)?, play))
    }

    /// The legal moves but `except`, the most promising first.
    pub fn rank<'b>(
        &mut self,
        node: &Node,
        except: Option<Move>,
        buffer: &'b mut Buffer,
    ) -> Result<&'b [Rated], Stopped> {
        let mut count = 0;
        for play in node.board.moves().filter(|&play| Some(play) != except) {
            buffer[count] = self.rate(node, play)?;
            count += 1;
        }
        let ranked = &mut buffer[..count];
        ranked.sort_unstable_by_key(|rated| Reverse(rated.score));
        Ok(ranked)
    }
}

#[inline]
fn glance(network: &Network, after: &Node, play: Move) -> Rated {
    let score = -score::evident(&after.board).unwrap_or_else(|| network.estimate(after));
    Rated { play, score }
}
