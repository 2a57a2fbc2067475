//! Making each page from its model.

use adw::prelude::*;

use super::{Place, Window};
use crate::{
    play::Contender,
    storage::GameId,
    ui::{
        models::{Enrolment, Review},
        pages::{
            ClassListPage, CrownPage, FifteenPage, HistoryPage, LearnPage, Page, PeoplePage,
            PlayerPage, RetryPage, ReviewPage,
        },
    },
};

impl Window {
    /// `None` where there is nothing for that page to be about.
    pub(super) fn make_page(&self, place: Place) -> Option<Page> {
        let models = self.models();
        Some(match place {
            Place::Play => self.new_play_page().upcast(),
            Place::Learn => LearnPage::new(models.practice()).upcast(),
            Place::Crown => CrownPage::new(models.crown(), models.roster()).upcast(),
            Place::History => HistoryPage::new(models.history()).upcast(),
            Place::Fifteen => {
                self.update_actions_with(models.puzzle(), "tiles");
                FifteenPage::new(models.puzzle()).upcast()
            }
            Place::People => PeoplePage::new(models.roster()).upcast(),
            Place::Player => return None,
            Place::ClassList => self.new_class_list_page().upcast(),
            Place::Review => ReviewPage::new(&Review::of_present(models.session())).upcast(),
            Place::Retry => {
                let review = self
                    .page(Place::Review)
                    .and_downcast::<ReviewPage>()?
                    .review()?;
                RetryPage::new(&review.retry()?).upcast()
            }
        })
    }

    pub(super) fn edit_player(&self, contender: Contender) {
        self.open_page(
            Place::Player,
            &PlayerPage::new(self.models().session(), contender),
        );
    }

    pub(super) fn review_past_game(&self, id: GameId) {
        if let Some(review) = Review::of_past(self.models().session(), id) {
            self.open_page(Place::Review, &ReviewPage::new(&review));
        }
    }

    /// A list that is pasted for a tournament is also who plays in it.
    fn new_class_list_page(&self) -> ClassListPage {
        let is_for_tournament = self.place() == Place::Crown;
        let on_added = glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |players| {
                if is_for_tournament {
                    window.models().crown().plan().tick_only(players);
                }
                window.go_back();
            }
        );
        ClassListPage::new(&Enrolment::new(self.models().session()), on_added)
    }
}
