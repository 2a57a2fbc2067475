//! What Review shows and keeps back, Try Again, and Play From Here.

use gtk::prelude::*;
use xo_core::{
    play::{Computer, Opponent},
    rules::Cell,
};

use super::rig::*;
use crate::ui::models::Exploration;

const FORK: &str = "a1 b2 c3 c1 a3 a2 b3";

fn gives_the_answer(rig: &Rig) -> bool {
    let is_said = texts(&rig.page())
        .iter()
        .any(|text| text.contains("Better:"));
    assert_eq!(is_said, rig.board_in_view().state().advice.is_some());
    assert_eq!(is_said, rig.is_enabled("page.show-me"));
    is_said
}

#[test]
fn the_answer_waits_until_it_is_found_or_asked_for() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(FORK);
        rig.review();
        assert!(!gives_the_answer(&rig));
        rig.activate("page.try-again");
        rig.activate("win.back");
        assert!(!gives_the_answer(&rig));
        rig.click_in_view("b1");
        assert_eq!(rig.place(), "retry");
        run_until(|| rig.is_enabled("page.undo"));
        rig.activate("win.back");
        assert!(gives_the_answer(&rig));

        rig.activate("win.back");
        rig.review();
        rig.activate("page.show-answer");
        assert!(gives_the_answer(&rig));
    });
}

#[test]
fn try_again_has_a_hint_an_undo_and_a_heading_that_keeps_up() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(FORK);
        rig.review();
        rig.activate("page.try-again");
        let task = "Find a better move for O.";
        assert!(rig.shows(task) && !rig.is_enabled("page.undo"));
        let hint = rig.hint().to_string();
        rig.click_in_view(&hint);
        run_until(|| rig.shows("O to move"));
        assert!(!rig.shows(task) && rig.moves_in_view().split(' ').count() == 5);
        rig.hint();
        rig.activate("page.undo");
        assert!(rig.shows(task) && rig.moves_in_view() == "a1 b2 c3");
    });
}

#[test]
fn an_unfinished_game_is_not_analysed_until_that_is_asked_for() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let review = rig.review_of("classic x a1 b2 c3 c1 a3");
        assert!(!review.is_searching() && review.chart().leads.is_empty());
        assert_eq!(review.plies(), 5);
        press(rig.window.upcast_ref(), "Look for Mistakes");
        run_until(|| rig.shows("After c1, X can always win."));
    });
}

#[test]
fn a_reply_to_a_friend_is_one_move_and_can_end_in_a_dead_draw() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let (earlier, last) = DEAD_FOUR.rsplit_once(' ').unwrap();
        rig.review_of(&format!("# X: Ann\n# O: Bo\nfour x {earlier}"));
        let free = rig.board_in_view().state().position.legal();
        let other = free.iter().find(|cell| cell.to_string() != last).unwrap();
        rig.click_in_view(&format!("{other} {last}"));
        assert!(rig.shows("No line is left. It’s a draw!"));
        assert_eq!(
            rig.page()
                .property::<Exploration>("model")
                .record()
                .to_string(),
            format!("# X: Ann\n# O: Bo\n# End: no line left\nfour x {DEAD_FOUR}\n")
        );
    });
}

#[test]
fn play_from_here_takes_any_opponent_on_either_side_and_counts_nothing() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("b2 a1");
        let before = rig.models().shared().read(|state| state.people().clone());
        rig.activate("win.explore");
        rig.click_in_view("a1 b1 a2 b2");
        rig.activate("page.play-from-here");
        let exploration: Exploration = rig.page().property("model");
        assert!(rig.shows("Rival · 10") && rig.shows("You play X. Scores stay the same."));
        rig.click_in_view("a3");
        assert!(rig.shows("X wins!"));
        rig.activate("page.undo");
        exploration.choose_opponent(Opponent::Computer(Computer::Master));
        rig.click_in_view("c1 a3");
        run_until(|| rig.shows("O wins!"));
        assert_eq!(rig.moves_in_view(), "a1 b1 a2 b2 c1 b3");
        rig.activate("page.undo");
        exploration.swap();
        run_until(|| rig.shows("X wins!"));
        assert!(!rig.is_enabled("page.undo"));
        exploration.choose_opponent(Opponent::Human);
        exploration.start_over();
        rig.click_in_view("c1 c2");
        assert_eq!(rig.moves_in_view(), "a1 b1 a2 b2 c1 c2");

        assert_eq!(rig.moves(), "b2 a1");
        assert_eq!(rig.counters(), ["0", "0", "0"]);
        assert!(
            rig.models()
                .shared()
                .read(|state| *state.people() == before)
        );
        assert!(rig.finished.borrow().is_empty());
    });
}

#[test]
fn a_won_board_of_ultimate_shows_the_move_that_won_it() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let review = rig.review_of("ultimate x e4 e2 e6 e8 e5 a1");
        let cell: Cell = "e5".parse().unwrap();
        let is_covered = || {
            rig.board_in_view()
                .button(cell)
                .unwrap()
                .has_css_class("covered")
        };
        assert!(is_covered());
        review.step_by(-1);
        assert!(!is_covered());
    });
}
