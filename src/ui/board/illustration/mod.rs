//! A small picture of a game: an example of its kind, or one that was played.

mod fifteen;

use std::cell::{Cell as StdCell, RefCell};

use gtk::{cairo::Context, gdk::RGBA, prelude::*, subclass::prelude::*};
use xo_core::{
    engine::coach::{Advice, Reason},
    fifteen::SIDE,
    rules::{Cell, Mark, Outcome, Position, Variant, ultimate},
};

use crate::ui::{
    compat,
    text::{self, VariantText},
    widgets::paint::{self, Painted},
};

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

/// The most cells along an edge that a picture shows.
const MOST_SIDE: u8 = 7;

/// Moves that show what a game is about.
fn example(variant: Variant) -> Option<Position> {
    let moves = match variant {
        Variant::Classic => "a1 c1 b2 a2 c3",
        Variant::Reverse => "b2 a1 a3 b1 c2 c1",
        Variant::ThreeMarks => "a1 b2 c3 b1 b3 a3",
        Variant::Four => "c3 b2 b4 c2 d2 d3 a5",
        Variant::Five => "d4 d3 c3 e4 e5 c2 f6 c5 b2",
        Variant::Ultimate => "e5 d4 b2 e4 e2 f4 h1 d3 c9 i7 g2 a6",
    };
    Position::replay(variant, Mark::X, &Cell::parse_all(moves).ok()?).ok()
}

/// The top left cell and the side of the part of the board where the game ended.
fn detail(position: &Position) -> (Cell, u8) {
    let whole = position.variant().side();
    let side = whole.min(MOST_SIDE);
    let last = position.last_move().unwrap_or_default();
    let is_near =
        |cell: &&Cell| cell.column.abs_diff(last.column) <= 4 && cell.row.abs_diff(last.row) <= 4;
    let around = position
        .moves()
        .iter()
        .filter(is_near)
        .fold((last, last), |(from, to), cell| {
            (
                Cell::new(from.column.min(cell.column), from.row.min(cell.row)),
                Cell::new(to.column.max(cell.column), to.row.max(cell.row)),
            )
        });
    let (from, to) = position
        .lines()
        .first()
        .map_or(around, |line| (line.from, line.to));
    let start = |one: u8, other: u8| {
        one.midpoint(other)
            .saturating_sub(side / 2)
            .min(whole - side)
    };
    (
        Cell::new(start(from.column, to.column), start(from.row, to.row)),
        side,
    )
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Illustration {
        pub(super) subject: StdCell<Subject>,
        /// Shown in place of the subject's example.
        pub(super) position: RefCell<Option<Position>>,
        /// The move to point out in the position, with its lines.
        pub(super) idea: RefCell<Option<Advice>>,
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
            paint::as_picture(picture, snapshot, |cairo| {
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

    pub fn show_example(&self, variant: Variant) {
        self.show_position(example(variant).unwrap_or_default());
    }

    pub fn show_position(&self, position: Position) {
        self.show_idea(position, None);
    }

    /// Shows `position`, and points out its last move if that has an `idea`.
    pub fn show_idea(&self, position: Position, idea: Option<Advice>) {
        self.imp().subject.set(Subject::Variant(position.variant()));
        self.imp().position.replace(Some(position));
        self.imp().idea.replace(idea);
        self.queue_draw();
    }

    fn color_named(&self, name: &str) -> RGBA {
        compat::named_color(self, name)
    }

    fn draw_game(&self, cairo: &Context, variant: Variant) -> Painted {
        let played = self.imp().position.borrow().clone();
        let Some(position) = played.or_else(|| example(variant)) else {
            return Ok(());
        };
        if !variant.has_small_boards() {
            let (corner, side) = detail(&position);
            grid(cairo, side, |cell| {
                let cell = Cell::new(corner.column + cell.column, corner.row + cell.row);
                self.draw_cell(cairo, &position, cell)
            })?;
            return self.draw_lines_of_idea(cairo, corner, side);
        }
        grid(cairo, 3, |board| {
            if let Some(Outcome::Win(mark)) = ultimate::board_result(&position, board) {
                let centre = ultimate::centre_of(board);
                return self.draw_marked(cairo, mark, is_in_line(&position, centre));
            }
            if ultimate::is_playable(&position, board) {
                paint::tile(cairo, self.color_named(position.mover().into_str()), 0.12)?;
                paint::zoom(cairo, 0.92);
            }
            grid(cairo, 3, |place| {
                self.draw_cell(cairo, &position, ultimate::cell_at(board, place))
            })
        })
    }

    /// Draws the lines that X makes or stops, on the part of the board that starts at `corner`.
    fn draw_lines_of_idea(&self, cairo: &Context, corner: Cell, side: u8) -> Painted {
        let Some(idea) = &*self.imp().idea.borrow() else {
            return Ok(());
        };
        let owner = match idea.reason {
            Reason::Forks => Mark::X,
            Reason::Blocks | Reason::StopsFork | Reason::StopsOpenThree => Mark::O,
            _ => return Ok(()),
        };
        let centre =
            |line: u8, first: u8| (f64::from(line) - f64::from(first) + 0.5) / f64::from(side);
        for line in &idea.lines {
            cairo.new_sub_path();
            for end in [line.from, line.to] {
                cairo.line_to(
                    centre(end.column, corner.column),
                    centre(end.row, corner.row),
                );
            }
        }
        let colour = self.color_named(owner.into_str()).with_alpha(0.28);
        paint::stroke(cairo, colour, 0.26 / f64::from(side))
    }

    fn draw_cell(&self, cairo: &Context, position: &Position, cell: Cell) -> Painted {
        let is_idea = self
            .imp()
            .idea
            .borrow()
            .as_ref()
            .is_some_and(|idea| idea.cell == cell);
        match position.mark(cell) {
            Some(mark) if is_idea && !is_in_line(position, cell) => {
                paint::tile(cairo, self.color_named("advice"), 0.18)?;
                paint::zoom(cairo, 0.88);
                paint::tile(cairo, self.color_named("advice_tint"), 0.14)?;
                paint::mark(cairo, mark, self.color_named("advice"), 1.0)
            }
            None => self.draw_tile(cairo, "tile", "lip"),
            Some(mark) if position.vanishing() == Some(cell) => {
                self.draw_tile(cairo, "flat_tile", "tray")?;
                paint::fading_mark(cairo, mark, self.color_named(mark.into_str()))
            }
            Some(mark) => {
                let is_lit = !position.variant().has_small_boards() && is_in_line(position, cell);
                self.draw_marked(cairo, mark, is_lit)
            }
        }
    }

    fn draw_marked(&self, cairo: &Context, mark: Mark, is_lit: bool) -> Painted {
        let (top, ink) = if is_lit {
            (mark.to_string(), "on_filled")
        } else {
            (format!("{mark}_tint"), mark.into_str())
        };
        self.draw_tile(cairo, &top, &format!("{mark}_lip"))?;
        paint::mark(cairo, mark, self.color_named(ink), 1.0)
    }

    fn draw_tile(&self, cairo: &Context, top: &str, lip: &str) -> Painted {
        for (colour, shift) in [(lip, 0.04), (top, -0.05)] {
            cairo.translate(0.0, shift);
            paint::tile(cairo, self.color_named(colour), 0.16)?;
        }
        Ok(())
    }
}

fn is_in_line(position: &Position, cell: Cell) -> bool {
    position.lines().iter().any(|line| line.contains(cell))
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
    use strum::IntoEnumIterator;
    for variant in Variant::iter() {
        assert!(example(variant).is_some(), "{variant}");
    }
}
