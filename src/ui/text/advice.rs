//! What the coach says.

use super::{Form, board};
use crate::{
    engine::{
        Value,
        coach::{Advice, MistakeKind, Reason},
    },
    platform::i18n::{Values, gettext, gettext_f, ngettext_f},
    rules::{Cell, Mark, Position},
};

/// How many of `plies` are the mover's own moves.
pub const fn moves_in(plies: u16) -> u16 {
    plies.div_ceil(2)
}

pub fn value(value: Value) -> String {
    match value {
        Value::Win(plies) => ngettext_f(
            "Wins in {count} move.",
            "Wins in {count} moves.",
            moves_in(plies).into(),
            &[],
        ),
        // Translators: what a move leads to with best play.
        Value::Draw => gettext("Leads to a draw."),
        Value::Loss(plies) => ngettext_f(
            "Loses in {count} move.",
            "Loses in {count} moves.",
            moves_in(plies).into(),
            &[],
        ),
    }
}

/// The advised move in `position`, and why.
pub fn reason(form: Form, position: &Position, advice: &Advice) -> String {
    let cell: Values = &[("cell", &form.cell(advice.cell))];
    let reason = match advice.reason {
        Reason::Wins => gettext_f("{cell} wins the game.", cell),
        Reason::Forks => gettext_f("{cell} makes two threats at once.", cell),
        Reason::ForcesLine => gettext_f(
            "After {cell}, your opponent has to make a line and lose.",
            cell,
        ),
        Reason::WinsIn(moves) => ngettext_f(
            "{cell} wins in {count} move, whatever the opponent does.",
            "{cell} wins in {count} moves, whatever the opponent does.",
            moves.into(),
            cell,
        ),
        Reason::Blocks => gettext_f("{cell} blocks the opponent’s line.", cell),
        // Translators: a fork is a move that makes two threats at once.
        Reason::StopsFork => gettext_f("{cell} stops the opponent’s fork.", cell),
        Reason::KeepsDraw => gettext_f("{cell} keeps the draw.", cell),
        Reason::Lost => gettext_f(
            "You will lose unless your opponent slips, but you can try {cell}.",
            cell,
        ),
        Reason::WinsBoard => gettext_f("{cell} looks best: it wins a small board.", cell),
        Reason::BlocksBoard => gettext_f(
            "{cell} looks best: it blocks a line in a small board.",
            cell,
        ),
        Reason::LooksBest => gettext_f("{cell} looks best.", cell),
    };
    form.sentences(
        [reason]
            .into_iter()
            .chain(board::destination(position, advice.cell)),
    )
}

/// What was wrong with playing `cell`, when `next` is to move.
pub fn fault(form: Form, cell: Cell, next: Mark, kind: MistakeKind) -> String {
    let cell: Values = &[("cell", &form.cell(cell))];
    match (kind, next) {
        (MistakeKind::MissedWin, _) => gettext_f("{cell} misses a win.", cell),
        (MistakeKind::AllowedLoss, Mark::X) => gettext_f("After {cell}, X can always win.", cell),
        (MistakeKind::AllowedLoss, Mark::O) => gettext_f("After {cell}, O can always win.", cell),
        (MistakeKind::TurnedWinIntoLoss, _) => gettext_f("{cell} turns a win into a loss.", cell),
    }
}
