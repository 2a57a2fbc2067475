//! The standings: their top for the class to see, and all of them for the organizer.

use gtk::prelude::*;
use xo_core::play::{Round, Standing};

use super::parts;
use crate::{
    platform::i18n::{gettext, gettext_f, ngettext_f},
    ui::{
        models::{Crown, Models},
        pages::Page,
        text::crown,
        tree::set_class,
        widgets::wrapping_label,
    },
};

const MOST_LEADERS: usize = 10;

/// Fills `column` with the leaders. They are never more than half of the players, nor anyone without
/// a point, so that no child can be told to be last.
pub fn show_leaders(column: &gtk::Box, model: &Crown) {
    while let Some(child) = column.first_child() {
        column.remove(&child);
    }
    let Some(tournament) = model.tournament() else {
        return;
    };
    let standings = tournament.standings_here();
    // A rest earns its point at once, but nobody leads before a game has been played.
    let mut rounds = tournament.rounds.iter().flat_map(|rounds| &rounds.played);
    let has_results = rounds.any(Round::has_results);
    let scoring = standings
        .iter()
        .take_while(|standing| has_results && standing.half_points > 0);
    let count = scoring.count().min(standings.len() / 2).min(MOST_LEADERS);
    column.append(
        &wrapping_label(&gettext("Standings"))
            .xalign(0.0)
            .css_classes(["instruction"])
            .build(),
    );
    for standing in &standings[..count] {
        let level_or_ahead = standings
            .iter()
            .filter(|other| other.rank <= standing.rank)
            .count();
        let row = row(model, standing, None);
        set_class(
            &row,
            "finalist",
            level_or_ahead <= tournament.places_in_finals(),
        );
        column.append(&row);
    }
    let last_rank = standings[..count].last().map(|standing| standing.rank);
    let remark = match standings[count..]
        .iter()
        .filter(|standing| Some(standing.rank) == last_rank)
        .count()
    {
        _ if count == 0 => gettext("A win is 1 point, and a draw is ½."),
        0 => return,
        more => ngettext_f(
            "{count} more player shares this place.",
            "{count} more players share this place.",
            more as u32,
            &[],
        ),
    };
    column.append(
        &wrapping_label(&remark)
            .xalign(0.0)
            .max_width_chars(1)
            .css_classes(["remark"])
            .build(),
    );
}

/// A page with everyone's standing.
pub fn whole(models: &Models) -> Page {
    let model = models.crown();
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Start)
        .css_classes(["panel", "standings", "whole"])
        .build();
    let rule = gettext(
        "A tie is broken by the opponents’ points, shown in brackets, and then by who beat whom.",
    );
    column.append(
        &wrapping_label(&rule)
            .xalign(0.0)
            .max_width_chars(32)
            .css_classes(["remark"])
            .build(),
    );
    if let Some(tournament) = model.tournament() {
        for standing in tournament.standings() {
            let row = row(model, &standing, Some(standing.opponents_half_points));
            set_class(&row, "lost", !tournament.is_here(standing.player));
            column.append(&row);
        }
    }
    column.set_halign(gtk::Align::Center);
    let viewport = gtk::Viewport::builder()
        .scroll_to_focus(true)
        .child(&column)
        .build();
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .vexpand(true)
        .child(&viewport)
        .build();
    Page::plain(
        models,
        "standings",
        &gettext("Standings"),
        &[scroller.upcast()],
    )
}

fn row(model: &Crown, standing: &Standing, opponents_half_points: Option<u32>) -> gtk::Widget {
    let portrait = model.roster().portrait(standing.player);
    let line = parts::player_line(&portrait);
    line.prepend(&parts::figure(&standing.rank.to_string(), "rank"));
    line.append(&parts::figure(
        &crown::points(standing.half_points),
        "points",
    ));
    let mut spoken = crown::spoken_standing(standing, &portrait.name);
    if let Some(points) = opponents_half_points.map(crown::points) {
        line.append(&parts::figure(&format!("({points})"), "tie-break"));
        spoken = [
            spoken,
            // Translators: spoken only, after a player's own points.
            gettext_f("Opponents’ points: {points}.", &[("points", &points)]),
        ]
        .join("\n");
    }
    parts::readable(&line, &spoken)
}
