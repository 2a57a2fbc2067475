//! Games that come from outside, and go there.

use std::fs;

use gtk::{gio, prelude::*};
use xo_core::{
    play::{Opponent, PlayerId},
    rules::Variant,
};

use super::rig::*;

#[test]
fn each_refusal_names_its_cause_and_goes_by_itself() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let board_size = rig.board.height();
        let shows = |start: &str| {
            texts(&rig.window)
                .iter()
                .any(|text| text.starts_with(start))
        };
        for (file, refusal) in [
            (gio::File::for_path("/dev/zero"), "This is too long"),
            (
                gio::File::for_path(glib::home_dir()),
                "The game could not be opened",
            ),
            (
                gio::File::for_uri("unknown:game"),
                "Only a file on this computer",
            ),
        ] {
            rig.window.open_file(file);
            run_until(|| shows(refusal));
        }
        for (text, refusal) in [
            (
                "Piskvorky 20x20, 11:11, 0\n1,1,0",
                "This game’s board is 20×20, but Five in a Row is played on 15×15.",
            ),
            (
                &"a1 ".repeat(1 << 22),
                "This is too long to be a game. The limit is 64 KiB.",
            ),
            ("a1 b2 a1", "Move 3 cannot be played: a1 is taken."),
        ] {
            rig.paste(text);
            run_until(|| shows(refusal));
        }
        settle(&rig.window);
        assert_eq!(
            (rig.place().as_str(), rig.board.height()),
            ("play", board_size)
        );
        run_until(|| !shows("Move 3"));
    });
}

#[test]
fn remarks_on_a_record_are_shown_for_as_long_as_its_review() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let remark = "This text was not read as part of the game: “Room B2 & co”";
        rig.review_of("Room B2 & co\nh8 i9 j7");
        run_until(|| rig.shows(remark));
        rig.activate("win.back");
        assert!(!rig.shows(remark));
    });
}

#[test]
fn the_coachs_word_on_the_game_in_hand_counts_as_help_on_any_page() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let review: fn(&Rig, &str) = |rig, record| {
            let review = rig.review_of(record);
            review.look_for_mistakes();
            run_until(|| !review.is_searching());
        };
        let open: fn(&Rig, &str) = |rig, record| rig.review_of(record).step_by(-1);
        let let_computer_move: fn(&Rig, &str) = |rig, record| {
            rig.review_of(record);
            rig.activate("page.play-from-here");
            rig.named_button("Swap X and O").emit_clicked();
            run_until(|| rig.moves_in_view() != rig.moves());
            rig.activate("win.back");
        };
        let explore: fn(&Rig, &str) = |rig, moves| {
            rig.activate("win.explore");
            rig.models().exploration().choose_variant(Variant::Classic);
            rig.click_in_view(moves);
            rig.hint();
        };
        let visits = [
            (review, "classic x a1 b1 a2 b2", true),
            (review, "classic o a2 b2 a1 b1", true),
            (review, "classic x c3 b1 a2", false),
            (review, "reverse x a1 b1 a2 b2", false),
            (open, "classic x a1 b1 a2 b2", false),
            (let_computer_move, "classic x a1 b1 a2 b2", true),
            (explore, "a1 b1 a2 b2", true),
            (explore, "c3", false),
        ];
        for (visit, moves, is_help) in visits {
            rig.activate("page.new-game");
            rig.click("a1 b1 a2 b2");
            visit(&rig, moves);
            rig.activate("win.back");
            assert_eq!(rig.session().game().help().is_assisted, is_help, "{moves}");
        }
    });
}

#[test]
fn bare_moves_are_of_the_game_in_view_and_names_stay_text() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::Four);
        rig.review_of("# X: <b>Tom & {name}\n# O: a_b\n1. A1, B2");
        assert!(rig.shows("Four in a Row · <b>Tom & {name} against a_b"));
    });
}

#[test]
fn a_file_that_is_dropped_or_copied_opens_in_review() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let path = glib::home_dir().join("game.psq");
        fs::write(&path, include_str!("../../../tests/fixtures/five.psq")).unwrap();
        let file = gio::File::for_path(path).to_value();
        let expect_review = || {
            run_until(|| rig.place() == "review");
            assert_eq!(
                rig.board_in_view().state().position.variant(),
                Variant::Five
            );
            rig.activate("win.back");
        };
        let controllers = rig.window.observe_controllers().snapshot();
        let target = controllers
            .iter()
            .find(|controller| controller.is::<gtk::DropTarget>());
        assert!(
            target
                .unwrap()
                .emit_by_name::<bool>("drop", &[&glib::BoxedValue(file.clone()), &0.0, &0.0])
        );
        expect_review();
        rig.window
            .clipboard()
            .set_content(Some(&gtk::gdk::ContentProvider::for_value(&file)))
            .unwrap();
        rig.activate("win.paste-game");
        expect_review();
    });
}

#[test]
fn a_tournament_game_cannot_be_copied_until_it_is_over() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let crown = rig.models().crown().clone();
        crown.plan().entrants().tick_only(&PlayerId::ORIGINAL);
        crown.make_pairs();
        rig.activate("win.crown");
        rig.activate("page.go-on");
        for (moves, is_copied) in [("a1 b1 a2 b2", false), ("a3", true)] {
            rig.click(moves);
            rig.activate("page.copy-game");
            assert_eq!(rig.window.clipboard().content().is_some(), is_copied);
        }
    });
}
