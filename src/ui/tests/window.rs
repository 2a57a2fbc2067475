use std::{cell::Cell, ptr::null_mut, rc::Rc};

use glib::{gobject_ffi, subclass::SignalId, translate::IntoGlib};
use gtk::prelude::*;
use xo_core::{
    play::{Computer, Face, Opponent, PlayerId},
    random,
    rules::{Level, Mark, Outcome, Variant},
};

use super::rig::*;
use crate::{
    platform::{FirstMove, MarkChoice},
    ui::{
        models::{self, Models, SPOIL_NEXT_SEARCH},
        widgets::Confetti,
    },
};

const MASTER: Opponent = Opponent::Computer(Computer::Master);

fn confetti(rig: &Rig) -> Confetti {
    all(&rig.window).remove(0)
}

fn wait_for_the_computer(rig: &Rig) {
    run_until(|| !rig.shows("Computer is thinking…"));
}

/// Has Master answer twice on a board of its own. A search that began before would be done by then,
/// however slow the machine.
fn outwait_the_computer(feedback: &models::Feedback) {
    for _ in 0..2 {
        let has_moved = Rc::new(Cell::new(false));
        let note = glib::clone!(
            #[strong]
            has_moved,
            move |_| has_moved.set(true)
        );
        let position = classic_after("a1");
        let _search = models::think(
            feedback,
            &position,
            Level::Master.into(),
            random::generator(),
            note,
        );
        run_until(|| has_moved.get());
    }
}

#[test]
fn a_win_on_the_ninth_move_is_no_draw() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1 b1 c1 a2 b2 c2 b3 a3");
        assert!(!rig.start_button().is_sensitive() && rig.leader().is_empty());
        rig.click("c3");
        assert_eq!(*rig.finished.borrow(), [Outcome::Win(Mark::X)]);
        assert_eq!(rig.counters(), ["1", "0", "0"]);
        assert_eq!(rig.leader(), ["Player 1", "1"]);
        assert_eq!(rig.cells_with("winning"), "a1 b2 c3");
        assert!(rig.start_button().is_sensitive());
    });
}

#[test]
fn two_lines_at_once_are_one_win_with_both_lit() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1 b1 c1 a2 a3 c2 c3 b3 b2 b2");
        assert_eq!(rig.finished.borrow().len(), 1);
        assert_eq!(rig.counters(), ["1", "0", "0"]);
        assert_eq!(rig.cells_with("winning"), "a1 c1 b2 a3 c3");
        assert_eq!(rig.cells_with("faded"), "b1 a2 c2 b3");
    });
}

#[test]
fn a_draw_emits_finished_and_enables_start() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(DRAW);
        assert_eq!(*rig.finished.borrow(), [Outcome::Draw]);
        assert_eq!(rig.counters(), ["0", "1", "0"]);
        assert!(rig.start_button().is_sensitive());
        assert_eq!(confetti(&rig).pieces(), 0);
    });
}

#[test]
fn the_counters_the_lines_and_start_wait_for_the_signal() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let signal = SignalId::lookup("finished", rig.board.type_())
            .unwrap()
            .into_glib();
        let board = rig.board.as_ptr().cast();
        let any = null_mut::<()>();
        // SAFETY: the board is alive, and a match by signal uses no other argument.
        unsafe {
            let windows_handler = gobject_ffi::g_signal_handler_find(
                board,
                gobject_ffi::G_SIGNAL_MATCH_ID,
                signal,
                0,
                any.cast(),
                any.cast(),
                any.cast(),
            );
            assert_ne!(windows_handler, 0);
            gobject_ffi::g_signal_handler_block(board, windows_handler);
        }
        rig.click(STARTER_WINS);
        assert_eq!(rig.counters(), ["0", "0", "0"]);
        assert!(rig.cells_with("winning").is_empty() && !rig.start_button().is_sensitive());
    });
}

