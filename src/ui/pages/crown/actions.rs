//! What the organizer can do, and the questions before what cannot be undone.

use xo_core::play::{PlayState, Seat};

use super::CrownPage;
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{
        action::{Action, Command},
        dialogs,
        models::BracketMatch,
        pages::{ClassListPage, Navigation, Navigator, PageExt},
        text::Form,
    },
};

impl CrownPage {
    pub(super) fn set_up_actions(&self) {
        let is_match_due = |page: &Self| {
            page.models()
                .shared()
                .read(PlayState::next_pairing)
                .is_some()
        };
        self.add_actions([
            Action::new(Command::new("page.add-players"), Self::add_players),
            Action::new(Command::new("page.next-match"), Self::play_next_match),
            Action::new(Command::new("page.award-match"), Self::ask_to_award_match)
                .when(is_match_due),
            Action::new(Command::new("page.give-up"), Self::ask_to_give_up).when(is_match_due),
            Action::new(Command::new("page.replay-match"), Self::ask_to_replay_match)
                .when(|page| page.models().shared().read(PlayState::can_replay_match)),
        ]);
        self.update_actions_with(&self.crown());
    }

    /// Opens the page for a class list, and selects the players on that list for the tournament.
    fn add_players(&self) {
        let plan = self.crown().plan();
        self.open_page(&ClassListPage::new(&self.models(), move |players| {
            // A whole class is ticked anyway.
            if plan.entrants().roster().class().is_none() {
                plan.entrants().tick_only(&players);
            }
        }));
    }

    fn play_next_match(&self) {
        // Seat the players first, or a screen reader would read a cell of the previous game.
        self.crown().seat_next_pairing();
        self.with_navigator(Navigator::go_to_board);
        self.models().session().introduce();
    }

    fn ask_to_award_match(&self) {
        let Some(names) = self.crown().bracket().next().map(BracketMatch::names) else {
            return;
        };
        let crown = self.crown();
        self.open_dialog(&dialogs::question(
            &gettext("Who Goes Through?"),
            &gettext("Award the match when a player has left."),
            &names,
            move |index| crown.award_match(Seat::ALL[index]),
        ));
    }

    fn ask_to_replay_match(&self) {
        let crown = self.crown();
        let mut body = vec![gettext("Its result is taken out of the bracket.")];
        if crown
            .bracket()
            .next()
            .is_some_and(|next| next.wins.is_some())
        {
            body.push(gettext("The match after it will start again too."));
        }
        self.open_dialog(&dialogs::question(
            &gettext("Replay the Last Match?"),
            &Form::Shown.sentences(body),
            &[pgettext("answer", "Replay")],
            move |_| crown.replay_last_match(),
        ));
    }

    fn ask_to_give_up(&self) {
        let crown = self.crown();
        self.open_dialog(&dialogs::warning(
            &gettext("Give Up the Tournament?"),
            &gettext("Nobody will be crowned. The bracket stays among the past tournaments."),
            &pgettext("answer", "Give Up"),
            move || crown.give_up(),
        ));
    }
}
