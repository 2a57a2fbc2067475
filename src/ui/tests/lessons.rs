use std::time::Duration;

use strum::IntoEnumIterator;
use xo_core::{
    engine::Limit,
    learn::{Chapter, Lesson},
    play::{Opponent, PlayerId, Seat},
};

use super::rig::*;
use crate::ui::models::Drill;

/// Solves a problem that takes one move, with no help.
fn solve(rig: &Rig, lesson: &Drill) {
    let problem = lesson.lesson().unwrap().problem(lesson.done() as u8);
    let answers = problem
        .goal
        .answers(&problem.position, &Limit::of(Duration::from_secs(1)));
    rig.click_in_view(&answers[0].to_string());
    run_until(|| !lesson.is_solving());
}

#[test]
fn every_lesson_is_on_the_board_before_the_main_loop_has_turned() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        for lesson in Lesson::iter() {
            let model = rig.open_lesson(lesson);
            assert_eq!(
                rig.board_in_view().state().position,
                lesson.example().position
            );
            model.go_on();
            let state = rig.board_in_view().state();
            assert!(state.is_inviting && state.position == lesson.problem(0).position);
        }
    });
}

#[test]
fn an_example_waits_under_a_dialog_and_then_starts_again() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.open_lesson(Lesson::Block);
        rig.wait_for_shown("a2");
        let dialog = rig.open("win.about");
        assert!(rig.board_in_view().state().shown.is_empty());
        gtk::prelude::GtkWindowExt::close(&dialog);
        rig.wait_for_shown("a2");
    });
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_the_second_brings_the_hint() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.open_lesson(Lesson::Block).go_on();
        assert_eq!(rig.moves_in_view(), "b3 b2 c3");
        for _ in 0..2 {
            assert_eq!(rig.board_in_view().state().advice, None);
            rig.click_in_view("a1");
            rig.wait_for_shown("a3");
            assert!(rig.shows("After a1, your opponent wins. Try another."));
            run_until(|| rig.board_in_view().state().is_inviting);
            assert_eq!(rig.moves_in_view(), "b3 b2 c3");
        }
        run_until(|| rig.shows("a3 blocks the opponent’s line."));
    });
}

#[test]
fn a_round_earns_its_stars_and_a_worse_one_takes_none_away() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.activate("win.learn");
        let lesson = rig.open_lesson(Lesson::Block);
        while !lesson.is_lesson_finished() {
            rig.press_leading_button();
            solve(&rig, &lesson);
        }
        assert!(rig.shows("Three stars. Well done!"));
        lesson.start_over();
        lesson.go_on();
        for _ in 0..Lesson::LENGTH {
            lesson.skip();
            lesson.go_on();
        }
        assert!(lesson.is_lesson_finished() && lesson.stars() == 0);
        rig.press_leading_button();
        let classic = Lesson::iter().filter(|lesson| lesson.chapter() == Chapter::Classic);
        assert!(
            rig.place() == "learn" && rig.shows(&format!("3 of {} stars", 3 * classic.count()))
        );
    });
}

#[test]
fn lessons_belong_to_whoever_has_the_first_seat_or_is_chosen_on_the_map() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let lesson = rig.open_lesson(Lesson::ThreeInARow);
        lesson.go_on();
        solve(&rig, &lesson);
        rig.activate("win.back");
        rig.seat_newcomer(Seat::First, "Ann");
        rig.open_lesson(Lesson::ThreeInARow);
        assert!(rig.shows("Classic · Example") && rig.shows("Ann"));
        rig.activate("win.back");
        rig.models().course().choose_learner(PlayerId::ORIGINAL[0]);
        rig.open_lesson(Lesson::ThreeInARow);
        assert!(rig.shows("Classic · Puzzle 2 of 6"));
        assert_eq!(rig.session().first().name(), "Ann");
    });
}

#[test]
fn a_hint_is_remembered_when_the_lesson_is_opened_again() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.open_lesson(Lesson::Block).go_on();
        rig.hint();
        rig.activate("win.back");
        let lesson = rig.open_lesson(Lesson::Block);
        lesson.go_on();
        solve(&rig, &lesson);
        assert_eq!(lesson.course().progress(Lesson::Block).points, 1);
    });
}

#[test]
fn a_click_on_an_examples_faint_mark_plays_it_and_earns_nothing() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let lesson = rig.open_lesson(Lesson::Block);
        rig.click_in_view("a1");
        rig.wait_for_shown("a2");
        rig.click_in_view("a2");
        run_until(|| rig.shows("That’s right!"));
        assert!(rig.moves_in_view().ends_with("a2") && rig.shows("Classic · Example"));
        assert_eq!(lesson.course().progress(Lesson::Block).done, 0);
    });
}
