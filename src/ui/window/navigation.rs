//! Which page is in view, and the way back from it.

use std::{cell::RefCell, collections::HashMap};

use adw::{prelude::*, subclass::prelude::*};
use glib::WeakRef;
use strum::IntoEnumIterator;

use super::{Place, Window};
use crate::{
    config::APP_NAME,
    ui::{
        compat, dialogs,
        models::{ToastAction, trace},
        pages::Page,
    },
};

#[derive(Default)]
pub struct Navigation {
    /// A view, and the pages that have been opened over it.
    trail: RefCell<Vec<Place>>,
    pages: RefCell<HashMap<Place, WeakRef<Page>>>,
    /// Where the focus was on each page when the player left it.
    last_focus: RefCell<[WeakRef<gtk::Widget>; 13]>,
    dialog: WeakRef<gtk::Window>,
}

impl Navigation {
    fn extend_trail(&self, place: Place) {
        let mut trail = self.trail.borrow_mut();
        let kept = trail
            .iter()
            .position(|&it| it == place)
            .unwrap_or(trail.len());
        trail.truncate(if place.view().is_some() || place == Place::Fifteen {
            0
        } else {
            kept
        });
        trail.push(place);
    }
}

impl Window {
    pub fn place(&self) -> Place {
        self.imp()
            .navigation
            .trail
            .borrow()
            .last()
            .copied()
            .unwrap_or_default()
    }

    /// Shows the page at `place`, which is made when it is first shown.
    pub fn go_to(&self, place: Place) {
        if let Some(page) = self.page(place).or_else(|| self.make_page(place)) {
            self.open_page(place, &page);
        }
    }

    pub(super) fn open_page(&self, place: Place, page: &impl IsA<Page>) {
        let (imp, page, left) = (self.imp(), page.as_ref(), self.page(self.place()));
        if self.page(place).as_ref() != Some(page) {
            self.drop_page(place);
            self.add_page(place, page);
        }
        if left.as_ref() == Some(page) {
            return;
        }
        let focus = GtkWindowExt::focus(self)
            .filter(|it| left.as_ref().is_some_and(|left| it.is_ancestor(left)));
        imp.navigation.last_focus.borrow()[self.place() as usize].set(focus.as_ref());
        // Leaving a field settles its name, which may replace the very widget that GTK is focusing.
        if focus.is_some_and(|it| it.is::<gtk::Text>()) {
            GtkWindowExt::set_focus(self, gtk::Widget::NONE);
        }
        imp.navigation.extend_trail(place);
        trace::step(format_args!("Opening {place}"));
        // Before the focus returns, since it may have been on a button that acts on this page.
        self.update_actions();
        self.models().feedback().set_offer(ToastAction::Nothing);
        self.set_title(Some(
            &place
                .view()
                .map_or_else(|| title(place, page), |_| APP_NAME.to_owned()),
        ));
        imp.back.set_visible(place.view().is_none());
        // Until GTK 4.8 is gone, a stack would leave its other pages for a screen reader to find.
        page.set_visible(true);

        let last_focus = imp.navigation.last_focus.borrow()[place as usize].upgrade();
        if !last_focus.is_some_and(|it| it.is_mapped() && it.grab_focus()) {
            page.grab_focus();
        }
        left.inspect(|page| page.set_visible(false));
        let trail = imp.navigation.trail.borrow().clone();
        for passed in Place::iter().filter(|it| it.is_dropped_on_leaving() && !trail.contains(it)) {
            self.drop_page(passed);
        }
        self.update_in_view();
        self.update_shortcuts();
    }

    pub(super) fn go_back(&self) {
        let before = self
            .imp()
            .navigation
            .trail
            .borrow()
            .iter()
            .nth_back(1)
            .copied();
        self.go_to(before.unwrap_or_default());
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
        let is_covered = self.imp().navigation.dialog.upgrade().is_some()
            || self.imp().file_chooser.borrow().is_some();
        let is_seen = !compat::is_out_of_sight(self) && !is_covered;
        self.put_in_view(is_seen.then(|| self.place()));
    }

    /// With `None`, every clock and search stops.
    pub(super) fn put_in_view(&self, seen: Option<Place>) {
        for place in Place::iter() {
            self.page(place)
                .inspect(|page| page.set_in_view(seen == Some(place)));
        }
    }

    fn drop_page(&self, place: Place) {
        let page = self.imp().navigation.pages.borrow_mut().remove(&place);
        page.and_then(|it| it.upgrade())
            .inspect(|page| self.imp().pages.remove(page));
    }

    fn add_page(&self, place: Place, page: &Page) {
        self.imp()
            .fit
            .bind_property("is-narrow", page, "is-narrow")
            .sync_create()
            .build();
        page.set_vexpand(true);
        compat::set_name(page, &title(place, page));
        self.imp().pages.append(page);
        self.imp()
            .navigation
            .pages
            .borrow_mut()
            .insert(place, page.downgrade());
    }
}

fn title(place: Place, page: &Page) -> String {
    page.title().unwrap_or_else(|| place.label())
}
