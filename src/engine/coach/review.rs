use std::time::Duration;

use super::{
    advice::{Advice, explain_instead},
    pool::Pool,
};
use crate::{
    engine::{self, Analysis, Cancel, Limit, Value},
    rules::{Cell, Line, Position},
};

/// As many as one small board of Ultimate can offer.
const FEW_MOVES: usize = 9;

/// A move that made its player's best possible result worse.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Mistake {
    /// The move's index in the game's moves, so `rewound(ply)` is the position just before it.
    pub ply: usize,
    pub kind: MistakeKind,
    /// Its reason is never `Lost`.
    pub better: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum MistakeKind {
    /// The player had a forced win. After this move a 3×3 game is a draw with best play; in a
    /// larger game a longer search proves neither a win nor a loss.
    MissedWin,
    /// After this move the opponent has a forced win. The better move draws a 3×3 game; in a
    /// larger game it avoids a loss as far as the search sees.
    AllowedLoss,
    /// The player had a forced win, and after this move the opponent has one.
    TurnedWinIntoLoss,
}

impl Mistake {
    /// Whether it can be shown in `game`. One that was read from a file may be anything.
    pub fn fits(&self, game: &Position) -> bool {
        let side = game.variant().side();
        let is_straight = |line: &Line| {
            let (across, down) = (
                line.from.column.abs_diff(line.to.column),
                line.from.row.abs_diff(line.to.row),
            );
            line.from.is_within(side)
                && line.to.is_within(side)
                && (across == down || across == 0 || down == 0)
        };
        self.ply < game.moves().len()
            && game.rewound(self.ply).check(self.better.cell).is_ok()
            && self.better.lines.iter().all(is_straight)
    }
}

impl MistakeKind {
    /// What is wrong with a move worth `played`, when another is worth `best`.
    fn between(best: Option<Value>, played: Option<Value>) -> Option<Self> {
        match (best, played) {
            (Some(Value::Loss(_)), _) | (_, Some(Value::Win(_))) => None,
            (Some(Value::Win(_)), Some(Value::Loss(_))) => Some(Self::TurnedWinIntoLoss),
            (Some(Value::Win(_)), _) => Some(Self::MissedWin),
            (_, Some(Value::Loss(_))) => Some(Self::AllowedLoss),
            _ => None,
        }
    }
}

/// Whether `cell` is a legal move in which no mistake can be found within the limit.
pub fn is_as_good(position: &Position, cell: Cell, limit: &Limit) -> bool {
    position.check(cell).is_ok() && {
        let played = value_of_move(position, cell, &limit.portion(0.6));
        let other = engine::analyse(position, &moves_but(position, cell), limit);
        other.is_none_or(|other| MistakeKind::between(other.value, played).is_none())
    }
}

/// The mistakes of both players, in the order of play, or none if cancelled.
///
/// It takes at most `time_per_ply` for each move of the game, and usually far less. `progress`
/// hears how many moves are done, and how many there are.
pub fn review(
    game: &Position,
    time_per_ply: Duration,
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Vec<Mistake> {
    let total = game.moves().len();
    let pool = Pool::new(time_per_ply, total, cancel);
    let mut mistakes: Vec<Mistake> = Vec::new();
    // Going backwards, what is proven of each position gives the value of the move before it.
    let mut next = engine::value(game, &pool.glance());
    for (ply, &cell) in game.moves().iter().enumerate().rev() {
        let position = game.rewound(ply);
        let finding = judge(&position, cell, next.map(Value::for_last_mover), &pool);
        if cancel.is_cancelled() {
            return Vec::new();
        }
        if matches!(finding.played, Some(Value::Win(_))) {
            // The reply was made in a lost position, even if its own search could not tell.
            mistakes.pop_if(|reply| reply.ply == ply + 1);
        }
        mistakes.extend(finding.mistake(&position, cell));
        next = finding.value_before();
        progress(total - ply, total);
    }
    mistakes.reverse();
    mistakes
}

/// What is known of a move and of its best alternative. A value of `None` is unproven.
struct Finding {
    played: Option<Value>,
    other: Alternative,
}

enum Alternative {
    Best(Analysis),
    /// There is no other move, or none can have a better result.
    Nothing,
    /// Time ran out while each move that was tried lost.
    Undecided,
}

impl Finding {
    fn mistake(&self, position: &Position, cell: Cell) -> Option<Mistake> {
        let Alternative::Best(other) = self.other else {
            return None;
        };
        Some(Mistake {
            ply: position.moves().len(),
            kind: MistakeKind::between(other.value, self.played)?,
            better: explain_instead(position, other, cell)?,
        })
    }

    /// The value of the position in which the move was made.
    fn value_before(&self) -> Option<Value> {
        match self.other {
            Alternative::Best(other) => match self.played.max(other.value) {
                win @ Some(Value::Win(_)) => win,
                best => self.played.and(other.value).and(best),
            },
            Alternative::Nothing => self.played,
            Alternative::Undecided => None,
        }
    }
}

/// Weighs the move at `cell`, whose value may be `known`. Before a move is called a mistake,
/// whatever would excuse it gets a long search.
fn judge(position: &Position, cell: Cell, known: Option<Value>, pool: &Pool) -> Finding {
    let others = moves_but(position, cell);
    let mut played = known;
    let other = match known {
        Some(Value::Win(_)) => Alternative::Nothing,
        Some(Value::Loss(_)) => defence(position, others, pool),
        Some(Value::Draw) | None => {
            let other = engine::analyse(position, &others, &pool.glance());
            if known.is_none() && matches!(other.and_then(|it| it.value), Some(Value::Win(_))) {
                played = value_of_move(position, cell, &pool.study(position));
            }
            other.map_or(Alternative::Nothing, Alternative::Best)
        }
    };
    Finding { played, other }
}

/// The best of `moves` that is proven, or that withstands a search for the opponent's win.
fn defence(position: &Position, mut moves: Vec<Cell>, pool: &Pool) -> Alternative {
    // A few moves are refuted soonest one by one, and many by one long search.
    let (choosing, checking) = if moves.len() <= FEW_MOVES {
        (0.05, 0.6)
    } else {
        (1.0, 1.0)
    };
    let study = |share| pool.study(position).portion(share);
    while let Some(found) = engine::analyse(position, &moves, &study(choosing)) {
        if found.value.is_some() {
            return Alternative::Best(found);
        }
        match value_of_move(position, found.best, &study(checking)) {
            Some(Value::Loss(_)) => moves.retain(|&cell| cell != found.best),
            value @ Some(Value::Win(_)) => return Alternative::Best(Analysis { value, ..found }),
            // That this move draws does not prove that none wins.
            Some(Value::Draw) | None => return Alternative::Best(found),
        }
        if !pool.can_study_twice(position) {
            return Alternative::Undecided;
        }
    }
    Alternative::Nothing
}

fn value_of_move(position: &Position, cell: Cell, limit: &Limit) -> Option<Value> {
    engine::value(&position.after(cell).ok()?, limit).map(Value::for_last_mover)
}

fn moves_but(position: &Position, cell: Cell) -> Vec<Cell> {
    let mut moves = position.legal();
    moves.retain(|&other| other != cell);
    moves
}
