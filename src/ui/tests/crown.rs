//! Tournaments, as the window shows them and as they are printed.

use std::{fs, process::Command, time::Duration};

use gtk::{gio, prelude::*};
use xo_core::play::{Opponent, Seat, Verdict};

use super::rig::*;
use crate::ui::{
    models::View,
    pages::print,
    tree,
    widgets::{Avatar, Wall},
};

fn with_tournament(names: &str, everyone_plays: bool) -> Rig {
    let rig = Rig::against(Opponent::Human);
    rig.activate("win.crown");
    let plan = rig.models().crown().plan();
    plan.entrants().tick_only(&rig.add_players(names));
    plan.choose(|choices| choices.everyone_plays = Some(everyone_plays));
    rig.press_leading_button();
    rig
}

/// The buttons for the results of the tables in view: two names and a draw for each.
fn result_buttons(rig: &Rig) -> Vec<gtk::ToggleButton> {
    all(&all::<Wall>(&rig.page())[0])
}

fn said(widget: &impl IsA<gtk::Widget>, words: &str) -> bool {
    texts(widget).join("\n").contains(words)
}

#[test]
fn the_format_follows_the_number_of_players_until_one_is_chosen() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.activate("win.crown");
        assert!(rig.shows("Select 2 to 64 players") && !rig.is_enabled("page.go-on"));
        let plan = rig.models().crown().plan();
        let ids = rig.add_players("a b c d e f g h i");
        plan.entrants().tick_only(&ids[..8]);
        assert!(!rig.shows("Rounds") && rig.shows("About 20 minutes"));
        plan.entrants().tick_only(&ids);
        assert!(rig.shows("Rounds") && rig.shows("About 30 minutes"));
        plan.choose(|choices| choices.everyone_plays = Some(true));
        plan.entrants().tick_only(&ids[..3]);
        assert!(rig.shows("Select 4 to 64 players") && !rig.is_enabled("page.go-on"));
    });
}

#[test]
fn a_tournament_game_has_no_help_and_free_play_keeps_it() {
    on_screen(|| {
        let rig = with_tournament("Ann Lee", false);
        let enabled = || {
            [
                "page.hint",
                "page.undo",
                "win.show-move-values",
                "page.new-game",
            ]
            .map(|action| rig.is_enabled(action))
        };
        rig.preferences.set_show_move_values(true);
        rig.press_leading_button();
        rig.click("a1 b2");
        settle(&rig.window);
        assert_eq!((enabled(), rig.board.state().values), ([false; 4], vec![]));
        rig.activate("page.free-play");
        rig.click("c3");
        assert_eq!((enabled(), rig.moves().as_str()), ([true; 4], "c3"));
        rig.activate("win.crown");
        rig.activate("page.go-on");
        assert_eq!(rig.moves(), "a1 b2");
    });
}

#[test]
fn a_result_is_given_by_hand_and_taken_back_with_only_what_followed() {
    on_screen(|| {
        let rig = with_tournament("Ann Bob Cy Dee", false);
        let crown = rig.models().crown().clone();
        let pairs = crown.tournament().unwrap().ready_pairs();
        let [[winner, _], [finalist, _]] = [0, 1].map(|index| crown.names(pairs[index]));
        for index in [1, 0, 2] {
            all::<gtk::ListBoxRow>(&rig.pop_up_match(index))[1].emit_activate();
        }
        assert!(rig.shows(&format!("{winner} wins the crown!")));

        rig.activate("page.earlier");
        let question = rig.open_match(0);
        assert!(said(
            &question,
            &format!("taken back too:\n{winner} against {finalist}")
        ));
        press(&question, "Take Back");
        assert_eq!(crown.tournament().unwrap().ready_pairs(), pairs[..1]);
    });
}

#[test]
fn a_tournament_can_end_early_and_past_ones_and_their_champion_stay() {
    on_screen(|| {
        let rig = with_tournament("Ann Lee", false);
        let crown = rig.models().crown().clone();
        let pair = crown.tournament().unwrap().ready_pairs()[0];
        crown.award(pair, Seat::First);
        rig.press_leading_button();
        rig.press_leading_button();
        rig.answer("page.end-early", "End It");
        assert!(said(&rig.window, "Ended early") && !rig.is_enabled("page.attendance"));

        settle(&rig.window);
        all::<gtk::ListBoxRow>(&rig.pop_up("round", 0))[1].emit_activate();
        assert!(said(&rig.window, "wins the crown!"));
        rig.session().seat(Seat::First, pair[0]);
        rig.activate("win.play");
        let crowned: Vec<_> = all::<Avatar>(&rig.page())
            .iter()
            .map(Avatar::wears_crown)
            .collect();
        assert_eq!(crowned, [true, false]);
    });
}

