use super::{Cell, Ending, Line, Mark, Outcome, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("{0} is taken")]
    Taken(Cell),
    #[error("{0} is not in a board where the mover may play")]
    Barred(Cell),
}

/// A game so far. It is defined by its moves, and the marks and the ending follow from them.
///
/// # Examples
///
/// ```
/// use xo_core::rules::{Cell, IllegalMove, Mark, Outcome, Position, Variant};
///
/// let moves = Cell::parse_all("a1 b1 a2 b2")?;
/// let mut position = Position::replay(Variant::Classic, Mark::X, &moves)?;
/// assert_eq!(position.mover(), Mark::X);
///
/// let taken = "b2".parse()?;
/// assert_eq!(position.play(taken), Err(IllegalMove::Taken(taken)));
///
/// position.play("a3".parse()?)?;
/// assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    first: Mark,
    moves: Vec<Cell>,
    marks: Vec<Option<Mark>>,
    ending: Option<Ending>,
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Variant::default(), Mark::default())
    }
}

impl Position {
    pub fn new(variant: Variant, first: Mark) -> Self {
        Self {
            variant,
            first,
            moves: Vec::new(),
            marks: vec![None; usize::from(variant.side()).pow(2)],
            ending: None,
        }
    }

    pub fn replay(variant: Variant, first: Mark, moves: &[Cell]) -> Result<Self, IllegalMove> {
        let mut position = Self::new(variant, first);
        for &cell in moves {
            position.play(cell)?;
        }
        Ok(position)
    }

    /// The position after moves written as in `"a1 b2"`, with X first.
    #[cfg(test)]
    pub fn of(variant: Variant, moves: &str) -> Self {
        Self::replay(variant, Mark::X, &Cell::parse_all(moves).unwrap()).unwrap()
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    pub fn mover(&self) -> Mark {
        self.mover_at(self.moves.len())
    }

    /// Whose move it is once `plies` moves have been played.
    pub fn mover_at(&self, plies: usize) -> Mark {
        if plies.is_multiple_of(2) {
            self.first
        } else {
            self.first.other()
        }
    }

    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let side = self.variant.side();
        cell.is_within(side).then(|| self.marks[cell.index(side)])?
    }

    /// Whether the mover has the same cells in both and so has the opponent, in whatever order they
    /// were played and whichever of them is X.
    pub fn plays_like(&self, other: &Self) -> bool {
        let is_movers = |position: &Self, cell| Some(position.mark(cell)? == position.mover());
        let is_alike = |cell| is_movers(self, cell) == is_movers(other, cell);
        self.variant == other.variant && self.variant.cells().all(is_alike)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.as_ref().map(|ending| ending.outcome)
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The lines that ended the game, all made by the last move. In Ultimate they join the
    /// centres of small boards.
    pub fn lines(&self) -> &[Line] {
        self.ending.as_ref().map_or(&[], |ending| &ending.lines)
    }

    /// The mover's mark that leaves the board with the next move.
    pub fn vanishing(&self) -> Option<Cell> {
        let vanishing = self.variant.rules().vanishing(self);
        vanishing.filter(|_| !self.is_over())
    }

    pub fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if !cell.is_within(self.variant.side()) {
            Err(IllegalMove::OffBoard(cell))
        } else if self.mark(cell).is_some() {
            Err(IllegalMove::Taken(cell))
        } else if !self.variant.rules().allows(self, cell) {
            Err(IllegalMove::Barred(cell))
        } else {
            Ok(())
        }
    }

    /// The cells that may be played, in reading order.
    pub fn legal(&self) -> Vec<Cell> {
        let cells = self.variant.cells();
        cells.filter(|&cell| self.check(cell).is_ok()).collect()
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        self.place(cell);
        Ok(())
    }

    pub fn after(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(cell)?;
        Ok(next)
    }

    /// The position after all of `cells`, if they are legal.
    pub fn after_all(&self, cells: &[Cell]) -> Option<Self> {
        cells
            .iter()
            .try_fold(self.clone(), |position, &cell| position.after(cell).ok())
    }

    /// Each legal move, with the position that it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Cell, Self)> {
        self.legal().into_iter().map(|cell| {
            let mut next = self.clone();
            next.place(cell);
            (cell, next)
        })
    }

    /// This game as it stood after its first `plies` moves.
    pub fn rewound(&self, plies: usize) -> Self {
        let mut earlier = Self::new(self.variant, self.first);
        for &cell in self.moves.iter().take(plies) {
            earlier.place(cell);
        }
        earlier
    }

    pub(super) fn is_full(&self) -> bool {
        self.marks.iter().all(Option::is_some)
    }

    /// The runs of at least `length` equal marks through a taken cell.
    pub(super) fn lines_through(&self, cell: Cell, length: usize) -> Vec<Line> {
        let mark = self.mark(cell);
        Line::runs_through(cell, self.variant.side(), length, |at| {
            self.mark(at) == mark
        })
    }

    fn place(&mut self, cell: Cell) {
        let side = self.variant.side();
        if let Some(oldest) = self.vanishing() {
            self.marks[oldest.index(side)] = None;
        }
        self.marks[cell.index(side)] = Some(self.mover());
        self.moves.push(cell);
        self.ending = self.variant.rules().ending(self, cell);
    }
}
