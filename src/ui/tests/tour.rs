//! A walk through everything that the window can show, for the tests that look at all of it.

use adw::prelude::*;
use gtk::gio;
use strum::IntoEnumIterator;
use xo_core::{
    learn::Lesson,
    play::{Computer, MatchLength, Offer, Opponent, Seat, Verdict},
    rules::Variant,
};

use super::rig::*;
use crate::ui::pages::Page;

const DIALOGS: [&str; 4] = [
    "win.preferences",
    "win.shortcuts",
    "win.how-to-play",
    "win.about",
];

/// A misspelt action would leave its button disabled for good, with no warning.
fn expect_actions_to_exist(stop: &str, window: &gtk::Window) {
    for page in all::<Page>(window) {
        for button in all::<gtk::Button>(&page) {
            let Some(action) = button.action_name() else {
                continue;
            };
            let exists = match action.split_once('.') {
                Some(("page", name)) => page.action_group().has_action(name),
                Some(("win", name)) => window
                    .dynamic_cast_ref::<gio::ActionGroup>()
                    .unwrap()
                    .has_action(name),
                _ => false,
            };
            assert!(exists, "{stop} has no action {action}");
        }
    }
}

impl Rig {
    /// Calls `look` at every game, page and dialog, each with its content there.
    pub fn tour(&self, mut look: impl FnMut(&str, &gtk::Window)) {
        let mut look_at = |name: &str, window: &gtk::Window| {
            settle(window);
            expect_actions_to_exist(name, window);
            look(name, window);
        };
        let window = self.window.upcast_ref();
        self.activate("win.history");
        look_at("an empty History", window);
        for variant in Variant::iter().rev() {
            self.choose_variant(variant);
            look_at(variant.into_str(), window);
        }
        self.choose_opponent(Opponent::Human);
        self.click("a1 b2 c3");
        self.activate("page.hint");
        run_until(|| self.board.state().advice.is_some());
        look_at("a hint", window);
        self.activate("page.new-game");
        look_at("a toast", window);
        self.click(STARTER_WINS);
        look_at("a win", window);
        let mut buttons = all::<gtk::Button>(window).into_iter();
        let start = buttons
            .find(|button| button.has_css_class("start"))
            .unwrap();
        start.set_property("is-celebrating", true);
        look_at("congratulations", window);
        start.set_property("is-celebrating", false);
        self.session().offer(Offer::Rival);
        look_at("the offer of Rival", window);
        self.review();
        look_at("Review", window);
        self.activate("page.show-answer");
        look_at("Review's answer", window);
        self.activate("page.show-me");
        run_until(|| self.board_in_view().state().shown.len() > 1);
        look_at("Show Me", window);
        self.activate("page.show-me");
        self.click_in_view("c3");
        assert_eq!(self.place(), "branch");
        look_at("a move tried", window);
        self.activate("win.back");
        self.activate("page.try-again");
        assert_eq!(self.place(), "retry");
        look_at("Try Again", window);
        self.tour_strong_play(&mut look_at);
        self.activate("win.learn");
        self.tour_learn(&mut look_at);
        self.tour_people(&mut look_at);
        self.tour_knock_out(&mut look_at);
        self.tour_rounds(&mut look_at);
        self.activate("win.history");
        look_at("History", window);
        self.open_statistics();
        look_at("Statistics", window);
        let question = self.open("page.reset-scores");
        look_at("the question before a reset", &question);
        question.close();
        let question = self.open("page.clear-history");
        look_at("the question before clearing", &question);
        question.close();
        self.activate("win.fifteen");
        look_at("Fifteen", window);
        self.activate("win.back");
        // Any change of language brings up the bar that offers a restart.
        self.preferences.set_language("it");
        for action in DIALOGS {
            let dialog = self.open(action);
            look_at(action, &dialog);
            dialog.close();
        }
        self.preferences.set_language("");
    }

    fn tour_strong_play(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let window = self.window.upcast_ref();
        self.choose_variant(Variant::Four);
        self.choose_opponent(Opponent::Human);
        self.click("c3 b2 b3");
        let question = self.open("page.resign");
        look_at("the question before resigning", &question);
        question.close();
        self.session().resign();
        self.session().offer(Offer::EvenOpening);
        look_at("a resignation", window);
        self.review_of("# X: Анастасия\n# O: น้ำผึ้ง\nclassic x b2 a1");
        look_at("an unfinished game", window);
        self.click_in_view("c3");
        look_at("a reply", window);
        self.activate("page.play-from-here");
        look_at("Play From Here", window);
        self.choose_variant(Variant::Classic);
        // Both players go wrong in this game, which gives Learn a mistake to show.
        self.activate("page.new-game");
        self.click(STARTER_LOSES);
    }

