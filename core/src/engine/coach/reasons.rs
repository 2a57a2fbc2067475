//! Finding what is true of a move.

use super::{Advice, Reason, shapes::Shapes, small_boards, threats::Side};
use crate::{
    engine::{self, Limit, Value},
    rules::{Cell, Line, Outcome, Position, Variant, ultimate},
};

/// The move to play, unless the game is over.
pub fn hint(position: &Position, limit: &Limit) -> Option<Advice> {
    let analysis = engine::analyse(position, &position.legal(), limit)?;
    explain(position, analysis.best, analysis.value())
}

/// Finds the reason for a best move, unless it is not a legal one. `value` is what it is proven
/// to be worth.
pub fn explain(position: &Position, cell: Cell, value: Option<Value>) -> Option<Advice> {
    let after = position.after(cell).ok()?;
    let plain = |reason| (reason, Vec::new());
    let (reason, lines) = match (after.outcome(), value) {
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
            .or_else(|| threat(&after))
            .unwrap_or_else(|| plain(Reason::KeepsDraw)),
        (_, None) => block(&after, cell)
            .or_else(|| stopped_fork(position, cell).filter(|_| is_safe_from_forks(&after)))
            .or_else(|| threat(&after))
            .or_else(|| shape(position, cell))
            .or_else(|| small_board(position, cell, &after))
            .unwrap_or_else(|| plain(Reason::LooksBest)),
    };
    Some(Advice {
        cell,
        reason,
        lines,
    })
}

/// If the better move in `advice` stops a fork, draws the fork that the move `played` allowed.
pub(super) fn with_allowed_fork(played: Cell, position: &Position, mut advice: Advice) -> Advice {
    if advice.reason == Reason::StopsFork
        && let Ok(after) = position.after(played)
        && let Some(opponent) = Side::of(&after, after.mover())
        && let Some((_, lines)) = opponent.possible_forks().next()
    {
        advice.lines = lines;
    }
    advice
}

type Found = Option<(Reason, Vec<Line>)>;

fn if_any_lines(reason: Reason, lines: Vec<Line>) -> Found {
    (!lines.is_empty()).then_some((reason, lines))
}

/// How the move that led to `after` leaves the opponent no answer, if it does.
fn attack(after: &Position) -> Found {
    if after.variant() == Variant::Reverse {
        let replies = after.successors();
        let lines: Vec<_> = replies.map(|(_, next)| next.lines().to_vec()).collect();
        let is_forced = lines.iter().all(|made| !made.is_empty());
        return if_any_lines(Reason::ForcesLine, lines.concat()).filter(|_| is_forced);
    }
    let opponent = Side::of(after, after.mover())?;
    let lines = Side::of(after, after.mover().other())?.fork();
    if_any_lines(Reason::Forks, lines).filter(|_| !opponent.has_threat())
}

fn block(after: &Position, cell: Cell) -> Found {
    let opponent = Side::of(after, after.mover())?;
    if_any_lines(Reason::Blocks, opponent.lines_with(cell)).filter(|_| !opponent.has_threat())
}

/// The opponent's fork that a move at `cell` stops. It prefers one that would be played there, then
/// one whose lines cross `cell`, and otherwise takes any.
fn stopped_fork(position: &Position, cell: Cell) -> Found {
    let opponent = Side::of(position, position.mover().other())?;
    let open_threes =
        Shapes::of(position, position.mover().other(), cell).map(Shapes::open_threes_beside);
    if let Some(stopped) = if_any_lines(Reason::StopsOpenThree, open_threes.unwrap_or_default()) {
        return Some(stopped);
    }
    let crosses = |line: &Line| line.contains(cell);
    let forks = opponent.possible_forks();
    let (_, lines) = forks.min_by_key(|(at, lines)| (*at != cell, !lines.iter().any(crosses)))?;
    if_any_lines(Reason::StopsFork, lines)
}

fn is_safe_from_forks(position: &Position) -> bool {
    Side::of(position, position.mover())
        .is_some_and(|mover| !mover.has_threat() && mover.possible_forks().next().is_none())
}

/// In a 3×3 game nearly every move is a threat, so there it is no reason.
fn threat(after: &Position) -> Found {
    let opponent = Side::of(after, after.mover()).filter(|_| after.variant().side() > 3)?;
    let mut lines = Side::of(after, after.mover().other())?.threatened_lines();
    lines.retain(|line| after.last_move().is_some_and(|last| line.contains(last)));
    if_any_lines(Reason::Threatens, lines).filter(|_| !opponent.has_threat())
}

fn shape(position: &Position, cell: Cell) -> Found {
    let own = Shapes::of(position, position.mover(), cell)?;
    let theirs = Shapes::of(position, position.mover().other(), cell)?;
    if_any_lines(Reason::MakesOpenThree, own.open_threes())
        .or_else(|| if_any_lines(Reason::PreventsFour, theirs.fours()))
        .or_else(|| {
            if_any_lines(Reason::BuildsTwoLines, own.pairs()).filter(|(_, lines)| lines.len() > 1)
        })
        .or_else(|| if_any_lines(Reason::PreventsOpenThree, theirs.open_threes()))
}

fn small_board(position: &Position, cell: Cell, after: &Position) -> Found {
    if position.variant() != Variant::Ultimate {
        return None;
    }
    let lines = |mark| small_boards::lines_with(position, mark, cell);
    let is_safe = ultimate::board_win(after).is_none();
    let safety = is_safe.then_some((Reason::SendsSafely, Vec::new()));
    // Sending the opponent somewhere safe is the better reason if another move would give a board
    // away.
    let has_danger = || {
        position
            .successors()
            .any(|(_, next)| ultimate::board_win(&next).is_some())
    };
    if_any_lines(Reason::WinsBoard, lines(position.mover()))
        .or_else(|| if_any_lines(Reason::BlocksBoard, lines(position.mover().other())))
        .or_else(|| safety.clone().filter(|_| has_danger()))
        .or_else(|| if_any_lines(Reason::ThreatensBoard, small_boards::threats(after, cell)))
        .or(safety)
}
