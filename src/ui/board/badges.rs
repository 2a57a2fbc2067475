//! What the coach draws on a cell.

use std::f64::consts::TAU;

use gtk::prelude::*;

use crate::{
    engine::Value,
    ui::{
        compat::{self, named_color},
        text,
        widgets::paint,
    },
};

/// A question mark in the corner.
pub fn draw_mistake(cell: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot) {
    const CENTRE: (f32, f32) = (0.865, 0.135);
    paint::in_unit_square(cell, snapshot, |cairo| {
        cairo.arc(CENTRE.0.into(), CENTRE.1.into(), 0.085, 0.0, TAU);
        cairo.set_source_color(&named_color(cell, "badge"));
        cairo.fill()
    });
    let edge = cell.width() as f32;
    paint::text(
        cell,
        snapshot,
        "?",
        (edge * CENTRE.0, edge * CENTRE.1),
        edge * 0.13,
        named_color(cell, "on_badge"),
    );
}

/// A star where the mover can win, and an exclamation mark where they could lose.
pub fn draw_threat(
    cell: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    is_winning_chance: bool,
) {
    let colour = compat::foreground(cell);
    paint::in_unit_square(cell, snapshot, |cairo| {
        if is_winning_chance {
            paint::zoom(cairo, 0.5);
            return paint::star(cairo, colour);
        }
        for (top, bottom) in [(0.32, 0.53), (0.68, 0.681)] {
            cairo.move_to(0.5, top);
            cairo.line_to(0.5, bottom);
        }
        paint::stroke(cairo, colour, 0.095)
    });
}

/// A triangle up for a win, two bars for a draw and a triangle down for a loss, over the number of
/// moves.
pub fn draw_value(cell: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, value: Value) {
    let quiet = named_color(cell, "quiet");
    let (colour, points) = match value {
        Value::Win(_) => (named_color(cell, "x"), -1.0),
        Value::Draw => (quiet, 0.0),
        Value::Loss(_) => (named_color(cell, "o"), 1.0),
    };
    paint::in_unit_square(cell, snapshot, |cairo| {
        if value == Value::Draw {
            for y in [0.455, 0.545] {
                cairo.move_to(0.41, y);
                cairo.line_to(0.59, y);
            }
            return paint::stroke(cairo, colour, 0.04);
        }
        cairo.move_to(0.5, 0.39 + points * 0.08);
        cairo.line_to(0.4, 0.39 - points * 0.08);
        cairo.line_to(0.6, 0.39 - points * 0.08);
        cairo.set_source_color(&colour);
        cairo.fill()
    });
    if let Value::Win(plies) | Value::Loss(plies) = value {
        let edge = cell.width() as f32;
        let moves = text::advice::moves_in(plies).to_string();
        paint::text(
            cell,
            snapshot,
            &moves,
            (edge / 2.0, edge * 0.64),
            edge * 0.19,
            quiet,
        );
    }
}
