//! Words about matches and tournaments.

use xo_core::play::{BracketRound, MatchLength, Stage, Standing, Tournament};

use super::Form;
use crate::platform::i18n::{Values, gettext, gettext_f, isolate, ngettext_f, pgettext};

pub fn title() -> String {
    // Translators: the name of the tournament.
    gettext("Battle for the Crown")
}

pub fn length(length: Option<MatchLength>) -> String {
    match length {
        // Translators: one game after another, with no match to win.
        None => gettext("Free play"),
        Some(MatchLength::One) => gettext("One win decides"),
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
    BracketRound {
        number,
        rounds_to_follow,
    }: BracketRound,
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
pub fn whole_round(of: BracketRound) -> String {
    match (of.number, of.rounds_to_follow) {
        (_, 1) => pgettext("round", "Semi-finals"),
        (2.., 2) => pgettext("round", "Quarter-finals"),
        _ => round(of),
    }
}

/// The heading of the round of Everyone Plays at `index`.
pub fn numbered_round(index: usize, rounds: u32) -> String {
    gettext_f(
        "Round {number} of {total}",
        &[("number", &(index + 1)), ("total", &rounds)],
    )
}

pub fn table(number: usize) -> String {
    // Translators: the table at which two children play.
    gettext_f("Table {number}", &[("number", &number)])
}

/// A result at a table: a win for the player of this name, or else a draw.
pub fn table_result(number: usize, winner: Option<&str>) -> String {
    match winner {
        Some(name) => gettext_f(
            "Table {number}: {name} wins",
            &[("number", &number), ("name", &isolate(name))],
        ),
        None => gettext_f("Table {number}: draw", &[("number", &number)]),
    }
}

pub fn results(entered: usize, tables: usize) -> String {
    ngettext_f(
        "{number} of {count} result",
        "{number} of {count} results",
        tables as u32,
        &[("number", &entered)],
    )
}

pub fn rests() -> String {
    // Translators: said of the player who has no opponent in this round. It must suit any gender.
    gettext("Rests, and gets a point")
}

pub fn play_off() -> String {
    // Translators: extra matches between players who are tied for the last place in the finals.
    gettext("Play-off")
}

pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::Table(number) => table(number),
        Stage::PlayOff => play_off(),
        Stage::Bracket(of) => round(of),
    }
}

pub fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

pub fn spoken_standing(standing: &Standing, name: &str) -> String {
    gettext_f(
        // Translators: spoken only. A line of the standings, such as "Place 1: Mia. Points: 2½."
        "Place {number}: {name}. Points: {points}.",
        &[
            ("number", &standing.rank),
            ("name", &name),
            ("points", &points(standing.half_points)),
        ],
    )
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
    gettext("Three draws in a row! A game of Three Marks breaks the tie.")
}

pub fn decider(form: Form, turn: String) -> String {
    form.sentences([gettext("This game of Three Marks breaks the tie!"), turn])
}

pub fn crowned(name: &str) -> String {
    gettext_f("{name} wins the crown!", &[("name", &isolate(name))])
}

pub fn champion() -> String {
    // Translators: the winner of the last tournament.
    gettext("Champion")
}

/// What a player has won on the podium's step at `index`.
pub fn place(index: usize) -> String {
    match index {
        0 => champion(),
        1 => gettext("Second place"),
        _ => gettext("Third place"),
    }
}

/// What the winner of a match in `of` has gained.
pub fn reward(name: &str, of: BracketRound) -> String {
    match of.rounds_to_follow {
        0 => crowned(name),
        _ => gettext_f(
            "{name} reaches the next round.",
            &[("name", &isolate(name))],
        ),
    }
}

pub fn ended_early() -> String {
    // Translators: said of a tournament that was stopped before its final.
    gettext("Ended early")
}

pub fn players(count: usize) -> String {
    ngettext_f("{count} player", "{count} players", count as u32, &[])
}

pub fn attendance(here: usize, all: usize) -> String {
    ngettext_f(
        // Translators: how many of the players of a list take part, as in "25 of 27 are here".
        "{count} of {total} is here",
        "{count} of {total} are here",
        here as u32,
        &[("total", &all)],
    )
}

/// The class if there is one, the game, and the number of entrants.
pub fn terms(tournament: &Tournament, class_name: &str) -> String {
    let mut parts = vec![
        isolate(class_name),
        super::variant(tournament.variant).title,
        players(tournament.entrants.len()),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}
