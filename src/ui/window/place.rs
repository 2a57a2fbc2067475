use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};
use xo_core::named::UnknownName;

use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{action::View, text},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Place {
    #[default]
    Play,
    Learn,
    Crown,
    History,
    Fifteen,
    People,
    Player,
    ClassList,
    Review,
    Retry,
    Lesson,
    Explore,
    /// Explore, from a position in Review.
    Branch,
}

impl From<View> for Place {
    fn from(view: View) -> Self {
        match view {
            View::Play => Self::Play,
            View::Learn => Self::Learn,
            View::Crown => Self::Crown,
            View::History => Self::History,
        }
    }
}

impl Place {
    /// `None` for a page that has a title and a back button in place of the switcher.
    pub fn view(self) -> Option<View> {
        View::iter().find(|&view| Self::from(view) == self)
    }

    pub const fn has_game(self) -> bool {
        matches!(self, Self::Play | Self::Fifteen)
    }

    /// Such a page is about one thing, and is dropped when the player leaves it.
    pub(super) const fn is_dropped_on_leaving(self) -> bool {
        matches!(
            self,
            Self::Player
                | Self::ClassList
                | Self::Review
                | Self::Retry
                | Self::Lesson
                | Self::Branch
        )
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::Play => pgettext("view", "Play"),
            Self::Learn | Self::Lesson => pgettext("view", "Learn"),
            Self::Crown => pgettext("view", "Crown"),
            Self::History => pgettext("view", "History"),
            Self::Fifteen => text::fifteen().title,
            Self::People => gettext("Players"),
            // Translators: the title of the page with one player's name and face.
            Self::Player => gettext("Player"),
            Self::ClassList => gettext("Add Players"),
            // Translators: the title of the page that goes through a finished game.
            Self::Review => gettext("Review"),
            // Translators: the title of the page that replays the position before a mistake.
            Self::Retry => gettext("Try Again"),
            // Translators: the title of the page on which one plays for both sides.
            Self::Explore | Self::Branch => gettext("Explore"),
        }
    }
}
