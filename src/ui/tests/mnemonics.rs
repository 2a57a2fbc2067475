use gtk::{gdk::Key, prelude::*};
use xo_core::{play::Opponent, rules::Variant};

use super::rig::*;

/// Checks that there are at least so many mnemonics under `root`, and no two alike.
#[track_caller]
fn expect_distinct(root: &impl IsA<gtk::Widget>, at_least: usize) {
    let mut labels = all::<gtk::Label>(root);
    labels.retain(|it| it.is_mapped() && it.mnemonic_keyval() != Key::VoidSymbol);
    let texts: Vec<_> = labels.iter().map(gtk::Label::label).collect();
    let mut keys: Vec<_> = labels.iter().map(gtk::Label::mnemonic_keyval).collect();
    keys.sort_unstable();
    keys.dedup();
    assert!(
        keys.len() == labels.len() && keys.len() >= at_least,
        "{texts:?}"
    );
}

#[test]
fn each_page_dialog_and_menu_has_distinct_mnemonics_in_every_language() {
    in_every_language(|| {
        set_animations(false);
        let rig = Rig::against(Opponent::Human);
        rig.tour(|name, window| {
            expect_distinct(
                window,
                match name {
                    "win.preferences" => 7,
                    "Review" | "a win" | "a toast" | "History" | "a class list" | "a player" => 2,
                    "Statistics" | "a plan" | "the offer of Rival" => 3,
                    "Try Again" | "Learn" | "an example" | "a move tried" | "Fifteen" => 1,
                    _ => 0,
                },
            );
        });
        rig.choose_variant(Variant::Reverse);
        rig.click(STARTER_WINS);
        rig.session().offer_rival();
        expect_distinct(&rig.window, 3);
        expect_distinct(&rig.pop_up("main-menu", 0), 11);
        rig.activate("win.crown");
        expect_distinct(&rig.pop_up("round", 1), 3);
    });
}
