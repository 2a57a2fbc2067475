//! Keys under a layout that is not Latin. No version of GTK handles these by itself.

use gtk::{gdk::Key, prelude::*};

/// Each row of a US keyboard: its first key code, and the names of its keys.
const ROWS: [(u32, &str); 4] = [
    (10, "1 2 3 4 5 6 7 8 9 0"),
    (24, "q w e r t y u i o p"),
    (38, "a s d f g h j k l"),
    (52, "z x c v b n m comma"),
];

/// What a key means to a shortcut: the digit row is digits in every layout, and in a layout that
/// is not Latin the letters are where a US keyboard has them.
pub fn as_latin(key: Key, keycode: u32) -> Key {
    let on_us_keyboard = ROWS.iter().find_map(|&(first_keycode, row)| {
        let index = keycode.checked_sub(first_keycode)? as usize;
        Key::from_name(row.split(' ').nth(index)?)
    });
    let is_digit = |key: Key| {
        key.to_unicode()
            .is_some_and(|character| character.is_ascii_digit())
    };
    let is_foreign = key
        .to_unicode()
        .is_some_and(|character| !character.is_ascii());
    on_us_keyboard
        .filter(|&latin| is_digit(latin) || is_foreign)
        .unwrap_or_else(|| key.to_lower())
}

/// GTK finds Ctrl+N under a Russian or Thai layout only if a Latin one is installed beside it.
pub fn shortcut_fallback() -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(|keys, key, keycode, modifiers| {
        let activate = || {
            let window = keys.widget().and_downcast::<gtk::Window>()?;
            let latin = Some(as_latin(key, keycode)).filter(|&latin| latin != key.to_lower())?;
            let modifiers = modifiers & gtk::accelerator_get_default_mod_mask();
            let name = gtk::accelerator_name(latin, modifiers);
            let actions = window.application()?.actions_for_accel(&name);
            actions
                .iter()
                .find_map(|action| window.activate_action(action, None).ok())
        };
        activate().is_some().into()
    });
    keys
}
