//! Add Players, and the lists of a class's players.

use std::fs;

use adw::prelude::*;
use gtk::gio;
use xo_core::play::{Opponent, PlayerId, Seat};

use super::rig::*;

const REGISTER: &str = "Class 4B\nNo.;First name;Surname;Address\n1;Anna;King;a@example.org\n\
    2;Tom;Dale;t@example.org\n3;Anna;Stone;s@example.org\nTotal: 3";

/// The ticks of the table's rows, and then those of its columns.
fn ticks(rig: &Rig) -> Vec<gtk::CheckButton> {
    let mut ticks = all::<gtk::CheckButton>(&rig.page());
    ticks.retain(|tick| tick.has_css_class("line"));
    ticks
}

fn names_in_view(rig: &Rig) -> Vec<String> {
    let roster = rig.models().roster().clone();
    let portraits = roster.members().into_iter().map(|id| roster.portrait(id));
    portraits
        .map(|portrait| format!("{}={}", portrait.name, portrait.full_name))
        .collect()
}

fn rows(popover: &gtk::Popover) -> Vec<gtk::ListBoxRow> {
    all(popover)
}

fn said(rig: &Rig, words: &str) -> bool {
    texts(&rig.window).concat().contains(words)
}

#[test]
fn the_table_shows_every_cell_and_adds_what_is_ticked() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.type_list(REGISTER);
        let states: String = ticks(&rig)
            .iter()
            .map(|tick| if tick.is_active() { 'x' } else { '-' })
            .collect();
        assert_eq!(states, "--xxx--xx-");
        for text in [
            "Class 4B",
            "Address",
            "s@example.org",
            "Total: 3",
            "Anna S.",
            "3 rows are left out",
            "Add 3 Players",
        ] {
            assert!(rig.shows(text), "{text}");
        }
        ticks(&rig)[2].set_active(false);
        assert!(rig.shows("Add 2 Players") && !rig.shows("Anna S."));
        all::<gtk::Entry>(&rig.page())[0].set_text("4B");
        ticks(&rig)[7].set_active(false);
        rig.press_leading_button();
        assert_eq!(names_in_view(&rig), ["Dale=", "Stone="]);
        assert!(rig.shows("4B"));
    });
}

#[test]
fn the_layout_and_the_source_of_short_names_can_be_changed() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.type_list("King, Anna");
        assert!(rig.shows("Add 2 Players"));
        all::<gtk::CheckButton>(&rig.page())[0].set_active(false);
        settle(&rig.window);
        let source = all::<gtk::MenuButton>(&rig.page()).remove(0);
        source.popup();
        rows(&source.popover().unwrap())[1].emit_activate();
        rig.press_leading_button();
        assert_eq!(names_in_view(&rig)[2..], ["Anna=King Anna"]);
    });
}

#[test]
fn a_second_list_gets_a_class_of_its_own_and_a_known_one_finds_its_class() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let mut offered = Vec::new();
        for list in [THAI_CLASS, UKRAINIAN_CLASS, THAI_CLASS, "Late Child"] {
            rig.type_list(list);
            offered.push((
                all::<gtk::Entry>(&rig.page())[0].text().to_string(),
                rig.shows("Done"),
            ));
            rig.press_leading_button();
        }
        let expected = [
            ("Class 1", false),
            ("Class 2", false),
            ("Class 1", true),
            ("Class 1", false),
        ];
        assert_eq!(
            offered,
            expected.map(|(class, is_known)| (class.to_owned(), is_known))
        );
        assert!(rig.shows("46 players"));
    });
}

#[test]
fn what_is_too_large_or_no_text_is_refused_with_the_cause() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        for (list, cause) in [
            ("Lee\n".repeat(1 << 20), "The limit is 128 KiB"),
            ("a".repeat(65_000), "The limit is 5000 characters"),
            ("Lee\n".repeat(251), "250 rows"),
        ] {
            rig.type_list(&list);
            assert!(said(&rig, cause) && ticks(&rig).is_empty(), "{cause}");
        }
        rig.activate("win.play");
        let path = glib::home_dir().join("4B.XLSX");
        fs::write(&path, b"PK\x03\x04\0\0").unwrap();
        rig.window.open_file(gio::File::for_path(path));
        run_until(|| said(&rig, "copy the cells with the names"));
    });
}

#[test]
fn a_cards_list_shows_one_class_at_a_time_and_can_be_searched() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let popover = rig.pop_up("name", 0);
        assert!(!texts(&popover).concat().contains("Class"));
        popover.popdown();
        for list in [UKRAINIAN_CLASS, THAI_CLASS] {
            rig.type_list(list);
            rig.press_leading_button();
        }
        rig.activate("win.play");
        settle(&rig.window);
        let popover = rig.pop_up("name", 0);
        assert_eq!(rows(&popover).len(), 45);
        run_until(|| rows(&popover).iter().all(WidgetExt::is_mapped));
        all::<gtk::ToggleButton>(&popover)[0].set_active(true);
        assert_eq!(rows(&popover).len(), 3);
        rows(&popover)[0].emit_activate();
        all::<gtk::SearchEntry>(&popover)[0].set_text("ЯВОРІВСЬКИЙ");
        assert_eq!(rows(&popover).len(), 2);
        rows(&popover)[1].emit_activate();
        assert!(
            rig.session()
                .players()
                .name(Seat::First)
                .starts_with("Володимир ")
        );
    });
}

#[test]
fn an_original_player_in_a_deleted_class_leaves_no_name_in_the_preferences() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.preferences.set_player_name("Ann");
        rig.type_in_seat(Seat::First, "Ann");
        let roster = rig.models().roster().clone();
        roster.move_players(&PlayerId::ORIGINAL[..1], "4B");
        roster.show_class(roster.classes()[0]);
        rig.activate("win.people");
        rig.answer("page.delete-class", "Delete");
        assert_eq!(rig.preferences.player_name(), "");
        assert!(rig.shows("Player 1") && !roster.has_classes());
    });
}
