//! Making each page from its model.

use adw::prelude::*;
use xo_core::{learn::Lesson, play::Contender, rules::Cell, storage::GameId};

use super::{Place, Window};
use crate::ui::{
    models::{Enrolment, Exploration, LessonModel, Review, follow},
    pages::{
        ClassListPage, CrownPage, ExplorePage, FifteenPage, HistoryPage, LearnPage, LessonPage,
        Page, PeoplePage, PlayerPage, RetryPage, ReviewPage,
    },
};

impl Window {
    /// `None` where there is nothing for that page to be about.
    pub(super) fn make_page(&self, place: Place) -> Option<Page> {
        let models = self.models();
        Some(match place {
            Place::Play => self.new_play_page().upcast(),
            Place::Learn => LearnPage::new(models.course()).upcast(),
            Place::Crown => CrownPage::new(models.crown(), models.roster()).upcast(),
            Place::History => HistoryPage::new(models.history()).upcast(),
            Place::Fifteen => {
                follow(models.puzzle(), "tiles", self, Self::update_actions);
                FifteenPage::new(models.puzzle()).upcast()
            }
            Place::People => PeoplePage::new(models.roster()).upcast(),
            Place::Player | Place::Lesson | Place::Branch => return None,
            Place::ClassList => self.new_class_list_page().upcast(),
            Place::Review => self
                .new_review_page(&Review::of_present(models.session()))
                .upcast(),
            Place::Explore => self.new_explore_page(models.exploration()).upcast(),
            Place::Retry => RetryPage::new(&self.review()?.retry()?).upcast(),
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
            self.open_page(Place::Review, &self.new_review_page(&review));
        }
    }

    pub(super) fn open_lesson(&self, lesson: Lesson) {
        let lesson = LessonModel::new(self.models().course(), lesson);
        follow(&lesson, "stage", self, Self::update_actions);
        self.open_page(Place::Lesson, &LessonPage::new(&lesson));
    }

    /// Leaves Review for a board with the same position, and plays `cell` there if one is given.
    pub(super) fn branch_off(&self, cell: Option<Cell>) {
        let Some(exploration) = self.review().map(|it| it.branch(cell)) else {
            return;
        };
        let page = self.new_explore_page(&exploration);
        self.open_page(Place::Branch, &page);
        if let Some(cell) = cell {
            page.board().focus_cell(cell);
            page.board().shake_if_refused(cell, exploration.play(cell));
        }
    }

    pub(super) fn new_review_page(&self, review: &Review) -> ReviewPage {
        follow(review, "board", self, Self::update_actions);
        ReviewPage::new(review)
    }

    fn new_explore_page(&self, exploration: &Exploration) -> ExplorePage {
        follow(exploration, "board", self, Self::update_actions);
        ExplorePage::new(exploration)
    }

    fn review(&self) -> Option<Review> {
        self.page(Place::Review)
            .and_downcast::<ReviewPage>()?
            .review()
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
