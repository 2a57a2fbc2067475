//! What a free cell is worth: a triangle up for a win, two bars for a draw and a triangle down for
//! a loss, over the number of moves.

use gtk::prelude::*;

use super::paint;
use crate::{
    engine::Value,
    rules::Mark,
    ui::{look::Palette, text},
};

pub fn draw(cell: &impl IsA<gtk::Widget>, snapshot: &gtk::Snapshot, value: Value) {
    let palette = Palette::current();
    let (colour, points) = match value {
        Value::Win(_) => (palette.of(Mark::X), -1.0),
        Value::Draw => (palette.quiet, 0.0),
        Value::Loss(_) => (palette.of(Mark::O), 1.0),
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
            palette.quiet,
        );
    }
}
