//! What has ended is freed, and what is freed is not used.

use std::{rc::Rc, time::Duration};

use gtk::{MovementStep, prelude::*};

use super::rig::*;
use crate::{
    platform::NameKey,
    play::{Opponent, tests::STARTER_WINS},
    ui::{animation::Animation, widgets::MoveList},
};

#[track_caller]
fn close_and_see_freed(window: impl IsA<gtk::Window>) {
    let weak = window.downgrade();
    window.close();
    drop(window);
    run_until(|| weak.upgrade().is_none());
}

#[test]
fn closed_windows_are_freed() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        for action in DIALOGS {
            println!("closing {action}");
            close_and_see_freed(rig.open(action));
        }
        close_and_see_freed(rig.open_fifteen());
        rig.close();
    });
}

#[test]
fn an_animation_is_freed_with_the_next() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let (animation, token) = (Animation::default(), Rc::new(()));
        for _ in 0..3 {
            let token = token.clone();
            animation.play(&rig.board, 100, move |_, _| drop(token.clone()));
        }
        assert_eq!(Rc::strong_count(&token), 2);
    });
}

#[test]
fn a_toast_can_go_as_soon_as_it_has_come() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        // A toast that follows another takes longer to come than to go.
        for _ in 0..3 {
            rig.click("a1");
            rig.activate("new-game");
            assert!(rig.shows("Game abandoned"));
        }
        rig.activate("bring-back");
        run_until(|| !rig.shows("Game abandoned"));
        run_for(Duration::from_millis(700));
        assert_eq!(rig.moves(), "a1");
    });
}

#[test]
fn a_toast_that_comes_from_another_can_go_at_once() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.preferences.rename(NameKey::Player, "Ann");
        let mut buttons = all::<gtk::Button>(&rig.window).into_iter();
        let fresh_score = buttons.find(|it| it.label().as_deref() == Some("_Reset Scores"));
        fresh_score.unwrap().emit_clicked();
        run_until(|| rig.shows("Scores reset"));
        rig.activate("new-game");
        run_until(|| !rig.shows("Scores reset"));
        run_for(Duration::from_millis(700));
        assert_eq!(rig.counters(), ["0", "0", "0"]);
    });
}

#[test]
fn keys_in_the_move_list_go_from_the_focus_and_not_from_an_undone_move() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let list = all::<MoveList>(&rig.window).remove(0);
        let grid = all::<gtk::FlowBox>(&list).remove(0);
        let focus_after = |step, count| {
            grid.emit_move_cursor(step, count, false, false);
            let focus = grid.focus_child().and_downcast::<gtk::FlowBoxChild>();
            focus.unwrap().index()
        };
        rig.click("a1 b1 c1 a2 b2 c2");
        next_frame(&rig.window);
        // As a click on it does.
        let newest = grid.child_at_index(5).unwrap();
        newest.child_focus(gtk::DirectionType::TabForward);
        drop(newest);
        rig.activate("undo");
        next_frame(&rig.window);

        list.child_focus(gtk::DirectionType::TabForward);
        grid.emit_toggle_cursor_child();
        assert_eq!(focus_after(MovementStep::DisplayLines, -1), 2);
        assert_eq!(focus_after(MovementStep::VisualPositions, 1), 3);
        assert_eq!(focus_after(MovementStep::DisplayLines, 1), 4);
        assert_eq!(focus_after(MovementStep::BufferEnds, -1), 0);
    });
}
