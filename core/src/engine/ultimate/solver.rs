//! Exact results. The solver uses the network only to choose which move to try first.

use std::cmp::max_by_key;

use super::{
    board::Move,
    network::Node,
    score::{self, DRAW, INFINITE, MAX_ESTIMATE, Rated, Score, Window},
    table::{EXHAUSTIVE, Entry},
    tree::Tree,
};
use crate::engine::budget::Stopped;

impl Tree<'_> {
    /// Proves the result, if the search has not, and then finds the quickest win or the slowest
    /// loss. If it is stopped on the way, a forced score of the best choice is still a proven one.
    pub fn solve(&mut self) -> Result<(), Stopped> {
        let (mut at_least, mut at_most) = match self.best().score {
            win if win > MAX_ESTIMATE => (win, INFINITE),
            loss if loss < -MAX_ESTIMATE => (-INFINITE, loss),
            _ => (-INFINITE, INFINITE),
        };
        while at_least < at_most {
            // The goals ask first whether the mover loses, then whether they win, and then narrow
            // down the length a ply at a time.
            let goal = DRAW.clamp(at_least + 1, at_most);
            let (index, score) = self.first_choice_to_reach(goal)?;
            if score >= goal {
                at_least = score;
                self.prefer(index, score);
            } else {
                at_most = score;
                self.prefer(0, score);
            }
        }
        Ok(())
    }

    /// Whether the mover can force a win within so many `plies`.
    pub fn wins_within(&mut self, plies: u8) -> Result<bool, Stopped> {
        let root = self.root.clone();
        let goal = score::win_in(plies, &root.board);
        Ok(self.test(&root, goal)? >= goal)
    }

    /// Whether the waiter can force a win within so many `plies`.
    pub fn loses_within(&mut self, plies: u8) -> Result<bool, Stopped> {
        let root = self.root.clone();
        let goal = 1 - score::win_in(plies, &root.board);
        Ok(self.test(&root, goal)? < goal)
    }

    /// The first choice that reaches `goal`, or else the highest bound that falls short of it.
    fn first_choice_to_reach(&mut self, goal: Score) -> Result<(usize, Score), Stopped> {
        let root = self.root.clone();
        let mut best = (0, -INFINITE);
        for index in 0..self.choices.len() {
            let rated = self.test_move(&root, self.choices[index].play, goal)?;
            best = max_by_key((index, rated.score), best, |&(_, score)| score);
            if rated.score >= goal {
                break;
            }
        }
        Ok(best)
    }

    /// A bound on the exact score: a lower one if it is `goal` or more, and else an upper one.
    fn test(&mut self, node: &Node, goal: Score) -> Result<Score, Stopped> {
        if let Some(score) = score::evident(&node.board) {
            return Ok(score);
        }
        let (lowest, highest) = score::extremes(&node.board);
        if lowest >= goal {
            return Ok(lowest);
        } else if highest < goal {
            return Ok(highest);
        }

        let key = node.board.key();
        let window = Window::testing(goal);
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| entry.answer(EXHAUSTIVE, window)) {
            return Ok(score);
        }
        let best = self.test_moves(node, entry.map(|entry| entry.best), goal)?;
        self.table.insert(key, Entry::new(best, EXHAUSTIVE, window));
        Ok(best.score)
    }

    fn test_moves(
        &mut self,
        node: &Node,
        remembered: Option<Move>,
        goal: Score,
    ) -> Result<Rated, Stopped> {
        let mut best = match remembered {
            Some(play) => self.test_move(node, play, goal)?,
            None => Rated::NONE,
        };
        if best.score >= goal {
            return Ok(best);
        }
        for &rated in self.rank(node, remembered, &mut [Rated::NONE; _])? {
            let tested = self.test_move(node, rated.play, goal)?;
            best = max_by_key(tested, best, |rated| rated.score);
            if best.score >= goal {
                break;
            }
        }
        Ok(best)
    }

    fn test_move(&mut self, node: &Node, play: Move, goal: Score) -> Result<Rated, Stopped> {
        let next = self.step(node, play)?;
        let score = -self.test(&next, 1 - goal)?;
        Ok(Rated { play, score })
    }
}
