//! Matches and Show Threats, as the window shows them.

use gtk::prelude::*;
use xo_core::play::{MatchLength, Opponent, PlayerId};

use super::rig::*;
use crate::ui::widgets::{Confetti, Crowns};

fn crowns(rig: &Rig) -> Vec<u32> {
    all::<Crowns>(&rig.window)
        .iter()
        .filter_map(|crowns| Some(crowns.count().0?.0))
        .collect()
}

#[test]
fn crowns_count_a_matchs_wins_and_the_last_has_its_own_celebration() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let confetti = all::<Confetti>(&rig.window).remove(0);
        assert_eq!(crowns(&rig), [0; 0]);
        all::<gtk::ToggleButton>(&rig.pop_up("title-button", 0))[1].emit_clicked();
        assert_eq!(
            rig.models()
                .shared()
                .read(|state| state.slot().match_length()),
            Some(MatchLength::Two)
        );
        rig.click(STARTER_WINS);
        assert_eq!((crowns(&rig), confetti.has_crowns()), (vec![1, 0], false));
        rig.activate("page.start");
        rig.click(STARTER_LOSES);
        assert_eq!((crowns(&rig), confetti.has_crowns()), (vec![2, 0], true));
        assert!(rig.shows("Player 1 wins the match!") && rig.shows("First to 2 wins"));
        assert_eq!(rig.counters(), ["2", "0", "0"]);
        rig.activate("page.start");
        assert_eq!(crowns(&rig), [0, 0]);
        rig.click(DRAW);
        assert_eq!(rig.counters(), ["0", "1", "0"]);
        rig.activate("win.history");
        run_until(|| rig.shows("First to 2 wins · 2–0") && rig.shows("First to 2 wins · 0–0"));
        assert!(!rig.shows("First to 2 wins · 1–0"));
    });
}

#[test]
fn threats_are_marked_only_on_the_turns_of_the_player_who_has_them_on() {
    on_screen(|| {
        let rig = Rig::against(Opponent::Human);
        let marked = || [rig.cells_with("threat-x"), rig.cells_with("threat-o")];
        rig.models()
            .roster()
            .set_shows_threats(PlayerId::ORIGINAL[0], true);
        rig.click("a1 a2 b1");
        assert_eq!(marked(), ["", ""]);
        rig.click("b2");
        assert_eq!(marked(), ["c1", "c2"]);
        assert_eq!(
            rig.board.state().description("c2".parse().unwrap()),
            "c2 would win the game for O."
        );
    });
}