#[test]
fn a_double_click_is_one_press_and_another_press_changes_the_result() {
    on_screen(|| {
        let rig = with_tournament("Ann Bob Cy Dee", true);
        let crown = rig.models().crown().clone();
        let buttons = result_buttons(&rig);
        let pressed = || buttons.iter().position(ToggleButtonExt::is_active);
        buttons[1].emit_clicked();
        buttons[1].emit_clicked();
        assert_eq!(
            (pressed(), crown.tables()[0].result),
            (Some(1), Some(Verdict::Won(Seat::Second)))
        );
        buttons[2].emit_clicked();
        assert_eq!(
            (pressed(), crown.tables()[0].result),
            (Some(2), Some(Verdict::Drawn))
        );
        run_until(|| {
            buttons[2].emit_clicked();
            pressed().is_none()
        });
        assert!(rig.shows("0 of 2 results"));
    });
}

#[test]
fn the_screen_shows_no_child_as_last_and_the_organizer_can_see_everyone() {
    on_screen(|| {
        let rig = with_tournament("Ann Bob Cy Dee Eve Flo", true);
        let rows = || {
            all::<gtk::Label>(&rig.page())
                .into_iter()
                .filter(|label| label.has_css_class("rank"))
                .count()
        };
        assert_eq!(rows(), 0);
        rig.answer("page.go-on", "Count as Draws");
        assert!(rig.shows("Round 2 of 3") && rig.shows("3 more players share this place."));
        assert_eq!(rows(), 3);
        rig.activate("page.take-back-round");
        assert!(rig.shows("Round 1 of 3") && rig.shows("3 of 3 results"));
        rig.activate("page.standings");
        assert_eq!(rows(), 6);
    });
}

#[test]
fn the_organizer_is_told_when_departures_leave_no_new_pairs() {
    on_screen(|| {
        let rig = with_tournament("Ann Bob Cy Dee", true);
        let crown = rig.models().crown().clone();
        for id in crown.tables()[1].players {
            crown.set_here(id, false);
        }
        result_buttons(&rig)[0].emit_clicked();
        rig.answer("page.go-on", "Go to the Finals");
        assert_eq!(crown.view(), View::WholeBracket);
    });
}

#[test]
fn the_timer_rings_and_decides_nothing() {
    on_screen(|| {
        let rig = with_tournament("Ann Bob Cy Dee", true);
        assert!(rig.shows("4:00"));
        let crown = rig.models().crown().clone();
        let before = crown.tournament();
        let said = gtk::StringList::default();
        rig.models()
            .feedback()
            .connect_spoken(&said, gtk::StringList::append);
        crown.timer().set(Duration::from_millis(50));
        rig.activate("page.timer");
        run_until(|| rig.shows("0:00"));
        assert_eq!(
            (said.string(0).unwrap().as_str(), crown.tournament()),
            ("Time is up!", before)
        );
    });
}

#[track_caller]
fn expect_all_in_view(rig: &Rig, names: usize) {
    // The type is chosen after a first layout.
    settle(&rig.window);
    settle(&rig.window);
    let mut labels = all::<gtk::Label>(&rig.page());
    labels.retain(|label| label.is_mapped() && label.has_css_class("short-name"));
    assert!(labels.len() >= names, "{}", labels.len());
    for label in labels {
        let frame = label.ancestor(gtk::ScrolledWindow::static_type()).unwrap();
        let [outer, inner] =
            [&frame, label.upcast_ref()].map(|widget| widget.compute_bounds(&frame).unwrap());
        assert!(
            outer.contains_rect(&inner) && !label.layout().is_ellipsized(),
            "{}",
            label.text()
        );
        assert!(tree::em(&label) >= 14.0, "{}", label.text());
    }
}

