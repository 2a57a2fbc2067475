use xo_core::{
    engine::{
        Value,
        coach::{Advice, MistakeKind},
    },
    rules::{Cell, EarlyEnd, Mark, Position},
};

use crate::ui::text::{self, Form};

/// What the coach has against a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Mistake,
    Doubt,
}

impl Blame {
    pub fn of(kind: MistakeKind) -> Self {
        if kind == MistakeKind::Doubtful {
            Self::Doubt
        } else {
            Self::Mistake
        }
    }

    /// The sign for the fault, as in chess notation.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Mistake => "?",
            Self::Doubt => "?!",
        }
    }
}

/// What a board shows, apart from the widgets that show it.
#[derive(Clone, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoBoardState")]
pub struct BoardState {
    pub position: Position,
    /// Whether a click on a free cell would play it.
    pub is_inviting: bool,
    /// Whether the last move has just been played in a game that counts.
    pub is_live: bool,
    /// How the game has ended here, if the position is not over.
    pub early_end: Option<EarlyEnd>,
    /// Whether the last move stays in view even if it has won its small board.
    pub uncovers_last_move: bool,
    pub advice: Option<Advice>,
    /// What was wrong with the last move. The advice is then what should have been played instead.
    pub blame: Option<Blame>,
    /// The moves that the coach has played out from the position.
    pub shown: Vec<Cell>,
    /// The small board to which a lesson wants the opponent sent.
    pub wanted_board: Option<Cell>,
    /// How long each mark of Three Marks stays, for a player who did not see the marks come.
    pub moves_left: Vec<(Cell, u8)>,
    pub values: Vec<(Cell, Value)>,
    /// The cells that Show Threats marks, each with who would win by it.
    pub threats: Vec<(Cell, Mark)>,
    /// The open threes that Show Threats speaks of, each with its owner.
    pub open_threes: Vec<(Mark, Vec<Cell>)>,
}

impl BoardState {
    pub fn of(position: &Position) -> Self {
        Self {
            position: position.clone(),
            ..Self::default()
        }
    }

    /// The position after the moves that are shown.
    pub fn ahead(&self) -> Position {
        self.position
            .after_all(&self.shown)
            .unwrap_or_else(|| self.position.clone())
    }

    /// The number, from 1, of the latest move that is shown on `cell`.
    pub fn step_on(&self, cell: Cell) -> Option<usize> {
        self.shown
            .iter()
            .rposition(|&shown| shown == cell)
            .map(|index| index + 1)
    }

    pub fn may_play(&self, cell: Cell) -> bool {
        self.is_inviting && self.position.check(cell).is_ok()
    }

    /// The mark that the coach would put on `cell`.
    pub fn advised_mark(&self, cell: Cell) -> Option<Mark> {
        let mover = self.position.mover();
        let is_advised = self
            .advice
            .as_ref()
            .is_some_and(|advice| advice.cell == cell);
        is_advised.then_some(if self.blame.is_some() {
            mover.other()
        } else {
            mover
        })
    }

    pub fn moves_left(&self, cell: Cell) -> Option<u8> {
        self.moves_left
            .iter()
            .find_map(|&(at, moves)| (at == cell).then_some(moves))
    }

    pub fn value(&self, cell: Cell) -> Option<Value> {
        self.values
            .iter()
            .find_map(|&(at, value)| (at == cell).then_some(value))
    }

    pub fn threat(&self, cell: Cell) -> Option<Mark> {
        self.threats
            .iter()
            .find_map(|&(at, winner)| (at == cell).then_some(winner))
    }

    /// The whole board in words. After an early end, they name no board to play in.
    pub fn in_words(&self) -> String {
        let board = match self.early_end {
            Some(_) => text::board::marks(&self.position),
            None => text::board::read(&self.position),
        };
        Form::Spoken.sentences([board, self.threats_in_words()])
    }

    /// What Show Threats has to say.
    pub fn threats_in_words(&self) -> String {
        let wins = self
            .threats
            .iter()
            .map(|&(cell, winner)| text::board::threat(cell, winner));
        let threes = self
            .open_threes
            .iter()
            .map(|(owner, marks)| text::board::open_three(*owner, marks));
        Form::Spoken.sentences(wins.chain(threes))
    }

    pub fn last_move_in_words(&self) -> String {
        match self.early_end {
            Some(_) => text::board::last_mark(&self.position),
            None => text::board::last_move(&self.position),
        }
    }

    /// What a sighted player sees of a cell, beyond its mark.
    pub fn description(&self, cell: Cell) -> String {
        let about = text::board::about_cell(&self.position, cell)
            .filter(|_| self.early_end.is_none() || self.position.mark(cell).is_some());
        let step = self.step_on(cell).map(|step| {
            let ply = self.position.moves().len() + step - 1;
            text::listed_move(step, self.position.mover_at(ply), cell, None)
        });
        let value = self.value(cell).map(text::advice::value);
        let threat = self
            .threat(cell)
            .map(|winner| text::board::threat(cell, winner));
        Form::Spoken.sentences([about, step, value, threat].into_iter().flatten())
    }
}
