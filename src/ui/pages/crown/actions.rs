//! What the organizer can do, and the questions before what cannot be undone.

use glib::clone;
use xo_core::play::{Pair, Tournament};

use super::{CrownPage, attendance, print, standings};
use crate::{
    platform::i18n::{gettext, ngettext_f, pgettext},
    ui::{
        action::{Action, Command},
        dialogs,
        models::{Step, View},
        pages::{ClassListPage, Navigation, Navigator, PageExt},
    },
};

const PRINT: Command = Command::new("page.print").with_key("<Control>p", || gettext("Print"));

impl CrownPage {
    pub(super) fn set_up_actions(&self) {
        let is_under_way = |page: &Self| page.crown().allows(Tournament::is_under_way);
        self.add_actions([
            Action::new(Command::new("page.go-on"), Self::go_on).when(|page| {
                page.crown().view() != View::Plan || page.crown().plan().is_complete()
            }),
            Action::new(Command::new("page.add-players"), Self::add_players),
            Action::new(Command::new("page.earlier"), |page: &Self| {
                page.crown().turn(-1);
            })
            .when(|page| page.crown().view_beside(-1).is_some()),
            Action::new(Command::new("page.later"), |page: &Self| {
                page.crown().turn(1);
            })
            .when(|page| page.crown().view_beside(1).is_some()),
            Action::new(Command::new("page.timer"), |page: &Self| {
                page.crown().timer().toggle();
            }),
            Action::new(Command::new("page.attendance"), |page: &Self| {
                page.open_page(&attendance::page(&page.models()));
            })
            // A finalist who was unticked by mistake can come back even after the ceremony.
            .when(|page| page.crown().allows(|_| true)),
            Action::new(Command::new("page.standings"), |page: &Self| {
                page.open_page(&standings::whole(&page.models()));
            })
            .when(|page| {
                page.crown()
                    .tournament()
                    .is_some_and(|tournament| tournament.rounds.is_some())
            }),
            Action::new(PRINT, print::ask).when(|page| !print::documents(&page.crown()).is_empty()),
            Action::new(Command::new("page.take-back-round"), |page: &Self| {
                page.crown().take_back_round();
            })
            .when(|page| page.crown().allows(Tournament::can_take_back_round)),
            Action::new(Command::new("page.end-early"), Self::ask_to_end_early).when(is_under_way),
        ]);
        self.update_actions_with(&self.crown());
        self.update_actions_with(&self.crown().plan());
    }

    /// Seats `pair` at the board.
    pub(super) fn play(&self, pair: Pair) {
        // Seat the players first, or a screen reader would read a cell of the previous game.
        self.crown().seat(pair);
        self.with_navigator(Navigator::go_to_board);
        self.models().session().introduce();
    }

    /// Opens the page for a list of names, and ticks the players on it.
    fn add_players(&self) {
        let entrants = self.crown().plan().entrants();
        self.open_page(&ClassListPage::new(&self.models(), move |players| {
            // A whole class is ticked anyway.
            if entrants.roster().class().is_none() {
                entrants.tick_only(&players);
            }
        }));
    }

    fn go_on(&self) {
        let crown = self.crown();
        match crown.next_step() {
            Step::MakePairs => crown.make_pairs(),
            Step::NextRound => self.with_all_results(Self::pair_next_round),
            Step::Finals | Step::CrownLeader => {
                self.with_all_results(|page| page.crown().close_rounds());
            }
            Step::Play(pair) => self.play(pair),
            Step::Return => crown.show(None),
            Step::NewTournament => crown.show_plan(),
        }
    }

    /// Calls `then` once the round is complete, and first offers to count missing results as draws.
    fn with_all_results(&self, then: fn(&Self)) {
        let tables = self.crown().tables();
        let missing = tables.iter().filter(|table| table.result.is_none()).count();
        if missing == 0 {
            return then(self);
        }
        self.open_dialog(&dialogs::question(
            &gettext("Count Missing Results as Draws?"),
            &ngettext_f(
                "{count} table has no result yet.",
                "{count} tables have no result yet.",
                missing as u32,
                &[],
            ),
            &[pgettext("answer", "Count as Draws")],
            clone!(
                #[weak(rename_to = page)]
                self,
                move |_| {
                    page.crown().count_missing_results_as_draws();
                    then(&page);
                }
            ),
        ));
    }

    fn pair_next_round(&self) {
        let crown = self.crown();
        if !crown.pair_next_round() {
            self.open_dialog(&dialogs::question(
                &gettext("No New Pairs Are Left"),
                &gettext("With the players who are still here, another round would bring two together who have already met."),
                &[gettext("Go to the Finals")],
                move |_| crown.close_rounds(),
            ));
        }
    }

    fn ask_to_end_early(&self) {
        let crown = self.crown();
        self.open_dialog(&dialogs::warning(
            &gettext("End the Tournament Early?"),
            &gettext("Nobody will be crowned. The results stay among the past tournaments."),
            &pgettext("answer", "End It"),
            move || crown.give_up(),
        ));
    }
}
