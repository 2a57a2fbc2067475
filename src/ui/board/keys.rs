//! The keys that act on a board from anywhere in its window.

use glib::subclass::prelude::*;
use gtk::gdk::{Key, ModifierType};
use xo_core::rules::Cell;

use super::Board;
use crate::ui::compat::{self, keyboard};

/// The digit keys, in the reading order of the cells.
const DIGITS: [Key; 9] = [
    Key::_1,
    Key::_2,
    Key::_3,
    Key::_4,
    Key::_5,
    Key::_6,
    Key::_7,
    Key::_8,
    Key::_9,
];

/// The keypad's keys in the same order, each with Num Lock on and off.
const KEYPAD: [[Key; 2]; 9] = [
    [Key::KP_7, Key::KP_Home],
    [Key::KP_8, Key::KP_Up],
    [Key::KP_9, Key::KP_Page_Up],
    [Key::KP_4, Key::KP_Left],
    [Key::KP_5, Key::KP_Begin],
    [Key::KP_6, Key::KP_Right],
    [Key::KP_1, Key::KP_End],
    [Key::KP_2, Key::KP_Down],
    [Key::KP_3, Key::KP_Page_Down],
];

impl Board {
    /// The controller for the key presses that no other widget in the window has handled.
    pub(super) fn keys(&self) -> &gtk::EventControllerKey {
        self.imp().keys.get_or_init(|| self.new_keys())
    }

    fn new_keys(&self) -> gtk::EventControllerKey {
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, keycode, modifiers| {
                let is_shortcut = modifiers.intersects(
                    ModifierType::CONTROL_MASK | ModifierType::ALT_MASK | ModifierType::SUPER_MASK,
                );
                (!is_shortcut && board.press(keyboard::as_latin(key, keycode))).into()
            }
        ));
        keys
    }

    /// Returns whether the key was handled.
    fn press(&self, key: Key) -> bool {
        let state = self.state();
        let index = (0..9).find(|&index| DIGITS[index] == key || KEYPAD[index].contains(&key));
        match (key, index) {
            (Key::b, _) => compat::announce(self, &state.in_words()),
            (Key::l, _) => compat::announce(self, &state.last_move_in_words()),
            (_, Some(index)) if state.position.variant().side() == 3 => {
                // The focus stays, or a screen reader would say the move twice.
                self.emit_chosen(Cell::from_index(index, 3));
            }
            _ => return false,
        }
        true
    }
}
