use std::{
    cell::{Cell, RefCell},
    f32::consts::TAU,
    time::Instant,
};

use gtk::{gdk::RGBA, graphene, prelude::*, subclass::prelude::*};
use rand::{RngExt, rngs::StdRng};
use xo_core::random;

use super::paint;
use crate::ui::compat::is_motion_reduced;

/// Few enough that the winning line shows through.
const PIECES: usize = 110;
/// After a match, one piece in so many is a crown.
const PIECES_PER_CROWN: usize = 4;
const GOLD: RGBA = RGBA::new(0.96, 0.73, 0.1, 1.0);
const FALL_SECONDS: std::ops::Range<f32> = 1.8..3.4;
const COLOURS: [RGBA; 6] = [
    RGBA::new(0.96, 0.38, 0.32, 1.0),
    RGBA::new(1.0, 0.64, 0.28, 1.0),
    RGBA::new(0.97, 0.83, 0.18, 1.0),
    RGBA::new(0.2, 0.82, 0.48, 1.0),
    RGBA::new(0.38, 0.63, 0.92, 1.0),
    RGBA::new(0.75, 0.38, 0.8, 1.0),
];

/// Places are fractions of the widget's size, so that a resize does no harm.
struct Piece {
    colour: RGBA,
    is_crown: bool,
    left: f32,
    /// How far above the top edge it starts.
    head_start: f32,
    fall_seconds: f32,
    phase: f32,
    turns_per_second: f32,
}

impl Piece {
    fn new(colour: RGBA, is_crown: bool, rng: &mut StdRng) -> Self {
        Self {
            colour,
            is_crown,
            left: rng.random(),
            head_start: rng.random_range(0.07..0.5),
            fall_seconds: rng.random_range(FALL_SECONDS),
            phase: rng.random_range(0.0..TAU),
            turns_per_second: rng.random_range(0.5..1.4),
        }
    }

    /// Draws the piece as it is after `seconds`: swaying, spinning and turning over.
    fn draw(&self, snapshot: &gtk::Snapshot, seconds: f32, width: f32, height: f32) {
        let top = (1.0 + self.head_start) * seconds / self.fall_seconds - self.head_start;
        if !(-0.07..1.02).contains(&top) {
            return;
        }
        let angle = self.phase + TAU * self.turns_per_second * seconds;
        // A small window has as many pieces as a large one, so they shrink with it.
        let length = (width.min(height) / 42.0).max(7.0);
        let breadth = length * (0.1 + 0.5 * angle.cos().abs());
        snapshot.save();
        snapshot.translate(&graphene::Point::new(
            self.left * width + length * (angle / 2.0).sin(),
            top * height,
        ));
        if self.is_crown {
            snapshot.rotate(25.0 * (angle / 2.0).cos());
            paint::in_square(snapshot, 2.6 * length, |cairo| paint::crown(cairo, GOLD));
        } else {
            snapshot.rotate((self.phase + angle / 3.0).to_degrees());
            snapshot.append_color(
                &self.colour,
                &graphene::Rect::new(-length / 2.0, -breadth / 2.0, length, breadth),
            );
        }
        snapshot.restore();
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Confetti {
        pub(super) pieces: RefCell<Vec<Piece>>,
        pub(super) seconds: Cell<f32>,
        pub(super) ticker: RefCell<Option<gtk::TickCallbackId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Confetti {
        const NAME: &str = "XoConfetti";
        type Type = super::Confetti;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Confetti {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_can_target(false);
            self.obj().set_overflow(gtk::Overflow::Hidden);
        }
    }

    impl WidgetImpl for Confetti {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (width, height) = (self.obj().width() as f32, self.obj().height() as f32);
            for piece in self.pieces.borrow().iter() {
                piece.draw(snapshot, self.seconds.get(), width, height);
            }
        }
    }
}

glib::wrapper! {
    /// Falls over a board, so that it hides no word or score. It never takes a click.
    pub struct Confetti(ObjectSubclass<imp::Confetti>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Confetti {
    /// Lets it fall, unless motion is reduced.
    pub fn throw(&self) {
        self.let_fall(false);
    }

    pub fn throw_with_crowns(&self) {
        self.let_fall(true);
    }

    fn let_fall(&self, has_crowns: bool) {
        self.sweep_away();
        if is_motion_reduced(self) {
            return;
        }
        let mut rng = random::generator();
        let colours = COLOURS.into_iter().cycle().take(PIECES).enumerate();
        let piece = |(index, colour)| {
            Piece::new(
                colour,
                has_crowns && index % PIECES_PER_CROWN == 0,
                &mut rng,
            )
        };
        self.imp().pieces.replace(colours.map(piece).collect());
        let start = Instant::now();
        let ticker = self.add_tick_callback(move |confetti, _| {
            let seconds = start.elapsed().as_secs_f32();
            confetti.imp().seconds.set(seconds);
            confetti.queue_draw();
            if seconds > FALL_SECONDS.end {
                confetti.sweep_away();
            }
            glib::ControlFlow::Continue
        });
        self.imp().ticker.replace(Some(ticker));
    }

    pub fn sweep_away(&self) {
        if let Some(ticker) = self.imp().ticker.take() {
            ticker.remove();
            self.imp().pieces.take();
            self.imp().seconds.take();
            self.queue_draw();
        }
    }

    #[cfg(test)]
    pub fn has_crowns(&self) -> bool {
        self.imp()
            .pieces
            .borrow()
            .iter()
            .any(|piece| piece.is_crown)
    }

    #[cfg(test)]
    pub fn pieces(&self) -> usize {
        self.imp().pieces.borrow().len()
    }
}
