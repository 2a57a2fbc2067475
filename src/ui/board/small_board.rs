use std::cell::Cell as StdCell;

use gtk::{prelude::*, subclass::prelude::*};

use super::{paint, scene::Scene};
use crate::{
    rules::{Cell, Mark, Outcome, Position, ultimate},
    ui::{
        look::Palette,
        widgets::{set_class, set_mark_class},
    },
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct SmallBoard {
        pub(super) place: StdCell<Cell>,
        pub(super) winner: StdCell<Option<Mark>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SmallBoard {
        const NAME: &str = "XoSmallBoard";
        type Type = super::SmallBoard;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("small-board");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for SmallBoard {}

    impl WidgetImpl for SmallBoard {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (board, palette) = (self.obj(), Palette::current());
            if let Some(mark) = self.winner.get() {
                let colour = if board.has_css_class("winning") {
                    palette.on_filled
                } else {
                    palette.of(mark)
                };
                paint::in_unit_square(&*board, snapshot, |cairo| {
                    paint::mark(cairo, mark, colour, 1.0)
                });
            }
        }
    }
}

glib::wrapper! {
    /// Lies over nine cells of Ultimate, and shows whether they may be played or who has won them.
    pub struct SmallBoard(ObjectSubclass<imp::SmallBoard>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SmallBoard {
    pub fn new(place: Cell) -> Self {
        let board: Self = glib::Object::new();
        board.imp().place.set(place);
        board
    }

    /// The player's attention is on the cell `considered`, and playing it would lead to `next`.
    pub fn update(&self, scene: &Scene, considered: Option<Cell>, next: Option<&Position>) {
        let (position, winning) = (&scene.position, &scene.winning);
        let place = self.imp().place.get();
        let result = ultimate::board_result(position, place);
        let winner = match result {
            Some(Outcome::Win(mark)) => Some(mark),
            _ => None,
        };
        let is_playable = ultimate::is_playable(position, place);
        self.imp().winner.set(winner);
        set_mark_class(self, winner.or(is_playable.then(|| position.mover())));
        set_class(self, "playable", is_playable);

        set_class(
            self,
            "required",
            is_playable && ultimate::required_board(position).is_some(),
        );
        set_class(
            self,
            "considered",
            considered.map(ultimate::board_of) == Some(place),
        );
        set_class(self, "won", winner.is_some());
        set_class(self, "drawn", result == Some(Outcome::Draw));
        set_class(
            self,
            "winning",
            winning.contains(&ultimate::cell_at(place, Cell::new(1, 1))),
        );
        set_class(
            self,
            "target",
            next.is_some_and(|next| ultimate::is_playable(next, place)),
        );
    }
}
