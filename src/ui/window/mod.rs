//! The window: a shell around one page at a time.

mod actions;
mod double_click;
mod fit;
mod messages;
mod records;
mod size;
mod toast;

use std::cell::{Cell, OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use gtk::gio;

use self::fit::Fit;
use super::{
    action::{Actions, Command},
    compat, dialogs,
    models::{Models, Task},
    pages::{Navigator, PLAY, PlayPage},
};
use crate::{
    config::APP_NAME,
    platform::i18n::{gettext, pgettext},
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
        pub(super) navigator: TemplateChild<Navigator>,
        #[template_child]
        pub(super) switcher: TemplateChild<adw::ViewSwitcher>,
        #[template_child]
        pub(super) switcher_bar: TemplateChild<adw::ViewSwitcherBar>,
        #[property(get, construct_only)]
        pub(super) models: OnceCell<Models>,
        pub(super) actions: Actions,
        pub(super) toaster: toast::Toaster,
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
            let window = self.obj();
            window.save_size();
            // This stops the clock, and saves it.
            if let Some(page) = self.navigator.page() {
                page.set_in_view(false);
            }
            if self.may_close_unsaved.get() || window.models().storage().make_sure() {
                return self.parent_close_request();
            }
            window.ask_to_quit_unsaved(super::Window::close_unsaved);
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
    /// A window on the page that `destination` leads to.
    pub fn new(models: &Models, destination: Command) -> Self {
        let window: Self = glib::Object::builder().property("models", models).build();
        window.restore_size();
        window.add_actions();
        window.follow_feedback();
        window.accept_records();
        window.make_menu_when_asked();
        double_click::guard(&window);
        compat::fill_in_names(&window);
        window.follow_navigator();
        window.navigator().go_to(destination);
        window
    }

    pub fn navigator(&self) -> &Navigator {
        &self.imp().navigator
    }

    pub fn ask_to_quit_unsaved(&self, quit: impl Fn(&Self) + 'static) {
        self.navigator().present(&dialogs::warning(
            &gettext("Quit Without Saving?"),
            &gettext("Saving has failed. If you quit now, your latest games and scores are lost."),
            &pgettext("answer", "Quit"),
            clone!(
                #[weak(rename_to = window)]
                self,
                move || quit(&window)
            ),
        ));
    }

    /// Closes the window with no question, even while saving fails.
    pub fn close_unsaved(&self) {
        self.imp().may_close_unsaved.set(true);
        self.close();
    }

    /// Builds the menu when it is first opened, since its widgets would slow down the start-up.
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

    fn follow_navigator(&self) {
        let navigator = self.navigator();
        navigator.set_models(self.models());
        let then = |respond: fn(&Self)| {
            clone!(
                #[weak(rename_to = window)]
                self,
                move |_: &Navigator| respond(&window)
            )
        };
        navigator.connect_page_notify(then(Self::on_page_changed));
        navigator.connect_is_narrow_notify(then(Self::place_switcher));
        if let Some(page) = navigator.page_of(PLAY).and_downcast_ref() {
            self.watch_board(page);
        }
        self.connect_focus_widget_notify(|window| {
            if let (Some(page), Some(focus)) =
                (window.navigator().page(), GtkWindowExt::focus(window))
            {
                page.remember_focus(&focus);
            }
        });
        compat::on_sight_changed(self, |window| window.navigator().update_in_view());
        compat::focus::keep(self, |window| window.navigator().focus_page());
    }

    fn on_page_changed(&self) {
        let Some(page) = self.navigator().page() else {
            return;
        };
        self.insert_action_group("page", Some(page.action_group()));
        self.imp().actions.update();
        self.bind_keys();
        self.models().feedback().withdraw_toast();
        let is_view = self.navigator().is_view(&page);
        self.set_title(Some(&if is_view {
            APP_NAME.to_owned()
        } else {
            page.title()
        }));
        self.imp().back.set_visible(!is_view);
        self.place_switcher();
    }

    /// The views are in the header bar, or at the bottom of a narrow window. Each switcher makes its
    /// buttons only once it is needed.
    fn place_switcher(&self) {
        let imp = self.imp();
        let is_narrow = imp.navigator.is_narrow();
        let is_on_view = !imp.back.get_visible();
        if is_narrow {
            imp.switcher_bar.set_stack(Some(&imp.navigator.views()));
        } else {
            imp.switcher.set_stack(Some(&imp.navigator.views()));
        }
        imp.switcher.set_visible(is_on_view && !is_narrow);
        imp.switcher_bar.set_visible(is_on_view && is_narrow);
    }

    fn watch_board(&self, page: &PlayPage) {
        page.board().connect_finished(clone!(
            #[weak(rename_to = window)]
            self,
            #[weak]
            page,
            move |_| window.on_finished(&page)
        ));
    }

    fn on_finished(&self, page: &PlayPage) {
        let session = self.models().session();
        // The counters and Start are bound to what this counts.
        session.count_result();
        page.board().highlight_lines();
        if session.game().is_won_by_person() {
            page.throw_confetti();
        }
    }
}
