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

/// The move to play in place of `mistake`.
pub fn hint_instead(position: &Position, mistake: Cell, limit: &Limit) -> Option<Advice> {
    let mut others = position.legal();
    others.retain(|&cell| cell != mistake);
    let analysis = engine::analyse(position, &others, limit)?;
    explain_instead(position, analysis.best, analysis.value(), mistake)
}

/// Finds the reason for a best move, unless it is not a legal one. `value` is what it is proven
/// to be worth.
pub fn explain(position: &Position, cell: Cell, value: Option<Value>) -> Option<Advice> {
    reasons(position, cell, value).into_iter().next()
}

/// Like [`explain`], but passes over each reason that is also true of the worse move `played`.
pub(super) fn explain_instead(
    position: &Position,
    cell: Cell,
    value: Option<Value>,
    played: Cell,
) -> Option<Advice> {
    let after = position.after(played).ok()?;
    let mut reasons = reasons(position, cell, value).into_iter();
    let mut advice = reasons.find(|advice| !is_true_of(advice.reason, position, played, &after))?;
    // The fork to draw is the one that the move which was played allowed.
    if advice.reason == Reason::StopsFork
        && let Some(opponent) = Side::of(&after, after.mover())
        && let Some((_, lines)) = opponent.possible_forks().next()
    {
        advice.lines = lines;
    }
    Some(advice)
}

/// All that can be said for a best move, with the most telling first. The last reason follows from
/// its `value` alone.
fn reasons(position: &Position, cell: Cell, value: Option<Value>) -> Vec<Advice> {
    let Ok(after) = position.after(cell) else {
        return Vec::new();
    };
    let plain = |reason| Some((reason, Vec::new()));
    let found = match (after.outcome(), value) {
        (Some(Outcome::Win(winner)), _) if winner == position.mover() => {
            vec![Some((Reason::Wins, after.lines().to_vec()))]
        }
        (Some(Outcome::Draw), _) => vec![plain(Reason::KeepsDraw)],
        (_, Some(Value::Loss(_))) => vec![plain(Reason::Lost)],
        (_, Some(Value::Win(plies))) => {
            vec![attack(&after), plain(Reason::WinsIn(plies.div_ceil(2)))]
        }
        (_, Some(Value::Draw)) => vec![
            block(&after, cell),
            stopped_fork(position, cell),
            threat(&after),
            plain(Reason::KeepsDraw),
        ],
        (_, None) => [
            vec![
                block(&after, cell),
                stopped_fork(position, cell).filter(|_| is_safe_from_forks(&after)),
                threat(&after),
            ],
            shapes(position, cell),
            small_board(position, cell, &after),
            vec![plain(Reason::LooksBest)],
        ]
        .concat(),
    };
    let advice = |(reason, lines)| Advice {
        cell,
        reason,
        lines,
    };
    found.into_iter().flatten().map(advice).collect()
}

/// Whether a player who reads `reason` could say the same of a worse move at `cell`, which led to
/// `after`. This asks less than the reason itself does: a block is a block, even if it is not enough.
fn is_true_of(reason: Reason, position: &Position, cell: Cell, after: &Position) -> bool {
    let own = Side::of(after, position.mover());
    let theirs = Side::of(after, after.mover());
    match reason {
        Reason::Forks => own.is_some_and(|own| !own.fork().is_empty()),
        Reason::Blocks => theirs.is_some_and(|theirs| !theirs.lines_with(cell).is_empty()),
        Reason::StopsOpenThree => !open_threes_beside(position, cell).is_empty(),
        Reason::StopsFork => theirs.is_some_and(|theirs| theirs.possible_forks().next().is_none()),
        Reason::Threatens => !new_threats(after).is_empty(),
        Reason::MakesOpenThree
        | Reason::PreventsFour
        | Reason::PreventsOpenThree
        | Reason::BuildsTwoLines
        | Reason::WinsBoard
        | Reason::BlocksBoard
        | Reason::ThreatensBoard
        | Reason::SendsSafely => {
            let found = [shapes(position, cell), small_board(position, cell, after)].concat();
            found.iter().flatten().any(|&(same, _)| same == reason)
        }
        // These say what the move is worth, and the other is worth less.
        Reason::Wins
        | Reason::ForcesLine
        | Reason::WinsIn(_)
        | Reason::KeepsDraw
        | Reason::Lost
        | Reason::LooksBest => false,
    }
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
    if let Some(stopped) = if_any_lines(Reason::StopsOpenThree, open_threes_beside(position, cell))
    {
        return Some(stopped);
    }
    let crosses = |line: &Line| line.contains(cell);
    let forks = opponent.possible_forks();
    let (_, lines) = forks.min_by_key(|(at, lines)| (*at != cell, !lines.iter().any(crosses)))?;
    if_any_lines(Reason::StopsFork, lines)
}

/// The opponent's open threes that need `cell`.
fn open_threes_beside(position: &Position, cell: Cell) -> Vec<Line> {
    let theirs = Shapes::of(position, position.mover().other(), cell);
    theirs.map(Shapes::open_threes_beside).unwrap_or_default()
}

fn is_safe_from_forks(position: &Position) -> bool {
    Side::of(position, position.mover())
        .is_some_and(|mover| !mover.has_threat() && mover.possible_forks().next().is_none())
}

/// In a 3×3 game nearly every move is a threat, so there it is no reason.
fn threat(after: &Position) -> Found {
    let opponent = Side::of(after, after.mover()).filter(|_| after.variant().side() > 3)?;
    if_any_lines(Reason::Threatens, new_threats(after)).filter(|_| !opponent.has_threat())
}

/// The lines of the threats that the last move has made.
fn new_threats(after: &Position) -> Vec<Line> {
    let own = Side::of(after, after.mover().other());
    let mut lines = own.map(Side::threatened_lines).unwrap_or_default();
    lines.retain(|line| after.last_move().is_some_and(|last| line.contains(last)));
    lines
}

fn shapes(position: &Position, cell: Cell) -> Vec<Found> {
    let of = |mark| Shapes::of(position, mark, cell);
    let (Some(own), Some(theirs)) = (of(position.mover()), of(position.mover().other())) else {
        return Vec::new();
    };
    vec![
        if_any_lines(Reason::MakesOpenThree, own.open_threes()),
        if_any_lines(Reason::PreventsFour, theirs.fours()),
        if_any_lines(Reason::BuildsTwoLines, own.pairs()).filter(|(_, lines)| lines.len() > 1),
        if_any_lines(Reason::PreventsOpenThree, theirs.open_threes()),
    ]
}

fn small_board(position: &Position, cell: Cell, after: &Position) -> Vec<Found> {
    if position.variant() != Variant::Ultimate {
        return Vec::new();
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
    vec![
        if_any_lines(Reason::WinsBoard, lines(position.mover())),
        if_any_lines(Reason::BlocksBoard, lines(position.mover().other())),
        safety.clone().filter(|_| has_danger()),
        if_any_lines(Reason::ThreatensBoard, small_boards::threats(after, cell)),
        safety,
    ]
}
