//! How a board answers the pointer, a finger and the focus on its cells.

use gtk::{StateFlags, gdk, prelude::*, subclass::prelude::*};
use xo_core::rules::Cell;

use super::{Board, GameButton};
use crate::ui::{compat, models::CellValue};

/// In a cell narrower than this, the first touch only selects.
const FINGER_PIXELS: i32 = 40;

impl Board {
    pub(super) fn watch_for_touch(&self) {
        let events = gtk::EventControllerLegacy::new();
        events.set_propagation_phase(gtk::PropagationPhase::Capture);
        events.connect_event(glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, event| {
                use gdk::EventType::{ButtonPress, KeyPress, TouchBegin};
                if let kind @ (ButtonPress | KeyPress | TouchBegin) = event.event_type() {
                    board.note_press(kind == TouchBegin);
                }
                glib::Propagation::Proceed
            }
        ));
        self.add_controller(events);
    }

    pub(super) fn new_button(&self, cell: Cell) -> GameButton {
        let button = GameButton::new(cell);
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |button| {
                let is_touch = board.imp().is_touched.take();
                board.click(cell, is_touch && button.width() < FINGER_PIXELS);
            }
        ));
        button.connect_state_flags_changed(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |button, before| {
                board.follow_attention(button, cell, before);
            }
        ));
        button
    }

    /// Records whether the coming click is made with a finger.
    pub(in crate::ui) fn note_press(&self, is_touch: bool) {
        self.imp().is_touched.set(is_touch);
    }

    /// A click that `is_imprecise` only selects a cell, unless that is the selected one.
    fn click(&self, cell: Cell, is_imprecise: bool) {
        let look = self.imp().look.borrow();
        let selects = is_imprecise && look.state.may_play(cell) && look.selected != Some(cell);
        drop(look);
        if selects {
            self.change(|look| look.selected = Some(cell));
        } else {
            self.emit_chosen(cell);
        }
    }

    pub(super) fn emit_chosen(&self, cell: Cell) {
        self.emit_by_name::<()>("chosen", &[&CellValue(cell)]);
    }

    /// Tells more about a cell as the pointer or the focus comes to it.
    fn follow_attention(&self, button: &GameButton, cell: Cell, before: StateFlags) {
        let now = button.state_flags();
        let gained = now - before;
        if gained.contains(StateFlags::FOCUSED) {
            compat::set_description(button, &self.state().description(cell));
        }
        // Only Ultimate reacts to the pointer or the focus. Changes to other flags are ignored.
        let attention = StateFlags::PRELIGHT | StateFlags::FOCUS_VISIBLE;
        let has_changed = (now ^ before).intersects(attention | StateFlags::FOCUSED);
        if !has_changed || !self.grid().shape().in_thirds {
            return;
        }
        if gained.intersects(attention | StateFlags::FOCUSED) && now.intersects(attention) {
            self.change(|look| look.considered = Some(cell));
        } else if !now.intersects(attention) && self.imp().look.borrow().considered == Some(cell) {
            self.change(|look| look.considered = None);
        }
    }
}
