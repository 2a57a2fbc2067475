use std::time::Duration;

use gtk::prelude::*;
use xo_core::{
    engine::Limit,
    learn::{Exercise, Training},
    play::{Opponent, PlayerId},
    random,
    rules::{Cell, Variant},
};

use super::rig::*;
use crate::ui::models::{Drill, Stage};

const GAME: Variant = Variant::Four;
const FIRST_SKILL: u8 = 10;

fn saved(rig: &Rig) -> Training {
    rig.models().course().training(GAME).unwrap()
}

/// A right and a wrong move in the puzzle as it is saved.
fn choices(rig: &Rig) -> (Cell, Cell) {
    let exercise: Exercise = saved(rig).deal(0, &mut random::generator()).unwrap();
    let limit = Limit::of(Duration::from_secs(1));
    let right = exercise.goal().answers(exercise.position(), &limit);
    let mut legal = exercise.position().legal().into_iter();
    (right[0], legal.find(|cell| !right.contains(cell)).unwrap())
}

fn solve(rig: &Rig, drill: &Drill) {
    while drill.is_solving() {
        let before = drill.exercise().position();
        rig.click_in_view(&choices(rig).0.to_string());
        run_until(|| {
            let has_replied =
                drill.exercise().position() != before && drill.exercise().is_pupils_turn();
            has_replied || !drill.is_solving()
        });
    }
}

#[test]
fn a_first_try_raises_the_skill_once_and_next_deals_one_puzzle() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let drill = rig.open_puzzles(GAME);
        solve(&rig, &drill);
        let skill = saved(&rig).skill();
        assert!(skill > FIRST_SKILL && rig.shows(&format!("Skill {skill}")));
        drill.skip();
        drill.go_on();
        drill.go_on();
        assert_eq!(
            (saved(&rig).skill(), saved(&rig).attempts().len()),
            (skill, 2)
        );
    });
}

#[test]
fn a_hint_or_a_wrong_move_is_remembered_however_soon_the_page_is_left() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let slips: [fn(&Rig); 2] = [
            |rig| rig.activate("page.hint"),
            |rig| rig.click_in_view(&choices(rig).1.to_string()),
        ];
        for (earlier, slip) in slips.into_iter().enumerate() {
            let before = saved(&rig).skill();
            rig.open_puzzles(GAME);
            let moves = rig.moves_in_view();
            slip(&rig);
            rig.activate("win.back");

            let drill = rig.open_puzzles(GAME);
            run_until(|| saved(&rig).first_tries().count() > earlier);
            run_until(|| rig.board_in_view().state().is_inviting);
            assert_eq!(rig.moves_in_view(), moves);
            let lowered = saved(&rig).skill();
            solve(&rig, &drill);
            assert!(lowered < before && saved(&rig).skill() == lowered);
            rig.activate("win.back");
        }
    });
}

#[test]
fn skipping_shows_the_answer_and_the_board_takes_no_more_moves() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let drill = rig.open_puzzles(GAME);
        let (right, _) = choices(&rig);
        let moves = rig.moves_in_view();
        rig.named_button("Skip").emit_clicked();
        let lowered = saved(&rig).skill();
        run_until(|| !rig.board_in_view().state().shown.is_empty());
        rig.click_in_view(&right.to_string());
        drill.skip();
        assert_eq!(
            (drill.stage(), rig.moves_in_view()),
            (Stage::Skipped, moves)
        );
        assert!(lowered < FIRST_SKILL && saved(&rig).skill() == lowered);
    });
}

#[test]
fn a_puzzle_of_three_marks_tells_the_order_in_which_its_marks_vanish() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.open_puzzles(Variant::ThreeMarks);
        let board = rig.board_in_view();
        let marks = board.state().position.moves().to_vec();
        let dots = |&cell: &Cell| board.button(cell).unwrap().view().moves_left.unwrap();
        assert!([1, 1, 2, 2, 3, 3].ends_with(&marks.iter().map(dots).collect::<Vec<_>>()));
        assert!(rig.shows("The fewer dots under a mark, the sooner it vanishes."));
        let order = format!("vanish in this order: {}.", Cell::join(&marks, ", "));
        assert!(board.state().in_words().contains(&order));
    });
}

#[test]
fn a_puzzle_counts_for_the_player_that_it_was_dealt_to() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let course = rig.models().course().clone();
        let drill = rig.open_puzzles(GAME);
        course.choose_learner(PlayerId::ORIGINAL[1]);
        drill.skip();
        assert_eq!(saved(&rig).attempts(), []);
        course.choose_learner(PlayerId::ORIGINAL[0]);
        assert!(saved(&rig).skill() < FIRST_SKILL);
    });
}

#[test]
fn puzzles_lead_learn_once_one_of_their_games_has_been_finished() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let are_leading = || {
            rig.activate("win.learn");
            let boxes = all::<gtk::Box>(&rig.page());
            let cards = boxes.iter().find(|cards| cards.has_css_class("features"));
            let is_first = cards.unwrap().prev_sibling().is_none();
            rig.activate("win.play");
            is_first
        };
        rig.click(STARTER_WINS);
        assert!(!are_leading());
        rig.choose_variant(Variant::ThreeMarks);
        rig.click(STARTER_WINS);
        assert!(are_leading());
    });
}

#[test]
fn a_mistake_stays_until_it_is_solved_at_a_first_try() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        // X misses a win at a3, and then a block at b3.
        rig.click("a1 b1 a2 c3 c1 a3 b2 b3");
        let drill = rig.open_mistakes();
        assert!(rig.shows("Classic · Puzzle 1 of 2"));
        assert!(rig.shows("X is in danger. Find a safe move."));
        rig.hint();
        rig.click_in_view("b3");
        run_until(|| drill.is_solved());
        drill.go_on();
        rig.click_in_view("a3");
        run_until(|| rig.shows("That’s all for today. 1 puzzle comes back tomorrow."));
        rig.press_leading_button();
        assert!(rig.place() == "learn" && rig.shows("1 puzzle comes back tomorrow."));
    });
}