#[test]
fn beating_the_computer_brings_congratulations_until_the_next_game() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Computer(Computer::Beginner));
        for _ in (0..500).take_while(|_| !rig.shows("You win!")) {
            match rig.board.state().position.legal().first() {
                Some(cell) => rig.click(&cell.to_string()),
                None => rig.activate("page.start"),
            }
            wait_for_the_computer(&rig);
        }
        let start = rig.start_button();
        assert_eq!(texts(&start), ["Congratulations!"]);
        assert!(start.has_css_class("congratulations"));
        start.grab_focus();
        start.emit_clicked();
        assert_eq!(texts(&start), ["Start"]);
        assert!(!start.is_sensitive() && rig.board.focus_child().is_some());
    });
}

#[test]
fn confetti_takes_no_clicks_and_needs_animations() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        assert_eq!(
            (confetti(&rig).pieces(), confetti(&rig).can_target()),
            (110, false)
        );
        settle(&rig.window);
        let area = |widget: &gtk::Widget| widget.compute_bounds(&rig.window).unwrap();
        assert_eq!(
            area(confetti(&rig).upcast_ref()),
            area(rig.board.upcast_ref())
        );
        rig.activate("page.start");
        assert_eq!(confetti(&rig).pieces(), 0);
        set_animations(false);
        rig.click(STARTER_WINS);
        assert_eq!((confetti(&rig).pieces(), rig.leader().len()), (0, 0));
    });
}

#[test]
fn with_reduced_motion_there_is_no_confetti_and_no_shake() {
    on_screen(|| {
        let settings = gtk::Settings::default().unwrap();
        if gtk::minor_version() >= 22 {
            let key = "gtk-interface-reduced-motion";
            let choices = glib::EnumClass::with_type(settings.property_type(key).unwrap());
            settings.set_property(key, choices.unwrap().to_value_by_nick("reduce").unwrap());
        } else {
            set_animations(false);
        }
        let rig = Rig::against(Opponent::Human);
        let shakes = Rc::new(Cell::new(false));
        rig.button("a1").connect_css_classes_notify(glib::clone!(
            #[strong]
            shakes,
            move |button| shakes.set(shakes.get() || button.has_css_class("refused"))
        ));
        rig.click("a1 a1");
        settle(&rig.window);
        settle(&rig.window);
        rig.click("b1 a2 b2 a3");
        assert_eq!(rig.finished.borrow().len(), 1);
        assert_eq!((confetti(&rig).pieces(), shakes.get()), (0, false));
    });
}

#[test]
fn two_quick_clicks_place_one_mark_and_the_computer_answers() {
    on_screen(|| {
        let rig = Rig::against(MASTER);
        rig.click("a1 c3");
        assert_eq!(rig.moves(), "a1");
        wait_for_the_computer(&rig);
        assert_eq!(rig.moves(), "a1 b2");
        // The computer's timer has fired by now.
        rig.activate("page.new-game");
        assert_eq!(rig.moves(), "");
    });
}

#[test]
fn an_interrupted_search_lands_nowhere() {
    on_screen(|| {
        let rig = Rig::against(MASTER);
        let models = rig.models();
        let interruptions: [fn(&Rig); 3] = [
            |rig| rig.activate("page.new-game"),
            |rig| rig.activate("page.undo"),
            |rig| rig.choose_variant(Variant::Reverse),
        ];
        for interrupt in interruptions {
            rig.click("a1");
            assert!(rig.shows("Computer is thinking…"));
            interrupt(&rig);
            outwait_the_computer(&models.feedback());
            assert!(rig.moves().is_empty() && rig.shows("Your turn"));
        }
        rig.click("b2");
        rig.close();
        outwait_the_computer(&models.feedback());
        for models in [models, Models::load().unwrap()] {
            assert_eq!(models.session().game().position().moves().len(), 1);
        }
    });
}

#[test]
fn there_is_nothing_to_undo_when_only_the_computer_has_moved() {
    on_screen(|| {
        let rig = Rig::against(MASTER);
        rig.preferences.set_first_move(FirstMove::Second);
        wait_for_the_computer(&rig);
        assert_eq!(rig.board.state().position.moves().len(), 1);
        assert!(!rig.is_enabled("page.undo"));
    });
}

