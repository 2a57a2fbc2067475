use crate::rules::{Cell, Line, Position};

/// A best move, and why.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Advice {
    pub cell: Cell,
    pub reason: Reason,
    /// The lines to draw on the board. Each [`Reason`] says which they are, if it has any.
    pub lines: Vec<Line>,
}

/// Something true of a move. A threat is a free cell where a player's next mark would win.
///
/// An open three is three marks that one more would make four in a row, with both ends free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Reason {
    /// It wins the game at once, with these lines. In Ultimate they join small boards' centres.
    Wins,
    /// It makes two or more threats, on these lines, and the opponent cannot win first.
    /// Classic, Four and Five in a Row only.
    Forks,
    /// Every cell left to the opponent makes them one of these lines. Reverse only.
    ForcesLine,
    /// It wins against any defence within so many of the mover's moves, this one included.
    /// The count is at least two, and in the 3×3 games no move is quicker.
    WinsIn(u16),
    /// It takes the opponent's only threat, on these lines. Not in Reverse or Ultimate.
    Blocks,
    /// It takes a cell of this open three, and the opponent is left with no fork. Five in a Row only.
    StopsOpenThree,
    /// Left alone, the opponent would fork on these lines. Now they cannot, or it comes too late.
    /// Classic, Four and Five in a Row only.
    StopsFork,
    /// It makes a threat, on these lines, and the opponent has none. Four and Five in a Row only.
    Threatens,
    /// It draws against best play, and no move does better.
    KeepsDraw,
    /// Every move loses against best play. In the 3×3 games this one holds out longest.
    Lost,
    /// It makes an open three in these lines. Five in a Row only, as are the next three.
    MakesOpenThree,
    /// It takes a cell where the opponent would have had four of these five.
    PreventsFour,
    /// It takes a cell where the opponent would have made an open three in these lines.
    PreventsOpenThree,
    /// It joins the mover's marks in two directions, each with room for five.
    BuildsTwoLines,
    /// It wins its small board with these lines. Ultimate only, as are the next three.
    WinsBoard,
    /// It takes a cell where the opponent would have won the small board with these lines.
    BlocksBoard,
    /// It is the second mark on these lines of its small board, and their third cell is free.
    ThreatensBoard,
    /// No reply wins a small board.
    SendsSafely,
    /// The search prefers it and proved nothing. Never in the 3×3 games.
    LooksBest,
}

impl Advice {
    /// Whether it can be shown in `position`. One that was read from a file may be anything.
    pub fn fits(&self, position: &Position) -> bool {
        let side = position.variant().side();
        let is_straight = |line: &Line| {
            let across = line.from.column.abs_diff(line.to.column);
            let down = line.from.row.abs_diff(line.to.row);
            line.from.is_within(side)
                && line.to.is_within(side)
                && (across == down || across == 0 || down == 0)
        };
        position.check(self.cell).is_ok() && self.lines.iter().all(is_straight)
    }
}

impl Reason {
    /// Its word in the line protocol.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Forks => "forks",
            Self::ForcesLine => "forces-line",
            Self::WinsIn(_) => "forces-win",
            Self::Blocks => "blocks",
            Self::StopsOpenThree => "stops-open-three",
            Self::StopsFork => "stops-fork",
            Self::Threatens => "threatens",
            Self::KeepsDraw => "keeps-draw",
            Self::Lost => "lost",
            Self::MakesOpenThree => "makes-open-three",
            Self::PreventsFour => "prevents-four",
            Self::PreventsOpenThree => "prevents-open-three",
            Self::BuildsTwoLines => "builds-two-lines",
            Self::WinsBoard => "wins-board",
            Self::BlocksBoard => "blocks-board",
            Self::ThreatensBoard => "threatens-board",
            Self::SendsSafely => "sends-safely",
            Self::LooksBest => "looks-best",
        }
    }

    /// In how many of the mover's moves it says that the game is won by force, if it does.
    pub const fn moves_to_win(self) -> Option<u16> {
        match self {
            Self::Wins => Some(1),
            Self::Forks | Self::ForcesLine => Some(2),
            Self::WinsIn(moves) => Some(moves),
            _ => None,
        }
    }

    pub const fn is_win(self) -> bool {
        self.moves_to_win().is_some()
    }
}
