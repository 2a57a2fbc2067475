use super::threats::{self, Side};
use crate::{
    engine::{self, Analysis, Limit, Value},
    rules::{Cell, Line, Outcome, Position, Variant},
};

/// A best move, and why.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Advice {
    pub cell: Cell,
    pub reason: Reason,
    /// The lines that the reason speaks of. Most reasons say which; the others have none.
    pub lines: Vec<Line>,
}

/// Something true of a move. A threat is a free cell where a player's next mark would win.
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
    /// Left alone, the opponent would fork on these lines. Now they cannot, or it comes too late.
    /// Classic, Four and Five in a Row only.
    StopsFork,
    /// It draws against best play, and no move does better.
    KeepsDraw,
    /// Every move loses against best play. In the 3×3 games this one holds out longest.
    Lost,
    /// It looks best, and wins its small board with these lines. Ultimate only.
    WinsBoard,
    /// It looks best, and takes a cell where the opponent would have won the small board with
    /// these lines. Ultimate only.
    BlocksBoard,
    /// The search prefers it and proved nothing. Never in the 3×3 games.
    LooksBest,
}

/// The move to play, unless the game is over.
pub fn hint(position: &Position, limit: &Limit) -> Option<Advice> {
    explain(
        position,
        engine::analyse(position, &position.legal(), limit)?,
    )
}

/// Finds the reason for a search's move, unless that is not a legal one.
pub(super) fn explain(position: &Position, analysis: Analysis) -> Option<Advice> {
    let cell = analysis.best;
    let after = position.after(cell).ok()?;
    let plain = |reason| (reason, Vec::new());
    let (reason, lines) = match (after.outcome(), analysis.value) {
        (Some(Outcome::Win(winner)), _) if winner == position.mover() => {
            (Reason::Wins, after.lines().to_vec())
        }
        (Some(Outcome::Draw), _) => plain(Reason::KeepsDraw),
        (_, Some(Value::Loss(_))) => plain(Reason::Lost),
        (_, Some(Value::Win(plies))) => {
            attack(&after).unwrap_or_else(|| plain(Reason::WinsIn(plies.div_ceil(2))))
        }
        (_, Some(Value::Draw)) => block(&after, cell)
            .or_else(|| stopped_fork(position, cell))
            .unwrap_or_else(|| plain(Reason::KeepsDraw)),
        (_, None) => block(&after, cell)
            .or_else(|| stopped_fork(position, cell).filter(|_| is_safe_from_forks(&after)))
            .or_else(|| small_board(position, cell))
            .unwrap_or_else(|| plain(Reason::LooksBest)),
    };
    Some(Advice {
        cell,
        reason,
        lines,
    })
}

/// Explains a move that is better than the one at `played`. A fork that it stops is shown as the
/// one that `played` left open, which is the one that the player fell to.
pub(super) fn explain_instead(
    position: &Position,
    analysis: Analysis,
    played: Cell,
) -> Option<Advice> {
    let mut advice = explain(position, analysis)?;
    let after = position.after(played).ok()?;
    if advice.reason == Reason::StopsFork
        && let Some(opponent) = Side::of(&after, after.mover())
        && let Some((_, lines)) = opponent.possible_forks().next()
    {
        advice.lines = lines;
    }
    Some(advice)
}

type Finding = Option<(Reason, Vec<Line>)>;

fn given(reason: Reason, lines: Vec<Line>) -> Finding {
    (!lines.is_empty()).then_some((reason, lines))
}

/// How the move that led to `after` leaves the opponent no answer, if it does.
fn attack(after: &Position) -> Finding {
    if after.variant() == Variant::Reverse {
        let replies = after.successors();
        let lines: Vec<_> = replies.map(|(_, next)| next.lines().to_vec()).collect();
        let is_forced = lines.iter().all(|made| !made.is_empty());
        return given(Reason::ForcesLine, lines.concat()).filter(|_| is_forced);
    }
    let opponent = Side::of(after, after.mover())?;
    let lines = Side::of(after, after.mover().other())?.fork();
    given(Reason::Forks, lines).filter(|_| !opponent.has_threat())
}

fn block(after: &Position, cell: Cell) -> Finding {
    let opponent = Side::of(after, after.mover())?;
    given(Reason::Blocks, opponent.lines_with(cell)).filter(|_| !opponent.has_threat())
}

/// The opponent's fork that has most to do with `cell`: one that it stands in, else any.
fn stopped_fork(position: &Position, cell: Cell) -> Finding {
    let opponent = Side::of(position, position.mover().other())?;
    let crosses = |line: &Line| line.cells().any(|at| at == cell);
    let forks = opponent.possible_forks();
    let (_, lines) = forks.min_by_key(|(at, lines)| (*at != cell, !lines.iter().any(crosses)))?;
    given(Reason::StopsFork, lines)
}

fn is_safe_from_forks(position: &Position) -> bool {
    Side::of(position, position.mover())
        .is_some_and(|mover| !mover.has_threat() && mover.possible_forks().next().is_none())
}

fn small_board(position: &Position, cell: Cell) -> Finding {
    if position.variant() != Variant::Ultimate {
        return None;
    }
    let lines = |mark| threats::small_board_lines(position, mark, cell);
    given(Reason::WinsBoard, lines(position.mover()))
        .or_else(|| given(Reason::BlocksBoard, lines(position.mover().other())))
}
