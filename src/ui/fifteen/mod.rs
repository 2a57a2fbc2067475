//! The Fifteen puzzle's window.

mod tray;

use std::cell::{OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;
use tray::Tray;

use super::{
    accessible,
    action::{self, command},
    dialogs, feedback, focus,
    text::{self, Form::Spoken, Phrase},
    widgets::{ClockLabel, Confetti, Stage, StatusLine, set_class, set_phrase},
};
use crate::{
    fifteen::{Attempt, Fifteen},
    platform::{
        Preferences,
        i18n::{gettext, gettext_f},
        sound::Sound,
    },
    random,
    rules::Cell,
    storage::{Folder, Store},
};

struct State {
    fifteen: Fifteen,
    /// What the last shuffle interrupted.
    abandoned: Option<Attempt>,
    store: Store<Fifteen>,
    rng: rand::rngs::StdRng,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct FifteenWindow {
        #[template_child]
        pub(super) page: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[template_child]
        pub(super) best: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) tray: TemplateChild<Tray>,
        #[template_child]
        pub(super) status: TemplateChild<StatusLine>,
        #[template_child]
        pub(super) move_count: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) shuffle: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) clock: TemplateChild<ClockLabel>,
        pub(super) state: OnceCell<RefCell<State>>,
        pub(super) preferences: OnceCell<Preferences>,
        pub(super) offer: feedback::Offer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FifteenWindow {
        const NAME: &str = "XoFifteenWindow";
        type Type = super::FifteenWindow;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            Stage::ensure_type();
            class.bind_template();
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for FifteenWindow {}
    impl WidgetImpl for FifteenWindow {}

    impl WindowImpl for FifteenWindow {
        fn close_request(&self) -> glib::Propagation {
            self.obj()
                .change(|state| state.fifteen.attempt.run_clock(false));
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for FifteenWindow {}
    impl AdwApplicationWindowImpl for FifteenWindow {}
}

glib::wrapper! {
    pub struct FifteenWindow(ObjectSubclass<imp::FifteenWindow>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl FifteenWindow {
    /// A window that continues the puzzle saved in `folder`.
    pub fn new(folder: &Folder, preferences: &Preferences) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        let ((store, saved), mut rng) = (Store::open(folder), random::generator());
        let fifteen = saved.unwrap_or_else(|| Fifteen {
            attempt: Attempt::new(&mut rng),
            best: None,
        });
        imp.state.get_or_init(|| {
            RefCell::new(State {
                fifteen,
                abandoned: None,
                store,
                rng,
            })
        });
        imp.preferences.get_or_init(|| preferences.clone());
        feedback::report_preferences(&imp.page, preferences);
        accessible::fill_in_names(&window);
        window.add_action_entries([
            command("undo", |window: &Self| {
                window.change(|state| state.fifteen.attempt.undo());
            }),
            command("new-game", Self::shuffle),
            command("bring-back", Self::bring_back),
            command("how-to-play", Self::how_to_play),
            command("about", dialogs::about),
        ]);
        imp.tray.connect_pushed(glib::clone!(
            #[weak]
            window,
            move |cell| window.push(cell)
        ));
        window.change(|state| state.fifteen.attempt.run_clock(true));
        imp.tray.grab_focus();
        focus::keep(&window, &*imp.tray);
        window
    }

    fn state(&self) -> &RefCell<State> {
        self.imp()
            .state
            .get()
            .expect("`new` gives every window its state")
    }

    fn play(&self, sound: Sound) {
        feedback::play(self.imp().preferences.get_or_init(Preferences::load), sound);
    }

    fn push(&self, cell: Cell) {
        let tiles = || self.state().borrow().fifteen.attempt.tiles();
        if tiles().is_solved() {
            return;
        }
        if !self.change(|state| state.fifteen.slide(cell)) {
            self.play(Sound::Taken);
            accessible::announce(
                self,
                &gettext("Only a tile in line with the gap can slide."),
            );
        } else if tiles().is_solved() {
            self.play(Sound::Win);
            self.imp().confetti.throw();
        } else {
            self.play(Sound::Move);
        }
    }

    fn shuffle(&self) {
        let imp = self.imp();
        let is_abandoned = self.change(|state| {
            let attempt = Attempt::new(&mut state.rng);
            state.turn_to(attempt)
        });
        imp.tray.grab_focus();
        if is_abandoned {
            imp.offer.bring_back(&imp.toasts);
        }
    }

    fn bring_back(&self) {
        self.imp().offer.withdraw();
        self.change(|state| state.abandoned.take().map(|attempt| state.turn_to(attempt)));
    }

    fn how_to_play(&self) {
        let paragraphs = vec![
            gettext(
                "Slide the tiles until they read from 1 to 15, row by row, with the gap last. A tile in its place turns green.",
            ),
            gettext(
                "Click a tile in the gap’s row or column to slide it and those between. That counts as one move.",
            ),
            gettext(
                "The arrow keys go from tile to tile, and Space or Enter slides. Shift with an arrow slides the tile beside the gap that way.",
            ),
        ];
        let page = dialogs::Page {
            picture: None,
            heading: gettext("Fifteen"),
            paragraphs,
            is_centred: false,
        };
        page.present(self, &gettext("How to Play"));
    }

    /// Makes a change, saves it, and then shows it.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state().borrow_mut();
        let result = change(&mut state);
        let (fifteen, has_abandoned) = (state.fifteen.clone(), state.abandoned.is_some());
        state.store.save(&fifteen);
        let warning = state.store.take_warning();
        drop(state);
        action::enable(self, "bring-back", has_abandoned);
        self.show_puzzle(&fifteen);
        feedback::report(&self.imp().page, warning);
        result
    }

    fn show_puzzle(&self, Fifteen { attempt, best }: &Fifteen) {
        let (imp, tiles) = (self.imp(), attempt.tiles());
        let status = if tiles.is_solved() {
            gettext("Solved!")
        } else {
            gettext("Put the tiles in order")
        };
        imp.status.set_text(status.clone());
        imp.move_count.set_text(&text::moves(attempt.moves().len()));
        imp.clock.set_clock(attempt.clock());
        imp.confetti.sweep_away();
        set_phrase(
            &imp.best,
            &Phrase::new(|form| {
                best.map_or_else(
                    || gettext("No record yet"),
                    |best| {
                        gettext_f(
                            "Best time: {time} · Fewest moves: {moves}",
                            &[
                                ("time", &form.duration(best.seconds)),
                                ("moves", &best.moves),
                            ],
                        )
                    },
                )
            }),
        );
        set_class(&*imp.shuffle, "suggested-action", tiles.is_solved());
        action::enable(self, "undo", attempt.is_under_way());

        let slid = imp.tray.show_tiles(tiles).into_iter().filter_map(|cell| {
            Some(gettext_f(
                // Translators: spoken only. {number} is the number on a tile.
                "{number} slides to {cell}.",
                &[("number", &tiles.at(cell)?), ("cell", &Spoken.cell(cell))],
            ))
        });
        let news = Spoken.sentences(slid.chain(tiles.is_solved().then_some(status)));
        if !news.is_empty() {
            accessible::announce(self, &news);
        }
    }
}

impl State {
    /// Returns whether that abandoned an attempt.
    fn turn_to(&mut self, attempt: Attempt) -> bool {
        let Some(abandoned) = self.fifteen.turn_to(attempt) else {
            return false;
        };
        self.abandoned = Some(abandoned);
        true
    }
}
