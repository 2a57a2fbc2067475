use gtk::{gdk::Key, prelude::*};

use super::rig::*;
use crate::{
    platform::language::LANGUAGES,
    play::{Opponent, tests::STARTER_WINS},
};

/// Checks that there are at least so many mnemonics under `root`, and no two alike.
#[track_caller]
fn expect_distinct(root: &impl IsA<gtk::Widget>, at_least: usize) {
    let mut labels = all::<gtk::Label>(root);
    labels.retain(|it| it.is_visible() && it.mnemonic_keyval() != Key::VoidSymbol);
    let texts: Vec<_> = labels.iter().map(gtk::Label::label).collect();
    let mut keys: Vec<_> = labels.iter().map(gtk::Label::mnemonic_keyval).collect();
    keys.sort_unstable();
    keys.dedup();
    assert!(
        keys.len() == labels.len() && keys.len() >= at_least,
        "{texts:?}"
    );
}

fn expect_distinct_in_menu(window: &impl IsA<gtk::Widget>, items: usize) {
    let mut buttons = all::<gtk::MenuButton>(window).into_iter();
    let menu = buttons.find(gtk::MenuButton::is_primary).unwrap();
    menu.popup();
    expect_distinct(&menu.popover().unwrap(), items);
    menu.popdown();
}

#[test]
fn each_menu_and_window_has_distinct_mnemonics_in_every_language() {
    on_screen_in(&LANGUAGES.map(|(code, _)| code), || {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.preferences.set_friend_name("Lee");
        expect_distinct(&rig.window, 3);
        expect_distinct_in_menu(&rig.window, 10);
        rig.preferences.set_language("it");
        for (action, at_least) in [("preferences", 10), ("statistics", 1), ("review", 1)] {
            let dialog = rig.open(action);
            expect_distinct(&dialog, at_least);
            dialog.destroy();
        }
        rig.preferences.set_language("");
        let fifteen = rig.open_fifteen();
        next_frame(&fifteen);
        expect_distinct_in_menu(&fifteen, 4);
        rig.close();
    });
}
