//! The keys that act on a board from anywhere in its window.

use std::time::{Duration, Instant};

use glib::subclass::prelude::*;
use gtk::{
    gdk::{Key, ModifierType},
    prelude::WidgetExt,
};
use xo_core::rules::{Cell, ultimate};

use super::Board;
use crate::{
    platform::i18n::gettext,
    ui::{
        compat::{self, keyboard},
        text,
    },
};

/// After a longer pause than this, a key is no longer part of the cell that was being typed.
const TYPING_PATIENCE: Duration = Duration::from_secs(8);

/// As much of a cell's name as has been typed after G, and when.
pub struct TypedCell(String, Instant);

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
        if self.go_on_typing(key) {
            return true;
        }
        let state = self.state();
        let position = &state.position;
        let is_large = position.variant().side() > 3;
        let index = (0..9).find(|&index| DIGITS[index] == key || KEYPAD[index].contains(&key));
        match (key, index) {
            (Key::b, _) => compat::announce(self, &state.in_words()),
            (Key::l, _) => compat::announce(self, &state.last_move_in_words()),
            (Key::r, _) if is_large => {
                compat::announce(
                    self,
                    &text::board::around(&state.ahead(), self.grid().cursor()),
                );
            }
            (Key::m, _) if is_large => match position.last_move() {
                Some(cell) => self.go_to(cell),
                None => compat::announce(self, &state.last_move_in_words()),
            },
            (Key::p, _) if position.variant().has_small_boards() => {
                self.go_to(self.playable_cell().unwrap_or(self.grid().cursor()));
            }
            (Key::g, _) if is_large => {
                self.imp()
                    .typed
                    .replace(Some(TypedCell(String::new(), Instant::now())));
                // Translators: spoken only.
                compat::announce(self, &gettext("Type a cell, such as b2."));
            }
            (_, Some(index)) if !is_large => {
                // The focus stays, or a screen reader would say the move twice.
                self.emit_chosen(Cell::from_index(index, 3));
            }
            _ => return false,
        }
        true
    }

    /// Takes `key` as part of a cell's name, if G has asked for one. The focus moves as soon as the
    /// name is a cell, so "h1" goes to h1 and a further "2" to h12.
    fn go_on_typing(&self, key: Key) -> bool {
        // Some keyboards need Shift for their digits, and it must not end the name.
        let Some(character) = key.to_unicode() else {
            return false;
        };
        let typed = self.imp().typed.take();
        let typed = typed.filter(|TypedCell(_, time)| time.elapsed() < TYPING_PATIENCE);
        let Some(TypedCell(mut name, _)) = typed else {
            return false;
        };
        let is_column = name.is_empty() && character.is_ascii_lowercase();
        if !is_column && (name.is_empty() || !character.is_ascii_digit()) {
            return false;
        }
        name.push(character);
        match name
            .parse()
            .ok()
            .filter(|&cell| self.button(cell).is_some())
        {
            Some(cell) => self.go_to(cell),
            None if is_column => (),
            // Translators: spoken only.
            None => compat::announce(self, &gettext("There is no such cell.")),
        }
        self.imp()
            .typed
            .replace(Some(TypedCell(name, Instant::now())));
        true
    }

    /// Moves the focus to `cell`. If it is there already, nothing else would say so.
    fn go_to(&self, cell: Cell) {
        if self.button(cell).is_some_and(|button| button.is_focus()) {
            compat::announce(self, &text::cell(cell, self.state().position.mark(cell)));
        } else {
            self.focus_cell(cell);
        }
    }

    /// In Ultimate, the cell that may be played and lies nearest to the middle of the board to play
    /// in, or to the focus if there is a choice of boards.
    pub(super) fn playable_cell(&self) -> Option<Cell> {
        let position = self.state().position;
        let aim =
            ultimate::required_board(&position).map_or(self.grid().cursor(), ultimate::centre_of);
        let steps = |cell: &Cell| cell.row.abs_diff(aim.row) + cell.column.abs_diff(aim.column);
        position.legal().into_iter().min_by_key(steps)
    }
}