#[test]
fn a_class_of_45_and_a_bracket_of_32_fit_a_projector_whole() {
    on_screen_with("HEIGHT", &["720", "1080"], || {
        gtk::Settings::default()
            .unwrap()
            .set_gtk_font_name(Some("Cantarell 11"));
        let height: i32 = std::env::var("HEIGHT").unwrap().parse().unwrap();
        let rig = Rig::against(Opponent::Human);
        rig.window.set_size_request(height * 16 / 9, height);
        run_until(|| rig.window.width() > height * 17 / 10);
        let crown = rig.models().crown().clone();
        for list in [THAI_CLASS, UKRAINIAN_CLASS] {
            rig.type_list(list);
            rig.press_leading_button();
            rig.activate("win.crown");
            rig.press_leading_button();
            expect_all_in_view(&rig, 44);
        }
        if height == 1080 {
            crown.give_up();
            crown.show_plan();
            crown
                .plan()
                .entrants()
                .tick_only(&crown.roster().members()[..32]);
            crown
                .plan()
                .choose(|choices| choices.everyone_plays = Some(false));
            rig.press_leading_button();
            expect_all_in_view(&rig, 32);
        }
    });
}

#[test]
fn a_larger_bracket_shows_the_round_that_is_due_and_tab_goes_round_by_round() {
    on_screen(|| {
        let names: Vec<_> = (0..33).map(|number| format!("Child{number}")).collect();
        let rig = with_tournament(&names.join(" "), false);
        let crown = rig.models().crown().clone();
        assert!(rig.shows("First round"));
        crown.award(crown.tournament().unwrap().ready_pairs()[0], Seat::First);
        assert!(rig.shows("Round 2"));

        crown.give_up();
        crown.show_plan();
        crown
            .plan()
            .entrants()
            .tick_only(&crown.roster().members()[..8]);
        rig.press_leading_button();
        settle(&rig.window);
        let cards = rig.match_cards();
        cards[0].grab_focus();
        for card in &cards[1..] {
            rig.window.emit_move_focus(gtk::DirectionType::TabForward);
            assert!(card.focus_child().is_some() || card.is_focus());
        }
    });
}

/// The size of the paper and the text of each page, as poppler reads them.
fn printed(rig: &Rig, index: usize, paper: &str) -> (String, Vec<String>) {
    let path = glib::home_dir().join("printed.pdf");
    let models = rig.models();
    models.feedback().withdraw_toast();
    fs::remove_file(&path).ok();
    let document = print::documents(models.crown()).remove(index);
    print::save(&models, document, paper, gio::File::for_path(&path));
    run_until(|| {
        rig.shows("PDF saved") && fs::read(&path).is_ok_and(|bytes| bytes.ends_with(b"%%EOF\n"))
    });
    let read = |command: &mut Command| String::from_utf8(command.output().unwrap().stdout).unwrap();
    let text = read(Command::new("pdftotext").arg(&path).arg("-"));
    (
        read(Command::new("pdfinfo").arg(&path)),
        text.split_terminator('\u{C}').map(String::from).collect(),
    )
}

#[test]
fn tables_and_certificates_print_every_name_as_it_is() {
    on_screen(|| {
        let names = ["<b>Ann", "Tom&Jerry", "Пётр", "Їжак", "%s"];
        let rig = with_tournament(&names.join(" "), true);
        let (facts, pages) = printed(&rig, 0, print::PAPERS[0]);
        assert!(facts.contains("(A4)") && pages.len() == 1 && pages[0].contains("Round 1 of 3"));
        assert!(
            names.iter().all(|name| pages[0].contains(name)),
            "{pages:?}"
        );

        rig.finish_tournament();
        let crown = rig.models().crown().clone();
        let champion = crown.tournament().unwrap().champion().unwrap();
        rig.models()
            .roster()
            .set_full_name(champion, "A <i>Full</i> & Long Name");
        let (facts, pages) = printed(&rig, 1, print::PAPERS[1]);
        assert!(facts.contains("(letter)") && pages.len() == 5);
        assert!(
            pages[0].contains("A <i>Full</i> & Long Name") && pages[0].contains("Champion"),
            "{pages:?}"
        );
        assert!(pages[4].contains("Well played!"));
    });
}

#[test]
fn a_pdf_that_cannot_be_written_says_so() {
    on_screen(|| {
        let rig = with_tournament("Ann Bob Cy Dee", true);
        let document = print::documents(rig.models().crown()).remove(0);
        let file = gio::File::for_path(glib::home_dir().join("missing/tables.pdf"));
        print::save(&rig.models(), document, print::PAPERS[0], file);
        run_until(|| said(&rig.window, "The PDF could not be saved"));
    });
}
