use std::{fmt, str::FromStr};

use crate::{
    engine::{
        self, Cancel, Limit, Value,
        coach::{self, Advice, Reason},
    },
    rules::{Cell, Position, ultimate},
};

/// The longest win, in the winner's moves, that can be judged exactly and at once in any position.
pub(super) const SHORT_WIN: u16 = 5;

/// What the coach asks of the player's next move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    AnyMove,
    /// One move that is no mistake, as this one was; after it, any.
    BetterThan(Cell),
    /// Every move keeps a forced win, with at most so many moves in all.
    WinIn(u16),
    /// One move after which the opponent cannot force a win in so many moves.
    Hold(u16),
    /// One move that is not found to lose, such as this one.
    HoldLike(Cell),
    /// No move may allow a forced loss, until the game ends.
    NeverLose,
    /// One move that sends the opponent to this small board.
    SendTo(Cell),
    /// One move after which the opponent cannot win a small board.
    KeepBoards,
}

impl Goal {
    /// Whether `cell` is a legal move that meets it. The goals that name a cell to compare with search
    /// within the limit. The others are exact, and ignore it.
    pub fn accepts(self, position: &Position, cell: Cell, limit: &Limit) -> bool {
        position.after(cell).is_ok_and(|after| match self {
            Self::AnyMove => true,
            Self::BetterThan(mistake) => {
                cell != mistake && coach::is_as_good(position, cell, limit)
            }
            Self::WinIn(moves) => wins_within(&after, moves),
            Self::Hold(moves) => holds(&after, moves),
            Self::HoldLike(defence) => {
                let is_found_lost = || matches!(engine::value(&after, limit), Some(Value::Win(_)));
                cell == defence || holds(&after, SHORT_WIN) && !is_found_lost()
            }
            Self::NeverLose => holds(&after, u16::MAX),
            Self::SendTo(board) => ultimate::required_board(&after) == Some(board),
            Self::KeepBoards => ultimate::board_win(&after).is_none(),
        })
    }

    /// Every move that meets it, in reading order.
    pub fn answers(self, position: &Position, limit: &Limit) -> Vec<Cell> {
        let mut moves = position.legal();
        moves.retain(|&cell| self.accepts(position, cell, limit));
        moves
    }

    /// The best move that meets it.
    pub fn hint(self, position: &Position, limit: &Limit) -> Option<Advice> {
        match self {
            Self::AnyMove => coach::hint(position, limit),
            Self::BetterThan(mistake) => coach::hint_instead(position, mistake, limit),
            Self::HoldLike(defence) => self.explain(position, defence),
            _ => self.explain(position, self.best_answer(position, limit)?),
        }
    }

    /// Goes through the moves in the order that the search likes them, until one meets the goal.
    fn best_answer(self, position: &Position, limit: &Limit) -> Option<Cell> {
        let mut untried = position.legal();
        loop {
            let best = engine::analyse(position, &untried, &limit.portion(0.5))?.best;
            if self.accepts(position, best, limit) {
                return Some(best);
            }
            untried.retain(|&cell| cell != best);
        }
    }

    /// Why `cell`, which meets the goal, is right.
    pub fn explain(self, position: &Position, cell: Cell) -> Option<Advice> {
        let after = position.after(cell).ok()?;
        let plain = |reason| Advice {
            cell,
            reason,
            lines: Vec::new(),
        };
        let value = match self {
            Self::SendTo(_) => return Some(plain(Reason::LooksBest)),
            Self::KeepBoards => return Some(plain(Reason::SendsSafely)),
            Self::WinIn(most) => (1..=most)
                .find(|&moves| wins_within(&after, moves))
                .map(|moves| Value::Win(2 * moves - 1)),
            _ => coach::move_values(position)
                .and_then(|all| Some(all.into_iter().find(|&(played, _)| played == cell)?.1)),
        };
        coach::explain(position, cell, value)
    }

    /// The replies that show what is wrong with the move that led to `after`.
    pub fn punishment(self, after: &Position, cancel: &Cancel) -> Vec<Cell> {
        let board_win = (self == Self::KeepBoards)
            .then(|| ultimate::board_win(after))
            .flatten();
        board_win.map_or_else(|| coach::punishment(after, cancel), |cell| vec![cell])
    }

    /// Whether one right move is all that it asks.
    pub(super) const fn is_one_move(self) -> bool {
        matches!(
            self,
            Self::Hold(_) | Self::HoldLike(_) | Self::SendTo(_) | Self::KeepBoards
        )
    }

    /// What is asked once the player has made a move that meets it.
    pub(super) const fn after_a_move(self) -> Self {
        match self {
            Self::WinIn(moves) => Self::WinIn(moves.saturating_sub(1)),
            Self::BetterThan(_) => Self::AnyMove,
            same => same,
        }
    }
}

/// Whether the move that led to `after` is the first of so many that force a win.
fn wins_within(after: &Position, moves: u16) -> bool {
    moves > 0 && engine::forces_win(after, after.mover().other(), moves - 1)
}

/// Whether the move that led to `after` leaves the opponent no win in so many `moves`.
fn holds(after: &Position, moves: u16) -> bool {
    !engine::forces_win(after, after.mover(), moves)
}

/// The goal as `problems.txt`, `puzzles.txt` and the database spell it.
impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AnyMove => write!(formatter, "any"),
            Self::BetterThan(mistake) => write!(formatter, "better-than:{mistake}"),
            Self::WinIn(moves) => write!(formatter, "win:{moves}"),
            Self::Hold(moves) => write!(formatter, "hold:{moves}"),
            Self::HoldLike(defence) => write!(formatter, "hold-like:{defence}"),
            Self::NeverLose => write!(formatter, "never-lose"),
            Self::SendTo(board) => write!(formatter, "send:{board}"),
            Self::KeepBoards => write!(formatter, "keep-boards"),
        }
    }
}

/// Reads a goal that a problem can have.
impl FromStr for Goal {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match word.split_once(':').unwrap_or((word, "")) {
            ("win", moves) => moves.parse().map(Self::WinIn).map_err(drop),
            ("hold", moves) => moves.parse().map(Self::Hold).map_err(drop),
            ("hold-like", defence) => defence.parse().map(Self::HoldLike).map_err(drop),
            ("never-lose", _) => Ok(Self::NeverLose),
            ("send", board) => board.parse().map(Self::SendTo).map_err(drop),
            ("keep-boards", _) => Ok(Self::KeepBoards),
            _ => Err(()),
        }
    }
}
