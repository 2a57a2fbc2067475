//! Weighing one move against the others.

use super::{Mistake, MistakeKind, Reason, hint, pool::TimePool, reasons::explain_instead};
use crate::{
    engine::{self, Analysis, Limit, Outlook, Value},
    rules::{Cell, Position},
};

/// The most moves that one small board of Ultimate can have.
const FEW_MOVES: usize = 9;
/// A move that gives up so much of the lead is doubtful: 20 points of the chance to win.
const DOUBTFUL_DROP: i16 = 40;

/// What is known of a move and of its best alternative.
pub struct Judgement {
    pub played: Outlook,
    other: Alternative,
}

enum Alternative {
    Best(Analysis),
    /// There is no other move, or none can have a better result.
    Nothing,
    /// Time ran out while each move that was tried lost.
    Undecided,
}

impl Judgement {
    /// Weighs the move at `cell`. `played` is its outlook, as the rest of the game has shown it.
    /// Before the move is called a mistake, a long search confirms that it is worse than the
    /// alternative.
    pub fn of(position: &Position, cell: Cell, mut played: Outlook, pool: &TimePool) -> Self {
        let others = moves_but(position, cell);
        let other = match played.value() {
            Some(Value::Win(_)) => Alternative::Nothing,
            Some(Value::Loss(_)) => defence(position, others, pool),
            Some(Value::Draw) | None => {
                let other = engine::analyse(position, &others, &pool.glance())
                    .map(|other| second_opinion(position, other, played, pool));
                if played.value().is_none() && other.and_then(Analysis::value) > Some(Value::Draw) {
                    played = outlook_of_move(position, cell, &pool.study(position));
                }
                other.map_or(Alternative::Nothing, Alternative::Best)
            }
        };
        Self { played, other }
    }

    pub fn mistake(&self, position: &Position, cell: Cell, pool: &TimePool) -> Option<Mistake> {
        let Alternative::Best(other) = self.other else {
            return None;
        };
        let kind = fault(other.outlook, self.played)?;
        let better = explain_instead(position, other.best, other.value(), cell)?;
        let is_lost = matches!(self.played.value(), Some(Value::Loss(_)));
        let is_unexplained = better.reason == Reason::LooksBest;
        let after = position.after(cell).ok();
        let answer = after
            .filter(|_| is_lost || is_unexplained)
            .and_then(|after| hint(&after, &pool.glance()));
        Some(Mistake {
            ply: position.moves().len(),
            kind,
            better,
            answer: answer.filter(|reply| is_unexplained || reply.reason.is_win()),
        })
    }

    /// The outlook of the position in which the move was made.
    pub fn before(&self) -> Outlook {
        match self.other {
            Alternative::Best(other) => self.played.or_better(other.outlook),
            Alternative::Nothing => self.played,
            Alternative::Undecided => Outlook::GRIM,
        }
    }
}

/// Whether `cell` is a legal move in which no fault can be found within the limit.
pub fn is_as_good(position: &Position, cell: Cell, limit: &Limit) -> bool {
    position.check(cell).is_ok() && {
        let played = outlook_of_move(position, cell, &limit.portion(0.6));
        let other = engine::analyse(position, &moves_but(position, cell), limit);
        other.is_none_or(|other| fault(other.outlook, played).is_none())
    }
}

/// What is wrong with the move `played`, when another would have been the `best`.
fn fault(best: Outlook, played: Outlook) -> Option<MistakeKind> {
    match (best.value(), played.value()) {
        (Some(Value::Loss(_)), _) | (_, Some(Value::Win(_))) => None,
        (Some(Value::Win(_)), Some(Value::Loss(_))) => Some(MistakeKind::TurnedWinIntoLoss),
        (Some(Value::Win(_)), _) => Some(MistakeKind::MissedWin),
        (_, Some(Value::Loss(_))) => Some(MistakeKind::AllowedLoss),
        _ => {
            let drop = i16::from(best.lead()) - i16::from(played.lead());
            (drop >= DOUBTFUL_DROP).then_some(MistakeKind::Doubtful)
        }
    }
}

/// A short search overrates some moves. So before `other` makes the move that was played count as
/// doubtful, a longer search looks for the opponent's answer to `other`.
fn second_opinion(
    position: &Position,
    other: Analysis,
    played: Outlook,
    pool: &TimePool,
) -> Analysis {
    if fault(other.outlook, played) != Some(MistakeKind::Doubtful) {
        return other;
    }
    let outlook = match outlook_of_move(position, other.best, &pool.second_look()) {
        win @ Outlook::Proven(Value::Win(_)) => win,
        // A proven draw or loss for this move says nothing of the other moves, so it counts as a
        // guess.
        answered => Outlook::Guessed(answered.lead().min(other.outlook.lead())),
    };
    Analysis { outlook, ..other }
}

/// The best of `moves` that is proven, or that withstands a search for the opponent's win.
fn defence(position: &Position, mut moves: Vec<Cell>, pool: &TimePool) -> Alternative {
    // These are the shares of a long search for choosing a move and for checking it. A few moves
    // are refuted soonest one by one, and many by one long search.
    let (choosing, checking) = if moves.len() <= FEW_MOVES {
        (0.05, 0.6)
    } else {
        (1.0, 1.0)
    };
    let study = |share| pool.study(position).portion(share);
    while let Some(found) = engine::analyse(position, &moves, &study(choosing)) {
        if found.value().is_some() {
            return Alternative::Best(found);
        }
        let outlook = match outlook_of_move(position, found.best, &study(checking)) {
            Outlook::Proven(Value::Loss(_)) => {
                moves.retain(|&cell| cell != found.best);
                if pool.can_study_twice(position) {
                    continue;
                }
                return Alternative::Undecided;
            }
            // That this move draws does not prove that none wins.
            Outlook::Proven(Value::Draw) => Outlook::UNKNOWN,
            outlook => outlook,
        };
        return Alternative::Best(Analysis { outlook, ..found });
    }
    Alternative::Nothing
}

fn outlook_of_move(position: &Position, cell: Cell, limit: &Limit) -> Outlook {
    let outlook = |after| engine::outlook(&after, limit).for_last_mover();
    position.after(cell).map_or(Outlook::GRIM, outlook)
}

fn moves_but(position: &Position, cell: Cell) -> Vec<Cell> {
    let mut moves = position.legal();
    moves.retain(|&other| other != cell);
    moves
}
