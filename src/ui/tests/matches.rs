//! Matches, the tournament and Show Threats, as the window shows them.

use gtk::prelude::*;
use xo_core::play::{MatchLength, Opponent, PlayerId, Seat};

use super::rig::*;
use crate::ui::widgets::{Avatar, Confetti, Crowns};

fn crowns(rig: &Rig) -> Vec<u32> {
    all::<Crowns>(&rig.window)
        .iter()
        .filter_map(|crowns| Some(crowns.count().0?.0))
        .collect()
}

fn with_tournament(names: &str) -> Rig {
    let rig = Rig::against(Opponent::Human);
    rig.activate("win.crown");
    rig.models()
        .crown()
        .plan()
        .entrants()
        .tick_only(&rig.add_players(names));
    rig.press_leading_button();
    rig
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
        rig.activate("page.start");
        assert_eq!(crowns(&rig), [0, 0]);
    });
}

#[test]
fn a_tournament_game_has_no_help_and_free_play_keeps_it() {
    on_screen(|| {
        let rig = with_tournament("Ann Lee");
        let enabled = || {
            [
                "page.hint",
                "page.undo",
                "win.show-move-values",
                "page.new-game",
            ]
            .map(|action| rig.is_enabled(action))
        };
        rig.preferences.set_show_move_values(true);
        rig.press_leading_button();
        rig.click("a1 b2");
        settle(&rig.window);
        assert_eq!((enabled(), rig.board.state().values), ([false; 4], vec![]));
        rig.activate("page.free-play");
        rig.click("c3");
        assert_eq!((enabled(), rig.moves().as_str()), ([true; 4], "c3"));
        rig.activate("win.crown");
        rig.activate("page.next-match");
        assert_eq!(rig.moves(), "a1 b2");
    });
}

#[test]
fn the_organizer_awards_replays_and_gives_up_and_past_brackets_stay() {
    on_screen(|| {
        let rig = with_tournament("Ann Lee");
        let crown = rig.models().crown().clone();
        let winner = crown.bracket().matches[0].names()[0].clone();
        rig.answer("page.award-match", &winner);
        assert!(rig.shows("Champion"));
        rig.answer("page.replay-match", "Replay");
        assert!(!rig.shows("Champion") && crown.is_under_way());
        rig.answer("page.award-match", &winner);
        crown.show(None);
        rig.answer("page.replay-match", "Replay");
        assert!(!crown.is_planning() && crown.is_under_way());
        rig.answer("page.award-match", &winner);
        rig.press_leading_button();
        rig.press_leading_button();
        rig.answer("page.give-up", "Give Up");
        assert!(texts(&rig.window).concat().contains("Given up"));

        settle(&rig.window);
        let past = rig.pop_up("round", 0);
        all::<gtk::ListBoxRow>(&past)[1].emit_activate();
        assert!(rig.shows("Champion"));
        rig.session().seat(Seat::First, rig.player(&winner));
        rig.activate("win.play");
        let crowned: Vec<_> = all::<Avatar>(&rig.page())
            .iter()
            .map(Avatar::wears_crown)
            .collect();
        assert_eq!(crowned, [true, false]);
    });
}

#[test]
fn a_bracket_of_64_scrolls_to_the_match_that_is_due() {
    on_screen(|| {
        let names: Vec<_> = (0..64).map(|number| format!("Child{number}")).collect();
        let rig = with_tournament(&names.join(" "));
        for (width, awards) in [(960, 30), (360, 20), (960, 12)] {
            rig.resize(width, 700);
            for _ in 0..awards {
                rig.models().crown().award_match(Seat::First);
            }
            let due = all::<gtk::Box>(&rig.page())
                .into_iter()
                .find(|card| card.has_css_class("next"))
                .unwrap();
            let frame = due.ancestor(gtk::ScrolledWindow::static_type()).unwrap();
            settle(&rig.window);
            run_until(|| {
                frame
                    .compute_bounds(&frame)
                    .unwrap()
                    .contains_rect(&due.compute_bounds(&frame).unwrap().inset_r(1.0, 1.0))
            });
        }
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
