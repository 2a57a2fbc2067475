//! Going from page to page.

use gtk::{DirectionType, prelude::*};
use xo_core::play::Opponent;

use super::rig::*;
use crate::{
    platform::MarkChoice,
    ui::{
        action::{Choice, ShellAction, View, WindowAction},
        pages::{Page, ReviewPage},
        window::Place,
    },
};

#[test]
fn a_page_is_made_when_it_is_first_shown() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let pages = || all::<Page>(&rig.window).len();
        assert_eq!(pages(), 1);
        for (view, count) in [
            (View::History, 2),
            (View::Learn, 3),
            (View::History, 3),
            (View::Play, 3),
        ] {
            view.choose_from(&rig.window);
            assert_eq!((rig.window.place(), pages()), (view.into(), count));
        }
    });
}

#[test]
fn back_leaves_one_page_at_a_time_and_restores_the_focus() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        let review = rig.button_for(WindowAction::Review);
        review.grab_focus();
        rig.review();
        let try_again = rig.button_for(ShellAction::TryAgain);
        try_again.grab_focus();
        try_again.emit_clicked();
        assert!(rig.shows("Find a better move for O."));
        rig.activate(ShellAction::Back);
        assert_eq!(
            (rig.window.place(), try_again.is_focus()),
            (Place::Review, true)
        );
        rig.activate(ShellAction::Back);
        assert_eq!((rig.window.place(), review.is_focus()), (Place::Play, true));
    });
}

#[test]
fn the_findings_do_not_move_a_player_who_is_stepping_through_a_review() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(STARTER_WINS);
        rig.activate(WindowAction::Review);
        let review = rig
            .page()
            .downcast::<ReviewPage>()
            .unwrap()
            .review()
            .unwrap();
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
        rig.activate(WindowAction::Hint);
        run_until(|| rig.cells_with("advised") == "a3");
        rig.activate(WindowAction::Statistics);
        rig.activate(ShellAction::Back);
        assert!(rig.shows("a3 wins the game."));
        rig.click("c3");
        assert_eq!(rig.cells_with("advised"), "");
    });
}

#[test]
fn a_game_that_is_abandoned_behind_fifteen_is_not_offered_there() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("a1");
        rig.activate(ShellAction::Fifteen);
        rig.preferences.set_mark(MarkChoice::O);
        assert!(!rig.shows("Game abandoned"));
        rig.activate(ShellAction::Back);
        rig.activate(WindowAction::BringBack);
        assert_eq!(rig.moves(), "a1");
    });
}

#[test]
fn tab_goes_round_every_page_and_the_header_bar_in_both_directions() {
    on_screen(|| {
        let (rig, mut traps) = (Rig::against(Opponent::Human), Vec::new());
        let menu = all::<gtk::MenuButton>(&rig.window)
            .into_iter()
            .find(gtk::MenuButton::is_primary)
            .unwrap();
        rig.tour(|name, window| {
            for direction in [DirectionType::TabForward, DirectionType::TabBackward] {
                let mut stops = (0..100).filter_map(|_| {
                    window.emit_move_focus(direction);
                    GtkWindowExt::focus(window)
                });
                if menu.is_ancestor(window)
                    && stops.by_ref().filter(|it| it.is_ancestor(&menu)).count() < 2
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
