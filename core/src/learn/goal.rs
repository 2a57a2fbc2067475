use std::str::FromStr;

use crate::{
    engine::{
        self, Cancel, Limit, Value,
        coach::{self, Advice, Reason},
    },
    rules::{Cell, Outcome, Position, ultimate},
};

/// What the coach asks of the player's next move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    AnyMove,
    /// One move that is no mistake, as this one was; after it, any.
    BetterThan(Cell),
    /// Every move keeps a forced win, with at most so many moves in all.
    WinIn(u16),
    /// One move that does not lose: at all in a 3×3 game, or to an open four in Five in a Row.
    Hold,
    /// No move may allow a forced loss, until the game ends.
    NeverLose,
    /// One move that sends the opponent to this small board.
    SendTo(Cell),
    /// One move after which the opponent cannot win a small board.
    KeepBoards,
}

impl Goal {
    /// Whether `cell` is a legal move that meets it. Only [`Self::BetterThan`] needs the limit; the
    /// others are exact, and take a few milliseconds.
    pub fn accepts(self, position: &Position, cell: Cell, limit: &Limit) -> bool {
        position.after(cell).is_ok_and(|after| match self {
            Self::AnyMove => true,
            Self::BetterThan(mistake) => {
                cell != mistake && coach::is_as_good(position, cell, limit)
            }
            Self::WinIn(moves) => wins_within(&after, moves),
            Self::Hold | Self::NeverLose => holds(&after),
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
            _ => {
                let best = engine::analyse(position, &self.answers(position, limit), limit)?.best;
                self.explain(position, best)
            }
        }
    }

    /// Why `cell`, which meets a lesson's goal, is right.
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
        matches!(self, Self::Hold | Self::SendTo(_) | Self::KeepBoards)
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
    moves > 0 && engine::is_lost_within(after, moves - 1)
}

/// Whether the move that led to `after` leaves the opponent no win, as [`Goal::Hold`] has it.
fn holds(after: &Position) -> bool {
    let opponents_moves = if coach::is_solved(after.variant()) {
        u16::MAX
    } else {
        2
    };
    after.outcome() != Some(Outcome::Win(after.mover()))
        && !after
            .successors()
            .any(|(_, next)| wins_within(&next, opponents_moves))
}

/// Reads a lesson's goal, as `problems.txt` spells it.
impl FromStr for Goal {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match word.split_once(':').unwrap_or((word, "")) {
            ("win", moves) => moves.parse().map(Self::WinIn).map_err(drop),
            ("hold", _) => Ok(Self::Hold),
            ("never-lose", _) => Ok(Self::NeverLose),
            ("send", board) => board.parse().map(Self::SendTo).map_err(drop),
            ("keep-boards", _) => Ok(Self::KeepBoards),
            _ => Err(()),
        }
    }
}
