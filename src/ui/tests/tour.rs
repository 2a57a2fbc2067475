//! A walk through everything that the window can show, for the tests that look at all of it.

use adw::prelude::*;
use strum::IntoEnumIterator;
use xo_core::{
    learn::Lesson,
    play::{Computer, Contender, MatchLength, Opponent, Seat},
    rules::Variant,
};

use super::rig::*;
use crate::ui::{
    action::{Choice, ShellAction, View, WindowAction},
    models::ToastAction,
    window::Place,
};

const DIALOGS: [WindowAction; 4] = [
    WindowAction::Preferences,
    WindowAction::Shortcuts,
    WindowAction::HowToPlay,
    WindowAction::About,
];

impl Rig {
    /// Calls `look` at every game, page and dialog, each with its content there.
    pub fn tour(&self, mut look: impl FnMut(&str, &gtk::Window)) {
        let mut look_at = |name: &str, window: &gtk::Window| {
            settle(window);
            look(name, window);
        };
        let window = self.window.upcast_ref();
        View::History.choose_from(window);
        look_at("an empty History", window);
        for variant in Variant::iter().rev() {
            self.window.choose_variant(variant);
            look_at(variant.into_str(), window);
        }
        self.window.choose_opponent(Opponent::Human);
        self.click("a1 b2 c3");
        self.activate(WindowAction::Hint);
        run_until(|| self.board.state().advice.is_some());
        look_at("a hint", window);
        self.activate(WindowAction::NewGame);
        look_at("a toast", window);
        self.click(STARTER_WINS);
        look_at("a win", window);
        all::<gtk::Button>(window)
            .iter()
            .filter(|it| it.has_css_class("start"))
            .for_each(|start| start.set_property("is-celebrating", true));
        look_at("congratulations", window);
        self.session().feedback().set_offer(ToastAction::PlayRival);
        look_at("the offer of Rival", window);
        // The same toast then loses its action's target.
        self.session()
            .feedback()
            .set_offer(ToastAction::RestoreGame);
        self.review();
        look_at("Review", window);
        self.activate(ShellAction::ShowMe);
        run_until(|| self.board_in_view().state().shown.len() > 1);
        look_at("Show Me", window);
        self.activate(ShellAction::ShowMe);
        self.click_in_view("c3");
        assert_eq!(self.window.place(), Place::Branch);
        look_at("a move tried", window);
        self.activate(ShellAction::Back);
        self.activate(ShellAction::TryAgain);
        assert_eq!(self.window.place(), Place::Retry);
        look_at("Try Again", window);
        self.activate(WindowAction::Practice);
        self.tour_learn(&mut look_at);
        self.tour_people(&mut look_at);
        self.tour_crown(&mut look_at);
        View::History.choose_from(window);
        look_at("History", window);
        self.activate(WindowAction::Statistics);
        look_at("Statistics", window);
        let question = self.ask_to_reset_scores();
        look_at("the question before a reset", &question);
        question.close();
        self.activate(ShellAction::Fifteen);
        look_at("Fifteen", window);
        self.activate(ShellAction::Back);
        // Any change of language brings up the bar that offers a restart.
        self.preferences.set_language("it");
        for action in DIALOGS {
            let dialog = self.open(action);
            look_at(action.into_str(), &dialog);
            dialog.close();
        }
        self.preferences.set_language("");
    }

    fn tour_learn(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let window = self.window.upcast_ref();
        look_at("Learn", window);
        let lesson = self.open_lesson(Lesson::ChainOfFours);
        look_at("an example", window);
        lesson.go_on();
        self.hint();
        look_at("a problem", window);
        while !lesson.is_finished() {
            lesson.skip();
        }
        look_at("a lesson's end", window);
        self.activate(ShellAction::Back);
        self.activate(ShellAction::Explore);
        self.click_in_view("a1 b1");
        self.hint();
        look_at("Explore", window);
        self.activate(ShellAction::Back);
    }

    fn tour_people(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let (window, session) = (self.window.upcast_ref(), self.session());
        self.activate(ShellAction::People);
        self.activate(ShellAction::ClassList);
        let list = "Анастасия, น้ำผึ้ง, Niccolò, Ann, Lee, Їжак, Bo, ann";
        all::<gtk::TextView>(window)[0].buffer().set_text(list);
        look_at("a class list", window);
        self.press_leading_button();
        session.remove_player(self.player("Bo")).unwrap();
        look_at("Players", window);
        Contender::Person(self.player("Ann")).choose_from(window);
        all::<gtk::Switch>(window)[0].set_active(true);
        look_at("a player", window);
        self.window.choose_opponent(Opponent::RIVAL);
        look_at("Rival", window);
        self.window
            .choose_opponent(Opponent::Computer(Computer::Beginner));
        session.choose_match(Some(MatchLength::Five));
        look_at("a match", window);
        session.seat(Seat::Second, self.player("Ann"));
        self.click("a1 a2 b1 b2 c3");
        look_at("Show Threats", window);
    }

    fn tour_crown(&self, look_at: &mut impl FnMut(&str, &gtk::Window)) {
        let (window, crown) = (
            self.window.upcast_ref(),
            self.window.models().crown().clone(),
        );
        View::Crown.choose_from(window);
        look_at("an empty plan", window);
        crown
            .plan()
            .tick_only(["น้ำผึ้ง", "Niccolò", "Ann", "Lee", "Їжак"].map(|it| self.player(it)));
        look_at("a plan", window);
        crown.make_draw();
        self.activate(ShellAction::NextMatch);
        look_at("a tournament game", window);
        for game in [DRAW; 3] {
            self.activate(WindowAction::Start);
            self.click(game);
        }
        look_at("three draws", window);
        self.activate(WindowAction::Start);
        look_at("a decider", window);
        for game in [STARTER_WINS, STARTER_LOSES] {
            self.activate(WindowAction::Start);
            self.click(game);
        }
        look_at("a match won", window);
        self.activate(WindowAction::Start);
        look_at("a bracket", window);
        for action in [
            ShellAction::AwardMatch,
            ShellAction::ReplayMatch,
            ShellAction::GiveUp,
            ShellAction::ClearHistory,
        ] {
            let question = self.open(action);
            look_at(action.into_str(), &question);
            question.close();
        }
        while crown.is_under_way() {
            crown.award_match(Seat::First);
        }
        look_at("a champion", window);
    }
}
