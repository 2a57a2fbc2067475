//! Going from page to page.

use std::{cell::RefCell, rc::Rc};

use gtk::{DirectionType, prelude::*};
use xo_core::play::{Offer, Opponent};

use super::rig::*;
use crate::{
    platform::MarkChoice,
    ui::pages::{Page, ReviewPage},
};

#[test]
fn a_page_is_made_when_it_is_first_shown() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let pages = || all::<Page>(&rig.window).len();
        assert_eq!(pages(), 1);
        for (view, count) in [("history", 2), ("learn", 3), ("history", 3), ("play", 3)] {
            rig.activate(&format!("win.{view}"));
            assert_eq!((rig.place().as_str(), pages()), (view, count));
        }
    });
}

#[test]
fn back_leaves_one_page_at_a_time_and_restores_the_focus() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        let review = rig.button_for("page.review");
        review.grab_focus();
        rig.review();
        let try_again = rig.button_for("page.try-again");
        try_again.grab_focus();
        try_again.emit_clicked();
        assert!(rig.shows("Find a better move for O."));
        rig.activate("win.back");
        assert_eq!(
            (rig.place().as_str(), try_again.is_focus()),
            ("review", true)
        );
        rig.activate("win.back");
        assert_eq!((rig.place().as_str(), review.is_focus()), ("play", true));
    });
}

#[test]
fn the_findings_do_not_move_a_player_who_is_stepping_through_a_review() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.activate("page.review");
        let review = rig.page().downcast::<ReviewPage>().unwrap().review();
        review.go_to(1);
        run_until(|| !review.is_searching());
        assert!(review.has_mistakes() && rig.shows("1 / 5"));
    });
}

#[test]
fn a_hint_outlasts_a_visit_to_another_page_but_not_a_move() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1 b1 a2 b2");
        rig.activate("page.hint");
        run_until(|| rig.cells_with("advised") == "a3");
        rig.open_statistics();
        rig.activate("win.back");
        assert!(rig.shows("a3 wins the game."));
        rig.click("c3");
        assert_eq!(rig.cells_with("advised"), "");
    });
}

#[test]
fn a_toast_leaves_start_free_to_be_clicked() {
    on_screen(|| {
        set_animations(false);
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.session().offer(Offer::Rival);
        for (width, height) in [(960, 700), (800, 480), (360, 640)] {
            rig.resize(width, height);
            let start = rig.start_button();
            let middle = start.compute_bounds(&rig.window).unwrap().center();
            let (x, y) = (middle.x().into(), middle.y().into());
            let picked = rig.window.pick(x, y, gtk::PickFlags::DEFAULT).unwrap();
            assert!(
                rig.shows("Play Rival") && picked.is_ancestor(&start),
                "{width}"
            );
        }
    });
}

#[test]
fn a_toast_over_fifteen_brings_back_the_game_that_was_abandoned_behind_it() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1");
        rig.activate("win.fifteen");
        rig.preferences.set_mark(MarkChoice::O);
        rig.toast_button().emit_clicked();
        assert_eq!(rig.moves(), "a1");
        assert_eq!(rig.place(), "play");
    });
}

#[test]
fn a_property_notifies_only_when_its_value_changes() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let notified = Rc::new(RefCell::new(Vec::new()));
        let names = notified.clone();
        rig.session()
            .connect_notify_local(None, move |_, property| {
                names.borrow_mut().push(property.name().to_owned());
            });
        rig.click("a1");
        notified.borrow_mut().sort();
        assert_eq!(
            *notified.borrow(),
            ["board", "clock", "move-count", "status"]
        );
    });
}

#[test]
fn tab_goes_round_every_page_and_the_header_bar_in_both_directions() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let mut traps = Vec::new();
        let menu = all::<gtk::MenuButton>(&rig.window)
            .into_iter()
            .find(gtk::MenuButton::is_primary)
            .unwrap();
        rig.tour(|name, window| {
            for direction in [DirectionType::TabForward, DirectionType::TabBackward] {
                let mut stops = (0..250).filter_map(|_| {
                    window.emit_move_focus(direction);
                    GtkWindowExt::focus(window)
                });
                if menu.is_ancestor(window)
                    && stops
                        .by_ref()
                        .filter(|stop| stop.is_ancestor(&menu))
                        .count()
                        < 2
                {
                    traps.push(format!(
                        "{name} {direction:?} at {:?}",
                        GtkWindowExt::focus(window)
                    ));
                }
            }
        });
        assert_eq!(traps, [""; 0]);
    });
}
