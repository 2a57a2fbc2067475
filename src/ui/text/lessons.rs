//! The words of the lessons. The player is always X.

use xo_core::{
    learn::{Chapter, Goal, Lesson, Phase, Progress},
    play::Computer,
    rules::{Cell, Mark, Outcome, Position, Variant},
};

use super::{Form, board};
use crate::platform::i18n::{Values, gettext, gettext_f, ngettext_f, pgettext};

pub fn chapter(chapter: Chapter) -> String {
    match chapter {
        Chapter::Classic => super::variant(Variant::Classic).title,
        Chapter::Reverse => super::variant(Variant::Reverse).title,
        Chapter::ThreeMarks => super::variant(Variant::ThreeMarks).title,
        Chapter::InARow => gettext("Four and Five in a Row"),
        Chapter::Ultimate => super::variant(Variant::Ultimate).title,
    }
}

pub fn title(lesson: Lesson) -> String {
    // Translators: the title of a lesson.
    let win_in = |moves| ngettext_f("Win in {count} Move", "Win in {count} Moves", moves, &[]);
    match lesson {
        // Translators: the titles of the lessons, for a child. Keep them short.
        Lesson::ThreeInARow => pgettext("lesson", "Three in a Row"),
        Lesson::Block => pgettext("lesson", "Block"),
        Lesson::Fork => pgettext("lesson", "Fork"),
        Lesson::StopAFork => pgettext("lesson", "Stop a Fork"),
        Lesson::NeverLose => pgettext("lesson", "Never Lose"),
        Lesson::KeepOutOfLines => pgettext("lesson", "Avoid Three in a Row"),
        Lesson::LeaveNone => pgettext("lesson", "Leave No Way Out"),
        Lesson::WhatVanishes => pgettext("lesson", "What Vanishes"),
        Lesson::WinIn3 => win_in(3),
        Lesson::WinIn4 => win_in(4),
        Lesson::WinIn5 => win_in(5),
        Lesson::WinIn6 => win_in(6),
        Lesson::WinIn7 => win_in(7),
        Lesson::LongWins => pgettext("lesson", "Plan Far Ahead"),
        Lesson::StopAnOpenThree => pgettext("lesson", "Stop an Open Three"),
        Lesson::TwoThreats => pgettext("lesson", "Two Threats"),
        Lesson::ChainOfFours => pgettext("lesson", "A Chain of Fours"),
        Lesson::WhereAMoveSends => pgettext("lesson", "Choose O’s Board"),
        Lesson::KeepYourBoards => pgettext("lesson", "Don’t Give Away a Board"),
        Lesson::WinInTwo => win_in(2),
    }
}

pub fn idea(lesson: Lesson) -> String {
    match lesson {
        Lesson::ThreeInARow => gettext("Two in a line? Add the third, and win."),
        Lesson::Block => gettext("When O has two in a line, take the third cell."),
        Lesson::Fork => gettext("Make two threats at once. O can stop only one."),
        Lesson::StopAFork => gettext("See where O could make two threats, and do not allow it."),
        Lesson::NeverLose => {
            gettext("Block every line and every fork, and even Master cannot beat you.")
        }
        Lesson::KeepOutOfLines => {
            gettext("Here three in a row loses. Pick a cell that makes no line.")
        }
        Lesson::LeaveNone => gettext("Take the last safe cell, and O has to make a line."),
        Lesson::WhatVanishes => {
            gettext("The dotted mark vanishes when you move. Make a line without it.")
        }
        Lesson::WinIn3
        | Lesson::WinIn4
        | Lesson::WinIn5
        | Lesson::WinIn6
        | Lesson::WinIn7
        | Lesson::LongWins => gettext("Plan ahead: a mark that blocks you now will vanish soon."),
        Lesson::StopAnOpenThree => {
            gettext("Three in a row with both ends free will grow to five. Block it now.")
        }
        Lesson::TwoThreats => gettext("Find the cell where two of your lines meet."),
        Lesson::ChainOfFours => {
            gettext("O has to block each four. Keep making them until there are two at once.")
        }
        Lesson::WhereAMoveSends => gettext("The cell that you pick sends O to the matching board."),
        Lesson::KeepYourBoards => gettext("Do not send O to a board where O has two in a line."),
        Lesson::WinInTwo => gettext("Find the move that wins, whatever O does."),
    }
}

