//! What Review says of a game.

use xo_core::{
    engine::{
        Outlook, Value,
        coach::{self, Advice, Findings, Mistake, MistakeKind, Reason},
    },
    record::Record,
    rules::{Cell, Mark, Position, Strength, Variant},
};

use super::{Form, advice, board, crown};
use crate::platform::i18n::{Values, gettext, gettext_f, ngettext_f};

/// With a smaller lead than this, the game counts as even.
const CLEAR_LEAD: i8 = 25;

/// The game, and its players and Rival's strength if they are known.
pub fn heading(record: &Record) -> String {
    let mut parts = vec![super::variant(record.position.variant()).title];
    if let [Some(x), Some(o)] = record.names.clone() {
        parts.push(crown::pairing(&[x, o]));
    }
    parts.extend(record.notes.strength.map(super::strength));
    parts.join(" · ")
}

pub fn strength(strength: Strength) -> String {
    gettext_f(
        "Rival played at strength {number}.",
        &[("number", &strength)],
    )
}

pub fn move_heading(number: u32, name: &str) -> String {
    gettext_f(
        // Translators: spoken only. A move of the game, and who played it.
        "Move {number}: {name}.",
        &[("number", &number), ("name", &name)],
    )
}

pub fn part_of_opening(form: Form, cell: Cell) -> String {
    gettext_f(
        "{cell} is part of the even opening.",
        &[("cell", &form.cell(cell))],
    )
}

pub fn summary(variant: Variant, findings: &Findings) -> String {
    let proven = findings.proven_mistakes().count() as u32;
    let doubtful = findings.mistakes.len() as u32 - proven;
    let counts = [
        (proven > 0).then(|| ngettext_f("{count} mistake", "{count} mistakes", proven, &[])),
        (doubtful > 0).then(|| {
            ngettext_f(
                "{count} doubtful move",
                "{count} doubtful moves",
                doubtful,
                &[],
            )
        }),
    ];
    match counts.into_iter().flatten().collect::<Vec<_>>() {
        counts if !counts.is_empty() => counts.join(" · "),
        _ if coach::is_solved(variant) => gettext("No mistakes in this game"),
        _ => gettext("No mistakes found"),
    }
}

/// What was wrong with playing `cell`, when `next` is to move.
pub fn fault(form: Form, cell: Cell, next: Mark, kind: MistakeKind) -> String {
    let cell: Values = &[("cell", &form.cell(cell))];
    match (kind, next) {
        (MistakeKind::MissedWin, _) => gettext_f("{cell} misses a win.", cell),
        (MistakeKind::AllowedLoss, Mark::X) => gettext_f("After {cell}, X can always win.", cell),
        (MistakeKind::AllowedLoss, Mark::O) => gettext_f("After {cell}, O can always win.", cell),
        (MistakeKind::TurnedWinIntoLoss, _) => gettext_f("{cell} turns a win into a loss.", cell),
        // Translators: the move seems to throw much away, but the coach has no proof of that.
        (MistakeKind::Doubtful, _) => gettext_f("{cell} is doubtful.", cell),
    }
}

/// How the `mistake` that led to `position` is punished, and what was better.
pub fn why(form: Form, position: &Position, mistake: &Mistake) -> String {
    let before = position.rewound(mistake.ply);
    // In Ultimate, where a move sends the opponent is a reason only if the other move does not.
    let destination = |cell| board::destination(&before, cell);
    let reason = if destination(mistake.better.cell) == position.last_move().and_then(destination) {
        advice::merit(form, before.variant(), &mistake.better)
    } else {
        advice::reason(form, &before, &mistake.better)
    };
    // Translators: what should have been played in place of a mistake.
    let better = gettext_f("Better: {advice}", &[("advice", &reason)]);
    let answer = mistake.answer.as_ref().map(|reply| answer(form, reply));
    form.sentences(answer.into_iter().chain([better]))
}

fn answer(form: Form, reply: &Advice) -> String {
    let cell: Values = &[("cell", &form.cell(reply.cell))];
    match reply.reason {
        Reason::Forks => gettext_f(
            "The opponent plays {cell} and has two threats. Only one can be stopped.",
            cell,
        ),
        Reason::ForcesLine => gettext_f(
            "The opponent plays {cell}, and then every move makes a line.",
            cell,
        ),
        Reason::WinsIn(moves) => ngettext_f(
            "The opponent plays {cell} and wins in {count} move.",
            "The opponent plays {cell} and wins in {count} moves.",
            moves.into(),
            cell,
        ),
        Reason::Wins => gettext_f("The opponent plays {cell} and wins at once.", cell),
        Reason::Threatens => gettext_f("The opponent can now make a threat with {cell}.", cell),
        Reason::MakesOpenThree => {
            gettext_f("The opponent can now make an open three with {cell}.", cell)
        }
        Reason::WinsBoard => gettext_f("The opponent can now win a small board with {cell}.", cell),
        _ => gettext_f("The opponent now has a strong move: {cell}.", cell),
    }
}

/// What the graph shows of a position in which `mover` has this `outlook`.
pub fn outlook(mover: Mark, outlook: Outlook) -> String {
    let leader = if outlook.lead() > 0 {
        mover
    } else {
        mover.other()
    };
    match (outlook, leader) {
        (Outlook::Proven(Value::Draw), _) => gettext("If nobody slips, it is a draw."),
        (Outlook::Proven(_), Mark::X) => gettext("X can always win from here."),
        (Outlook::Proven(_), Mark::O) => gettext("O can always win from here."),
        _ if outlook.lead().abs() < CLEAR_LEAD => gettext("The game looks even."),
        (_, Mark::X) => gettext("X seems to be ahead."),
        (_, Mark::O) => gettext("O seems to be ahead."),
    }
}
