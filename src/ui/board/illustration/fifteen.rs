//! The picture of the Fifteen puzzle.

use gtk::{cairo::Context, prelude::*};
use xo_core::{fifteen::SIDE, rules::Cell};

use super::Illustration;
use crate::ui::widgets::paint::{self, Painted};

/// The Fifteen puzzle one move from solved, with 0 for the gap.
const TILES: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15];

impl Illustration {
    pub(super) fn draw_number_tile(&self, cairo: &Context, cell: Cell) -> Painted {
        match TILES[cell.index(SIDE)] {
            0 => Ok(()),
            15 => self.draw_tile(cairo, "tile", "lip"),
            _ => self.draw_tile(cairo, "x_tint", "x_lip"),
        }
    }

    pub(super) fn write_numbers(&self, snapshot: &gtk::Snapshot) {
        let edge = self.width() as f32;
        let centre = |index: u8| edge * (0.155 + 0.23 * f32::from(index));
        for (cell, number) in Cell::square(SIDE)
            .zip(TILES)
            .filter(|&(_, number)| number != 0)
        {
            let colour = self.color_named(if number == 15 { "ink" } else { "x" });
            let digits = number.to_string();
            let place = (centre(cell.column), centre(cell.row));
            paint::text(self, snapshot, &digits, place, edge * 0.125, colour);
        }
    }
}
