//! Going from page to page.

use gtk::prelude::*;

use super::rig::*;
use crate::{
    play::{Opponent, tests::STARTER_WINS},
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
