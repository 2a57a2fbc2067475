//! How each cell looks, worked out from what the board shows.

use xo_core::{
    engine::Value,
    rules::{Cell, Line, Mark, Outcome, Position, ultimate},
};

use crate::ui::models::{Blame, BoardState};

/// Of the moves that the coach has played out, only so many of the latest are numbered.
const NUMBERED_STEPS: usize = 4;

/// What sets a cell apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    /// Hidden under the large mark of a won small board.
    Covered,
    Mistaken(Blame),
    Winning,
    /// Beside a winning line.
    Faded,
    Advised,
    /// A mark here would win the game for this side.
    Threat(Mark),
    /// Its mark is about to vanish.
    Fading,
    Last,
    /// In a small board where the mover may not play, or in a game that has ended early.
    Resting,
}

impl Accent {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Covered => "covered",
            Self::Mistaken(_) => "mistaken",
            Self::Winning => "winning",
            Self::Faded => "faded",
            Self::Advised => "advised",
            Self::Threat(Mark::X) => "threat-x",
            Self::Threat(Mark::O) => "threat-o",
            Self::Fading => "fading",
            Self::Last => "last",
            Self::Resting => "resting",
        }
    }
}

/// Everything that a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub mark: Option<Mark>,
    pub accent: Option<Accent>,
    /// The mark that a click would place.
    pub preview: Option<Mark>,
    /// The mark that the coach would place.
    pub advice: Option<Mark>,
    /// The mark that the coach has played out here.
    pub shown: Option<Mark>,
    /// The number of that move, if it is one of the latest.
    pub step: Option<usize>,
    /// Whether the mark has vanished during the moves that the coach has played out.
    pub is_gone: bool,
    /// How many moves its owner makes until the mark vanishes.
    pub moves_left: Option<u8>,
    pub value: Option<Value>,
    /// Whether the threat here is a win for the player who is to move.
    pub is_winning_chance: bool,
    /// Whether a first touch has selected the cell, so that a second will play it.
    pub is_selected: bool,
}

/// A [`BoardState`], and what the board itself adds to it.
#[derive(Default)]
pub struct BoardView {
    pub state: BoardState,
    /// The position after the moves that the coach has played out.
    pub ahead: Position,
    pub are_lines_lit: bool,
    pub selected: Option<Cell>,
    /// The cell under the pointer or the keyboard's focus, whichever came last.
    pub considered: Option<Cell>,
}

impl BoardView {
    pub fn lit_lines(&self) -> &[Line] {
        if self.are_lines_lit {
            self.state.position.lines()
        } else {
            &[]
        }
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.lit_lines()
            .iter()
            .flat_map(|line| line.cells())
            .any(|lit| lit == cell)
    }

    /// Whether the next move may go in a small board.
    pub fn is_playable(&self, place: Cell) -> bool {
        self.state.early_end.is_none() && ultimate::is_playable(&self.ahead, place)
    }

    /// The large mark on a won small board. It is hidden while the player examines the cells there.
    pub fn large_mark(&self, place: Cell) -> Option<Mark> {
        let position = &self.state.position;
        let is_examined = !position.is_over()
            && self.considered.is_some_and(|cell| {
                ultimate::board_of(cell) == place && position.last_move() != Some(cell)
            });
        let is_uncovered = (self.state.uncovers_last_move || self.state.blame.is_some())
            && position.last_move().map(ultimate::board_of) == Some(place);
        if !position.variant().has_small_boards() {
            return None;
        }
        match ultimate::board_result(position, place) {
            Some(Outcome::Win(mark)) if !is_examined && !is_uncovered => Some(mark),
            _ => None,
        }
    }

    pub fn view(&self, cell: Cell) -> CellView {
        let state = &self.state;
        let position = &self.state.position;
        let place = ultimate::board_of(cell);
        let has_small_boards = position.variant().has_small_boards();
        let is_last = position.last_move() == Some(cell);
        let threat = state.threat(cell);
        let step = state.step_on(cell);
        let accents = [
            (Accent::Covered, self.large_mark(place).is_some()),
            (
                Accent::Mistaken(state.blame.unwrap_or(Blame::Mistake)),
                state.blame.is_some() && is_last,
            ),
            (Accent::Winning, !has_small_boards && self.is_lit(cell)),
            (Accent::Faded, !self.lit_lines().is_empty()),
            (Accent::Advised, state.advised_mark(cell).is_some()),
            (Accent::Threat(threat.unwrap_or_default()), threat.is_some()),
            (Accent::Fading, self.ahead.vanishing() == Some(cell)),
            (Accent::Last, is_last && state.shown.is_empty()),
            (
                Accent::Resting,
                state.early_end.is_some()
                    || (has_small_boards && !self.is_playable(place) && step.is_none()),
            ),
        ];
        CellView {
            mark: position.mark(cell),
            accent: accents
                .into_iter()
                .find_map(|(accent, applies)| applies.then_some(accent)),
            preview: state.may_play(cell).then(|| position.mover()),
            advice: state.advised_mark(cell).filter(|_| state.shown.is_empty()),
            shown: step.and(self.ahead.mark(cell)),
            step: step.filter(|step| step + NUMBERED_STEPS > state.shown.len()),
            is_gone: position.mark(cell).is_some()
                && (step.is_some() || self.ahead.mark(cell).is_none()),
            moves_left: state.moves_left(cell),
            value: state.value(cell).filter(|_| state.shown.is_empty()),
            is_winning_chance: threat == Some(position.mover()),
            is_selected: self.selected == Some(cell),
        }
    }
}
