use super::{Clock, Computer, GameSetup, Lineup, Match, Seat, Seating, Verdict};
use crate::rules::{Cell, EarlyEnd, GameNotes, IllegalMove, Outcome, Position, Strength, Variant};

/// What has helped the players of a game. A helped win adds to no streak or star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// Whether Undo or the coach was used. That counts as help for both seats.
    pub is_assisted: bool,
    /// Whether each seat has had a turn with Show Threats.
    pub saw_threats: [bool; 2],
}

impl Help {
    pub const fn reached(self, seat: Seat) -> bool {
        self.is_assisted || self.saw_threats[seat as usize]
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
    #[error("the opening or the ending does not fit the moves")]
    WrongNotes,
}

/// One game, from its first move to its last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seating: Seating,
    position: Position,
    /// The moves taken back, in the order that Redo replays them.
    undone: Vec<Cell>,
    help: Help,
    clock: Clock,
    /// The match that this game is part of, with this game counted once it is over.
    standing: Option<Match>,
    notes: GameNotes,
    /// Whether it repeats the last game's even opening, with the sides exchanged.
    repeats_opening: bool,
}

impl Game {
    pub fn new(variant: Variant, seating: Seating, standing: Option<Match>) -> Self {
        Self {
            seating,
            position: Position::new(variant, seating.mark_of(seating.starter)),
            undone: Vec::new(),
            help: Help::default(),
            clock: Clock::default(),
            standing,
            notes: GameNotes::default(),
            repeats_opening: false,
        }
    }

    /// This new game with the marks of an even `opening` on its board.
    pub(super) fn with_opening(mut self, opening: &[Cell], repeats_opening: bool) -> Self {
        if let Some(position) = self.position.after_all(opening) {
            self.position = position;
            self.notes.opening = opening.len();
            self.repeats_opening = repeats_opening;
        }
        self
    }

    /// Restores the moves, the help and the clock of a saved game into this new one.
    pub fn resumed(
        mut self,
        moves: &[Cell],
        undone: &[Cell],
        help: Help,
        clock: Clock,
    ) -> Result<Self, Refusal> {
        let variant = self.position.variant();
        let first = self.position.first();
        let furthest = Position::replay(variant, first, &[moves, undone].concat())?;
        if furthest.is_over() && !undone.is_empty() {
            return Err(Refusal::RedoEndsGame);
        }
        self.position = furthest.rewound(moves.len());
        self.undone = undone.to_vec();
        self.help = help;
        self.clock = clock;
        Ok(self)
    }

    /// Restores the notes of a saved game, once its moves have been [resumed](Self::resumed).
    pub fn annotated(mut self, notes: GameNotes, repeats_opening: bool) -> Result<Self, Refusal> {
        if !notes.fit(&self.position) || (notes.early_end.is_some() && self.can_redo()) {
            return Err(Refusal::WrongNotes);
        }
        self.notes = notes;
        self.repeats_opening = repeats_opening;
        Ok(self)
    }

    pub fn notes(&self) -> GameNotes {
        self.notes
    }

    /// The moves of its even opening, if it has one.
    pub fn opening(&self) -> &[Cell] {
        &self.position.moves()[..self.notes.opening]
    }

    pub fn repeats_opening(&self) -> bool {
        self.repeats_opening
    }

    /// Whether it was set up as `setup` asks.
    pub(super) fn follows(&self, setup: GameSetup) -> bool {
        let has_opening = self.notes.opening > 0;
        self.seating.follows(setup) && has_opening == setup.deals_opening(self.position.variant())
    }

    /// Sets the strength that Rival plays this game at.
    pub(super) fn set_strength(&mut self, strength: Option<Strength>) {
        self.notes.strength = strength;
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

    pub fn lineup(&self) -> Lineup {
        self.seating.lineup
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn standing(&self) -> Option<Match> {
        self.standing
    }

    /// Who has won the match, if this game decided one.
    pub fn match_winner(&self) -> Option<Seat> {
        self.standing?.winner()
    }

    /// The match as `lineup` would see it, if those are its two players in either order.
    pub(super) fn standing_for(&self, lineup: Lineup) -> Option<Match> {
        let [first, second] = self.lineup().contenders();
        let standing = self.standing?;
        match lineup.contenders() {
            same if same == [first, second] => Some(standing),
            swapped if swapped == [second, first] => Some(standing.swapped()),
            _ => None,
        }
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.notes.outcome(&self.position)
    }

    /// Whether it has ended. After an early end its position is not over.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.seating.verdict(self.outcome()?))
    }

    pub fn is_won_by_person(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Won(winner)) if self.seating.computer_in(winner).is_none())
    }

    pub fn to_move(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seating.seat_of(self.position.mover()))
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        self.seating.computer_in(self.to_move()?)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.to_move().is_some() && self.computer_to_move().is_none()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.last_ply_by_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Who would lose by resigning now: the computer's opponent, or else the person who is to move.
    pub fn resigner(&self) -> Option<Seat> {
        let may_resign = self.position.variant().may_end_early() && self.can_undo();
        let mover = self.to_move().filter(|_| may_resign)?;
        Some(if self.is_persons_turn() {
            mover
        } else {
            mover.other()
        })
    }

    /// Whether a person has put anything into this game that clearing the board would lose.
    pub fn is_under_way(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Whether this game is still waiting for a person's first move.
    pub fn is_untouched(&self) -> bool {
        !self.is_under_way() && !self.is_over()
    }

    pub(super) fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.position.check(cell)
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        self.position.play(cell)?;
        self.notes.early_end = self.position.is_dead().then_some(EarlyEnd::DeadDraw);
        self.after_turn();
        Ok(())
    }

    /// Ends the game as a loss for its [resigner](Self::resigner). Returns whether there is one.
    pub(super) fn resign(&mut self) -> bool {
        let Some(loser) = self.resigner() else {
            return false;
        };
        self.notes.early_end = Some(EarlyEnd::Resigned(self.seating.mark_of(loser)));
        self.after_turn();
        true
    }

    /// What follows from a move or a resignation.
    fn after_turn(&mut self) {
        self.undone.clear();
        self.run_clock(true);
        if let Some(verdict) = self.verdict()
            && let Some(standing) = &mut self.standing
        {
            standing.record(verdict);
        }
    }

    /// Goes back to before the last move that a person made.
    pub(super) fn undo(&mut self) {
        if let Some(ply) = self.last_ply_by_person().filter(|_| self.can_undo()) {
            self.undone = [&self.position.moves()[ply..], &self.undone].concat();
            self.position = self.position.rewound(ply);
            self.help.is_assisted = true;
            if ply == self.notes.opening {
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
        self.help.is_assisted |= !self.is_over();
    }

    pub(super) fn note_threats_shown(&mut self, seat: Seat) {
        self.help.saw_threats[seat as usize] = true;
    }

    /// The clock runs from the first move to the last, while the game is `in_view`.
    pub(super) fn run_clock(&mut self, in_view: bool) {
        let is_live = self.position.moves().len() > self.notes.opening && !self.is_over();
        self.clock.set_running(in_view && is_live);
    }

    fn last_ply_by_person(&self) -> Option<usize> {
        (self.notes.opening..self.position.moves().len()).rfind(|&ply| {
            let seat = self.seating.seat_of(self.position.mover_at(ply));
            self.seating.computer_in(seat).is_none()
        })
    }
}
