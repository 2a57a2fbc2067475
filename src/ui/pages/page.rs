use std::cell::{Cell, OnceCell, RefCell};

use gtk::{gio, prelude::*, subclass::prelude::*};

use crate::ui::{
    action::{Action, Actions, Command},
    board::Subject,
    compat,
    models::{ModelExt, Models},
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
        /// For the header bar, and for screen readers.
        #[property(get, set)]
        pub(super) title: RefCell<String>,
        /// Whether Ctrl+V pastes names here, and not a game.
        #[property(get, set)]
        pub(super) takes_pasted_text: Cell<bool>,
        #[property(construct_only)]
        pub(super) models: OnceCell<Models>,
        pub(super) group: gio::SimpleActionGroup,
        pub(super) actions: Actions,
        pub(super) subject: OnceCell<Box<dyn Fn() -> Option<Subject>>>,
        pub(super) last_focus: glib::WeakRef<gtk::Widget>,
        pub(super) is_moving_focus: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Page {
        const NAME: &str = "XoPage";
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
            self.obj().insert_action_group("page", Some(&self.group));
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
        /// On Shift+Tab from the first child, GTK offers the focus to the page itself. The page
        /// must refuse it then, or the focus would return to `home` and never reach the header bar.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            self.is_moving_focus.set(true);
            let has_moved = self.parent_focus(direction);
            self.is_moving_focus.set(false);
            has_moved
        }

        fn grab_focus(&self) -> bool {
            let page = self.obj();
            let to_first =
                || children(&*page).any(|child| child.child_focus(gtk::DirectionType::TabForward));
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

impl Page {
    /// A page that needs no class of its own, with `parts` one under another.
    pub(super) fn plain(models: &Models, name: &str, title: &str, parts: &[gtk::Widget]) -> Self {
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("name", name)
            .property("title", title)
            .property(
                "layout-manager",
                gtk::BoxLayout::new(gtk::Orientation::Vertical),
            )
            .build();
        for part in parts {
            part.set_parent(&page);
        }
        page
    }

    /// The page's actions, which the window uses for its menu and its keys while the page is shown.
    pub fn action_group(&self) -> &gio::SimpleActionGroup {
        &self.imp().group
    }

    pub fn commands(&self) -> Vec<Command> {
        self.imp().actions.commands()
    }

    /// What is being played here, if anything.
    pub fn subject(&self) -> Option<Subject> {
        self.imp().subject.get()?()
    }

    pub(super) fn set_subject(&self, subject: impl Fn() -> Option<Subject> + 'static) {
        self.imp().subject.get_or_init(|| Box::new(subject));
    }

    /// Remembers `focus`, if it is on this page, to restore it when the player comes back.
    pub fn remember_focus(&self, focus: &gtk::Widget) {
        if self.is_mapped() {
            self.imp()
                .last_focus
                .set(focus.is_ancestor(self).then_some(focus));
        }
    }

    /// Lets the focus go to `home` when the player comes back, since the page has changed.
    pub(super) fn forget_focus(&self) {
        self.imp().last_focus.set(None);
    }

    pub(super) fn restore_focus(&self) {
        let last_focus = self.imp().last_focus.upgrade();
        if !last_focus.is_some_and(|widget| widget.is_mapped() && widget.grab_focus()) {
            self.grab_focus();
        }
    }
}

pub trait PageExt: IsA<Page> + IsA<gtk::Widget> + IsA<glib::Object> {
    fn models(&self) -> Models {
        let models = self.upcast_ref::<Page>().imp().models.get();
        models.expect("every page is built with the models").clone()
    }

    /// Adds actions to the page. The names of their commands must start with `page.`.
    fn add_actions(&self, actions: impl IntoIterator<Item = Action<Self>>) {
        let imp = self.upcast_ref::<Page>().imp();
        imp.actions.add(&imp.group, self, actions);
    }

    /// Asks again whether each action is enabled whenever `model` changes.
    fn update_actions_with(&self, model: &impl ModelExt) {
        model.connect_changed(self.upcast_ref::<Page>(), |page| {
            page.imp().actions.update();
        });
    }
}

impl<P: IsA<Page> + IsA<gtk::Widget> + IsA<glib::Object>> PageExt for P {}

pub trait PageImpl: WidgetImpl + ObjectSubclass<Type: IsA<Page>> {}

// SAFETY: `Page` adds nothing to its parent's class struct.
unsafe impl<T: PageImpl> IsSubclassable<T> for Page {}
