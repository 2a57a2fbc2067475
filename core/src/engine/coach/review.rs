//! Going through a game: first a sketch of it all, and then each move, from the last.

use std::time::Duration;

use super::{Findings, judgement::Judgement, pool::TimePool};
use crate::{
    engine::{self, Cancel, Outlook, Value},
    rules::Position,
};

/// Reviews `game`, or goes on from the findings `so_far`, and calls `report` after each step. The
/// first moves are an `opening` that nobody chose, and are not judged.
///
/// It takes at most `time_per_ply` for each move of the game, and usually far less. If it is
/// cancelled, it returns what it had last reported.
pub fn review(
    game: &Position,
    opening: usize,
    so_far: Option<Findings>,
    time_per_ply: Duration,
    cancel: &Cancel,
    mut report: impl FnMut(&Findings),
) -> Findings {
    let plies = so_far
        .as_ref()
        .map_or(game.moves().len(), |findings| findings.unjudged);
    let pool = TimePool::new(time_per_ply, plies, cancel);
    let mut findings = so_far.unwrap_or_else(|| sketch(game, &pool));
    while !cancel.is_cancelled() {
        if findings.unjudged <= opening {
            findings.unjudged = 0;
        }
        report(&findings);
        if findings.is_complete() {
            break;
        }
        let mut next = findings.clone();
        judge_one_more(&mut next, game, &pool);
        // A search that was cut short could accuse a move unfairly.
        if !cancel.is_cancelled() {
            findings = next;
        }
    }
    findings
}

fn sketch(game: &Position, pool: &TimePool) -> Findings {
    let plies = game.moves().len();
    let peek = |ply| engine::outlook(&game.rewound(ply), &pool.peek(plies));
    Findings {
        outlooks: (0..=plies).map(peek).collect(),
        mistakes: Vec::new(),
        unjudged: plies,
    }
}

/// Judges the last move that is still unjudged. The position after it has been judged already, and
/// gives the value of the move.
fn judge_one_more(findings: &mut Findings, game: &Position, pool: &TimePool) {
    findings.unjudged -= 1;
    let ply = findings.unjudged;
    let position = game.rewound(ply);
    let cell = game.moves()[ply];
    let sketched = findings.outlooks[ply];
    let next = findings.outlooks[ply + 1];
    // No move is a mistake in a lost position.
    if matches!(sketched.value(), Some(Value::Loss(_))) {
        return;
    }
    let judgement = Judgement::of(&position, cell, next.for_last_mover(), pool);
    if next.value().is_none()
        && let Some(value) = judgement.played.value()
    {
        findings.outlooks[ply + 1] = Outlook::Proven(value.for_next_mover());
        if value > Value::Draw {
            // The reply was made in a lost position, even if its own search could not tell.
            findings.mistakes.retain(|reply| reply.ply != ply + 1);
        }
    }
    findings
        .mistakes
        .splice(..0, judgement.mistake(&position, cell, pool));
    if sketched.value().is_none() {
        findings.outlooks[ply] = judgement.before();
    }
}
