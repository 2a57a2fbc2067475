use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::LazyLock,
};

use glib::subclass::{Signal, prelude::*};
use gtk::prelude::*;
use xo_core::rules::{IllegalMove, Position};

use super::{BoardState, argument, connect_weakly};
use crate::{
    platform::{
        i18n::gettext,
        sound::{self, Sound},
    },
    ui::text::{self, Form},
};

/// A passing message, which may offer to do something.
#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "XoToast", nullable)]
pub struct Toast {
    pub message: String,
    pub offer: Option<Offer>,
    /// Whether it stays until it is answered.
    pub waits: bool,
}

#[derive(Clone)]
pub struct Offer {
    pub label: String,
    pub accept: Rc<dyn Fn()>,
}

impl Toast {
    /// A toast whose button calls `accept` for `owner`, if that still lives.
    pub fn offering<O: IsA<glib::Object>>(
        message: String,
        label: String,
        owner: &O,
        accept: fn(&O),
    ) -> Self {
        let owner = owner.downgrade();
        let accept = Rc::new(move || {
            if let Some(owner) = owner.upgrade() {
                accept(&owner);
            }
        });
        Self {
            message,
            offer: Some(Offer { label, accept }),
            waits: false,
        }
    }

    pub(super) fn of_abandoned_game<O: IsA<glib::Object>>(owner: &O, bring_back: fn(&O)) -> Self {
        // Translators: returns to the game that was just abandoned.
        let label = gettext("_Bring Back");
        Self::offering(gettext("Game abandoned"), label, owner, bring_back)
    }
}

impl From<String> for Toast {
    fn from(message: String) -> Self {
        Self {
            message,
            ..Self::default()
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Feedback)]
    pub struct Feedback {
        #[property(get, set)]
        pub(super) plays_sounds: Cell<bool>,
        /// Messages that stay until they are dismissed.
        #[property(get)]
        pub(super) notices: RefCell<gtk::StringList>,
        pub(super) is_toast_waiting: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Feedback {
        const NAME: &str = "XoFeedback";
        type Type = super::Feedback;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Feedback {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 3]> = LazyLock::new(|| {
                [
                    ("spoken", String::static_type()),
                    ("toast-replaced", Toast::static_type()),
                    ("advised", BoardState::static_type()),
                ]
                .map(|(name, argument)| Signal::builder(name).param_types([argument]).build())
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// The ways for a model to tell the player something: speech, sounds, a toast and notices.
    pub struct Feedback(ObjectSubclass<imp::Feedback>);
}

impl Feedback {
    /// Has a screen reader say `words`, with a pause after each line.
    pub fn announce(&self, words: &str) {
        let words = Form::Spoken.sentences(words.lines().map(String::from));
        self.emit_by_name::<()>("spoken", &[&words]);
    }

    pub fn connect_spoken<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F, &str)) {
        connect_weakly(self, "spoken", follower, move |follower, arguments| {
            respond(follower, argument(arguments));
        });
    }

    /// Shows `toast` in place of any other.
    pub fn show_toast(&self, toast: impl Into<Toast>) {
        self.replace_toast(Some(&toast.into()));
    }

    pub fn withdraw_toast(&self) {
        self.replace_toast(None);
    }

    /// Withdraws the toast if it is one that would wait for an answer.
    pub fn withdraw_waiting_toast(&self) {
        if self.imp().is_toast_waiting.get() {
            self.withdraw_toast();
        }
    }

    fn replace_toast(&self, toast: Option<&Toast>) {
        self.imp()
            .is_toast_waiting
            .set(toast.is_some_and(|toast| toast.waits));
        self.emit_by_name::<()>("toast-replaced", &[&toast]);
    }

    pub fn connect_toast_replaced<F: IsA<glib::Object>>(
        &self,
        follower: &F,
        respond: fn(&F, Option<Toast>),
    ) {
        connect_weakly(
            self,
            "toast-replaced",
            follower,
            move |follower, arguments| respond(follower, argument(arguments)),
        );
    }

    /// The coach has said something about `position`.
    pub fn note_advice(&self, position: &Position) {
        self.emit_by_name::<()>("advised", &[&BoardState::of(position)]);
    }

    pub(super) fn connect_advised<F: IsA<glib::Object>>(
        &self,
        follower: &F,
        respond: fn(&F, &Position),
    ) {
        connect_weakly(self, "advised", follower, move |follower, arguments| {
            respond(follower, &argument::<BoardState>(arguments).position);
        });
    }

    /// Plays `sound` if sounds are on. With no sound server, a taken cell rings the system bell.
    pub fn play(&self, sound: Sound) {
        if self.plays_sounds() {
            let without_server = if sound == Sound::Taken {
                ring_bell
            } else {
                || ()
            };
            sound::play(sound, without_server);
        }
    }

    /// Says why a move cannot be played, where that needs saying.
    pub fn refuse(&self, position: &Position, why: IllegalMove) {
        if let Some(reason) = text::board::why_not(position, why) {
            self.play(Sound::Taken);
            self.announce(&reason);
        }
    }

    /// Shows `notice` until it is dismissed.
    pub fn add_notice(&self, notice: &str) {
        if self.index_of(notice).is_none() {
            self.notices().append(notice);
        }
    }

    pub fn dismiss(&self, notice: &str) {
        if let Some(index) = self.index_of(notice) {
            self.notices().remove(index);
        }
    }

    /// Goes from the notice `before` to the notice `now`. One that stays the same is not shown again
    /// if the player has dismissed it.
    pub(super) fn replace_notice(&self, before: Option<&str>, now: Option<&str>) {
        if before != now {
            if let Some(before) = before {
                self.dismiss(before);
            }
            if let Some(now) = now {
                self.add_notice(now);
            }
        }
    }

    fn index_of(&self, notice: &str) -> Option<u32> {
        let notices = self.notices();
        (0..notices.n_items())
            .find(|&index| notices.string(index).is_some_and(|shown| shown == notice))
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
