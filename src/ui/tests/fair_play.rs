//! Resigning, dead draws, even openings and Rival's strength.

use gtk::prelude::*;
use xo_core::{
    play::{Offer, Opponent},
    rules::{Mark, Outcome, Variant},
};

use super::rig::*;

#[test]
fn a_resignation_asks_first_and_goes_through_finished_once() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.click("b2");
        assert!(!rig.is_enabled("page.resign") && !rig.button_for("page.resign").is_visible());
        rig.choose_variant(Variant::Ultimate);
        assert!(!rig.is_enabled("page.resign") && rig.button_for("page.resign").is_visible());
        rig.click("e5");
        rig.answer("page.resign", "Cancel");
        assert!(rig.finished.borrow().is_empty());
        rig.answer("page.resign", "Resign");
        rig.click("d4");
        assert_eq!(*rig.finished.borrow(), [Outcome::Win(Mark::X)]);
        assert_eq!(rig.counters(), ["1", "0", "0"]);
        assert!(rig.start_button().is_sensitive() && rig.moves() == "e5");
        assert_eq!(rig.board.state().in_words(), "center: X is on e5.");
        assert!(rig.shows("Player 2 resigns. Player 1 wins!"));
        rig.activate("win.history");
        run_until(|| rig.shows("Player 2 resigns."));
    });
}

#[test]
fn a_dead_draw_goes_through_finished_and_survives_copy_and_paste() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        rig.choose_variant(Variant::Four);
        rig.click(DEAD_FOUR);
        assert_eq!(*rig.finished.borrow(), [Outcome::Draw]);
        assert_eq!(rig.counters(), ["0", "1", "0"]);
        assert!(rig.shows("No line is left. It’s a draw!"));
        rig.activate("page.copy-game");
        rig.activate("win.paste-game");
        run_until(|| rig.place() == "review");
        rig.activate("page.go-to-end");
        let says_so = |text: &String| text.ends_with(". No line is left. It’s a draw!");
        assert!(texts(&rig.page()).iter().any(says_so));
        assert_eq!(rig.counters(), ["0", "1", "0"]);
    });
}

#[test]
fn the_offer_and_the_switch_deal_an_even_opening() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let switches = || all::<gtk::Switch>(&rig.pop_up("bare", 0));
        assert_eq!(switches().len(), 0);
        rig.choose_variant(Variant::Five);
        rig.session().offer(Offer::EvenOpening);
        rig.toast_button().emit_clicked();
        assert!(rig.shows("Even opening: game 1 of 2") && !rig.is_enabled("page.undo"));
        let opening = rig.moves();
        rig.click("a1");
        rig.session().resign();
        let review = rig.review();
        assert!(
            review
                .chart()
                .faults
                .iter()
                .all(|&(number, _)| number > opening.split(' ').count())
        );
        rig.activate("win.back");
        rig.activate("page.start");
        assert!(rig.shows("Even opening: game 2 of 2") && rig.moves() == opening);
        all::<gtk::MenuButton>(&rig.page())[0].popdown();
        switches()[0].set_active(false);
        assert_eq!(rig.moves(), "");
    });
}

#[test]
fn rivals_card_sets_its_strength_and_history_and_the_record_give_it() {
    on_screen(|| {
        let rig = Rig::against(Opponent::RIVAL);
        rig.choose_variant(Variant::Four);
        let list = rig.pop_up("name", 1);
        all::<gtk::Scale>(&list)[0].set_value(64.0);
        list.popdown();
        run_until(|| rig.session().second().caption() == "Strength 64");
        rig.click("c3");
        rig.session().resign();
        assert!(
            rig.session()
                .record()
                .to_string()
                .contains("# Strength: 64\n")
        );
        assert_eq!(rig.session().second().caption(), "Strength 54");
        rig.review();
        assert!(rig.shows("Four in a Row · Player 1 against Rival · Strength 64"));

        rig.choose_opponent(Opponent::Human);
        rig.click(DEAD_FOUR);
        rig.activate("win.history");
        let games = rig.models().history().games();
        assert_eq!(games.n_items(), 2);
        press(rig.window.upcast_ref(), "Losses");
        assert_eq!(games.n_items(), 1);
        run_until(|| rig.shows("Player 1 against Rival · Strength 64"));
    });
}
