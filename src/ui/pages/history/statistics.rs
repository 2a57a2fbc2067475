//! The grid of one player's scores: a column for each game, and a row for each opponent.

use adw::prelude::*;
use gtk::{Orientation, builders::LabelBuilder};
use strum::IntoEnumIterator;
use xo_core::{
    play::{Contender, Score, Seat},
    rules::Variant,
};

use crate::ui::{
    board::{Illustration, Subject},
    compat,
    models::StatisticsRow,
    text,
    widgets::{Avatar, Emblem, EmblemShape, short_label, wrapping_label},
};

pub fn grid(rows: &[StatisticsRow], is_narrow: bool) -> gtk::Grid {
    let grid = gtk::Grid::builder()
        .column_homogeneous(true)
        .css_classes(["statistics"])
        .build();
    // The games that have been played come first, as the opponents do.
    let mut games: Vec<_> = Variant::iter().enumerate().collect();
    games.sort_by_key(|&(place, _)| rows.iter().all(|row| row.scores[place].is_none()));
    let titles: Vec<_> = games
        .iter()
        .map(|&(_, game)| text::variant(game).title)
        .collect();
    for ((column, &(_, variant)), title) in (1..).zip(&games).zip(&titles) {
        let heading = captioned(
            &Illustration::new(Subject::Variant(variant)),
            (!is_narrow).then(|| wrapping_label(title)),
        );
        heading.set_tooltip_text(is_narrow.then_some(title));
        grid.attach(&heading, column, 0, 1, 1);
    }
    for (index, row) in (1..).zip(rows) {
        let name = match row.opponent.contender {
            Contender::Person(_) => {
                short_label(&row.opponent.name, "short-name").max_width_chars(1)
            }
            Contender::Computer(_) => wrapping_label(&row.opponent.name),
        };
        let heading = captioned(&Avatar::of(&row.opponent), Some(name));
        grid.attach(&heading, 0, index, 1, 1);
        for ((column, score), title) in (1..)
            .zip(games.iter().map(|&(place, _)| row.scores[place]))
            .zip(&titles)
        {
            let cell = adw::Bin::builder()
                .css_classes(["tally"])
                .accessible_role(gtk::AccessibleRole::ListItem);
            let cell = match score {
                None => {
                    let cell = cell
                        .accessible_role(gtk::AccessibleRole::Presentation)
                        .build();
                    let is_level = matches!(row.opponent.contender, Contender::Computer(computer) if computer.level().is_some());
                    cell.set_child(is_level.then(|| Emblem::new(EmblemShape::Star)).as_ref());
                    cell
                }
                Some(score) => {
                    let record = text::history::record(score);
                    let cell = cell
                        .child(&figures(score, is_narrow))
                        .focusable(true)
                        .css_classes(["tally", "played", "readable"])
                        .tooltip_text(&record)
                        .build();
                    compat::set_name(
                        &cell,
                        &[title.as_str(), &row.opponent.name, &record].join(", "),
                    );
                    cell
                }
            };
            grid.attach(&cell, column, index, 1, 1);
        }
    }
    grid
}

fn captioned(picture: &impl IsA<gtk::Widget>, caption: Option<LabelBuilder>) -> gtk::Box {
    let column = gtk::Box::builder()
        .orientation(Orientation::Vertical)
        .css_classes(["captioned"])
        .build();
    column.append(picture);
    if let Some(label) = caption {
        column.append(&label.justify(gtk::Justification::Center).build());
    }
    column
}

fn figures(score: Score, is_narrow: bool) -> gtk::Widget {
    let orientation = if is_narrow {
        Orientation::Vertical
    } else {
        Orientation::Horizontal
    };
    let figures = gtk::Box::builder()
        .orientation(orientation)
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .build();
    let counts = [
        (score.of(Seat::First).wins, "wins"),
        (score.draws, "draws"),
        (score.of(Seat::Second).wins, "losses"),
    ];
    for (count, class) in counts {
        if !is_narrow && figures.first_child().is_some() {
            let dash = gtk::Label::builder().label("–").css_classes(["quiet"]);
            figures.append(&dash.build());
        }
        let label = gtk::Label::builder().label(count.to_string());
        figures.append(&label.css_classes([class, "numeric"]).build());
    }
    if score.has_star {
        Emblem::on_corner(EmblemShape::Star, gtk::Align::Start, &figures).upcast()
    } else {
        figures.upcast()
    }
}