    fn tour_learn(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let window = self.window.upcast_ref();
        look_at("Learn", window);
        let lesson = self.open_lesson(Lesson::ChainOfFours);
        look_at("an example", window);
        lesson.go_on();
        self.hint();
        look_at("a problem", window);
        while !lesson.is_lesson_finished() {
            lesson.skip();
            lesson.go_on();
        }
        look_at("a lesson's end", window);
        self.activate("win.back");
        let puzzles = self.open_puzzles(Variant::Ultimate);
        self.hint();
        look_at("a puzzle", window);
        puzzles.skip();
        look_at("a puzzle's answer", window);
        self.activate("win.back");
        look_at("Learn with its puzzles first", window);
        let mistakes = self.open_mistakes();
        look_at("a mistake", window);
        while mistakes.is_solving() {
            mistakes.skip();
            mistakes.go_on();
        }
        look_at("the last mistake", window);
        self.activate("win.back");
        self.activate("win.explore");
        self.click_in_view("a1 b1");
        self.hint();
        look_at("Explore", window);
        self.activate("win.back");
    }

    fn tour_people(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let window = self.window.upcast_ref();
        let session = self.session();
        self.activate("win.people");
        self.activate("page.add-players");
        look_at("an empty list", window);
        self.type_list(UKRAINIAN_CLASS);
        look_at("a class list", window);
        self.press_leading_button();
        look_at("a class", window);
        for action in ["page.rename-class", "page.delete-class"] {
            let question = self.open(action);
            look_at(action, &question);
            question.close();
        }
        self.activate("page.move-players");
        look_at("Move Players", window);
        self.models().roster().show_class(None);
        self.type_list("Анастасия, น้ำผึ้ง, Niccolò, Ann, Lee, Їжак, Bo");
        self.press_leading_button();
        self.models()
            .roster()
            .remove_player(self.player("Bo"))
            .unwrap();
        look_at("Players", window);
        self.edit_player(self.player("Ann"));
        all::<gtk::Switch>(window)[0].set_active(true);
        look_at("a player", window);
        self.choose_opponent(Opponent::RIVAL);
        look_at("Rival", window);
        self.choose_opponent(Opponent::Computer(Computer::Beginner));
        session.choose_match(Some(MatchLength::Five));
        look_at("a match", window);
        session.seat(Seat::Second, self.player("Ann"));
        self.click("a1 a2 b1 b2 c3");
        look_at("Show Threats", window);
    }

    fn tour_knock_out(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let window = self.window.upcast_ref();
        let crown = self.models().crown().clone();
        self.activate("win.crown");
        look_at("an empty plan", window);
        crown
            .plan()
            .entrants()
            .tick_only(&["น้ำผึ้ง", "Niccolò", "Ann", "Lee", "Їжак"].map(|name| self.player(name)));
        look_at("a plan", window);
        crown.make_pairs();
        look_at("a draw", window);
        self.activate("page.go-on");
        look_at("a tournament game", window);
        for game in [DRAW; 3] {
            self.activate("page.start");
            self.click(game);
        }
        look_at("three draws", window);
        self.activate("page.start");
        let rule = dialog();
        look_at("a decider's rule", &rule);
        rule.close();
        look_at("a decider", window);
        for game in [STARTER_WINS, STARTER_LOSES] {
            self.activate("page.start");
            self.click(game);
        }
        look_at("a match won", window);
        self.activate("page.start");
        look_at("a bracket", window);
        self.finish_tournament();
        look_at("a champion", window);
        self.activate("page.earlier");
        let question = self.open_match(self.match_cards().len() - 1);
        look_at("the question before a result is taken back", &question);
        question.close();
    }

    fn tour_rounds(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let window = self.window.upcast_ref();
        let crown = self.models().crown().clone();
        crown.roster().show_class(crown.roster().classes()[0]);
        crown
            .plan()
            .entrants()
            .tick_only(&crown.roster().members()[..13]);
        look_at("a plan", window);
        crown.make_pairs();
        for (table, verdict) in crown.tables().into_iter().zip(Verdict::ALL) {
            crown.press(table.players, verdict);
        }
        look_at("a round", window);
        for action in ["page.go-on", "page.print", "page.end-early"] {
            let question = self.open(action);
            look_at(action, &question);
            question.close();
        }
        for action in ["page.attendance", "page.standings"] {
            self.activate(action);
            look_at(action, window);
            self.activate("win.back");
        }
        crown.count_missing_results_as_draws();
        crown.pair_next_round();
        let mut toggles = all::<gtk::ToggleButton>(&self.page()).into_iter();
        toggles
            .find(|toggle| toggle.has_css_class("round"))
            .unwrap()
            .set_active(true);
        look_at("a round by name", window);
        crown.roster().show_class(None);
    }
}
