use std::{ptr::null_mut, time::Duration};

use glib::{gobject_ffi, subclass::SignalId, translate::IntoGlib};
use gtk::prelude::*;

use super::rig::*;
use crate::{
    platform::{FirstMove, MarkChoice},
    play::{
        Opponent,
        tests::{DRAW, STARTER_WINS},
    },
    rules::{Level, Mark, Outcome, Variant},
    ui::widgets::{Confetti, children},
};

const MASTER: Opponent = Opponent::Computer(Level::Master);

fn confetti(rig: &Rig) -> Confetti {
    all(&rig.window).remove(0)
}

fn wait_for_the_computer(rig: &Rig) {
    run_until(|| !rig.shows("Computer is thinking…"));
}

fn outwait_the_computer() {
    run_for(Duration::from_millis(700));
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
        assert_eq!(rig.leader(), ["1", "Player 1"]);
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
        assert_eq!(
            children(&rig.board)
                .filter(|it| it.type_().name() == "XoStrike")
                .count(),
            2
        );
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
        let (board, any) = (rig.board.as_ptr().cast(), null_mut::<()>());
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
        let rig = Rig::against(Opponent::Computer(Level::Beginner));
        while !rig.shows("You win!") {
            match rig.board.position().legal().first() {
                Some(cell) => rig.click(&cell.to_string()),
                None => rig.activate("start"),
            }
            wait_for_the_computer(&rig);
        }
        let start = rig.start_button();
        assert_eq!(start.label().unwrap(), "Congratulation_s!");
        assert!(start.has_css_class("congratulations"));
        start.grab_focus();
        start.emit_clicked();
        assert_eq!(start.label().unwrap(), "_Start");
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
            (500, false)
        );
        rig.activate("start");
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
        let shakes = std::rc::Rc::new(std::cell::Cell::new(false));
        rig.button("a1").connect_css_classes_notify(glib::clone!(
            #[strong]
            shakes,
            move |button| shakes.set(shakes.get() || button.has_css_class("refused"))
        ));
        rig.click("a1 a1");
        next_frame(&rig.window);
        next_frame(&rig.window);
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
        rig.activate("new-game");
        assert_eq!(rig.moves(), "");
    });
}

#[test]
fn an_interrupted_search_lands_nowhere() {
    on_screen(|| {
        let rig = Rig::against(MASTER);
        let interruptions: [fn(&Rig); 3] = [
            |rig| rig.activate("new-game"),
            |rig| rig.activate("undo"),
            |rig| rig.window.turn_to(Some(Variant::Reverse), None),
        ];
        for interrupt in interruptions {
            rig.click("a1");
            assert!(rig.shows("Computer is thinking…"));
            interrupt(&rig);
            outwait_the_computer();
            assert!(rig.moves().is_empty() && rig.shows("Your turn"));
        }
        rig.click("b2");
        rig.close();
        outwait_the_computer();
        let saved = std::fs::read_to_string(glib::user_data_dir().join("xo-duel/match.json"));
        assert!(saved.unwrap().contains(r#""moves": "b2","#));
    });
}

#[test]
fn there_is_nothing_to_undo_when_only_the_computer_has_moved() {
    on_screen(|| {
        let rig = Rig::against(MASTER);
        rig.preferences.set_first_move(FirstMove::Second);
        wait_for_the_computer(&rig);
        assert_eq!(rig.board.position().moves().len(), 1);
        assert!(!rig.window.is_action_enabled("undo"));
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
        rig.activate("bring-back");
        assert_eq!(rig.cells_with("x"), "a1");
    });
}

#[test]
fn move_values_are_off_until_asked_for() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1 b1");
        let description = || rig.board.description("b2".parse().unwrap());
        assert_eq!(description(), "");
        rig.activate("show-move-values");
        run_until(|| description() == "Wins in 3 moves.");
        rig.activate("show-move-values");
        assert_eq!(description(), "");
    });
}

#[test]
fn a_dropped_focus_returns_to_the_open_menu_or_else_to_the_board() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let drop_focus = || {
            run_for(Duration::from_millis(50));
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
