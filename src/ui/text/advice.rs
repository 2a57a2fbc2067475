//! What the coach says.

use xo_core::{
    engine::{
        Value,
        coach::{Advice, Reason},
    },
    rules::{Cell, Mark, Outcome, Position, Variant},
};

use super::{Form, board};
use crate::platform::i18n::{Values, gettext, gettext_f, ngettext_f};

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
    let destination = board::destination(position, advice.cell);
    form.sentences(
        [merit(form, position.variant(), advice)]
            .into_iter()
            .chain(destination),
    )
}

/// What is good about the advised move.
pub fn merit(form: Form, variant: Variant, advice: &Advice) -> String {
    let cell: Values = &[("cell", &form.cell(advice.cell))];
    match advice.reason {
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
        Reason::KeepsDraw => gettext_f("{cell} avoids losing.", cell),
        Reason::Lost => gettext_f(
            "You will lose unless your opponent slips, but you can try {cell}.",
            cell,
        ),
        // Translators: an open three is three marks in a line, with room at both ends.
        Reason::StopsOpenThree => gettext_f("{cell} stops an open three.", cell),
        Reason::Threatens if variant == Variant::Five => gettext_f(
            "{cell} threatens five in a row, so the opponent has to block.",
            cell,
        ),
        Reason::Threatens => gettext_f(
            "{cell} makes a threat, which the opponent has to block.",
            cell,
        ),
        Reason::MakesOpenThree => gettext_f("{cell} makes an open three.", cell),
        Reason::PreventsFour => {
            gettext_f("{cell} keeps the opponent from making a four there.", cell)
        }
        Reason::PreventsOpenThree => gettext_f(
            "{cell} keeps the opponent from making an open three there.",
            cell,
        ),
        Reason::BuildsTwoLines => gettext_f("{cell} builds two lines at once.", cell),
        Reason::WinsBoard => gettext_f("{cell} wins a small board.", cell),
        Reason::BlocksBoard => gettext_f("{cell} blocks a line in a small board.", cell),
        Reason::ThreatensBoard => gettext_f("{cell} makes two in a line in a small board.", cell),
        Reason::SendsSafely => gettext_f(
            "After {cell}, the opponent cannot win a small board right away.",
            cell,
        ),
        Reason::LooksBest => gettext_f("{cell} looks best.", cell),
    }
}

/// Who wins by the moves of `line` from `start`, and with how many of their own.
pub fn shown_win(start: &Position, line: &[Cell]) -> String {
    let winner = start.after_all(line).and_then(|end| end.outcome());
    let count = |mark| (line.len() + usize::from(mark == start.mover())) as u32 / 2;
    match winner {
        Some(Outcome::Win(Mark::X)) if count(Mark::X) > 0 => ngettext_f(
            "X wins in {count} move.",
            "X wins in {count} moves.",
            count(Mark::X),
            &[],
        ),
        Some(Outcome::Win(Mark::O)) if count(Mark::O) > 0 => ngettext_f(
            "O wins in {count} move.",
            "O wins in {count} moves.",
            count(Mark::O),
            &[],
        ),
        // In Reverse, where the loser's move ends the game.
        _ => gettext("Every move makes a line, and loses."),
    }
}
