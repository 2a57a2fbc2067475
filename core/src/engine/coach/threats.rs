//! The lines that a player's next marks would make, whoever is to move.

use crate::rules::{Cell, Line, Mark, Position, Variant};

/// One player's marks, in a game that a row of them wins.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    position: &'a Position,
    mark: Mark,
    winning_length: usize,
    /// A free cell where the player is supposed to have a mark too.
    supposed: Option<Cell>,
}

impl<'a> Side<'a> {
    pub fn of(position: &'a Position, mark: Mark) -> Option<Self> {
        let winning_length = match position.variant() {
            Variant::Classic | Variant::ThreeMarks => 3,
            Variant::Four => 4,
            Variant::Five => 5,
            Variant::Reverse | Variant::Ultimate => return None,
        };
        Some(Self {
            position,
            mark,
            winning_length,
            supposed: None,
        })
    }

    /// The winning lines that a mark at `cell` would make. The mover's vanishing mark is in none.
    pub fn lines_with(self, cell: Cell) -> Vec<Line> {
        let vanishing = self.position.vanishing();
        let stays = |at| self.position.mark(at) == Some(self.mark) && Some(at) != vanishing;
        let side = self.position.variant().side();
        Line::runs_through(cell, side, self.winning_length, |at| {
            stays(at) || Some(at) == self.supposed
        })
    }

    pub fn has_threat(self) -> bool {
        self.threats().next().is_some()
    }

    pub fn threatened_lines(self) -> Vec<Line> {
        self.threats().flatten().collect()
    }

    /// The lines of the player's threats if there are two or more, and none otherwise.
    pub fn fork(self) -> Vec<Line> {
        // Of three marks only two outlast the next move, and two marks share one line at most.
        if self.position.variant() == Variant::ThreeMarks {
            return Vec::new();
        }
        let threats: Vec<_> = self.threats().collect();
        if threats.len() < 2 {
            return Vec::new();
        }
        threats.concat()
    }

    /// Each free cell where a mark would make a fork, with the fork's lines.
    pub fn possible_forks(self) -> impl Iterator<Item = (Cell, Vec<Line>)> {
        let forks = self.free_cells().map(move |cell| {
            let supposed = Some(cell);
            (cell, Self { supposed, ..self }.fork())
        });
        forks.filter(|(_, lines)| !lines.is_empty())
    }

    fn threats(self) -> impl Iterator<Item = Vec<Line>> {
        let lines = self.free_cells().map(move |cell| self.lines_with(cell));
        lines.filter(|lines| !lines.is_empty())
    }

    fn free_cells(self) -> impl Iterator<Item = Cell> {
        let cells = self.position.variant().cells();
        cells.filter(move |&at| self.position.mark(at).is_none() && Some(at) != self.supposed)
    }
}
