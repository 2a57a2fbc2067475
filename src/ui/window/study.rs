//! The position in view, and what the coach can do with it, whichever page shows it.

use gtk::prelude::*;
use xo_core::{record::Record, rules::Variant};

use super::{Place, Window};
use crate::ui::{
    action::ShellAction::{self, CopyGame, Hint, SaveGame, ShowMe, TakeBack, TryAgain},
    models::{ExerciseModel, Exploration, LessonModel, Review, Session},
    pages::{ExplorePage, LessonPage, RetryPage, ReviewPage},
};

/// The model of a page with a board.
pub enum Study {
    Game(Session),
    Review(Review),
    Exploration(Exploration),
    Lesson(LessonModel),
    Retry(ExerciseModel),
}

impl Study {
    /// The actions that act on the position in view.
    pub const ACTIONS: [ShellAction; 6] = [Hint, ShowMe, TakeBack, TryAgain, CopyGame, SaveGame];

    pub fn record(&self) -> Record {
        match self {
            Self::Game(session) => session.record(),
            Self::Review(review) => review.record(),
            Self::Exploration(exploration) => Record::of(exploration.position()),
            Self::Lesson(lesson) => Record::of(lesson.exercise().position()),
            Self::Retry(exercise) => Record::of(exercise.position()),
        }
    }

    pub fn allows(&self, action: ShellAction) -> bool {
        match (action, self) {
            (Hint, Self::Review(review)) => !review.board().position.is_over(),
            (Hint, Self::Exploration(exploration)) => !exploration.position().is_over(),
            (Hint, Self::Lesson(lesson)) => lesson.is_solving(),
            (ShowMe, Self::Game(session)) => session.can_show(),
            (ShowMe, Self::Review(review)) => review.can_show(),
            (ShowMe, Self::Exploration(exploration)) => exploration.can_show(),
            (TakeBack, Self::Exploration(exploration)) => exploration.can_take_back(),
            (TryAgain, Self::Review(review)) => review.is_at_mistake(),
            // Its review would be the help that a tournament does not allow.
            (CopyGame | SaveGame, Self::Game(session)) if session.is_in_tournament_game() => false,
            (CopyGame | SaveGame, _) => !self.record().position.moves().is_empty(),
            _ => false,
        }
    }

    pub fn is_showing(&self) -> bool {
        match self {
            Self::Game(session) => session.coach().demonstration().is_on(),
            Self::Review(review) => review.demonstration().is_on(),
            Self::Exploration(exploration) => exploration.coach().demonstration().is_on(),
            Self::Lesson(_) | Self::Retry(_) => false,
        }
    }
}

impl Window {
    pub(super) fn study(&self) -> Option<Study> {
        let page = self.page(self.place())?;
        Some(match self.place() {
            Place::Play => Study::Game(self.models().session().clone()),
            Place::Review => Study::Review(page.downcast_ref::<ReviewPage>()?.review()?),
            Place::Explore | Place::Branch => {
                Study::Exploration(page.downcast_ref::<ExplorePage>()?.exploration()?)
            }
            Place::Lesson => Study::Lesson(page.downcast_ref::<LessonPage>()?.lesson()?),
            Place::Retry => Study::Retry(page.downcast_ref::<RetryPage>()?.exercise()?),
            _ => return None,
        })
    }

    /// On a page with no board, that of the game on the Play page.
    pub(super) fn variant_in_view(&self) -> Variant {
        let study = self
            .study()
            .unwrap_or_else(|| Study::Game(self.models().session().clone()));
        study.record().position.variant()
    }

    /// Hint, Show Me or Undo.
    pub(super) fn ask_coach(&self, action: ShellAction) {
        match (action, self.study()) {
            (Hint, Some(Study::Review(_))) => {
                self.branch_off(None);
                self.ask_coach(Hint);
            }
            (Hint, Some(Study::Exploration(exploration))) => exploration.hint(),
            (Hint, Some(Study::Lesson(lesson))) => lesson.hint(),
            (ShowMe, Some(Study::Game(session))) => session.show_me(),
            (ShowMe, Some(Study::Review(review))) => review.show_me(),
            (ShowMe, Some(Study::Exploration(exploration))) => exploration.show_me(),
            (TakeBack, Some(Study::Exploration(exploration))) => exploration.take_back(),
            _ => (),
        }
    }
}
