//! Proven wins, played out to their end.

use std::time::Duration;

use super::{Advice, Reason};
use crate::{
    engine::{self, Analysis, Cancel, Limit, Value},
    rules::{Cell, Mark, Outcome, Position},
};

/// Nearly every step of a line is proven in this time.
const BRIEFLY: Duration = Duration::from_millis(100);
/// The time limits of successive searches for the winner's move. The last is skipped if an earlier
/// search has found a win, even a slower one than was promised.
const PATIENCE: [Duration; 3] = [
    Duration::from_millis(400),
    Duration::from_millis(1600),
    Duration::from_secs(6),
];
/// Stands for a number of plies when a win of any length will do.
const ANY_LENGTH: u16 = u16::MAX;
/// The longest loss that is shown as the answer to a wrong move.
const LONGEST_PUNISHMENT: u16 = 5;

/// What is known of a forced win, before its moves have been found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub position: Position,
    pub winner: Mark,
    /// The win comes within so many plies.
    pub plies: u16,
    /// The move that the line must start with, since the player has been told of it.
    pub first: Option<Cell>,
    /// Moves that keep the win. The line follows them while a brief search cannot see the end.
    pub known: Vec<Cell>,
}

impl Proof {
    /// The proof that `value` amounts to, or `None` if it is a draw or the game is over.
    pub fn of(position: &Position, value: Value) -> Option<Self> {
        Some(Self {
            position: position.clone(),
            winner: value.winner(position.mover())?,
            plies: value.plies().filter(|&plies| plies > 0)?,
            first: None,
            known: Vec::new(),
        })
    }

    /// The win or the loss that `advice` speaks of, if it does.
    pub fn of_advice(position: &Position, advice: &Advice) -> Option<Self> {
        let value = match advice.reason {
            Reason::Lost => Value::Loss(ANY_LENGTH),
            Reason::WinsIn(moves) => Value::Win(moves.saturating_mul(2)),
            reason if reason.is_win() => Value::Win(3),
            _ => return None,
        };
        Some(Self {
            first: Some(advice.cell),
            ..Self::of(position, value)?
        })
    }

    /// The moves to the end of the game: the quickest that are found for the winner, and the
    /// hardest to beat for the loser. Returns `None` if a step cannot be proven again.
    pub fn line(&self, cancel: &Cancel) -> Option<Vec<Cell>> {
        let mut position = self.position.clone();
        let mut plies = self.plies;
        let mut line = Vec::new();
        while !position.is_over() {
            let known = self.known.strip_prefix(&line[..]).and_then(<[_]>::first);
            let cell = match self.first {
                Some(first) if line.is_empty() => first,
                _ => self.next_move(&position, plies, known.copied(), cancel)?,
            };
            position.play(cell).ok()?;
            line.push(cell);
            // Once the promised plies are used up, a win of any length will do.
            plies = plies
                .checked_sub(1)
                .filter(|&left| left > 0)
                .unwrap_or(ANY_LENGTH);
        }
        (position.outcome() == Some(Outcome::Win(self.winner))).then_some(line)
    }

    fn next_move(
        &self,
        position: &Position,
        plies: u16,
        known: Option<Cell>,
        cancel: &Cancel,
    ) -> Option<Cell> {
        let brief = search(position, BRIEFLY, cancel)?;
        let wins_within = |found: &Analysis, plies| found.value() >= Some(Value::Win(plies));
        if position.mover() != self.winner {
            // Every move loses, so any is sound.
            return known
                .filter(|_| brief.value().is_none())
                .or(Some(brief.best));
        }
        if wins_within(&brief, plies) {
            return Some(brief.best);
        }
        known.or_else(|| {
            let mut slower = Some(brief).filter(|found| wins_within(found, ANY_LENGTH));
            for time in PATIENCE {
                if slower.is_some() && Some(&time) == PATIENCE.last() {
                    break;
                }
                let found = search(position, time, cancel)?;
                if wins_within(&found, plies) {
                    return Some(found.best);
                }
                slower = slower.or(Some(found).filter(|found| wins_within(found, ANY_LENGTH)));
            }
            slower.map(|found| found.best)
        })
    }
}

/// The moves from here to a win for either side, if one is proven within the limit.
pub fn winning_line(position: &Position, limit: &Limit) -> Option<Vec<Cell>> {
    let found = engine::analyse(position, &position.legal(), limit)?;
    let proof = Proof {
        first: Some(found.best),
        ..Proof::of(position, found.value()?)?
    };
    proof.line(&Cancel::default())
}

/// The answer to a wrong move: the whole win if that is a short one, or else the best reply.
pub fn punishment(position: &Position, cancel: &Cancel) -> Vec<Cell> {
    let Some(reply) = search(position, BRIEFLY, cancel) else {
        return Vec::new();
    };
    // A quicker win compares as greater.
    let win = reply
        .value()
        .filter(|&value| value >= Value::Win(LONGEST_PUNISHMENT));
    win.and_then(|value| Proof::of(position, value)?.line(cancel))
        .unwrap_or_else(|| vec![reply.best])
}

fn search(position: &Position, time: Duration, cancel: &Cancel) -> Option<Analysis> {
    let found = engine::analyse(position, &position.legal(), &Limit::new(time, cancel));
    found.filter(|_| !cancel.is_cancelled())
}
