//! Which page is in view, and the way back from it.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashMap,
    marker::PhantomData,
};

use adw::{prelude::*, subclass::prelude::*};
use glib::{WeakRef, clone};
use gtk::gio;

use super::{Destination, PLAY, Page};
use crate::ui::{
    action::Command,
    compat, dialogs,
    models::{Models, Task, trace},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Navigator)]
    pub struct Navigator {
        #[property(get, set)]
        pub(super) models: RefCell<Option<Models>>,
        #[property(get, set)]
        pub(super) is_narrow: Cell<bool>,
        /// The views, for a switcher. The other pages are its siblings.
        #[property(get)]
        pub(super) views: OnceCell<adw::ViewStack>,
        #[property(get = |this: &Self| this.trail.borrow().last().cloned(), nullable)]
        page: PhantomData<Option<Page>>,
        /// A view, and the pages that have been opened over it.
        pub(super) trail: RefCell<Vec<Page>>,
        /// The page of each destination that has been shown, by the name of its command.
        pub(super) kept: RefCell<HashMap<&'static str, Page>>,
        pub(super) dialog: WeakRef<gtk::Window>,
        /// The open file chooser, for as long as the player is choosing a file.
        pub(super) file_chooser: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Navigator {
        const NAME: &str = "XoNavigator";
        type Type = super::Navigator;
        type ParentType = gtk::Box;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Navigator {
        fn constructed(&self) {
            self.parent_constructed();
            let navigator = self.obj();
            navigator.set_orientation(gtk::Orientation::Vertical);
            navigator.append(self.views.get_or_init(|| navigator.new_views()));
        }
    }

    impl WidgetImpl for Navigator {}
    impl BoxImpl for Navigator {}
}

glib::wrapper! {
    /// Shows one page at a time. The page of a [`Destination`] is made when it is first shown, and
    /// then kept. Any other is dropped when the player goes back from it.
    pub struct Navigator(ObjectSubclass<imp::Navigator>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Navigator {
    /// Shows the destination that `command` leads to.
    pub fn go_to(&self, command: Command) {
        if let Some(page) = self.page_of(command) {
            self.open(&page);
        }
    }

    /// Shows Play with the focus on its board, so that a button that a change disables does not
    /// drop the focus.
    pub fn go_to_board(&self) {
        self.go_to(PLAY);
        self.focus_page();
    }

    pub fn go_back(&self) {
        let before = self.imp().trail.borrow().iter().nth_back(1).cloned();
        match before {
            Some(page) => self.open(&page),
            None => self.go_to(PLAY),
        }
    }

    /// Shows `page` over the present one, or in place of an earlier one of the same name.
    pub fn open(&self, page: &impl IsA<Page>) {
        let page = page.as_ref();
        let left = self.page();
        if left.as_ref() == Some(page) {
            return;
        }
        if page.parent().is_none() {
            self.adopt(page);
            self.append(page);
        }
        // Leaving a field settles its name, which may replace the very widget that GTK is focusing.
        // And the stack of views would move the focus by a rule of its own.
        if let Some(root) = self.root() {
            root.set_focus(gtk::Widget::NONE);
        }
        let passed = self.extend_trail(page);
        trace::step(format_args!("Opening {}", page.widget_name()));
        self.notify_page();

        // Until GTK 4.8 is gone, a page that is only unmapped is still found by a screen reader.
        page.set_visible(true);
        if let Some(slot) = page.parent().filter(|_| self.is_view(page)) {
            self.views().set_visible(true);
            self.views().set_visible_child(&slot);
        }
        page.restore_focus();
        compat::let_reader_find_page();
        self.views().set_visible(self.is_view(page));
        if let Some(left) = left {
            left.set_visible(false);
            left.set_in_view(false);
        }
        for page in passed {
            if !self.imp().kept.borrow().values().any(|kept| *kept == page) {
                self.remove(&page);
            }
        }
        self.update_in_view();
    }

    /// Whether `page` is one of those in the switcher.
    pub fn is_view(&self, page: &Page) -> bool {
        page.is_ancestor(&self.views())
    }

    pub fn focus_page(&self) {
        if let Some(page) = self.page() {
            page.grab_focus();
        }
    }

    /// Shows `dialog` in place of any other. The page behind it is out of view.
    pub fn present(&self, dialog: &impl IsA<gtk::Window>) {
        let Some(window) = self.root().and_downcast() else {
            return;
        };
        if let Some(earlier) = self.imp().dialog.upgrade() {
            earlier.destroy();
        }
        self.imp().dialog.set(Some(dialog.as_ref()));
        dialog.as_ref().connect_unrealize(clone!(
            #[weak(rename_to = navigator)]
            self,
            move |_| {
                navigator.imp().dialog.set(None);
                navigator.update_in_view();
            }
        ));
        dialogs::present_over(&window, dialog.as_ref());
        self.update_in_view();
    }

    /// Asks for a file to open, or with a `name` for one to save. The page is out of view meanwhile.
    pub fn choose_file(
        &self,
        title: &str,
        name: Option<&str>,
        then: impl FnOnce(gio::File) + 'static,
    ) {
        let Some(window) = self.root().and_downcast() else {
            return;
        };
        let answer = compat::choose_file(&window, title, name);
        let weak = self.downgrade();
        self.imp()
            .file_chooser
            .replace(Some(Task::spawn(async move {
                let file = answer.await;
                if let Some(navigator) = weak.upgrade() {
                    navigator.imp().file_chooser.take();
                    navigator.update_in_view();
                }
                if let Some(file) = file {
                    then(file);
                }
            })));
        self.update_in_view();
    }

    /// Tells the page whether it can be seen. Its clock and its searches run only then.
    pub fn update_in_view(&self) {
        let imp = self.imp();
        let is_covered = imp.dialog.upgrade().is_some() || imp.file_chooser.borrow().is_some();
        let window = self.root().and_downcast::<gtk::Window>();
        let is_seen = !is_covered && window.is_some_and(|window| !compat::is_out_of_sight(&window));
        if let Some(page) = self.page() {
            page.set_in_view(is_seen);
        }
    }

    /// Each view has an empty slot until it is first shown.
    fn new_views(&self) -> adw::ViewStack {
        let views = adw::ViewStack::builder()
            .hhomogeneous(false)
            .vhomogeneous(false)
            .vexpand(true)
            .build();
        for (command, tab) in Destination::tabs() {
            views.add_titled_with_icon(
                &adw::Bin::new(),
                Some(command.name),
                &(tab.title)(),
                tab.icon,
            );
        }
        views.connect_visible_child_notify(clone!(
            #[weak(rename_to = navigator)]
            self,
            move |views| {
                let is_chosen = |(command, _): &(Command, _)| {
                    views.visible_child_name().as_deref() == Some(command.name)
                };
                if let Some((command, _)) = Destination::tabs().into_iter().find(is_chosen) {
                    navigator.go_to(command);
                }
            }
        ));
        views
    }

    /// The page of the destination that `command` leads to, which is made if need be.
    pub fn page_of(&self, command: Command) -> Option<Page> {
        let name = command.name;
        if let Some(page) = self.imp().kept.borrow().get(name) {
            return Some(page.clone());
        }
        let destination =
            Destination::all().find(|destination| destination.command.name == name)?;
        let page = (destination.make)(&self.models()?);
        page.set_widget_name(command.short_name());
        if let Some(tab) = destination.tab {
            page.set_title((tab.title)());
            self.adopt(&page);
            self.views()
                .child_by_name(name)
                .and_downcast::<adw::Bin>()?
                .set_child(Some(&page));
        }
        self.imp().kept.borrow_mut().insert(name, page.clone());
        Some(page)
    }

    fn adopt(&self, page: &Page) {
        self.bind_property("is-narrow", page, "is-narrow")
            .sync_create()
            .build();
        page.set_vexpand(true);
        page.set_visible(false);
        compat::set_name(page, &page.title());
    }

    /// Puts `page` at the end of the trail, and returns the pages that have left the trail for it.
    fn extend_trail(&self, page: &Page) -> Vec<Page> {
        let mut trail = self.imp().trail.borrow_mut();
        let namesake = trail
            .iter()
            .position(|earlier| earlier.widget_name() == page.widget_name());
        let length = if self.is_view(page) {
            0
        } else {
            namesake.unwrap_or(trail.len())
        };
        let mut passed = trail.split_off(length);
        passed.retain(|earlier| earlier != page);
        trail.push(page.clone());
        passed
    }
}

/// The ways for a page, or a widget on one, to lead somewhere else.
pub trait Navigation: IsA<gtk::Widget> {
    /// Does nothing once the page has been dropped.
    fn with_navigator(&self, act: impl FnOnce(&Navigator)) {
        if let Some(navigator) = self.ancestor(Navigator::static_type()).and_downcast() {
            act(&navigator);
        }
    }

    fn open_page(&self, page: &impl IsA<Page>) {
        self.with_navigator(|navigator| navigator.open(page));
    }

    fn open_dialog(&self, dialog: &impl IsA<gtk::Window>) {
        self.with_navigator(|navigator| navigator.present(dialog));
    }
}

impl<W: IsA<gtk::Widget>> Navigation for W {}
