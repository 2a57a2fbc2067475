//! A picture of each game, for the chooser and How to Play.

use std::cell::Cell as StdCell;

use gtk::{cairo::Context, gdk::RGBA, prelude::*, subclass::prelude::*};

use crate::{
    fifteen::SIDE,
    rules::{Cell, Mark, Outcome, Position, Variant, ultimate},
    ui::{
        compat,
        text::{self, VariantText},
        widgets::paint::{self, Painted},
    },
};

/// The Fifteen puzzle one move from solved, with 0 for the gap.
const TILES: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Variant(Variant),
    Fifteen,
}

impl Subject {
    pub fn words(self) -> VariantText {
        match self {
            Self::Variant(variant) => text::variant(variant),
            Self::Fifteen => text::fifteen(),
        }
    }
}

impl Default for Subject {
    fn default() -> Self {
        Self::Variant(Variant::default())
    }
}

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

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Illustration {
        pub(super) subject: StdCell<Subject>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Illustration {
        const NAME: &str = "XoIllustration";
        type Type = super::Illustration;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("illustration");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Illustration {}

    impl WidgetImpl for Illustration {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let picture = &*self.obj();
            paint::in_unit_square(picture, snapshot, |cairo| {
                paint::tile(cairo, picture.color_named("tray"), 0.1)?;
                paint::zoom(cairo, 0.92);
                match self.subject.get() {
                    Subject::Variant(variant) => picture.draw_game(cairo, variant),
                    Subject::Fifteen => {
                        grid(cairo, SIDE, |cell| picture.draw_number_tile(cairo, cell))
                    }
                }
            });
            if self.subject.get() == Subject::Fifteen {
                picture.write_numbers(snapshot);
            }
        }
    }
}

glib::wrapper! {
    /// A small board that shows what a game is about.
    pub struct Illustration(ObjectSubclass<imp::Illustration>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Illustration {
    pub fn new(subject: Subject) -> Self {
        let picture: Self = glib::Object::builder()
            .property("halign", gtk::Align::Center)
            .property("valign", gtk::Align::Center)
            .build();
        picture.imp().subject.set(subject);
        picture
    }

    fn color_named(&self, name: &str) -> RGBA {
        compat::named_color(self, name)
    }

    fn draw_game(&self, cairo: &Context, variant: Variant) -> Painted {
        let Some(position) = example_position(variant) else {
            return Ok(());
        };
        if !variant.has_small_boards() {
            return grid(cairo, example(variant).1, |cell| {
                self.draw_cell(cairo, &position, cell)
            });
        }
        grid(cairo, 3, |board| {
            if let Some(Outcome::Win(mark)) = ultimate::board_result(&position, board) {
                return self.draw_taken(cairo, mark);
            }
            if ultimate::is_playable(&position, board) {
                paint::tile(cairo, self.color_named(position.mover().name()), 0.12)?;
                paint::zoom(cairo, 0.92);
            }
            grid(cairo, 3, |place| {
                self.draw_cell(cairo, &position, ultimate::cell_at(board, place))
            })
        })
    }

    fn draw_cell(&self, cairo: &Context, position: &Position, cell: Cell) -> Painted {
        let is_in_line = position
            .lines()
            .iter()
            .any(|line| line.cells().any(|it| it == cell));
        match position.mark(cell) {
            None => self.draw_tile(cairo, "tile", "lip"),
            Some(mark) if is_in_line => {
                self.draw_tile(cairo, mark.name(), &format!("{mark}_lip"))?;
                paint::mark(cairo, mark, self.color_named("on_filled"), 1.0)
            }
            Some(mark) if position.vanishing() == Some(cell) => {
                self.draw_tile(cairo, "flat_tile", "tray")?;
                paint::fading_mark(cairo, mark, self.color_named(mark.name()))
            }
            Some(mark) => self.draw_taken(cairo, mark),
        }
    }

    fn draw_taken(&self, cairo: &Context, mark: Mark) -> Painted {
        self.draw_tile(cairo, &format!("{mark}_tint"), &format!("{mark}_lip"))?;
        paint::mark(cairo, mark, self.color_named(mark.name()), 1.0)
    }

    fn draw_tile(&self, cairo: &Context, top: &str, lip: &str) -> Painted {
        for (colour, shift) in [(lip, 0.04), (top, -0.05)] {
            cairo.translate(0.0, shift);
            paint::tile(cairo, self.color_named(colour), 0.16)?;
        }
        Ok(())
    }

    fn draw_number_tile(&self, cairo: &Context, cell: Cell) -> Painted {
        match TILES[cell.index(SIDE)] {
            0 => Ok(()),
            15 => self.draw_tile(cairo, "tile", "lip"),
            _ => self.draw_tile(cairo, "x_tint", "x_lip"),
        }
    }

    fn write_numbers(&self, snapshot: &gtk::Snapshot) {
        let edge = self.width() as f32;
        let centre = |index: u8| edge * (0.155 + 0.23 * f32::from(index));
        for (cell, number) in Cell::square(SIDE)
            .zip(TILES)
            .filter(|&(_, number)| number != 0)
        {
            let colour = self.color_named(if number == 15 { "ink" } else { "x" });
            paint::text(
                self,
                snapshot,
                &number.to_string(),
                (centre(cell.column), centre(cell.row)),
                edge * 0.125,
                colour,
            );
        }
    }
}

/// Calls `draw` for each cell, with the unit square moved onto it.
fn grid(cairo: &Context, side: u8, draw: impl Fn(Cell) -> Painted) -> Painted {
    Cell::square(side).try_for_each(|cell| {
        cairo.save()?;
        cairo.scale(f64::from(side).recip(), f64::from(side).recip());
        cairo.translate(cell.column.into(), cell.row.into());
        paint::zoom(cairo, 0.9);
        draw(cell)?;
        cairo.restore()
    })
}

#[test]
fn every_example_is_a_legal_game() {
    for variant in Variant::ALL {
        assert!(example_position(variant).is_some(), "{variant}");
    }
}
