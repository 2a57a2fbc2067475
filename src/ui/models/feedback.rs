use std::{
    cell::{OnceCell, RefCell},
    sync::LazyLock,
    time::Duration,
};

use glib::subclass::{Signal, prelude::*};
use gtk::prelude::*;
use xo_core::{
    engine::Cancel,
    rules::{IllegalMove, Position},
};

use super::Task;
use crate::{
    platform::{
        Preferences,
        i18n::gettext,
        sound::{self, Sound},
    },
    ui::text,
};

/// What a toast offers to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "XoToastAction")]
pub enum ToastAction {
    #[default]
    Nothing,
    BringBackGame,
    BringBackPuzzle,
    UndoRemoval,
    RestoreGame,
    PlayRival,
}

type AdviceHandler = Box<dyn Fn(&Position)>;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Feedback)]
    pub struct Feedback {
        #[property(get, construct_only)]
        pub(super) preferences: OnceCell<Preferences>,
        /// Messages that stay until they are dismissed.
        #[property(get)]
        pub(super) notices: RefCell<gtk::StringList>,
        #[property(get, set, builder(ToastAction::default()))]
        pub(super) offer: std::cell::Cell<ToastAction>,
        /// The notice about the preferences, for as long as they cannot be saved.
        pub(super) preferences_notice: RefCell<Option<String>>,
        pub(super) on_advice: OnceCell<AdviceHandler>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Feedback {
        const NAME: &str = "XoFeedback";
        type Type = super::Feedback;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Feedback {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                ["spoken", "told"].map(|name| {
                    Signal::builder(name)
                        .param_types([String::static_type()])
                        .build()
                })
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// The ways for a model to tell the player something in passing: speech, sounds, a toast, notices.
    pub struct Feedback(ObjectSubclass<imp::Feedback>);
}

impl Feedback {
    pub fn new(preferences: &Preferences) -> Self {
        let feedback: Self = glib::Object::builder()
            .property("preferences", preferences)
            .build();
        feedback.follow_failure();
        preferences.connect_failure_notify(glib::clone!(
            #[weak]
            feedback,
            move |_| feedback.follow_failure()
        ));
        feedback
    }

    /// Has a screen reader say `words`.
    pub fn announce(&self, words: &str) {
        self.emit_by_name::<()>("spoken", &[&words]);
    }

    /// Shows `words` for a moment, in a toast that offers nothing.
    pub fn show_toast(&self, words: &str) {
        self.emit_by_name::<()>("told", &[&words]);
    }

    /// Plays `sound` if sounds are on. Where nothing can, a taken cell rings the system bell.
    pub fn play(&self, sound: Sound) {
        if self.preferences().sound() {
            sound::play(
                sound,
                if sound == Sound::Taken {
                    ring_bell
                } else {
                    || ()
                },
            );
        }
    }

    /// Says why a move cannot be played, where that needs saying.
    pub fn refuse(&self, position: &Position, why: IllegalMove) {
        if let Some(reason) = text::board::why_not(position, why) {
            self.play(Sound::Taken);
            self.announce(&reason);
        }
    }

    pub fn dismiss(&self, notice: &str) {
        if let Some(index) = self.index_of(notice) {
            self.notices().remove(index);
        }
    }

    /// As [`Task::background`]. If the search fails it tells the player, and `done` gets nothing.
    pub fn search<T: Send + 'static>(
        &self,
        pause: Duration,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
        done: impl FnOnce(Option<T>) + 'static,
    ) -> Task {
        let feedback = self.clone();
        Task::background(pause, work, move |result| {
            if result.is_none() {
                feedback.add_notice(&gettext("The computer could not finish thinking. This is a fault in XO Duel, but you can play on."));
            }
            done(result.flatten());
        })
    }

    /// Shows `notice` until it is dismissed.
    pub fn add_notice(&self, notice: &str) {
        if self.index_of(notice).is_none() {
            self.notices().append(notice);
        }
    }

    /// The coach has said something about `position`, on whichever page.
    pub fn note_advice(&self, position: &Position) {
        if let Some(respond) = self.imp().on_advice.get() {
            respond(position);
        }
    }

    pub(super) fn connect_advice(&self, respond: impl Fn(&Position) + 'static) {
        self.imp().on_advice.get_or_init(|| Box::new(respond));
    }

    fn index_of(&self, notice: &str) -> Option<u32> {
        let notices = self.notices();
        (0..notices.n_items()).find(|&index| notices.string(index).is_some_and(|it| it == notice))
    }

    fn follow_failure(&self) {
        let (preferences, posted) = (self.preferences(), &self.imp().preferences_notice);
        match (preferences.failure(), posted.take()) {
            (Some(reason), None) => {
                let notice = text::storage::preferences_failure(preferences.file_path(), &reason);
                self.add_notice(&notice);
                posted.replace(Some(notice));
            }
            (Some(_), notice) => drop(posted.replace(notice)),
            (None, notice) => notice.iter().for_each(|it| self.dismiss(it)),
        }
    }
}

/// May be called on any thread.
fn ring_bell() {
    glib::idle_add_once(|| {
        if let Some(display) = gtk::gdk::Display::default() {
            display.beep();
        }
    });
}
