//! Which page is in view, and the way back from it.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use adw::{prelude::*, subclass::prelude::*};
use glib::WeakRef;

use super::Window;
use crate::{
    config::APP_NAME,
    named::named_enum,
    platform::i18n::{gettext, pgettext},
    ui::{
        action::View,
        compat, dialogs,
        models::{Offer, Review},
        pages::{FifteenPage, HistoryPage, LearnPage, Page, RetryPage, ReviewPage},
        text,
    },
};

named_enum! {
    #[derive(Default)]
    pub enum Place {
        #[default]
        Play = "play",
        Learn = "learn",
        History = "history",
        Fifteen = "fifteen",
        Review = "review",
        Retry = "retry",
    }
}

impl From<View> for Place {
    fn from(view: View) -> Self {
        match view {
            View::Play => Self::Play,
            View::Learn => Self::Learn,
            View::History => Self::History,
        }
    }
}

impl Place {
    /// `None` for a page that has a title and a back button in place of the switcher.
    pub fn view(self) -> Option<View> {
        View::ALL.into_iter().find(|&view| Self::from(view) == self)
    }

    pub const fn has_game(self) -> bool {
        matches!(self, Self::Play | Self::Fifteen)
    }

    const fn before(self) -> Self {
        match self {
            Self::Retry => Self::Review,
            _ => Self::Play,
        }
    }

    /// Such a page is about one game, and is dropped when the player leaves it.
    const fn is_passing(self) -> bool {
        matches!(self, Self::Review | Self::Retry)
    }

    fn label(self) -> String {
        match self {
            Self::Play => pgettext("view", "Play"),
            Self::Learn => pgettext("view", "Learn"),
            Self::History => pgettext("view", "History"),
            Self::Fifteen => text::fifteen().title,
            // Translators: the title of the page that goes through a finished game.
            Self::Review => gettext("Review"),
            // Translators: the title of the page that replays the position before a mistake.
            Self::Retry => gettext("Try Again"),
        }
    }
}

#[derive(Default)]
pub struct Navigation {
    place: Cell<Place>,
    pages: RefCell<HashMap<Place, WeakRef<Page>>>,
    /// Where the focus was on each page when the player left it.
    last_focus: RefCell<[WeakRef<gtk::Widget>; Place::ALL.len()]>,
    dialog: WeakRef<gtk::Window>,
}

impl Window {
    pub fn place(&self) -> Place {
        self.imp().navigation.place.get()
    }

    /// Shows the page at `place`, which is made when it is first shown.
    pub fn go_to(&self, place: Place) {
        let imp = self.imp();
        let left = self.page(self.place());
        let Some(page) = self.page(place).or_else(|| self.add_page(place)) else {
            return;
        };
        if left.as_ref() == Some(&page) {
            return;
        }
        let focus = GtkWindowExt::focus(self)
            .filter(|it| left.as_ref().is_some_and(|left| it.is_ancestor(left)));
        imp.navigation.last_focus.borrow()[self.place() as usize].set(focus.as_ref());
        imp.navigation.place.set(place);
        self.models().feedback().set_offer(Offer::Nothing);
        self.set_title(Some(
            &place
                .view()
                .map_or_else(|| place.label(), |_| APP_NAME.to_owned()),
        ));
        imp.back.set_visible(place.view().is_none());
        // A stack would leave its other pages for a screen reader to find, in GTK 4.8.
        page.set_visible(true);

        let last_focus = imp.navigation.last_focus.borrow()[place as usize].upgrade();
        if !last_focus.is_some_and(|it| it.is_mapped() && it.grab_focus()) {
            page.grab_focus();
        }
        left.inspect(|page| page.set_visible(false));
        for passed in Place::ALL
            .into_iter()
            .filter(|&it| it.is_passing() && it != place && it != place.before())
        {
            let page = imp.navigation.pages.borrow_mut().remove(&passed);
            page.and_then(|it| it.upgrade())
                .inspect(|page| imp.pages.remove(page));
        }
        self.update_in_view();
        self.update_actions();
        self.update_shortcuts();
    }

    pub(super) fn go_back(&self) {
        self.go_to(self.place().before());
    }

    pub(super) fn page(&self, place: Place) -> Option<Page> {
        self.imp().navigation.pages.borrow().get(&place)?.upgrade()
    }

    /// Shows `dialog` in place of any other. The page behind it is out of view.
    pub(super) fn open_dialog(&self, dialog: &impl IsA<gtk::Window>) {
        let navigation = &self.imp().navigation;
        navigation.dialog.upgrade().inspect(GtkWindowExt::destroy);
        navigation.dialog.set(Some(dialog.as_ref()));
        dialog.as_ref().connect_unrealize(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                window.imp().navigation.dialog.set(None);
                window.update_in_view();
            }
        ));
        dialogs::present_over(self.upcast_ref(), dialog.as_ref());
        self.update_in_view();
    }

    pub(super) fn update_in_view(&self) {
        let is_covered = self.imp().navigation.dialog.upgrade().is_some();
        let is_seen = !compat::is_out_of_sight(self) && !is_covered;
        self.put_in_view(is_seen.then(|| self.place()));
    }

    /// With `None`, every clock and search stops.
    pub(super) fn put_in_view(&self, seen: Option<Place>) {
        for place in Place::ALL {
            self.page(place)
                .inspect(|page| page.set_in_view(seen == Some(place)));
        }
    }

    fn add_page(&self, place: Place) -> Option<Page> {
        let models = self.models();
        let page: Page = match place {
            Place::Play => self.new_play_page().upcast(),
            Place::Learn => LearnPage::new(models.practice()).upcast(),
            Place::History => HistoryPage::new(models.session()).upcast(),
            Place::Fifteen => {
                self.update_actions_with(models.puzzle(), "tiles");
                FifteenPage::new(models.puzzle()).upcast()
            }
            Place::Review => ReviewPage::new(&Review::of(models.session())).upcast(),
            Place::Retry => {
                let review = self
                    .page(Place::Review)
                    .and_downcast::<ReviewPage>()?
                    .review()?;
                RetryPage::new(&review.retry()?).upcast()
            }
        };
        self.imp()
            .fit
            .bind_property("is-narrow", &page, "is-narrow")
            .sync_create()
            .build();
        page.set_vexpand(true);
        compat::set_name(&page, &place.label());
        self.imp().pages.append(&page);
        self.imp()
            .navigation
            .pages
            .borrow_mut()
            .insert(place, page.downgrade());
        Some(page)
    }
}
