//! The toast, and what it offers to do.

use std::{cell::Cell, rc::Rc};

use adw::{prelude::*, subclass::prelude::*};
use xo_core::play::Opponent;

use super::{Place, Window};
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{
        action::{Choice, Command, ShellAction, WindowAction},
        compat,
        models::ToastAction,
        tree,
        widgets::wrapping_label,
    },
};

/// What a toast's buttons and margins take of the window's width, in em.
const TOAST_BUTTONS: f32 = 16.0;
const TOAST_SECONDS: u32 = 5;
/// A long message stays longer, by a second for each so many characters.
const CHARACTERS_PER_SECOND: usize = 8;

pub(super) struct ToastButton {
    label: String,
    action: String,
    target: Option<glib::Variant>,
    /// Whether the toast stays until it is answered.
    waits: bool,
}

impl Window {
    pub(super) fn make_offer(&self, offer: ToastAction) {
        let (message, button, action) = match offer {
            ToastAction::Nothing => return self.imp().toast.withdraw(),
            // There the button would act on the puzzle. Play's menu still brings the game back.
            ToastAction::BringBackGame if self.place() == Place::Fifteen => return,
            ToastAction::BringBackGame | ToastAction::BringBackPuzzle => (
                gettext("Game abandoned"),
                // Translators: returns to the game that was just abandoned.
                gettext("_Bring Back"),
                WindowAction::BringBack.detailed_name(),
            ),
            ToastAction::UndoRemoval => (
                gettext("Player removed"),
                pgettext("removal", "_Undo"),
                ShellAction::UndoRemoval.detailed_name(),
            ),
            ToastAction::RestoreGame => (
                gettext("Game deleted"),
                pgettext("removal", "_Undo"),
                ShellAction::RestoreGame.detailed_name(),
            ),
            ToastAction::PlayRival => (
                // Translators: offered after three losses. Rival is the computer of that name.
                gettext("Try Rival for an even game"),
                gettext("Pla_y Rival"),
                Opponent::action_name(),
            ),
        };
        // Rival is offered only once, and after a long announcement.
        let waits = offer == ToastAction::PlayRival;
        let target =
            (offer == ToastAction::PlayRival).then(|| Opponent::RIVAL.into_str().to_variant());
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

    pub(super) fn show_toast(&self, message: &str, button: Option<&ToastButton>) {
        let (imp, width) = (self.imp(), self.width().max(self.width_request()));
        let characters = 2 * (width as f32 / tree::em(self) - TOAST_BUTTONS) as i32;
        let (toast, target) = (
            imp.toast.showing_or_new(),
            button.and_then(|it| it.target.as_ref()),
        );
        toast.set_button_label(button.map(|it| it.label.as_str()));
        // A visible button warns if its action and its target disagree even for a moment.
        toast.set_action_name(None);
        toast.set_action_target_value(target);
        toast.set_action_name(button.map(|it| it.action.as_str()));
        toast.set_timeout(if button.is_some_and(|it| it.waits) {
            0
        } else {
            TOAST_SECONDS.max((message.chars().count() / CHARACTERS_PER_SECOND) as u32)
        });
        // A toast's own title is cut short where a label wraps.
        let title = wrapping_label(message).xalign(0.0).css_classes(["heading"]);
        toast.set_custom_title(Some(&title.max_width_chars(characters.max(1)).build()));
        compat::add_toast(&imp.toasts, toast);
        compat::announce(self, message);
    }
}

/// The window's one toast. A new offer takes the place of the last.
#[derive(Default)]
pub struct ActionToast {
    latest: glib::WeakRef<adw::Toast>,
    /// Whether the latest toast is not yet on its way out.
    is_showing: Rc<Cell<bool>>,
}

impl ActionToast {
    fn withdraw(&self) {
        self.latest.upgrade().inspect(adw::Toast::dismiss);
    }

    fn showing_or_new(&self) -> adw::Toast {
        if let Some(toast) = self.latest.upgrade().filter(|_| self.is_showing.get()) {
            return toast;
        }
        // A clicked toast lingers, and one that had to queue behind it would slide in.
        self.withdraw();
        let toast = adw::Toast::new("");
        self.latest.set(Some(&toast));
        self.is_showing.set(true);
        let is_showing = self.is_showing.clone();
        let on_gone = move |_: &adw::Toast| is_showing.set(false);
        toast.connect_button_clicked(on_gone.clone());
        toast.connect_dismissed(on_gone);
        toast
    }
}
