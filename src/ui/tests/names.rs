use gtk::prelude::*;

use super::rig::*;
use crate::{
    platform::NameKey,
    play::{Opponent, tests::STARTER_WINS},
    ui::{
        action::{ShellAction, WindowAction},
        compat,
    },
};

#[test]
fn names_are_shown_as_typed_everywhere() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        for name in ["Tom & Jerry", "<b>Ann", "%s", "{name}", "a_b", "น้ำผึ้ง", "👨‍👩‍👧‍👦"]
        {
            rig.preferences.rename(NameKey::Player, name);
            assert!(
                rig.shows(name) && rig.shows(&format!("{name} wins!")),
                "{name}"
            );
            rig.activate(WindowAction::Statistics);
            assert!(rig.shows(name), "{name}");
            rig.activate(ShellAction::Back);
        }
    });
}

#[test]
fn a_huge_pasted_name_is_cut_at_once_and_the_window_does_not_grow() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let size = || (rig.window.width(), rig.board.width());
        let before = size();
        let popover = rig.pop_up("name", 0);
        let field = all::<gtk::Entry>(&popover).remove(0);
        field.insert_text(&"WWW\n".repeat(1 << 18), &mut 0);
        assert_eq!(field.text(), "WWW ".repeat(8));
        popover.popdown();
        settle(&rig.window);
        assert!(rig.shows("WWW ".repeat(8).trim_end()));
        assert_eq!(size(), before);
    });
}

#[test]
fn an_empty_name_means_the_default_and_you_has_its_own_sentences() {
    on_screen(|| {
        let rig = Rig::against(Opponent::default());
        rig.preferences.rename(NameKey::Player, "Ann");
        assert!(rig.shows("Ann’s turn"));
        rig.preferences.rename(NameKey::Player, "  ");
        assert!(rig.shows("You") && rig.shows("Your turn"));
    });
}

#[test]
fn a_new_name_offers_a_fresh_score_that_can_be_undone() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.preferences.rename(NameKey::Friend, "Lee");
        assert!(rig.shows("Reset Scores"));
        assert_eq!(rig.counters(), ["1", "0", "0"]);
        rig.activate(WindowAction::ResetTwoPlayerScores);
        assert_eq!(rig.counters(), ["0", "0", "0"]);
        rig.activate(WindowAction::RestoreScores);
        assert_eq!(rig.counters(), ["1", "0", "0"]);
    });
}

#[test]
fn a_name_that_is_being_typed_is_not_selected_for_the_screen_readers_sake() {
    on_screen(|| {
        let field = gtk::Text::new();
        let window = gtk::Window::builder().child(&field).build();
        field.set_text("Tom");
        field.grab_focus_without_selecting();
        compat::focus::refocus(&window);
        assert!(field.is_focus());
        assert_eq!(field.selection_bounds(), None);
    });
}
