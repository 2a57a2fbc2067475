//! Showing what the models have to tell: speech, notices and the toast.

use std::{cell::Cell, rc::Rc};

use adw::{prelude::*, subclass::prelude::*};
use glib::closure_local;

use super::{Place, Window};
use crate::{
    platform::i18n::{gettext, pgettext},
    play::Opponent,
    ui::{
        action::{Choice, Command, ShellAction, WindowAction},
        compat,
        models::{Feedback, Offer},
        tree,
        widgets::Notice,
    },
};

/// What a toast's buttons and margins take of the window's width, in em.
const TOAST_BUTTONS: f32 = 16.0;
const TOAST_SECONDS: u32 = 5;

struct ToastButton {
    label: String,
    action: String,
    target: Option<glib::Variant>,
    /// Whether the toast stays until it is answered.
    waits: bool,
}

impl Window {
    pub(super) fn follow_feedback(&self) {
        let feedback = self.models().feedback();
        let speak = closure_local!(
            #[watch(rename_to = window)]
            self,
            move |_: Feedback, words: &str| compat::announce(window, words)
        );
        feedback.connect_closure("spoken", false, speak);
        let tell = closure_local!(
            #[watch(rename_to = window)]
            self,
            move |_: Feedback, words: &str| window.show_toast(words, None)
        );
        feedback.connect_closure("told", false, tell);
        let offer = closure_local!(
            #[watch(rename_to = window)]
            self,
            move |feedback: Feedback, _: glib::ParamSpec| window.make_offer(feedback.offer())
        );
        feedback.connect_closure("notify::offer", false, offer);
        self.imp()
            .notices
            .bind_model(Some(&feedback.notices()), move |item| {
                notice_row(&feedback, &item.property::<String>("string")).upcast()
            });
    }

    fn make_offer(&self, offer: Offer) {
        let (message, button, action) = match offer {
            Offer::Nothing => return self.imp().toast.withdraw(),
            // There the button would act on the puzzle. Play's menu still brings the game back.
            Offer::BringBackGame if self.place() == Place::Fifteen => return,
            Offer::BringBackGame | Offer::BringBackPuzzle => (
                gettext("Game abandoned"),
                // Translators: returns to the game that was just abandoned.
                gettext("_Bring Back"),
                WindowAction::BringBack.detailed_name(),
            ),
            Offer::UndoRemoval => (
                gettext("Player removed"),
                pgettext("removal", "_Undo"),
                ShellAction::UndoRemoval.detailed_name(),
            ),
            Offer::RestoreGame => (
                gettext("Game deleted"),
                pgettext("removal", "_Undo"),
                ShellAction::RestoreGame.detailed_name(),
            ),
            Offer::PlayRival => (
                // Translators: offered after three losses. Rival is the computer of that name.
                gettext("Try Rival for an even game"),
                gettext("Pla_y Rival"),
                Opponent::action_name(),
            ),
            // Translators: brings back the scores that were just reset.
            Offer::RestoreScores => (
                gettext("Scores reset"),
                pgettext("scores", "_Undo"),
                WindowAction::RestoreScores.detailed_name(),
            ),
        };
        // Rival is offered only once, and after a long announcement.
        let waits = offer == Offer::PlayRival;
        let target = (offer == Offer::PlayRival).then(|| Opponent::RIVAL.name().to_variant());
        self.show_toast(
            &message,
            Some(&ToastButton {
                label: button,
                action,
                target,
                waits,
            }),
        );
    }

    fn show_toast(&self, message: &str, button: Option<&ToastButton>) {
        let (imp, width) = (self.imp(), self.width().max(self.width_request()));
        let characters = 2 * (width as f32 / tree::em(self) - TOAST_BUTTONS) as i32;
        let (toast, target) = (
            imp.toast.standing_or_new(),
            button.and_then(|it| it.target.as_ref()),
        );
        toast.set_button_label(button.map(|it| it.label.as_str()));
        // A button that stands warns if its action and its target disagree even for a moment.
        toast.set_action_name(None);
        toast.set_action_target_value(target);
        toast.set_action_name(button.map(|it| it.action.as_str()));
        toast.set_timeout(if button.is_some_and(|it| it.waits) {
            0
        } else {
            TOAST_SECONDS
        });
        // A toast's own title is cut short where a label wraps.
        let title = gtk::Label::builder()
            .label(message)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .xalign(0.0)
            .css_classes(["heading"]);
        toast.set_custom_title(Some(&title.max_width_chars(characters.max(1)).build()));
        compat::add_toast(&imp.toasts, toast);
        compat::announce(self, message);
    }
}

fn notice_row(feedback: &Feedback, message: &str) -> gtk::ListBoxRow {
    let close = gtk::Button::builder()
        .icon_name("window-close-symbolic")
        .tooltip_text(gettext("Dismiss"))
        .css_classes(["flat", "circular"])
        .valign(gtk::Align::Center)
        .build();
    compat::fill_in_names(&close);
    let notice: Notice = glib::Object::builder().property("message", message).build();
    notice.append(&close);
    let (feedback, message) = (feedback.clone(), message.to_owned());
    close.connect_clicked(move |_| feedback.dismiss(&message));
    gtk::ListBoxRow::builder()
        .child(&notice)
        .activatable(false)
        .focusable(false)
        .build()
}

/// The window's one toast. A new offer takes the place of the last.
#[derive(Default)]
pub struct ActionToast {
    latest: glib::WeakRef<adw::Toast>,
    /// Whether the latest toast is not yet on its way out.
    stands: Rc<Cell<bool>>,
}

impl ActionToast {
    fn withdraw(&self) {
        self.latest.upgrade().inspect(adw::Toast::dismiss);
    }

    fn standing_or_new(&self) -> adw::Toast {
        if let Some(toast) = self.latest.upgrade().filter(|_| self.stands.get()) {
            return toast;
        }
        // A clicked toast lingers, and one that had to queue behind it would slide in.
        self.withdraw();
        let toast = adw::Toast::new("");
        self.latest.set(Some(&toast));
        self.stands.set(true);
        let stands = self.stands.clone();
        let fall = move |_: &adw::Toast| stands.set(false);
        toast.connect_button_clicked(fall.clone());
        toast.connect_dismissed(fall);
        toast
    }
}
