//! Wins by continuous fours. Unlike the quick look at the search's horizon, this finds every one.
//!
//! Most fours of a chain build on the one before, and the others can come in any order. So the
//! search first allows no jump to another part of the board, then one, and so on.

use std::collections::HashMap;

use super::{
    board::Board,
    pattern::Threat,
    points::{Point, Points},
    score::{self, Score},
    tables::TABLES,
    threats,
};
use crate::engine::budget::{Budget, Stopped};

/// Keeps the table within 8 MiB.
const MOST_REMEMBERED: usize = 200_000;

/// The first move, out of `among`, and the score of a win by fours, if the budget finds one.
pub fn win(board: &Board, among: Points, budget: Budget) -> Option<(Point, Score)> {
    if threats::settled(board).is_some() {
        return None;
    }
    let mut chains = Chains {
        budget,
        failures: HashMap::new(),
    };
    for jumps in 0..u8::MAX {
        match chains.follow(board, among, among, jumps).ok()? {
            Found::Win(point, score) => return Some((point, score)),
            Found::Nothing => break,
            Found::TooFewJumps => {}
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    Win(Point, Score),
    Nothing,
    TooFewJumps,
}

struct Chains {
    budget: Budget,
    /// For each board with no win so far, how many jumps were allowed, or `u8::MAX` if no number
    /// would do.
    failures: HashMap<u64, u8>,
}

impl Chains {
    /// Tries each four that can be made at a point of `among`. A four that is not in line with the
    /// last one, and so lies outside `last_star`, uses up a jump.
    fn follow(
        &mut self,
        board: &Board,
        among: Points,
        last_star: Points,
        jumps: u8,
    ) -> Result<Found, Stopped> {
        let mover = board.mover();
        let to_block = board.waiter().makes(Threat::Five);
        let fours = (mover.makes(Threat::OpenFour) | mover.fours()) & among;
        let (near, far) = if to_block.is_empty() {
            (fours & last_star, fours - last_star)
        } else {
            (fours & to_block, Points::default())
        };
        let bare = mover.makes(Threat::BareFour);
        let mut found = Found::Nothing;
        for four in [near - bare, near & bare, far - bare, far & bare]
            .into_iter()
            .flatten()
        {
            let Some(jumps) = jumps.checked_sub(far.contains(four).into()) else {
                return Ok(Found::TooFewJumps);
            };
            match self.after(board, four, jumps)? {
                Found::Win(_, score) => return Ok(Found::Win(four, score)),
                Found::TooFewJumps => found = Found::TooFewJumps,
                Found::Nothing => {}
            }
        }
        Ok(found)
    }

    fn after(&mut self, board: &Board, four: Point, jumps: u8) -> Result<Found, Stopped> {
        self.budget.tick()?;
        let next = threats::four_and_block(board, four);
        match threats::settled(&next) {
            Some(score) if score::is_win(score) => return Ok(Found::Win(four, score)),
            Some(_) => return Ok(Found::Nothing),
            None => {}
        }
        match self.failures.get(&next.hash()) {
            Some(&u8::MAX) => return Ok(Found::Nothing),
            Some(&tried) if tried >= jumps => return Ok(Found::TooFewJumps),
            _ => {}
        }
        let found = self.follow(&next, next.free(), TABLES.star(four), jumps)?;
        if self.failures.len() == MOST_REMEMBERED {
            self.failures.clear();
        }
        let tried = if found == Found::Nothing {
            u8::MAX
        } else {
            jumps
        };
        self.failures.insert(next.hash(), tried);
        Ok(found)
    }
}
