//! The main window. This file wires it up; `view` shows the match, `actions` changes it, and
//! `coaching` adds hints.

mod actions;
mod coaching;
mod size;
mod view;

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use gtk::gio;

use super::{
    accessible,
    board::Board,
    feedback::{self, Offer},
    focus,
    session::Session,
    task::Task,
    widgets::{ClockLabel, Confetti, GameChooser, MoveList, Scoreboard, Stage, StatusLine},
};
use crate::{platform::Preferences, storage::Folder};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub(super) page: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) chooser: TemplateChild<GameChooser>,
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[template_child]
        pub(super) move_list: TemplateChild<MoveList>,
        #[template_child]
        pub(super) opponent: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) opponent_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) scoreboard: TemplateChild<Scoreboard>,
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) status: TemplateChild<StatusLine>,
        #[template_child]
        pub(super) review: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) move_count: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) clock: TemplateChild<ClockLabel>,

        pub(super) session: OnceCell<Session>,
        pub(super) folder: OnceCell<Rc<Folder>>,
        pub(super) offer: Offer,
        pub(super) hint: RefCell<Option<Task>>,
        pub(super) move_values: RefCell<Option<Task>>,
        pub(super) size_saver: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "XoWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            Stage::ensure_type();
            class.bind_template();
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for Window {}
    impl WidgetImpl for Window {}

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().save_size();
            self.obj().stop_coaching();
            self.obj().session().pause();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    /// A window that continues the match saved in `folder`.
    pub fn new(folder: Rc<Folder>, preferences: &Preferences) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        imp.session
            .get_or_init(|| Session::open(&folder, preferences));
        imp.folder.get_or_init(|| folder);
        imp.scoreboard.edit_names_in(preferences);
        imp.board.take_keys_from(&*imp.page);
        feedback::report_preferences(&imp.page, preferences);
        window.restore_size();
        window.add_actions();
        accessible::fill_in_names(&window);
        window.connect_game();
        window.follow_preferences();
        window.session().resume();
        imp.board.grab_focus();
        focus::keep(&window, &*imp.board);
        window
    }

    fn session(&self) -> &Session {
        self.imp()
            .session
            .get()
            .expect("`new` gives every window a session")
    }

    fn preferences(&self) -> &Preferences {
        self.session().preferences()
    }

    /// The path of a click: from the board to the match, and back to the board.
    fn connect_game(&self) {
        let (window, board, session) = (self, &self.imp().board, self.session());
        board.connect_chosen(clone!(
            #[weak]
            window,
            move |cell| {
                if let Err(refusal) = window.session().play_for_person(cell) {
                    window.show_refusal(cell, refusal);
                }
            }
        ));
        session.connect_moved(clone!(
            #[weak]
            window,
            move || window.show_move()
        ));
        board.connect_finished(clone!(
            #[weak]
            window,
            move |outcome| window.on_finished(outcome)
        ));
        session.connect_changed(clone!(
            #[weak]
            window,
            move || window.show_match()
        ));
    }

    fn follow_preferences(&self) {
        let handler = glib::closure_local!(
            #[watch(rename_to = window)]
            self,
            move |_: Preferences, changed: glib::ParamSpec| {
                window.on_preference_changed(changed.name());
            }
        );
        self.preferences().connect_closure("notify", false, handler);
    }
}
