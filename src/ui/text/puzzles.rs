//! The words of Puzzles and Your Mistakes.

use xo_core::{
    learn::{Exercise, Goal},
    rules::{Mark, Variant},
};

use super::Form;
use crate::platform::i18n::{gettext, gettext_f, ngettext_f};

pub fn title() -> String {
    // Translators: the title of the positions to solve, which never run out.
    gettext("Puzzles")
}

pub fn mistakes_title() -> String {
    // Translators: the title of the positions from the player's own games, to solve again.
    gettext("Your Mistakes")
}

pub fn task(exercise: &Exercise) -> String {
    let (goal, mark) = exercise.first_task();
    match (goal, mark) {
        (Goal::WinIn(moves), _) => win(mark, moves),
        (Goal::Hold(_), _) => gettext("X is in danger. Find the only safe move."),
        (_, Mark::X) => gettext("X is in danger. Find a safe move."),
        (_, Mark::O) => gettext("O is in danger. Find a safe move."),
    }
}

pub fn win(mark: Mark, moves: u16) -> String {
    match mark {
        Mark::X => ngettext_f(
            "Win with X in {count} move.",
            "Win with X in {count} moves or fewer.",
            moves.into(),
            &[],
        ),
        Mark::O => ngettext_f(
            "Win with O in {count} move.",
            "Win with O in {count} moves or fewer.",
            moves.into(),
            &[],
        ),
    }
}

pub fn place(variant: Variant, difficulty: u8) -> String {
    gettext_f(
        "{game} · Difficulty {difficulty}",
        &[
            ("game", &super::variant(variant).title),
            ("difficulty", &difficulty),
        ],
    )
}

pub fn skill(skill: u8) -> String {
    // Translators: a player's rating at puzzles.
    gettext_f("Skill {skill}", &[("skill", &skill)])
}

/// A change of skill with its sign, or nothing if there is none.
pub fn change(points: i16) -> String {
    match points {
        0 => String::new(),
        1.. => format!("+{points}"),
        _ => format!("−{}", -points),
    }
}

/// A week with no gain is not spoken of.
pub fn weekly_gain(points: u8) -> String {
    if points == 0 {
        return String::new();
    }
    // Translators: by how much the skill has risen in the last seven days.
    gettext_f("Up {gain} this week", &[("gain", &points)])
}

/// The graph, for a screen reader.
pub fn skill_by_day(skills: &[u8]) -> String {
    let skills: Vec<_> = skills.iter().map(u8::to_string).collect();
    gettext_f("Skill by day: {skills}", &[("skills", &skills.join(", "))])
}

pub fn solved_today(results: &[bool]) -> String {
    if results.is_empty() {
        return String::new();
    }
    let solved = results.iter().filter(|&&is_solved| is_solved).count();
    gettext_f(
        // Translators: how many of today's puzzles were solved at a first try.
        "Solved: {number} of {puzzles}",
        &[("number", &solved), ("puzzles", &results.len())],
    )
}

/// What the card of Your Mistakes says.
pub fn mistakes(due: usize, unsolved: usize, is_searching: bool) -> String {
    if due > 0 {
        ngettext_f(
            // Translators: the number of the player's own mistakes.
            "{count} position from your games to try today",
            "{count} positions from your games to try today",
            due as u32,
            &[],
        )
    } else if is_searching {
        gettext("Looking through your games…")
    } else if unsolved > 0 {
        coming_back(unsolved as u32)
    } else {
        gettext("Mistakes from your games will wait here.")
    }
}

pub fn end_of_mistakes(missed: u32) -> String {
    let end = gettext("That’s all for today.");
    Form::Shown.sentences(
        [end]
            .into_iter()
            .chain((missed > 0).then(|| coming_back(missed))),
    )
}

fn coming_back(count: u32) -> String {
    ngettext_f(
        "{count} puzzle comes back tomorrow.",
        "{count} puzzles come back tomorrow.",
        count,
        &[],
    )
}
