use std::cell::Cell as StdCell;

use gtk::{prelude::*, subclass::prelude::*};

use super::{paint, value_badge};
use crate::{
    engine::Value,
    rules::{Cell, Mark},
    ui::{
        accessible,
        animation::Animation,
        look::Palette,
        text,
        widgets::{set_class, set_mark_class},
    },
};

const STROKE_MILLISECONDS: u32 = 240;
const SHAKE_MILLISECONDS: u32 = 320;
/// A mark appears with this much of it drawn, so that the first frame answers the click.
const HEAD_START: f64 = 0.15;
const PREVIEW_OPACITY: f32 = 0.3;

/// The values of the `mark` property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoCellMark")]
pub enum CellMark {
    #[default]
    Empty,
    X,
    O,
}

/// What sets a cell apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Last,
    /// Its mark is about to vanish.
    Fading,
    Winning,
    Advised,
    Mistaken,
}

impl Accent {
    const fn class(self) -> &'static str {
        match self {
            Self::Last => "last",
            Self::Fading => "fading",
            Self::Winning => "winning",
            Self::Advised => "advised",
            Self::Mistaken => "mistaken",
        }
    }
}

/// Everything that a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub mark: Option<Mark>,
    pub accent: Option<Accent>,
    /// The mark that a click would place.
    pub offer: Option<Mark>,
    pub value: Option<Value>,
    /// A first touch has picked it, and a second will play it.
    pub is_selected: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameButton)]
    pub struct GameButton {
        pub(super) cell: StdCell<Cell>,
        #[property(name = "mark", type = CellMark, get = Self::mark, builder(CellMark::Empty))]
        pub(super) face: StdCell<Face>,
        pub(super) stroke: Animation,
        pub(super) shake: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameButton {
        const NAME: &str = "XoGameButton";
        type Type = super::GameButton;
        type ParentType = gtk::ToggleButton;
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameButton {}

    impl WidgetImpl for GameButton {
        fn state_flags_changed(&self, before: &gtk::StateFlags) {
            self.parent_state_flags_changed(before);
            self.update_preview();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (button, face, palette) = (self.obj(), self.face.get(), Palette::current());
            let draw = |mark, colour, progress| {
                paint::in_unit_square(&*button, snapshot, |cairo| {
                    paint::mark(cairo, mark, colour, progress)
                });
            };
            if let Some(mark) = face.mark {
                let progress = HEAD_START + (1.0 - HEAD_START) * self.stroke.progress();
                match face.accent {
                    Some(Accent::Fading) => paint::in_unit_square(&*button, snapshot, |cairo| {
                        paint::fading_mark(cairo, mark)
                    }),
                    Some(Accent::Winning) => draw(mark, palette.on_filled, progress),
                    _ => draw(mark, palette.of(mark), progress),
                }
            } else if let Some(value) = face.value {
                value_badge::draw(&*button, snapshot, value);
            } else if let Some(mark) = self.preview() {
                draw(mark, palette.of(mark).with_alpha(PREVIEW_OPACITY), 1.0);
            }
        }
    }

    impl ButtonImpl for GameButton {
        /// Only the match presses or releases a cell, so a click does not toggle it.
        fn clicked(&self) {}

        /// A key plays at once, without a button's pause to look pressed.
        fn activate(&self) {
            self.obj().emit_clicked();
        }
    }

    impl ToggleButtonImpl for GameButton {}

    impl GameButton {
        fn mark(&self) -> CellMark {
            match self.face.get().mark {
                None => CellMark::Empty,
                Some(Mark::X) => CellMark::X,
                Some(Mark::O) => CellMark::O,
            }
        }

        fn preview(&self) -> Option<Mark> {
            let face = self.face.get();
            let is_hovered = self.obj().state_flags().contains(gtk::StateFlags::PRELIGHT);
            face.offer.filter(|_| is_hovered || face.is_selected)
        }

        pub(super) fn update_preview(&self) {
            set_class(&*self.obj(), "previewing", self.preview().is_some());
        }
    }
}

glib::wrapper! {
    /// One cell of a [`Board`](super::Board). It is pressed while it holds a mark.
    pub struct GameButton(ObjectSubclass<imp::GameButton>)
        @extends gtk::ToggleButton, gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameButton {
    pub fn new(cell: Cell) -> Self {
        let button: Self = glib::Object::new();
        button.imp().cell.set(cell);
        button.add_css_class("cell");
        accessible::set_name(&button, &text::cell(cell, None));
        button
    }

    pub fn set_face(&self, face: Face) {
        let imp = self.imp();
        let before = imp.face.replace(face);
        if face.mark != before.mark {
            imp.stroke.finish();
            set_mark_class(self, face.mark);
            accessible::set_name(self, &text::cell(imp.cell.get(), face.mark));
            self.set_active(face.mark.is_some());
            self.notify_mark();
        }
        if face.accent != before.accent {
            if let Some(accent) = before.accent {
                self.remove_css_class(accent.class());
            }
            if let Some(accent) = face.accent {
                self.add_css_class(accent.class());
            }
        }
        imp.update_preview();
        // The offer changes on every free cell with every move, but shows on one at most.
        let is_same_but_for_offer = before
            == Face {
                offer: before.offer,
                ..face
            };
        if !is_same_but_for_offer || self.has_css_class("previewing") {
            self.queue_draw();
        }
    }

    /// Draws the mark again, stroke by stroke.
    pub fn draw_mark(&self) {
        self.imp()
            .stroke
            .play(self, STROKE_MILLISECONDS, |button, _| button.queue_draw());
    }

    pub fn shake(&self) {
        self.imp()
            .shake
            .play(self, SHAKE_MILLISECONDS, |button, progress| {
                set_class(button, "refused", progress < 1.0);
            });
    }
}
