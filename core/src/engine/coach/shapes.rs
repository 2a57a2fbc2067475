//! The twos, threes and fours of Five in a Row.

use crate::rules::{Cell, Line, Mark, Position, Variant};

/// What a player has on the lines through a free cell. Each answer has one line at most for each
/// direction.
#[derive(Clone, Copy)]
pub struct Shapes<'a> {
    position: &'a Position,
    mark: Mark,
    cell: Cell,
}

impl<'a> Shapes<'a> {
    pub fn of(position: &'a Position, mark: Mark, cell: Cell) -> Option<Self> {
        (position.variant() == Variant::Five).then_some(Self {
            position,
            mark,
            cell,
        })
    }

    /// The lines of five in which a mark here would be the fourth.
    pub fn fours(self) -> Vec<Line> {
        self.stretches(5, |cells| self.count(cells) == 3)
    }

    /// The lines of five in which a mark here would not be alone.
    pub fn pairs(self) -> Vec<Line> {
        self.stretches(5, |cells| self.count(cells) > 0)
    }

    /// The open threes that a mark here would make, each with its two free ends.
    pub fn open_threes(self) -> Vec<Line> {
        self.stretches(6, |cells| {
            self.is_open(cells, 2) && cells[1..5].contains(&self.cell)
        })
    }

    /// The open threes that are there already, and need this cell.
    pub fn open_threes_beside(self) -> Vec<Line> {
        self.stretches(6, |cells| self.is_open(cells, 3))
    }

    /// Whether six `cells` have so many `marks`, and none at either end.
    fn is_open(self, cells: &[Cell], marks: usize) -> bool {
        self.count(cells) == marks && self.count(&cells[1..5]) == marks
    }

    fn count(self, cells: &[Cell]) -> usize {
        cells
            .iter()
            .filter_map(|&at| self.position.mark(at))
            .count()
    }

    /// The `wanted` runs of `length` cells through this one that hold none of the opponent's marks.
    fn stretches(self, length: i8, wanted: impl Fn(&[Cell]) -> bool) -> Vec<Line> {
        let side = self.position.variant().side();
        let stretch = |(across, down): (i8, i8), first: i8| {
            let cells = (first..first + length).map(|steps| {
                let cell = self.cell.step((across * steps, down * steps), side);
                cell.filter(|&at| self.position.mark(at) != Some(self.mark.other()))
            });
            let cells = cells
                .collect::<Option<Vec<_>>>()
                .filter(|cells| wanted(cells))?;
            Some(Line {
                from: *cells.first()?,
                to: *cells.last()?,
            })
        };
        let first_in = |direction| (1 - length..=0).find_map(|first| stretch(direction, first));
        Line::DIRECTIONS.into_iter().filter_map(first_in).collect()
    }
}

/// The marks of each open three that `mark` has in Five in a Row.
pub fn open_threes(position: &Position, mark: Mark) -> Vec<Vec<Cell>> {
    let beside = |cell| Shapes::of(position, mark, cell).map(Shapes::open_threes_beside);
    let lines = position.legal().into_iter().filter_map(beside).flatten();
    let marks_on = |line: Line| {
        line.cells()
            .filter(|&cell| position.mark(cell).is_some())
            .collect()
    };
    let mut threes: Vec<_> = lines.map(marks_on).collect();
    threes.sort();
    threes.dedup();
    threes
}

#[test]
fn an_open_three_is_listed_once_and_a_closed_one_not_at_all() {
    let position = Position::of(Variant::Five, "h8 a1 i8 b1 k8 c1");
    let threes = Mark::ALL.map(|mark| open_threes(&position, mark));
    assert_eq!(
        threes,
        [vec![Cell::parse_all("h8 i8 k8").unwrap()], Vec::new()]
    );
}
