//! Words about past games.

use glib::DateTime;
use xo_core::play::{Match, Score, Seat};

use super::Form;
use crate::platform::i18n::{Values, gettext, gettext_f, isolate, ngettext_f, pgettext};

/// Like [`date`], but gives "Today" and "Yesterday" for those days.
pub fn day(time: i64) -> String {
    let then = year_month_day(DateTime::from_unix_local(time));
    let now = DateTime::now_local();
    if then == year_month_day(now.clone()) {
        gettext("Today")
    } else if then == year_month_day(now.and_then(|now| now.add_days(-1))) {
        gettext("Yesterday")
    } else {
        date(time)
    }
}

fn year_month_day(time: Result<DateTime, glib::BoolError>) -> (i32, i32, i32) {
    time.map(|time| time.ymd()).unwrap_or_default()
}

/// The date of a time in seconds since 1970, by the local clock.
pub fn date(time: i64) -> String {
    let (year, month, day) = year_month_day(DateTime::from_unix_local(time));
    // The system's own names for the months need a locale that may not be installed.
    // Translators: the number to add to a Western year, such as 543 for the Buddhist era.
    let era: i32 = pgettext("years to add", "0").parse().unwrap_or(0);
    let values: Values = &[("year", &(year + era)), ("day", &day)];
    match month {
        1 => gettext_f("January {day}, {year}", values),
        2 => gettext_f("February {day}, {year}", values),
        3 => gettext_f("March {day}, {year}", values),
        4 => gettext_f("April {day}, {year}", values),
        5 => gettext_f("May {day}, {year}", values),
        6 => gettext_f("June {day}, {year}", values),
        7 => gettext_f("July {day}, {year}", values),
        8 => gettext_f("August {day}, {year}", values),
        9 => gettext_f("September {day}, {year}", values),
        10 => gettext_f("October {day}, {year}", values),
        11 => gettext_f("November {day}, {year}", values),
        _ => gettext_f("December {day}, {year}", values),
    }
}

pub fn time_of_day(time: i64) -> String {
    // Translators: a time of day, as strftime writes it.
    let form = gettext("%H:%M");
    let written = DateTime::from_unix_local(time).and_then(|time| time.format(&form));
    written.unwrap_or_default().into()
}

/// A past game's result, with no cheer in it. A draw has no `winner`.
pub fn result(winner: Option<String>) -> String {
    match winner {
        Some(name) => gettext_f("Winner: {name}", &[("name", &isolate(&name))]),
        // Translators: the result of a past game.
        None => pgettext("result", "Draw"),
    }
}

/// The heading over the games of a match.
pub fn match_heading(standing: Match) -> String {
    let [first, second] = standing.wins;
    format!(
        "{} · {first}–{second}",
        super::crown::length(Some(standing.length))
    )
}

/// Everything about a score, from the side of the player who is first in it.
pub fn record(score: Score) -> String {
    let (own, other) = (score.of(Seat::First), score.of(Seat::Second));
    let figures = [
        ngettext_f("{count} win", "{count} wins", own.wins, &[]),
        super::draws(score.draws),
        ngettext_f("{count} loss", "{count} losses", other.wins, &[]),
        gettext_f(
            "Streak: {current} · Longest: {longest}",
            &[("current", &own.streak), ("longest", &own.longest_streak)],
        ),
    ];
    // Translators: the mark of a level that the player has beaten without help.
    let star = score.has_star.then(|| gettext("Star"));
    let parts: Vec<_> = figures.into_iter().chain(star).collect();
    parts.join(", ")
}

/// Whose scores a reset clears: those of the player `name`, and those of `friends` against them.
pub fn reset_warning(name: &str, friends: &[String]) -> String {
    /// More names than this would not fit a small window.
    const MOST_NAMED: usize = 5;
    let own = gettext_f(
        "All of {name}’s scores will be cleared.",
        &[("name", &isolate(name))],
    );
    let mut names: Vec<_> = friends
        .iter()
        .take(MOST_NAMED)
        .map(|name| isolate(name))
        .collect();
    if friends.len() > MOST_NAMED {
        names.push("…".to_owned());
    }
    let others = (!friends.is_empty()).then(|| {
        ngettext_f(
            "{count} other player also loses their score against this one: {names}",
            "{count} other players also lose their scores against this one: {names}",
            friends.len() as u32,
            &[("names", &names.join(", "))],
        )
    });
    let undo = gettext("You can undo it later.");
    let mut paragraphs = vec![Form::Shown.sentences([own, undo])];
    paragraphs.extend(others);
    paragraphs.join("\n\n")
}
