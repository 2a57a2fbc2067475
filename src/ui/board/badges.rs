//! What the coach draws on a cell.

use std::f64::consts::TAU;

use gtk::{gdk::RGBA, prelude::*};
use xo_core::engine::Value;

use crate::ui::{
    compat::{self, named_color},
    models::Blame,
    text,
    widgets::paint,
};

const TINY_CELL_PIXELS: f32 = 26.0;

/// A question mark in the top right corner.
pub fn draw_blame(cell: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, blame: Blame) {
    let colours = ["badge", "on_badge"].map(|name| named_color(cell, name));
    draw_badge(cell, snapshot, blame.sign(), gtk::Align::End, colours);
}

/// The number of a move that the coach has played out, in the top left corner.
pub fn draw_step(
    cell: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    step: usize,
    colour: RGBA,
) {
    let colours = [colour, named_color(cell, "on_filled")];
    let sign = step.to_string();
    draw_badge(cell, snapshot, &sign, gtk::Align::Start, colours);
}

fn draw_badge(
    cell: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    sign: &str,
    side: gtk::Align,
    [ground, ink]: [RGBA; 2],
) {
    let edge = cell.width() as f32;
    // The smaller the cell, the more of it the badge takes, to stay readable.
    let radius = if edge < TINY_CELL_PIXELS {
        edge / 2.0
    } else {
        (0.085 * edge).max(1.35 * edge.sqrt())
    };
    let top = radius.max(0.135 * edge);
    let left = if side == gtk::Align::Start {
        top
    } else {
        edge - top
    };
    paint::in_unit_square(cell, snapshot, |cairo| {
        let [left, top, radius] = [left, top, radius].map(|pixels| f64::from(pixels / edge));
        cairo.arc(left, top, radius, 0.0, TAU);
        cairo.set_source_color(&ground);
        cairo.fill()
    });
    let pixels = radius * if sign.len() > 1 { 1.3 } else { 1.5 };
    paint::text(cell, snapshot, sign, (left, top), pixels, ink);
}

/// A dot under the mark for each move that it has left.
pub fn draw_moves_left(
    cell: &impl IsA<gtk::Widget>,
    snapshot: &gtk::Snapshot,
    moves: u8,
    colour: RGBA,
) {
    const SPACING: f64 = 0.1;
    paint::in_unit_square(cell, snapshot, |cairo| {
        let first = 0.5 - SPACING * (f64::from(moves) - 1.0) / 2.0;
        for dot in 0..moves {
            cairo.arc(first + SPACING * f64::from(dot), 0.89, 0.03, 0.0, TAU);
        }
        cairo.set_source_color(&colour);
        cairo.fill()
    });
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
        let centre = (edge / 2.0, edge * 0.64);
        paint::text(cell, snapshot, &moves, centre, edge * 0.19, quiet);
    }
}
