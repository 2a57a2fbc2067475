use std::cell::{Cell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::{
    compat,
    tree::{children, unparent_children},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Page)]
    pub struct Page {
        /// Whether the window is too narrow for anything to stand beside a board.
        #[property(get, set)]
        pub(super) is_narrow: Cell<bool>,
        /// Whether the player can see the page. A game's clock and opponent run only then.
        #[property(get, set = Self::set_in_view, explicit_notify)]
        pub(super) in_view: Cell<bool>,
        /// Where the focus belongs.
        #[property(get, set, nullable)]
        pub(super) home: RefCell<Option<gtk::Widget>>,
        /// For the header bar, in place of the usual one.
        #[property(get, set, nullable)]
        pub(super) title: RefCell<Option<String>>,
        pub(super) is_moving_focus: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Page {
        const NAME: &str = "XoPage";
        const ABSTRACT: bool = true;
        type Type = super::Page;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("page");
            // Orca 48 would read a group's labels on the way in, and so say some things twice.
            class.set_accessible_role(gtk::AccessibleRole::Region);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Page {
        fn constructed(&self) {
            self.parent_constructed();
            compat::fill_in_names(&*self.obj());
        }

        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl Page {
        fn set_in_view(&self, in_view: bool) {
            if self.in_view.replace(in_view) != in_view {
                self.obj().notify_in_view();
            }
        }
    }

    impl WidgetImpl for Page {
        /// Going back from the first child, GTK offers the focus to the page itself. If that took
        /// it home, Shift+Tab would never reach the header bar.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            self.is_moving_focus.set(true);
            let has_moved = self.parent_focus(direction);
            self.is_moving_focus.set(false);
            has_moved
        }

        fn grab_focus(&self) -> bool {
            let page = self.obj();
            let to_first =
                || children(&*page).any(|it| it.child_focus(gtk::DirectionType::TabForward));
            !self.is_moving_focus.get()
                && (page.home().is_some_and(|home| home.grab_focus()) || to_first())
        }
    }
}

glib::wrapper! {
    /// What every page has in common.
    pub struct Page(ObjectSubclass<imp::Page>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

pub trait PageImpl: WidgetImpl + ObjectSubclass<Type: IsA<Page>> {}

// SAFETY: `Page` adds nothing to its parent's class struct.
unsafe impl<T: PageImpl> IsSubclassable<T> for Page {}
