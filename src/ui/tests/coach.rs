//! Show Me, Review and Explore.

use gtk::prelude::*;
use xo_core::{
    play::Opponent,
    rules::{Mark, Variant},
};

use super::rig::*;
use crate::ui::models::{Exploration, Review};

const FORK: &str = "a1 b2 c3 c1 a3 a2 b3";
const ULTIMATE: &str = "ultimate x e5 d4 b2 e4 e2 f4 h1 d3 c9 i7 g2 a6";

#[test]
fn show_me_plays_the_win_a_step_at_a_time_and_a_step_in_the_game_ends_it() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(FORK);
        let review = rig.review();
        review.show_answer();
        rig.activate("page.show-me");
        rig.wait_for_shown("a3");
        run_until(|| rig.board_in_view().state().shown.len() == 3);
        assert!(rig.shows("X wins in 2 moves.") && rig.board_in_view().state().ahead().is_over());
        assert_eq!(rig.moves_in_view(), "a1 b2 c3 c1");
        review.go_to(3);
        assert!(rig.board_in_view().state().shown.is_empty() && !review.can_show());
    });
}

#[test]
fn show_me_can_be_paused_and_stepped_and_numbers_only_the_last_marks() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::ThreeMarks);
        rig.click("b1 b2");
        rig.hint();
        rig.activate("page.show-me");
        let demonstration = rig.session().demonstration();
        let shown = || rig.board.state().shown;
        run_until(|| !shown().is_empty());
        rig.named_button("Pause").emit_clicked();
        let paused_at = shown().len();
        assert!(!demonstration.is_running());
        rig.named_button("Previous Move").emit_clicked();
        assert_eq!(shown().len(), paused_at - 1);
        while shown().len() < 6 {
            rig.activate("page.step-forward");
        }
        let number = |cell| rig.board.button(cell).unwrap().view().step;
        let mut numbers: Vec<_> = Variant::ThreeMarks.cells().filter_map(number).collect();
        numbers.sort_unstable();
        assert_eq!(
            (numbers, demonstration.is_running()),
            (vec![3, 4, 5, 6], false)
        );
        rig.named_button("Resume").emit_clicked();
        run_until(|| shown().len() > 7);
    });
}

#[test]
fn show_me_stops_only_when_its_page_goes_out_of_view() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(FORK);
        let review = rig.review();
        review.show_answer();
        rig.activate("page.show-me");
        // The window sets this again whenever it gains the focus or fills the screen.
        rig.page().set_in_view(true);
        assert!(review.demonstration().is_on());
        rig.open("win.about");
        assert!(!review.demonstration().is_on());
    });
}

#[test]
fn in_a_game_show_me_follows_a_hint_that_wins_and_plays_no_move() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let show_me = rig.button_for("page.show-me");
        rig.click("a1 b2 c3 c1");
        assert!(!show_me.is_visible() && !show_me.is_sensitive());
        rig.activate("page.hint");
        run_until(|| show_me.is_visible());
        show_me.emit_clicked();
        run_until(|| rig.board.state().ahead().is_over());
        assert!(rig.moves() == "a1 b2 c3 c1" && rig.finished.borrow().is_empty());
        rig.click("b1");
        assert!(rig.board.state().shown.is_empty() && !show_me.is_visible());
    });
}

#[test]
fn a_click_in_review_tries_moves_for_both_sides_and_one_press_leads_back() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(FORK);
        let review = rig.review();
        review.show_answer();
        rig.click_in_view("a1");
        assert_eq!(rig.place(), "review");
        rig.click_in_view("a2");
        assert_eq!(rig.hint().to_string(), "a3");
        rig.click_in_view("a3");
        assert!(rig.shows("O wins!"));
        for _ in 0..3 {
            rig.activate("page.undo");
        }
        assert_eq!(rig.moves_in_view(), "a1 b2 c3 c1");
        rig.page()
            .property::<Exploration>("model")
            .set_shows_values(true);
        run_until(|| rig.board_in_view().state().values.len() == 5);
        rig.press_leading_button();
        assert_eq!((rig.place().as_str(), review.plies()), ("review", 4));

        // The advised move takes the place of the mistake.
        let advised = review.board().advice.unwrap().cell;
        rig.click_in_view(&advised.to_string());
        assert_eq!(rig.moves_in_view(), format!("a1 b2 c3 {advised}"));
        assert_eq!(
            (rig.moves().as_str(), rig.counters()),
            (FORK, ["1", "0", "0"].map(String::from).to_vec())
        );
    });
}

#[test]
fn a_second_visit_to_a_review_needs_no_search_even_after_a_restart() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click(FORK);
        let chart = rig.review().chart();
        assert_eq!(chart.leads, [0, 0, 0, 0, 100, 100, 100, 100]);
        rig.close();
        let rig = Rig::against(Opponent::Human);
        rig.activate("page.review");
        let review = rig.page().property::<Review>("model");
        assert!(!review.is_searching() && review.chart() == chart && review.plies() == 4);
        let entries = all::<gtk::FlowBoxChild>(&rig.page());
        assert_eq!(
            entries
                .iter()
                .position(|entry| entry.has_css_class("mistake")),
            Some(3)
        );
    });
}

#[test]
fn the_graph_comes_before_the_judgements_and_cancel_keeps_what_was_found() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let review = rig.review_of(ULTIMATE);
        review.look_for_mistakes();
        run_until(|| !review.chart().leads.is_empty());
        review.cancel_search();
        let found = review.chart();
        assert!(
            found.leads.len() == 13
                && found.unjudged > 0
                && rig.shows("Stopped looking for mistakes")
        );
        rig.activate("win.back");
        let review = rig.review_of(ULTIMATE);
        review.look_for_mistakes();
        assert!(review.chart().leads.len() == 13 && review.chart().unjudged <= found.unjudged);
        run_until(|| review.chart().unjudged == 0 && !review.is_searching());
    });
}

#[test]
fn explore_keeps_its_board_through_a_pasted_game_and_counts_nothing() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.activate("win.explore");
        let exploration: Exploration = rig.page().property("model");
        exploration.choose_variant(Variant::Reverse);
        exploration.swap();
        rig.click_in_view("a1 b1 a2 b2 a3");
        assert!(rig.shows("X wins!") && exploration.position().first() == Mark::O);
        rig.review_of("c3 b2");
        rig.click_in_view("a1");
        assert_eq!(rig.moves_in_view().rsplit(' ').next(), Some("a1"));
        for _ in 0..2 {
            rig.activate("win.back");
        }
        assert_eq!(rig.moves_in_view(), "a1 b1 a2 b2 a3");
        assert_eq!(rig.counters(), ["0", "0", "0"]);
    });
}
