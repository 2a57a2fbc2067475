//! The keyboard shortcuts, each declared once for the application and the window that lists them.

use gtk::{gdk, prelude::*};

use crate::platform::i18n::gettext;

pub struct Shortcut {
    pub title: String,
    /// As `GtkShortcutLabel` spells them; alternatives stand side by side, or on more lines.
    pub keys: &'static str,
    /// `None` where a widget handles the keys itself.
    action: Option<&'static str>,
}

/// The shortcuts, under their headings.
pub fn groups() -> Vec<(String, Vec<Shortcut>)> {
    let command = |title, keys, action| Shortcut {
        title,
        keys,
        action: Some(action),
    };
    let key = |title, keys| Shortcut {
        title,
        keys,
        action: None,
    };
    let board = vec![
        key(gettext("Move over the board"), "Up Down\nLeft Right"),
        key(gettext("Play the cell"), "space Return"),
        key(gettext("Play a cell of a 3×3 board"), "1...9"),
        key(gettext("Read the board aloud"), "b"),
        key(gettext("Repeat the last move aloud"), "l"),
    ];
    let game = vec![
        command(gettext("New Game"), "<Control>n", "win.new-game"),
        command(gettext("Undo"), "<Control>z", "win.undo"),
        command(gettext("Redo"), "<Shift><Control>z", "win.redo"),
        command(gettext("Hint"), "<Control>h", "win.hint"),
        command(gettext("Review Game"), "<Control>r", "win.review"),
        key(gettext("Step through a review"), "Page_Up\nPage_Down"),
    ];
    let general = vec![
        command(gettext("How to Play"), "F1", "win.how-to-play"),
        key(gettext("Main Menu"), "F10"),
        command(gettext("Preferences"), "<Control>comma", "win.preferences"),
        command(
            gettext("Keyboard Shortcuts"),
            "<Control>question",
            "win.shortcuts",
        ),
        command(gettext("Close Window"), "<Control>w", "window.close"),
        command(gettext("Quit"), "<Control>q", "app.quit"),
    ];
    vec![
        (gettext("Board"), board),
        (gettext("Game"), game),
        (gettext("General"), general),
    ]
}

pub fn install(application: &gtk::Application) {
    for shortcut in groups().into_iter().flat_map(|(_, shortcuts)| shortcuts) {
        if let Some(action) = shortcut.action {
            application.set_accels_for_action(action, &[shortcut.keys]);
        }
    }
    application.connect_window_added(|_, window| window.add_controller(layout_fallback()));
}

/// GTK finds Ctrl+N under a Russian or Thai layout only if a Latin one is installed beside it.
fn layout_fallback() -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(|keys, key, keycode, modifiers| {
        let activate = || {
            let window = keys.widget().and_downcast::<gtk::Window>()?;
            let latin = Some(as_latin(key, keycode)).filter(|&latin| latin != key.to_lower())?;
            let name =
                gtk::accelerator_name(latin, modifiers & gtk::accelerator_get_default_mod_mask());
            let action = window.application()?.actions_for_accel(&name).pop()?;
            window.activate_action(&action, None).ok()
        };
        activate().is_some().into()
    });
    keys
}

/// What a key means to a shortcut: the digit row is digits in every layout, and in a layout that
/// is not Latin the letters are where a US keyboard has them.
pub fn as_latin(key: gdk::Key, keycode: u32) -> gdk::Key {
    const ROWS: [(u32, &str); 4] = [
        (10, "1234567890"),
        (24, "qwertyuiop"),
        (38, "asdfghjkl"),
        (52, "zxcvbnm"),
    ];
    let on_us_keyboard = ROWS.iter().find_map(|&(first_keycode, row)| {
        let index = keycode.checked_sub(first_keycode)? as usize;
        gdk::Key::from_name(row.get(index..=index)?)
    });
    let is_digit_row = (10..20).contains(&keycode);
    let is_foreign = key
        .to_unicode()
        .is_some_and(|character| !character.is_ascii());
    on_us_keyboard
        .filter(|_| is_digit_row || is_foreign)
        .unwrap_or_else(|| key.to_lower())
}
