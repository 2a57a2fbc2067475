//! Words about past games.

use glib::DateTime;

use crate::{
    platform::i18n::{Values, gettext, gettext_f, ngettext_f},
    play::{Score, Seat},
};

/// The day of a time in seconds since 1970, by the local clock.
pub fn day(time: i64) -> String {
    let date = |time: Result<DateTime, _>| time.map(|it| it.ymd()).unwrap_or_default();
    let (then, now) = (date(DateTime::from_unix_local(time)), DateTime::now_local());
    if then == date(now.clone()) {
        return gettext("Today");
    }
    if then == date(now.and_then(|it| it.add_days(-1))) {
        return gettext("Yesterday");
    }
    // The system's own names for the months need a locale that may not be installed.
    let values: Values = &[("year", &then.0), ("day", &then.2)];
    match then.1 {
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
    let written = DateTime::from_unix_local(time).and_then(|it| it.format("%H:%M"));
    written.unwrap_or_default().into()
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
    figures
        .into_iter()
        .chain(star)
        .collect::<Vec<_>>()
        .join(", ")
}
