use gtk::prelude::*;
use xo_core::{
    play::Opponent,
    rules::{Cell, Mark, Outcome, Variant},
};

use super::rig::*;
use crate::ui::{board::GameButton, tree::children};

fn small_boards_with(rig: &Rig, class: &str) -> Vec<usize> {
    let boards = children(&rig.board).filter(|child| child.css_name() == "small-board");
    boards
        .enumerate()
        .filter(|(_, board)| board.has_css_class(class))
        .map(|(index, _)| index)
        .collect()
}

#[test]
fn a_board_of_nine_cells_emits_finished_once_and_not_for_a_game_that_is_shown_again() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        assert_eq!(all::<GameButton>(&rig.board).len(), 9);
        rig.click(STARTER_WINS);
        rig.choose_variant(Variant::Reverse);
        rig.choose_variant(Variant::Classic);
        assert_eq!(rig.moves(), STARTER_WINS);
        assert_eq!(*rig.finished.borrow(), [Outcome::Win(Mark::X)]);
    });
}

#[test]
fn a_taken_cell_stays_pressed_and_shakes() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let button = rig.button("b2");
        let mark = || {
            glib::EnumValue::from_value(&button.property_value("mark"))
                .unwrap()
                .1
                .nick()
                .to_owned()
        };
        assert_eq!((mark().as_str(), button.is_active()), ("empty", false));
        rig.click("b2 b2");
        button.activate();
        assert_eq!((mark().as_str(), button.is_active()), ("x", true));
        assert_eq!(rig.moves(), "b2");
        run_until(|| rig.cells_with("refused") == "b2");
        run_until(|| rig.cells_with("refused").is_empty());
    });
}

#[test]
fn the_board_is_square_at_any_size() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        for (width, height) in [(360, 520), (1200, 520), (360, 880), (1200, 880)] {
            rig.resize(width, height);
            for button in all::<GameButton>(&rig.board) {
                assert_eq!(button.width(), button.height());
                assert!(button.width() * 4 > rig.board.height());
            }
        }
    });
}

#[test]
fn a_click_shows_its_mark_in_the_settle() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::Five);
        settle(&rig.window);
        let button = rig.button("c3");
        let draws_strokes = || {
            let snapshot = gtk::Snapshot::new();
            rig.board.snapshot_child(&button, &snapshot);
            String::from_utf8_lossy(&snapshot.to_node().unwrap().serialize()).contains("cairo")
        };
        assert!(!draws_strokes());
        let clock = rig.window.frame_clock().unwrap();
        let frame = clock.frame_counter();
        rig.click("c3");
        run_until(|| clock.frame_counter() > frame);
        assert!(draws_strokes());
    });
}

#[test]
fn a_finger_selects_a_small_cell_before_it_plays_it() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let touch = |cell: &str| {
            rig.board.note_press(true);
            rig.click(cell);
        };
        touch("a1");
        assert_eq!(rig.moves(), "a1");
        rig.choose_variant(Variant::Five);
        settle(&rig.window);
        touch("a1");
        touch("b1");
        assert_eq!(
            (rig.moves(), rig.cells_with("previewing")),
            (String::new(), "b1".into())
        );
        touch("b1");
        rig.click("c1");
        assert_eq!(rig.moves(), "b1 c1");
    });
}

#[test]
fn ultimate_shows_where_to_play_who_has_won_and_where_a_move_sends() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::Ultimate);
        assert_eq!(small_boards_with(&rig, "playable").len(), 9);
        rig.click("e5 d4 b2 e4 e2 f4 a9");
        assert_eq!(
            rig.board.state().position.last_move(),
            Some(Cell::new(5, 3))
        );
        assert_eq!(small_boards_with(&rig, "playable"), [2]);
        assert_eq!(small_boards_with(&rig, "won"), [4]);
        assert_eq!(*rig.finished.borrow(), []);
        rig.button("g3")
            .set_state_flags(gtk::StateFlags::PRELIGHT, false);
        assert_eq!(small_boards_with(&rig, "target"), [6]);
        rig.button("h2")
            .set_state_flags(gtk::StateFlags::PRELIGHT, false);
        assert_eq!(small_boards_with(&rig, "target"), [0, 1, 2, 3, 5, 6, 7, 8]);
    });
}

#[test]
fn three_marks_fades_the_mark_that_goes_next() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::ThreeMarks);
        rig.click("a1 b1 a2 b2 c3 c1");
        assert_eq!(rig.cells_with("fading"), "a1");
        rig.click("a3");
        assert_eq!(
            (rig.cells_with("fading"), rig.cells_with("x")),
            ("b1".into(), "a2 a3 c3".into())
        );
    });
}
