//! Words about matches and tournaments.

use xo_core::play::{MatchLength, Round, Tournament};

use super::Form;
use crate::platform::i18n::{Values, gettext, gettext_f, isolate, ngettext_f, pgettext};

pub fn length(length: Option<MatchLength>) -> String {
    match length {
        // Translators: one game after another, with no match to win.
        None => gettext("Free play"),
        Some(length) => ngettext_f(
            // Translators: the length of a match.
            "First to {count} win",
            "First to {count} wins",
            length.wins(),
            &[],
        ),
    }
}

pub fn round(
    Round {
        number,
        rounds_to_follow,
    }: Round,
) -> String {
    match (number, rounds_to_follow) {
        (_, 0) => pgettext("round", "Final"),
        (_, 1) => pgettext("round", "Semi-final"),
        (1, _) => pgettext("round", "First round"),
        (_, 2) => pgettext("round", "Quarter-final"),
        _ => gettext_f("Round {number}", &[("number", &number)]),
    }
}

/// The heading over all of a round's matches.
pub fn whole_round(of: Round, matches: usize) -> String {
    match (of.number, of.rounds_to_follow) {
        (_, 1) if matches > 1 => pgettext("round", "Semi-finals"),
        (2.., 2) => pgettext("round", "Quarter-finals"),
        _ => round(of),
    }
}

pub fn pairing([name, other]: &[String; 2]) -> String {
    gettext_f(
        "{name} against {other}",
        &[("name", &isolate(name)), ("other", &isolate(other))],
    )
}

pub fn standing([name, other]: [String; 2], wins: [u32; 2]) -> String {
    let values: Values = &[
        ("name", &name),
        ("other", &other),
        ("number", &wins[0]),
        ("other_number", &wins[1]),
    ];
    gettext_f(
        // Translators: spoken only. The score in a match.
        "In the match: {name} {number}, {other} {other_number}.",
        values,
    )
}

/// A screen reader's name for the crowns on a card.
pub fn crowns(wins: u32, length: MatchLength) -> String {
    ngettext_f(
        // Translators: spoken only. A player's wins in a match, of those that it takes.
        "Crowns: {number} of {count}",
        "Crowns: {number} of {count}",
        length.wins(),
        &[("number", &wins)],
    )
}

pub fn decider_is_next() -> String {
    gettext("Three draws in a row! Next comes a decider in Three Marks.")
}

pub fn decider(form: Form, turn: String) -> String {
    form.sentences([gettext("A decider in Three Marks!"), turn])
}

pub fn crowned(name: &str) -> String {
    gettext_f("{name} wins the crown!", &[("name", &isolate(name))])
}

pub fn champion() -> String {
    // Translators: the winner of the last tournament.
    gettext("Champion")
}

pub fn goes_through(name: &str) -> String {
    // Translators: to the next round of a tournament.
    gettext_f("{name} goes through.", &[("name", &isolate(name))])
}

pub fn players(count: usize) -> String {
    ngettext_f("{count} player", "{count} players", count as u32, &[])
}

/// The game, the match length and the number of entrants.
pub fn terms(tournament: &Tournament) -> String {
    [
        super::variant(tournament.variant).title,
        length(Some(tournament.length)),
        players(tournament.entrants.len()),
    ]
    .join(" · ")
}
