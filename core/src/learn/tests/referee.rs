//! The right answers, by the rules and brute force alone.

use std::collections::{BTreeSet, HashMap};

use crate::{
    engine::{coach::tests::sheet::Sheet, samples::Identity},
    learn::Goal,
    rules::{Cell, Mark, Outcome, Position, Variant, ultimate},
};

/// No game of Classic or Reverse has more moves for one player.
const WHOLE_GAME: u16 = 5;

#[derive(Default)]
pub struct Referee(HashMap<(Identity, [Mark; 2], u16), bool>);

impl Referee {
    pub fn accepts(&mut self, goal: Goal, position: &Position, cell: Cell) -> bool {
        let after = position.after(cell).unwrap();
        let pupil = position.mover();
        let boards = |position: &Position| {
            let won = |&board: &Cell| {
                ultimate::board_result(position, board) == Some(Outcome::Win(pupil.other()))
            };
            Cell::square(3).filter(won).count()
        };
        match goal {
            Goal::WinIn(moves) => self.wins(&after, pupil, moves - 1),
            Goal::Hold if position.variant() == Variant::Five => {
                !self.wins(&after, pupil.other(), 2)
            }
            Goal::Hold | Goal::NeverLose => !self.wins(&after, pupil.other(), WHOLE_GAME),
            Goal::SendTo(board) => after
                .legal()
                .into_iter()
                .all(|reply| ultimate::board_of(reply) == board),
            Goal::KeepBoards => after
                .successors()
                .all(|(_, next)| boards(&next) == boards(position)),
            Goal::AnyMove | Goal::BetterThan(_) => panic!("no lesson asks for {goal:?}"),
        }
    }

    /// Whether `winner` can force a win with at most so many `moves`.
    fn wins(&mut self, position: &Position, winner: Mark, moves: u16) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome == Outcome::Win(winner);
        }
        if position.variant() == Variant::Five {
            return wins_on_sheet(&Sheet::of(position), position.mover(), winner, moves);
        }
        let key = (position.variant().side() == 3)
            .then(|| (Identity::of(position), [position.mover(), winner], moves));
        if let Some(&known) = key.as_ref().and_then(|key| self.0.get(key)) {
            return known;
        }
        let mut successors = position.successors().map(|(_, next)| next);
        let wins = if position.mover() == winner {
            moves > 0 && successors.any(|next| self.wins(&next, winner, moves - 1))
        } else {
            successors.all(|next| self.wins(&next, winner, moves))
        };
        self.0.extend(key.map(|key| (key, wins)));
        wins
    }
}

/// A cell matters only in a row that someone could fill in time. A player may also pass, which is
/// no better than any other cell.
fn wins_on_sheet(sheet: &Sheet, mover: Mark, winner: Mark, turns: u16) -> bool {
    let [own, theirs] = [mover, mover.other()].map(|mark| sheet.threats(mark));
    if turns == 0 || !own.is_empty() {
        return turns > 0 && mover == winner;
    }
    let goes_on =
        |cell, turns| wins_on_sheet(&sheet.with(cell, mover), mover.other(), winner, turns);
    let rows_in_time = |mark, turns: u16| sheet.gaps_of_at_most(turns.into(), mark);
    if mover == winner {
        let tries = if theirs.is_empty() {
            rows_in_time(winner, turns)
        } else {
            theirs
        };
        return turns > 1 && tries.into_iter().any(|cell| goes_on(cell, turns - 1));
    }
    if !theirs.is_empty() {
        return theirs.into_iter().all(|cell| goes_on(cell, turns));
    }
    let replies = || -> BTreeSet<_> { &rows_in_time(winner, turns) | &rows_in_time(mover, turns) };
    wins_on_sheet(sheet, winner, winner, turns)
        && replies().into_iter().all(|cell| goes_on(cell, turns))
}
