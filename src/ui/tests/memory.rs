//! What has ended is freed, and what is freed is not used.

use std::rc::Rc;

use gtk::{MovementStep, prelude::*};
use xo_core::{play::Opponent, rules::Variant};

use super::rig::*;
use crate::ui::{
    pages::ReviewPage,
    widgets::{Animation, MoveList},
};

#[test]
fn closed_windows_are_freed_with_all_their_widgets() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let mut seen = Vec::new();
        rig.tour(|name, window| {
            seen.extend(
                all::<gtk::Widget>(window)
                    .iter()
                    .map(|widget| (name.to_owned(), widget.downgrade())),
            );
        });
        for (class, index) in [("title-button", 0), ("name", 1), ("bare", 1)] {
            let popover = rig.pop_up(class, index);
            seen.push((
                class.to_owned(),
                popover.upcast_ref::<gtk::Widget>().downgrade(),
            ));
            popover.popdown();
        }
        rig.close();
        let is_ours = |widget: &gtk::Widget| widget.type_().name().starts_with("Xo");
        let alive = || {
            seen.iter()
                .filter_map(|(name, weak)| Some((name, weak.upgrade().filter(is_ours)?)))
                .collect::<Vec<_>>()
        };
        let patience = std::time::Instant::now();
        run_until(|| alive().is_empty() || patience.elapsed().as_secs() > 20);
        assert_eq!(alive(), []);
    });
}

#[test]
fn a_review_is_freed_when_the_player_leaves_it() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.review();
        let review = rig
            .page()
            .downcast::<ReviewPage>()
            .unwrap()
            .review()
            .downgrade();
        rig.activate("page.try-again");
        let retry = rig.page().downgrade();
        rig.activate("win.back");
        run_until(|| retry.upgrade().is_none());
        rig.activate("win.back");
        run_until(|| review.upgrade().is_none());
    });
}

fn wait_until_toasts_are_gone(rig: &Rig) {
    run_until(|| {
        all::<gtk::Widget>(&rig.window)
            .iter()
            .all(|widget| widget.css_name() != "toast")
    });
    settle(&rig.window);
}

#[test]
fn an_animation_is_freed_with_the_next() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let animation = Animation::default();
        let token = Rc::new(());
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
            rig.activate("page.new-game");
            assert!(rig.shows("Game abandoned"));
        }
        rig.activate("page.bring-back");
        wait_until_toasts_are_gone(&rig);
        assert_eq!(rig.moves(), "a1");
    });
}

#[test]
fn a_toast_that_comes_from_another_can_go_at_once() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.activate("page.start");
        rig.click("a1");
        rig.activate("page.new-game");
        rig.toast_button().emit_clicked();
        rig.activate("page.new-game");
        run_until(|| rig.shows("Game abandoned"));
        rig.choose_variant(Variant::Classic);
        wait_until_toasts_are_gone(&rig);
        assert_eq!(rig.moves(), "");
    });
}

#[test]
fn keys_in_the_move_list_go_from_the_focus_and_not_from_an_undone_move() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1 b1 c1 a2 b2 c2");
        let list = all::<MoveList>(&rig.pop_up("bare", 1)).remove(0);
        let grid = all::<gtk::FlowBox>(&list).remove(0);
        let focus_after = |step, count| {
            grid.emit_move_cursor(step, count, false, false);
            let focus = grid.focus_child().and_downcast::<gtk::FlowBoxChild>();
            focus.unwrap().index()
        };
        // Focus the newest move, as a click on it would.
        let newest = grid.child_at_index(5).unwrap();
        newest.child_focus(gtk::DirectionType::TabForward);
        drop(newest);
        rig.models().session().undo();
        settle(&rig.window);

        list.child_focus(gtk::DirectionType::TabForward);
        grid.emit_toggle_cursor_child();
        assert_eq!(focus_after(MovementStep::DisplayLines, -1), 2);
        assert_eq!(focus_after(MovementStep::VisualPositions, 1), 3);
        assert_eq!(focus_after(MovementStep::DisplayLines, 1), 4);
        assert_eq!(focus_after(MovementStep::BufferEnds, -1), 0);
    });
}
