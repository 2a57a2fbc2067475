use std::cell::Cell as StdCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::rules::{Cell, Mark};

use super::{
    badges,
    look::{Accent, CellView},
};
use crate::ui::{
    compat,
    models::CellMark,
    text,
    tree::{set_class, set_mark_class},
    widgets::{Animation, paint},
};

const STROKE_MILLISECONDS: u32 = 240;
const SHAKE_MILLISECONDS: u32 = 320;
/// A mark appears with this much of it drawn, so that the first frame answers the click.
const HEAD_START: f64 = 0.15;
const SMALL_CELL_PIXELS: i32 = 56;
const PREVIEW_OPACITY: f32 = 0.28;
const SHOWN_OPACITY: f32 = 0.42;
const ADVICE_OPACITY: f32 = 0.55;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameButton)]
    pub struct GameButton {
        pub(super) cell: StdCell<Cell>,
        #[property(name = "mark", type = CellMark, get = Self::mark, builder(CellMark::Empty))]
        pub(super) view: StdCell<CellView>,
        pub(super) stroke: Animation,
        pub(super) shake: Animation,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameButton {
        const NAME: &str = "XoGameButton";
        type Type = super::GameButton;
        type ParentType = gtk::ToggleButton;

        fn class_init(class: &mut Self::Class) {
            // The name says what is on a cell. "Toggle button not pressed" would only add noise.
            class.set_accessible_role(gtk::AccessibleRole::Button);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameButton {}

    impl WidgetImpl for GameButton {
        fn state_flags_changed(&self, before: &gtk::StateFlags) {
            self.parent_state_flags_changed(before);
            self.update_preview();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let button = &*self.obj();
            let view = self.view.get();
            let draw = |mark, colour, progress| {
                paint::in_unit_square(button, snapshot, |cairo| {
                    // On a small cell, a mark needs more of the room to be seen.
                    let is_small = button.width() < SMALL_CELL_PIXELS;
                    paint::zoom(cairo, if is_small { 1.16 } else { 1.0 });
                    match view.accent {
                        Some(Accent::Fading) => paint::fading_mark(cairo, mark, colour),
                        _ => paint::mark(cairo, mark, colour, progress),
                    }
                });
            };
            let draw_faint = |mark: Mark, opacity| {
                let colour = compat::named_color(button, mark.into_str());
                draw(mark, colour.with_alpha(opacity), 1.0);
            };
            let drawn = HEAD_START + (1.0 - HEAD_START) * self.stroke.progress();
            if let Some(mark) = view.shown {
                let colour = compat::named_color(button, mark.into_str());
                draw(mark, colour.with_alpha(SHOWN_OPACITY), drawn);
                if let Some(step) = view.step {
                    badges::draw_step(button, snapshot, step, colour);
                }
            } else if let Some(mark) = view.mark.filter(|_| !view.is_gone) {
                draw(mark, compat::foreground(button), drawn);
            } else if let Some(value) = view.value {
                badges::draw_value(button, snapshot, value);
            } else if let Some(mark) = view.advice {
                draw_faint(mark, ADVICE_OPACITY);
            } else if let Some(mark) = self.preview() {
                draw_faint(mark, PREVIEW_OPACITY);
            } else if let Some(Accent::Threat(_)) = view.accent {
                badges::draw_threat(button, snapshot, view.is_winning_chance);
            }
            if let Some((moves, mark)) = view.moves_left.zip(view.shown.or(view.mark)) {
                let colour = compat::named_color(button, mark.into_str());
                badges::draw_moves_left(button, snapshot, moves, colour);
            }
            if let Some(Accent::Mistaken(blame)) = view.accent
                && button.width() >= SMALL_CELL_PIXELS
            {
                badges::draw_blame(button, snapshot, blame);
            }
        }
    }

    impl ButtonImpl for GameButton {
        /// Only the board's state presses or releases a cell, so a click does not toggle it.
        fn clicked(&self) {}

        /// A key plays at once, without a button's pause to look pressed.
        fn activate(&self) {
            self.obj().emit_clicked();
        }
    }

    impl ToggleButtonImpl for GameButton {}

    impl GameButton {
        fn mark(&self) -> CellMark {
            CellMark::of(self.view.get().mark)
        }

        fn preview(&self) -> Option<Mark> {
            let view = self.view.get();
            let is_hovered = self.obj().state_flags().contains(gtk::StateFlags::PRELIGHT);
            view.preview.filter(|_| is_hovered || view.is_selected)
        }

        pub(super) fn update_preview(&self) {
            let button = self.obj();
            let is_previewing = self.preview().is_some();
            if button.has_css_class("previewing") != is_previewing {
                set_class(&*button, "previewing", is_previewing);
                button.queue_draw();
            }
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
        button.set_css_classes(&["cell", "free"]);
        compat::set_name(&button, &text::cell(cell, None));
        button
    }

    #[cfg(test)]
    pub fn view(&self) -> CellView {
        self.imp().view.get()
    }

    pub fn set_view(&self, view: CellView) {
        let imp = self.imp();
        let before = imp.view.replace(view);
        if view.mark != before.mark {
            imp.stroke.finish();
            set_mark_class(self, view.mark);
            set_class(self, "free", view.mark.is_none());
            compat::set_name(self, &text::cell(imp.cell.get(), view.mark));
            self.set_active(view.mark.is_some());
            self.notify_mark();
        }
        if view.accent != before.accent {
            if let Some(accent) = before.accent {
                self.remove_css_class(accent.class());
            }
            if let Some(accent) = view.accent {
                self.add_css_class(accent.class());
            }
        }
        if view.is_gone != before.is_gone {
            set_class(self, "gone", view.is_gone);
        }
        imp.update_preview();
        // The preview changes on every free cell with every move, but shows on one at most.
        let is_same_but_for_preview = before
            == CellView {
                preview: before.preview,
                ..view
            };
        if !is_same_but_for_preview || self.has_css_class("previewing") {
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
        self.imp().shake.flash(self, "refused", SHAKE_MILLISECONDS);
    }
}