pub fn task(lesson: Lesson, goal: Goal) -> String {
    match (lesson, goal) {
        (Lesson::LeaveNone, _) => gettext("Force O to make three in a row."),
        (Lesson::KeepOutOfLines, _) => gettext("Place an X without making three in a row."),
        (Lesson::StopAFork, _) => gettext("Do not let O make a fork."),
        (Lesson::StopAnOpenThree, _) => gettext("Stop O’s open three."),
        (_, Goal::WinIn(moves)) => super::puzzles::win(Mark::X, moves),
        (_, Goal::SendTo(place)) => gettext_f(
            "Send O to this board: {board}.",
            &[("board", &board::board_name(place))],
        ),
        (_, Goal::KeepBoards) => gettext("Do not let O win a small board."),
        (_, Goal::NeverLose) => gettext("Play to the end, and do not lose."),
        _ => gettext("Stop O from winning."),
    }
}

/// The game, and the problem's `number`. The example has none.
pub fn place(variant: Variant, number: Option<u8>) -> String {
    match number {
        None => gettext_f(
            "{game} · Example",
            &[("game", &super::variant(variant).title)],
        ),
        Some(number) => numbered(variant, number.into(), Lesson::LENGTH.into()),
    }
}

pub fn numbered(variant: Variant, number: usize, total: usize) -> String {
    gettext_f(
        "{game} · Puzzle {puzzle} of {puzzles}",
        &[
            ("game", &super::variant(variant).title),
            ("puzzle", &number),
            ("puzzles", &total),
        ],
    )
}

/// A place with a pause for its dot, which a voice would name or run over.
pub fn spoken_place(place: &str) -> String {
    place.replace(" · ", ", ")
}

/// Explains what an exercise's board shows that a game's does not.
pub fn legend(variant: Variant) -> Option<String> {
    (variant == Variant::ThreeMarks)
        .then(|| gettext("The fewer dots under a mark, the sooner it vanishes."))
}

pub fn phase(phase: Phase) -> String {
    match phase {
        Phase::NotStarted | Phase::PlayingOn => gettext("Your turn"),
        Phase::GoodMove => gettext("Good move! Play on."),
        Phase::Answered => gettext("That’s right!"),
        Phase::Won => gettext("You win!"),
        Phase::Drawn => gettext("It’s a draw!"),
        Phase::Lost => gettext_f("{name} wins!", &[("name", &super::title(Computer::Master))]),
    }
}

/// Why the move that led to `after` misses the goal. Only the spoken form lists the `replies`.
pub fn fault(form: Form, goal: Goal, after: &Position, replies: &[Cell]) -> String {
    let cell: Values = &[("cell", &form.cell(after.last_move().unwrap_or_default()))];
    let is_lost =
        after.after_all(replies).and_then(|end| end.outcome()) == Some(Outcome::Win(after.mover()));
    let fault = match goal {
        _ if is_lost && replies.is_empty() => gettext_f("{cell} makes a line, and loses.", cell),
        _ if is_lost => gettext_f("After {cell}, your opponent wins.", cell),
        Goal::WinIn(_) => gettext_f("{cell} does not win quickly enough.", cell),
        Goal::Hold(_) | Goal::HoldLike(_) => {
            gettext_f("After {cell}, your opponent can force a win.", cell)
        }
        Goal::SendTo(_) => gettext_f("{cell} does not send O there.", cell),
        Goal::KeepBoards => gettext_f("After {cell}, O wins a small board.", cell),
        _ => gettext_f("There is a better move than {cell}.", cell),
    };
    let moves = (form == Form::Spoken && !replies.is_empty()).then(|| board::moves(after, replies));
    form.sentences(
        [fault]
            .into_iter()
            .chain(moves)
            // Translators: try another move.
            .chain([gettext("Try another.")]),
    )
}

pub fn stars(count: u32, most: u32) -> String {
    ngettext_f(
        // Translators: such as "7 of 15 stars". The total chooses the plural form.
        "{number} of {count} star",
        "{number} of {count} stars",
        most,
        &[("number", &count)],
    )
}

/// What is said at the end of a round.
pub fn verdict(stars: u8) -> String {
    match stars {
        0 => gettext("No stars yet. Hint can help you next time."),
        Progress::MOST_STARS => gettext("Three stars. Well done!"),
        _ => ngettext_f(
            "You earned {count} star!",
            "You earned {count} stars!",
            stars.into(),
            &[],
        ),
    }
}
