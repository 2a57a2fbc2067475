use gtk::prelude::*;
use xo_core::{
    play::{Opponent, Seat},
    rules::Variant,
};

use super::rig::*;
use crate::ui::pages::ReviewPage;

/// A draw in Classic, and then a loss for Ann in Reverse.
fn with_two_games() -> Rig {
    let rig = Rig::against(Opponent::Human);
    rig.click(DRAW);
    rig.seat_newcomer(Seat::First, "Ann");
    rig.choose_variant(Variant::Reverse);
    rig.click(STARTER_WINS);
    rig.activate("win.history");
    rig
}

fn results(rig: &Rig) -> Vec<String> {
    settle(&rig.window);
    texts(&rig.page())
        .into_iter()
        .filter(|text| text.starts_with("Winner: ") || text == "Draw" || text == "Today")
        .collect()
}

fn choose(rig: &Rig, picker: usize, title: &str) {
    let rows = all::<gtk::ListBoxRow>(&rig.pop_up("title-button", picker));
    rows.iter()
        .find(|row| texts(*row)[0] == title)
        .unwrap()
        .emit_activate();
}

#[test]
fn games_are_listed_newest_first_by_day_and_can_be_narrowed() {
    on_screen(|| {
        let rig = with_two_games();
        assert_eq!(results(&rig), ["Today", "Winner: Player 2", "Draw"]);
        choose(&rig, 1, "Player 1");
        assert_eq!(results(&rig), ["Today", "Draw"]);
        choose(&rig, 2, "Reverse");
        assert!(results(&rig).is_empty() && rig.shows("No Games Yet"));
        choose(&rig, 1, "All Players");
        assert_eq!(results(&rig), ["Today", "Winner: Player 2"]);
    });
}

#[test]
fn the_list_gives_the_same_object_for_a_game_while_that_lives() {
    on_screen(|| {
        let games = with_two_games().models().history().games();
        let newest = games.item(0);
        assert!(newest.is_some() && games.item(0) == newest && games.item(1) != newest);
    });
}

#[test]
fn a_game_opens_in_review_which_leads_back_and_is_analysed_once() {
    on_screen(|| {
        let rig = with_two_games();
        let review = || rig.page().downcast::<ReviewPage>().unwrap().review();
        all::<gtk::ListView>(&rig.page())[0].emit_by_name::<()>("activate", &[&0_u32]);
        assert!(review().is_searching());
        run_until(|| !review().is_searching());
        let findings = review().summary();
        rig.activate("win.back");
        assert_eq!(rig.place(), "history");
        rig.activate("win.back");
        rig.activate("page.review");
        assert_eq!(
            (review().is_searching(), review().summary()),
            (false, findings)
        );
    });
}

#[test]
fn deleting_can_be_undone_and_neither_it_nor_clearing_changes_a_score() {
    on_screen(|| {
        let rig = with_two_games();
        settle(&rig.window);
        all::<gtk::Button>(&all::<gtk::ListView>(&rig.page())[0])[0].emit_clicked();
        assert_eq!(results(&rig), ["Today", "Draw"]);
        rig.toast_button().emit_clicked();
        assert_eq!(results(&rig), ["Today", "Winner: Player 2", "Draw"]);
        for _ in 0..2 {
            let history = rig.models().history().clone();
            history.delete_game(history.games().id(0).unwrap());
        }
        assert!(rig.shows("No Games Yet"));
        rig.activate("page.undo");
        rig.activate("page.undo");
        assert_eq!(results(&rig), ["Today", "Winner: Player 2", "Draw"]);
        assert!(!rig.is_enabled("page.undo"));
        rig.answer("page.clear-history", "Clear");
        assert!(rig.shows("No Games Yet"));
        rig.choose_variant(Variant::Reverse);
        assert_eq!(rig.counters(), ["0", "0", "1"]);
    });
}

#[test]
fn statistics_are_the_chosen_players_and_so_is_their_reset() {
    on_screen(|| {
        let rig = with_two_games();
        let figures = || {
            let cells = all::<adw::Bin>(&rig.page())
                .into_iter()
                .filter(|cell| cell.has_css_class("played"));
            cells
                .map(|cell| texts(&cell).concat().replace('–', " "))
                .collect::<Vec<_>>()
        };
        rig.open_statistics();
        assert_eq!(figures(), ["0 0 1"]);
        rig.answer("page.reset-scores", "Reset");
        choose(&rig, 1, "Player 2");
        assert_eq!(figures(), ["0 1 0"]);
        rig.activate("page.restore-scores");
        assert_eq!(figures(), ["0 1 0", "1 0 0"]);
    });
}
