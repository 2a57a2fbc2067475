//! What the window asks before a change that cannot be undone.

use glib::clone;
use xo_core::play::Seat;

use super::Window;
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{dialogs::Question, models::BracketMatch, text::Form},
};

impl Window {
    pub(super) fn ask_to_award_match(&self) {
        let crown = self.models().crown().clone();
        let Some(names) = crown.bracket().next().map(BracketMatch::names) else {
            return;
        };
        let question = Question::new(
            &gettext("Who Goes Through?"),
            &gettext("Award the match when a player has left."),
        );
        self.open_dialog(&Seat::ALL.into_iter().fold(question, |question, seat| {
            question.with_answer(
                &names[seat as usize],
                clone!(
                    #[weak]
                    crown,
                    move || crown.award_match(seat)
                ),
            )
        }));
    }

    pub(super) fn ask_to_replay_match(&self) {
        let crown = self.models().crown().clone();
        let has_next_begun = crown.bracket().next().is_some_and(|it| it.wins.is_some());
        let warning = has_next_begun.then(|| gettext("The match after it will start again too."));
        let body = Form::Shown.sentences(
            [gettext("Its result is taken out of the bracket.")]
                .into_iter()
                .chain(warning),
        );
        let question = Question::new(&gettext("Replay the Last Match?"), &body);
        self.open_dialog(
            &question.with_answer(&pgettext("answer", "Replay"), move || {
                crown.replay_last_match();
            }),
        );
    }

    pub(super) fn ask_to_give_up(&self) {
        let crown = self.models().crown().clone();
        let question = Question::new(
            &gettext("Give Up the Tournament?"),
            &gettext("Nobody will be crowned. The bracket stays among the past tournaments."),
        );
        self.open_dialog(
            &question
                .destructive()
                .with_answer(&pgettext("answer", "Give Up"), move || crown.give_up()),
        );
    }

    pub fn ask_to_quit_unsaved(&self, quit: impl Fn(&Self) + 'static) {
        let question = Question::new(
            &gettext("Quit Without Saving?"),
            &gettext("Saving has failed. If you quit now, your latest games and scores are lost."),
        );
        let quit = clone!(
            #[weak(rename_to = window)]
            self,
            move || quit(&window)
        );
        self.open_dialog(
            &question
                .destructive()
                .with_answer(&pgettext("answer", "Quit"), quit),
        );
    }

    pub(super) fn ask_to_clear_history(&self) {
        let history = self.models().history().clone();
        let question = Question::new(
            &gettext("Clear the History?"),
            &gettext("Every player’s past games are deleted for good. No score changes."),
        );
        self.open_dialog(
            &question
                .destructive()
                .with_answer(&pgettext("answer", "Clear"), move || history.clear()),
        );
    }
}
