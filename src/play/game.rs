use super::{Clock, Opponent, Order, Seat, Verdict};
use crate::rules::{Cell, IllegalMove, Level, Mark, Outcome, Position, Variant};

/// The preferences by which a new game is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameSetup {
    /// The first player's mark.
    pub mark: Mark,
    pub order: Order,
}

/// Who plays what in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub opponent: Opponent,
    /// The first player's mark.
    pub mark: Mark,
    pub starter: Seat,
    /// The choice of first move when this game was set up, to notice a new one.
    pub first_move: Seat,
}

impl Seating {
    /// The seating for the first game against `opponent`.
    pub const fn opening(opponent: Opponent, setup: GameSetup) -> Self {
        Self {
            opponent,
            mark: setup.mark,
            starter: setup.order.first_move,
            first_move: setup.order.first_move,
        }
    }

    pub fn follows(self, setup: GameSetup) -> bool {
        (self.mark, self.first_move) == (setup.mark, setup.order.first_move)
    }

    pub const fn mark_of(self, seat: Seat) -> Mark {
        match seat {
            Seat::First => self.mark,
            Seat::Second => self.mark.other(),
        }
    }

    pub fn seat_of(self, mark: Mark) -> Seat {
        if mark == self.mark {
            Seat::First
        } else {
            Seat::Second
        }
    }

    /// The level of the computer in `seat`, or `None` for a person.
    pub const fn level_of(self, seat: Seat) -> Option<Level> {
        match (seat, self.opponent) {
            (Seat::Second, Opponent::Computer(level)) => Some(level),
            _ => None,
        }
    }

    pub fn verdict(self, outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Win(mark) => Verdict::Won(self.seat_of(mark)),
            Outcome::Draw => Verdict::Drawn,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("the moves to redo would end the game")]
    RedoEndsGame,
}

/// One game, from its first move to its last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seating: Seating,
    position: Position,
    /// The moves taken back, in the order that Redo replays them.
    undone: Vec<Cell>,
    assisted: bool,
    clock: Clock,
}

impl Game {
    pub fn new(variant: Variant, seating: Seating) -> Self {
        Self {
            seating,
            position: Position::new(variant, seating.mark_of(seating.starter)),
            undone: Vec::new(),
            assisted: false,
            clock: Clock::default(),
        }
    }

    /// This new game, carried on to where a saved one had got.
    pub fn resumed(
        mut self,
        moves: &[Cell],
        undone: &[Cell],
        assisted: bool,
        clock: Clock,
    ) -> Result<Self, Refusal> {
        let (variant, first) = (self.position.variant(), self.position.first());
        let furthest = Position::replay(variant, first, &[moves, undone].concat())?;
        if furthest.is_over() && !undone.is_empty() {
            return Err(Refusal::RedoEndsGame);
        }
        self.position = furthest.rewound(moves.len());
        self.undone = undone.to_vec();
        self.assisted = assisted;
        self.clock = clock;
        Ok(self)
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn undone(&self) -> &[Cell] {
        &self.undone
    }

    /// Whether Undo or the coach had a part in this game.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.seating.verdict(self.position.outcome()?))
    }

    pub fn is_won_by_person(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Won(winner)) if self.seating.level_of(winner).is_none())
    }

    pub fn to_move(&self) -> Option<Seat> {
        (!self.position.is_over()).then(|| self.seating.seat_of(self.position.mover()))
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.seating.level_of(self.to_move()?)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.to_move().is_some() && self.computer_to_move().is_none()
    }

    pub fn can_undo(&self) -> bool {
        !self.position.is_over() && self.last_ply_by_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether a person has put anything into this game that clearing the board would lose.
    pub fn is_under_way(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Whether this game is still waiting for a person's first move.
    pub fn is_untouched(&self) -> bool {
        !self.is_under_way() && !self.position.is_over()
    }

    /// The game that follows this one, against `opponent`.
    pub(super) fn next(&self, opponent: Opponent, setup: GameSetup) -> Self {
        let mut seating = Seating::opening(opponent, setup);
        if (opponent, seating.first_move) == (self.seating.opponent, self.seating.first_move) {
            let starter = self.seating.starter;
            seating.starter = setup.order.starter_after(starter, self.verdict());
        }
        Self::new(self.position.variant(), seating)
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position.play(cell)?;
        self.undone.clear();
        self.run_clock(true);
        Ok(())
    }

    /// Goes back to before the last move that a person made.
    pub(super) fn undo(&mut self) {
        if let Some(ply) = self.last_ply_by_person().filter(|_| self.can_undo()) {
            self.undone = [&self.position.moves()[ply..], &self.undone].concat();
            self.position = self.position.rewound(ply);
            self.assisted = true;
            if ply == 0 {
                self.clock = Clock::default();
            }
            self.run_clock(true);
        }
    }

    /// Replays what one Undo took back.
    pub(super) fn redo(&mut self) {
        while self.can_redo() {
            let replayed = self.position.play(self.undone.remove(0));
            if replayed.is_err() || self.is_persons_turn() {
                break;
            }
        }
        self.run_clock(true);
    }

    pub(super) fn note_assistance(&mut self) {
        self.assisted |= !self.position.is_over();
    }

    /// The clock runs from the first move to the last, while the game is `in_view`.
    pub(super) fn run_clock(&mut self, in_view: bool) {
        let is_live = !self.position.moves().is_empty() && !self.position.is_over();
        self.clock.set_running(in_view && is_live);
    }

    fn last_ply_by_person(&self) -> Option<usize> {
        (0..self.position.moves().len()).rfind(|&ply| {
            let seat = self.seating.seat_of(self.position.mover_at(ply));
            self.seating.level_of(seat).is_none()
        })
    }
}
