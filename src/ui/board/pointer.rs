//! How a board answers the pointer, a finger and the focus on its cells.

use gtk::{StateFlags, gdk, prelude::*, subclass::prelude::*};

use super::{Board, GameButton};
use crate::{rules::Cell, ui::accessible};

/// In a cell narrower than this, the first touch only selects.
const FINGER_PIXELS: i32 = 40;

impl Board {
    pub(super) fn watch_for_touch(&self) {
        let board = self;
        let events = gtk::EventControllerLegacy::new();
        events.set_propagation_phase(gtk::PropagationPhase::Capture);
        events.connect_event(glib::clone!(
            #[weak]
            board,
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
        board.add_controller(events);
    }

    pub(super) fn new_button(&self, cell: Cell) -> GameButton {
        let button = GameButton::new(cell);
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = board)]
            self,
            move |button| {
                board.click(
                    cell,
                    board.imp().is_touched.take() && button.width() < FINGER_PIXELS,
                );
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

    /// Remembers what the coming click is made with.
    pub(in crate::ui) fn note_press(&self, is_touch: bool) {
        self.imp().is_touched.set(is_touch);
    }

    /// What a screen reader is told of a cell after its name.
    pub(in crate::ui) fn description(&self, cell: Cell) -> String {
        self.imp().scene.borrow().description(cell)
    }

    /// A click that `is_imprecise` only selects a cell, unless that is the selected one.
    fn click(&self, cell: Cell, is_imprecise: bool) {
        let scene = self.imp().scene.borrow();
        let selects = is_imprecise && scene.may_play(cell) && scene.selected != Some(cell);
        drop(scene);
        if selects {
            self.change(|scene| scene.selected = Some(cell));
        } else {
            self.emit_chosen(cell);
        }
    }

    pub(super) fn emit_chosen(&self, cell: Cell) {
        self.emit_by_name::<()>("chosen", &[&cell.column, &cell.row]);
    }

    /// Tells more about a cell as the pointer or the focus comes to it.
    fn follow_attention(&self, button: &GameButton, cell: Cell, before: StateFlags) {
        let (imp, now) = (self.imp(), button.state_flags());
        let gained = now - before;
        if gained.contains(StateFlags::FOCUSED) {
            accessible::set_description(button, &self.description(cell));
        }
        let attention = StateFlags::PRELIGHT | StateFlags::FOCUS_VISIBLE;
        if gained.intersects(attention | StateFlags::FOCUSED) && now.intersects(attention) {
            imp.considered.set(Some(cell));
        } else if !now.intersects(attention) && imp.considered.get() == Some(cell) {
            imp.considered.take();
        } else {
            return;
        }
        self.refresh_small_boards();
    }
}
