use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;

use super::exercise::{Exercise, Goal};
use crate::{
    engine::coach::practice::{self, Stage},
    platform::{
        Preferences,
        i18n::{gettext, gettext_f, ngettext_f},
    },
    play::Progress,
    storage::{Folder, Store},
    ui::{feedback, task::Task, text, widgets::set_class},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "practice.ui")]
    pub struct PracticeWindow {
        #[template_child]
        pub(super) page: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) exercise: TemplateChild<Exercise>,
        pub(super) store: RefCell<Option<Store<Progress>>>,
        pub(super) progress: Cell<Progress>,
        pub(super) stages: Cell<&'static [Stage]>,
        pub(super) dealer: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PracticeWindow {
        const NAME: &str = "XoPracticeWindow";
        type Type = super::PracticeWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for PracticeWindow {}
    impl WidgetImpl for PracticeWindow {}
    impl WindowImpl for PracticeWindow {}
    impl AdwWindowImpl for PracticeWindow {}
}

glib::wrapper! {
    /// Deals "find the win" puzzles, and remembers how far the player got.
    pub struct PracticeWindow(ObjectSubclass<imp::PracticeWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl PracticeWindow {
    pub fn new(folder: &Folder, preferences: &Preferences) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        let (mut store, progress) = Store::open(folder);
        feedback::report(&imp.page, store.take_warning());
        imp.store.replace(Some(store));
        imp.progress.set(progress.unwrap_or_default());
        imp.exercise.set_preferences(preferences);
        imp.exercise.connect_won(clone!(
            #[weak]
            window,
            move || window.on_solved()
        ));
        imp.exercise.button().connect_clicked(clone!(
            #[weak]
            window,
            move |_| window.go_on()
        ));
        window.offer(&gettext("_Next Puzzle"), false);
        imp.dealer.replace(Some(Task::background(
            Duration::ZERO,
            |_| practice::stages(),
            clone!(
                #[weak]
                window,
                move |stages| {
                    window.imp().stages.set(stages);
                    window.deal();
                }
            ),
        )));
        window
    }

    fn stage(&self) -> Option<&'static Stage> {
        self.imp().stages.get().get(self.imp().progress.get().stage)
    }

    fn deal(&self) {
        let imp = self.imp();
        let progress = imp.progress.get();
        let Some((stage, puzzle)) = self
            .stage()
            .and_then(|stage| Some((stage, stage.puzzles.get(progress.solved)?)))
        else {
            imp.exercise
                .rest("", gettext("You have solved every puzzle!"));
            self.offer(&gettext("_Start Over"), true);
            return;
        };
        let heading = gettext_f(
            "{game} · Stage {stage} of {stages} · Puzzle {puzzle} of {puzzles}",
            &[
                ("game", &text::variant(puzzle.variant()).title),
                ("stage", &(progress.stage + 1)),
                ("stages", &imp.stages.get().len()),
                ("puzzle", &(progress.solved + 1)),
                ("puzzles", &stage.puzzles.len()),
            ],
        );
        let task = ngettext_f(
            "Win with X in {count} move.",
            "Win with X in {count} moves or fewer.",
            stage.moves_to_win.into(),
            &[],
        );
        imp.exercise.begin(puzzle, Goal::Win, &heading, task);
        self.offer(&gettext("_Next Puzzle"), false);
    }

    fn on_solved(&self) {
        if let Some(stage) = self.stage() {
            self.record(self.imp().progress.get().advanced(stage.puzzles.len()));
            self.offer(&gettext("_Next Puzzle"), true);
        }
    }

    fn go_on(&self) {
        if self.imp().exercise.is_resting() {
            self.record(Progress::default());
        }
        self.deal();
    }

    fn record(&self, progress: Progress) {
        let imp = self.imp();
        imp.progress.set(progress);
        if let Some(store) = &mut *imp.store.borrow_mut() {
            store.save(&progress);
            feedback::report(&imp.page, store.take_warning());
        }
    }

    fn offer(&self, label: &str, is_enabled: bool) {
        let button = self.imp().exercise.button();
        button.set_label(label);
        button.set_sensitive(is_enabled);
        set_class(button, "suggested-action", is_enabled);
        if is_enabled {
            button.grab_focus();
        }
    }
}
