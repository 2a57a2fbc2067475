//! A picture of each game, for the chooser and How to Play.

use gtk::{cairo::Context, prelude::*};

use super::paint::{self, Painted};
use crate::{
    rules::{Cell, Mark, Outcome, Position, Variant, ultimate},
    ui::look::Palette,
};

/// Moves that show what a game is about, and how many cells of each edge the picture shows.
const fn example(variant: Variant) -> (&'static str, u8) {
    match variant {
        Variant::Classic => ("a1 c1 b2 a2 c3", 3),
        Variant::Reverse => ("b2 a1 a3 b1 c2 c1", 3),
        Variant::ThreeMarks => ("a1 b2 c3 b1 b3 a3", 3),
        Variant::Four => ("c3 b2 b4 c2 d2 d3 a5", 5),
        Variant::Five => ("d4 d3 c3 e4 e5 c2 f6 c5 b2", 7),
        Variant::Ultimate => ("e5 d4 b2 e4 e2 f4 h1 d3 c9 i7 g2 a6", 9),
    }
}

fn example_position(variant: Variant) -> Option<Position> {
    Position::replay(variant, Mark::X, &Cell::parse_all(example(variant).0).ok()?).ok()
}

pub fn illustration(variant: Variant, pixels: i32) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .content_width(pixels)
        .content_height(pixels)
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    if let Some(position) = example_position(variant) {
        area.set_draw_func(move |_, cairo, width, _| {
            cairo.scale(width.into(), width.into());
            paint::report(if variant == Variant::Ultimate {
                draw_small_boards(cairo, &position)
            } else {
                grid(cairo, example(variant).1, |cell| {
                    draw_cell(cairo, &position, cell)
                })
            });
        });
    }
    area
}

/// Calls `draw` for each cell, with the unit square moved onto it.
fn grid(cairo: &Context, side: u8, draw: impl Fn(Cell) -> Painted) -> Painted {
    Cell::square(side).try_for_each(|cell| {
        cairo.save()?;
        cairo.scale(f64::from(side).recip(), f64::from(side).recip());
        cairo.translate(cell.column.into(), cell.row.into());
        paint::zoom(cairo, 0.91);
        draw(cell)?;
        cairo.restore()
    })
}

fn draw_small_boards(cairo: &Context, position: &Position) -> Painted {
    grid(cairo, 3, |board| {
        if let Some(Outcome::Win(mark)) = ultimate::board_result(position, board) {
            return draw_tinted(cairo, mark);
        }
        if ultimate::is_playable(position, board) {
            paint::tile(cairo, Palette::current().of(position.mover()))?;
            paint::zoom(cairo, 0.92);
        }
        grid(cairo, 3, |place| {
            draw_cell(cairo, position, ultimate::cell_at(board, place))
        })
    })
}

fn draw_cell(cairo: &Context, position: &Position, cell: Cell) -> Painted {
    let palette = Palette::current();
    let is_in_line = position
        .lines()
        .iter()
        .any(|line| line.cells().any(|it| it == cell));
    paint::tile(cairo, palette.tile)?;
    match position.mark(cell) {
        None => Ok(()),
        Some(mark) if is_in_line => {
            paint::tile(cairo, palette.of(mark))?;
            paint::mark(cairo, mark, palette.on_filled, 1.0)
        }
        Some(mark) if position.vanishing() == Some(cell) => paint::fading_mark(cairo, mark),
        Some(mark) => draw_tinted(cairo, mark),
    }
}

fn draw_tinted(cairo: &Context, mark: Mark) -> Painted {
    let colour = Palette::current().of(mark);
    paint::tile(cairo, colour.with_alpha(0.14))?;
    paint::mark(cairo, mark, colour, 1.0)
}

#[test]
fn every_example_is_a_legal_game() {
    for variant in Variant::ALL {
        assert!(example_position(variant).is_some(), "{variant}");
    }
}
