use gtk::prelude::*;
use xo_core::play::{Contender, Opponent, PlayerId, Seat};

use super::rig::*;
use crate::ui::compat;

fn rename_first_player(rig: &Rig, name: &str) {
    let first = Contender::Person(PlayerId::ORIGINAL[0]);
    rig.models().roster().rename(first, name).unwrap();
}

#[test]
fn names_are_shown_as_typed_everywhere() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        for name in ["Tom & Jerry", "<b>Ann", "%s", "{name}", "a_b", "น้ำผึ้ง", "👨‍👩‍👧‍👦"]
        {
            rename_first_player(&rig, name);
            assert!(
                rig.shows(name) && rig.shows(&format!("{name} wins!")),
                "{name}"
            );
            rig.activate("win.history");
            settle(&rig.window);
            assert!(rig.shows(&format!("{name} against Player 2")), "{name}");
            rig.activate("win.people");
            assert!(rig.shows(name), "{name}");
            rig.activate("win.back");
            rig.activate("win.back");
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
        field.emit_activate();
        settle(&rig.window);
        assert!(rig.shows("WWW ".repeat(8).trim_end()));
        assert_eq!(size(), before);
    });
}

#[test]
fn an_empty_name_means_the_default_and_you_has_its_own_sentences() {
    on_screen(|| {
        let rig = Rig::against(Opponent::default());
        rename_first_player(&rig, "Ann");
        assert!(rig.shows("Ann’s turn"));
        rename_first_player(&rig, "  ");
        assert!(rig.shows("Player 1") && rig.shows("Your turn"));
    });
}

fn correct_name(rig: &Rig, id: PlayerId, name: &str) {
    rig.edit_player(id);
    let field = all::<gtk::Entry>(&rig.page()).remove(0);
    field.set_text(name);
    field.emit_activate();
}

#[test]
fn enter_in_the_empty_field_for_a_new_player_changes_nothing() {
    on_screen(|| {
        let rig = Rig::against(Opponent::RIVAL);
        rig.type_in_seat(Seat::Second, " ");
        assert_eq!(rig.session().game().lineup().opponent, Opponent::RIVAL);
    });
}

#[test]
fn scores_follow_the_person_through_a_new_name_a_correction_and_a_swap() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.type_in_seat(Seat::First, "An");
        rig.click(STARTER_WINS);
        rig.type_in_seat(Seat::First, "Bob");
        assert!(rig.shows("Bob’s turn"));
        assert_eq!(rig.counters(), ["0", "0", "0"]);
        correct_name(&rig, rig.player("An"), "Ann");
        rig.type_in_seat(Seat::First, "ann");
        assert_eq!(rig.counters(), ["1", "0", "0"]);
        rig.type_in_seat(Seat::Second, "Ann");
        assert_eq!(rig.counters(), ["0", "0", "1"]);
        assert_eq!(rig.preferences.player_name(), "");
    });
}

#[test]
fn an_unnamed_player_keeps_their_wins_with_a_name_and_the_next_name_is_someone_else() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.type_in_seat(Seat::First, "Ann");
        assert_eq!(rig.player("Ann"), PlayerId::ORIGINAL[0]);
        assert_eq!(rig.counters(), ["1", "0", "0"]);
        rig.type_in_seat(Seat::First, "Lee");
        assert_eq!(rig.counters(), ["0", "0", "0"]);
    });
}

#[test]
fn a_removal_is_undone_from_its_toast() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.type_in_seat(Seat::First, "Ann");
        rig.add_players("Lee");
        rig.edit_player(rig.player("Ann"));
        all::<gtk::Button>(&rig.page())
            .pop()
            .unwrap()
            .emit_clicked();
        assert!(rig.shows("Player removed") && rig.shows("Lee’s turn"));
        rig.toast_button().emit_clicked();
        assert_eq!(rig.player("Ann"), PlayerId::ORIGINAL[0]);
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
