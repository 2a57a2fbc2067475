use std::cell::Cell as StdCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::rules::{Cell, Mark, Outcome, Position, ultimate};

use super::look::BoardView;
use crate::ui::{
    compat,
    tree::{set_class, set_mark_class},
    widgets::paint,
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct SmallBoard {
        pub(super) place: StdCell<Cell>,
        pub(super) mark: StdCell<Option<Mark>>,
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
            if let Some(mark) = self.mark.get() {
                let board = &*self.obj();
                paint::in_unit_square(board, snapshot, |cairo| {
                    paint::mark(cairo, mark, compat::foreground(board), 1.0)
                });
            }
        }
    }
}

glib::wrapper! {
    /// Lies under nine cells of Ultimate, and shows whether they may be played or who has won them.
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

    /// Updates the small board. `next` is the position after the move that the player is
    /// considering.
    pub fn follow(&self, look: &BoardView, next: Option<&Position>) {
        let position = &look.state.position;
        let place = self.imp().place.get();
        let ahead = &look.ahead;
        let mark = look.large_mark(place);
        // The winner of a board whose cells stay in view, such as one that the coach's moves have won.
        let promised = match ultimate::board_result(ahead, place) {
            Some(Outcome::Win(winner)) if mark.is_none() => Some(winner),
            _ => None,
        };
        let centre = ultimate::centre_of(place);
        let ends_game = ahead.lines().iter().any(|line| line.contains(centre));
        let is_playable = look.is_playable(place);
        let is_winning = look.is_lit(centre);
        if self.imp().mark.replace(mark) != mark {
            self.queue_draw();
        }
        set_mark_class(
            self,
            mark.or(promised).or(is_playable.then(|| ahead.mover())),
        );
        for (class, applies) in [
            ("playable", is_playable),
            (
                "required",
                is_playable && ultimate::required_board(ahead).is_some(),
            ),
            ("won", mark.is_some()),
            ("promised", promised.is_some()),
            ("decisive", ends_game && !position.is_over()),
            ("wanted", look.state.wanted_board == Some(place)),
            (
                "last",
                position.last_move().map(ultimate::board_of) == Some(place) && !position.is_over(),
            ),
            ("winning", is_winning),
            ("faded", !is_winning && !look.lit_lines().is_empty()),
            (
                "target",
                next.is_some_and(|next| ultimate::is_playable(next, place)),
            ),
        ] {
            set_class(self, class, applies);
        }
    }
}
