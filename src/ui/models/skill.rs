//! What is shown of a player's skill at puzzles.

use glib::DateTime;
use xo_core::{learn::Training, play::unix_now};

use crate::ui::text;

/// The graph shows so many of the latest days on which puzzles were tried.
const MOST_DAYS: usize = 30;
const DAYS_IN_A_WEEK: i64 = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkillSummary {
    pub skill: u8,
    /// What the last puzzle that was dealt has done to the skill.
    pub change: i16,
    pub weekly_gain: u8,
    /// The skill at the start, and at the end of each day with puzzles.
    pub by_day: Vec<u8>,
    /// Whether each of today's puzzles was solved at a first try.
    pub today: Vec<bool>,
}

impl SkillSummary {
    pub fn of(training: &Training) -> Self {
        let skill = training.skill();
        let attempts = training.attempts();
        let first_skill = attempts.first().map_or(skill, |first| first.skill);
        let tries: Vec<_> = training
            .first_tries()
            .map(|first| (day_number(first.ended_at), first))
            .collect();
        let today = day_number(unix_now());

        let days = tries.chunk_by(|(day, _), (next_day, _)| day == next_day);
        let mut by_day = vec![first_skill];
        by_day.extend(days.filter_map(<[_]>::last).map(|(_, last)| last.skill));
        by_day.drain(..by_day.len().saturating_sub(MOST_DAYS));

        let before_the_week = tries.iter().rfind(|(day, _)| today - day >= DAYS_IN_A_WEEK);
        let week_ago = before_the_week.map_or(first_skill, |(_, last)| last.skill);
        let when_dealt = attempts.last().map_or(skill, |last| last.skill);
        let todays = tries.iter().filter(|(day, _)| *day == today);
        Self {
            skill,
            change: i16::from(skill) - i16::from(when_dealt),
            weekly_gain: skill.saturating_sub(week_ago),
            by_day,
            today: todays.map(|(_, first)| first.is_solved).collect(),
        }
    }

    pub fn title(&self) -> String {
        text::puzzles::skill(self.skill)
    }
}

/// The days since 1970 by the local calendar, at a time in seconds since then.
pub(super) fn day_number(time: i64) -> i64 {
    let local = DateTime::from_unix_local(time);
    let offset = local.map_or(0, |local| local.utc_offset().as_seconds());
    time.saturating_add(offset).div_euclid(24 * 60 * 60)
}
