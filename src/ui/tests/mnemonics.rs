use glib::translate::IntoGlib;
use gtk::{gdk::Key, prelude::*};
use xo_core::{
    play::{Offer, Opponent},
    rules::Variant,
};

use super::rig::*;

/// Checks that there are at least so many mnemonics under `root`, and no two alike.
#[track_caller]
fn expect_distinct(root: &impl IsA<gtk::Widget>, at_least: usize) {
    let mut labels = all::<gtk::Label>(root);
    // A label that may have a mnemonic and has none gives the key 0.
    let has_mnemonic = |key: Key| key != Key::VoidSymbol && key.into_glib() != 0;
    labels.retain(|label| label.is_mapped() && has_mnemonic(label.mnemonic_keyval()));
    let texts: Vec<_> = labels.iter().map(gtk::Label::label).collect();
    let mut keys: Vec<_> = labels.iter().map(gtk::Label::mnemonic_keyval).collect();
    keys.sort_unstable();
    keys.dedup();
    assert!(
        keys.len() == labels.len() && keys.len() >= at_least,
        "{texts:?}"
    );
}

/// Checks the mnemonics at one stop of the tour.
pub fn expect_distinct_at(stop: &str, window: &gtk::Window) {
    let at_least = match stop {
        "win.preferences" => 7,
        "Statistics" | "the offer of Rival" => 3,
        "Review" | "a win" | "a toast" | "History" | "a class list" | "a player" | "a plan" => 2,
        "Try Again" | "Learn" | "an example" | "a move tried" | "Fifteen" => 1,
        _ => 0,
    };
    expect_distinct(window, at_least);
}

#[test]
fn each_menu_has_distinct_mnemonics_in_every_language() {
    in_every_language(|| {
        set_animations(false);
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::Reverse);
        rig.click(STARTER_WINS);
        rig.session().offer(Offer::Rival);
        expect_distinct(&rig.window, 3);
        expect_distinct(&rig.pop_up("main-menu", 0), 11);
        rig.choose_variant(Variant::Four);
        rig.click("c3");
        settle(&rig.window);
        expect_distinct(&rig.pop_up("main-menu", 0), 12);
        rig.activate("win.explore");
        settle(&rig.window);
        expect_distinct(&rig.pop_up("main-menu", 0), 12);
        rig.activate("win.crown");
        let crown = rig.models().crown().clone();
        crown
            .plan()
            .entrants()
            .tick_only(&rig.add_players("Ann Lee Bo"));
        crown.make_pairs();
        settle(&rig.window);
        expect_distinct(&rig.pop_up("round", 1), 5);
    });
}
