//! What Review says of a game.

use xo_core::{
    engine::{
        Outlook, Value,
        coach::{self, Advice, Findings, Mistake, MistakeKind, Reason},
    },
    record::Record,
    rules::{Cell, Mark, Position, Variant},
};

use super::{Form, advice, crown};
use crate::platform::i18n::{Values, gettext, gettext_f, ngettext_f};

/// With a smaller lead than this, the game counts as even.
const CLEAR_LEAD: i8 = 25;

/// The game, and its players if they are known.
pub fn heading(record: &Record) -> String {
    let game = super::variant(record.position.variant()).title;
    match record.names.clone() {
        [Some(x), Some(o)] => format!("{game} · {}", crown::pairing(&[x, o])),
        _ => game,
    }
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
    let reason = advice::reason(form, &position.rewound(mistake.ply), &mistake.better);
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
        _ => gettext_f("The opponent plays {cell} and wins at once.", cell),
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