#[test]
fn a_change_of_mark_starts_a_game_that_can_be_taken_back() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1");
        rig.preferences.set_mark(MarkChoice::O);
        rig.click("c3");
        assert_eq!(rig.cells_with("o"), "c3");
        rig.activate("page.bring-back");
        assert_eq!(rig.cells_with("x"), "a1");
    });
}

#[test]
fn move_values_are_off_until_asked_for() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1 b1");
        let description = || rig.board.state().description("b2".parse().unwrap());
        assert_eq!(description(), "");
        rig.activate("win.show-move-values");
        run_until(|| description() == "Wins in 3 moves.");
        rig.activate("win.show-move-values");
        assert_eq!(description(), "");
    });
}

#[test]
fn a_dropped_focus_returns_to_the_open_menu_or_else_to_the_board() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let drop_focus = || {
            settle(&rig.window);
            GtkWindowExt::set_focus(&rig.window, gtk::Widget::NONE);
            run_until(|| GtkWindowExt::focus(&rig.window).is_some());
            GtkWindowExt::focus(&rig.window).unwrap()
        };
        assert!(drop_focus().is_ancestor(&rig.board));
        let mut buttons = all::<gtk::MenuButton>(&rig.window).into_iter();
        let menu = buttons.find(gtk::MenuButton::is_primary).unwrap();
        menu.popup();
        assert!(drop_focus().is_ancestor(&menu.popover().unwrap()));
    });
}

#[test]
fn a_score_ticks_up_and_a_click_on_the_finished_board_nudges_start() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let is_ticking = || {
            all::<gtk::Widget>(&rig.window)
                .iter()
                .any(|widget| widget.has_css_class("counted"))
        };
        rig.click(STARTER_WINS);
        run_until(is_ticking);
        run_until(|| !is_ticking());
        rig.click("c3");
        run_until(|| rig.start_button().has_css_class("nudged"));
        assert_eq!(rig.counters(), ["1", "0", "0"]);
    });
}

#[test]
fn in_a_large_game_move_values_are_disabled_and_do_not_stop_a_hint() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        assert!(rig.is_enabled("win.show-move-values"));
        rig.choose_variant(Variant::Five);
        assert!(!rig.is_enabled("win.show-move-values"));
        rig.click("h8 i9");
        rig.activate("page.hint");
        assert!(rig.shows("Looking for a good move…"));
        rig.preferences.set_show_move_values(true);
        run_until(|| !rig.cells_with("advised").is_empty());
        assert!(!rig.shows("Looking for a good move…"));
    });
}

#[test]
fn after_a_search_has_panicked_the_player_is_told_and_plays_on() {
    on_screen(|| {
        let rig = Rig::against(MASTER);
        SPOIL_NEXT_SEARCH.set(true);
        rig.click("a1");
        run_until(|| rig.shows("Your turn"));
        assert_eq!(rig.board.state().position.moves().len(), 2);
        assert!(
            texts(&rig.window)
                .concat()
                .contains("stopped because of a bug")
        );

        rig.choose_variant(Variant::Five);
        SPOIL_NEXT_SEARCH.set(true);
        rig.activate("page.hint");
        run_until(|| rig.shows("Your turn"));
    });
}

#[test]
fn a_game_out_of_view_stands_still_even_when_it_is_changed() {
    on_screen(|| {
        let rig = Rig::against(MASTER);
        let models = rig.models();
        let is_running = |rig: &Rig| rig.session().clock().0.until_next_second().is_some();
        rig.click("a1");
        assert!(is_running(&rig));
        rig.open_statistics();
        rig.models()
            .roster()
            .set_face(PlayerId::ORIGINAL[0], Face::Owl);
        outwait_the_computer(&models.feedback());
        assert_eq!((rig.moves().as_str(), is_running(&rig)), ("a1", false));

        rig.activate("win.back");
        let dialog = rig.open("win.how-to-play");
        outwait_the_computer(&models.feedback());
        assert_eq!((rig.moves().as_str(), is_running(&rig)), ("a1", false));
        dialog.close();
        run_until(|| rig.moves() == "a1 b2" && is_running(&rig));
    });
}
