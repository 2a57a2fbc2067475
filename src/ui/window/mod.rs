//! The window: a shell around one page at a time.

mod actions;
mod availability;
mod fit;
mod messages;
mod navigation;
mod pages;
mod place;
mod questions;
mod records;
mod size;
mod study;
mod toast;

use std::cell::{Cell, OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use fit::Fit;
use glib::clone;
use gtk::gio;
pub use place::Place;

use super::{
    compat,
    models::{Models, Task},
    pages::PlayPage,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::Window)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub(super) fit: TemplateChild<Fit>,
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) main_menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub(super) notices: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Box>,
        #[property(get, construct_only)]
        pub(super) models: OnceCell<Models>,
        pub(super) shell_actions: gio::SimpleActionGroup,
        pub(super) navigation: navigation::Navigation,
        pub(super) toast: toast::ActionToast,
        /// There for as long as the player is choosing a file.
        pub(super) file_chooser: RefCell<Option<Task>>,
        pub(super) record_reader: RefCell<Option<Task>>,
        pub(super) size_saver: RefCell<Option<Task>>,
        pub(super) may_close_unsaved: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "XoWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {}

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().save_size();
            self.obj().put_in_view(None);
            if self.may_close_unsaved.get() || self.obj().models().session().storage().make_sure() {
                return self.parent_close_request();
            }
            self.obj().ask_to_quit_unsaved(super::Window::close_unsaved);
            glib::Propagation::Stop
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    /// The one window.
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    /// A window on the page at `place`.
    pub fn new(models: &Models, place: Place) -> Self {
        let window: Self = glib::Object::builder().property("models", models).build();
        let imp = window.imp();
        window.restore_size();
        window.add_actions();
        window.follow_feedback();
        window.accept_records();
        window.make_menu_when_asked();
        compat::fill_in_names(&window);
        compat::on_sight_changed(&window, Self::update_in_view);
        compat::focus::keep(&window, &imp.pages);
        window.go_to(place);
        window
    }

    /// Closes the window with no question, even while saving fails.
    pub fn close_unsaved(&self) {
        self.imp().may_close_unsaved.set(true);
        self.close();
    }

    /// The menu's widgets would take a noticeable part of the start-up.
    fn make_menu_when_asked(&self) {
        let model = self.imp().main_menu.get();
        self.imp().menu.set_create_popup_func(move |button| {
            if button.popover().is_none() {
                let menu = gtk::PopoverMenu::from_model(Some(&model));
                menu.set_has_arrow(false);
                menu.set_halign(gtk::Align::End);
                button.set_popover(Some(&menu));
                compat::fill_in_names(button);
            }
        });
    }

    fn new_play_page(&self) -> PlayPage {
        let page = PlayPage::new(self.models().session());
        page.board().connect_finished(clone!(
            #[weak(rename_to = window)]
            self,
            #[weak]
            page,
            move |_| window.on_finished(&page)
        ));
        page
    }

    /// The handler of the board's `finished` signal.
    fn on_finished(&self, page: &PlayPage) {
        let session = self.models().session().clone();
        // The counters and Start are bound to what this counts.
        session.count_result();
        page.board().highlight_lines();
        if session.game().is_won_by_person() {
            page.throw_confetti();
        }
    }
}
