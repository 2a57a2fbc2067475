//! What the window's actions do.

use adw::{prelude::*, subclass::prelude::*};
use strum::IntoEnumIterator;
use xo_core::{play::Opponent, rules::Variant};

use super::{Place, Window};
use crate::ui::{
    action::{self, Command, ShellAction, View, WindowAction as Action},
    board::Subject,
    dialogs::{PreferencesDialog, ReadingDialog, ShortcutsDialog},
    models::{Session, follow},
};

impl Window {
    pub(super) fn add_actions(&self) {
        action::add_commands(self, Action::iter(), self, Self::perform);
        action::add_choice(self, self, Self::choose_variant);
        action::add_choice(self, self, Self::choose_opponent);

        let shell = &self.imp().shell_actions;
        action::add_commands(shell, ShellAction::iter(), self, Self::perform_for_shell);
        action::add_choice(shell, self, |window: &Self, view: View| {
            window.go_to(view.into());
        });
        action::add_choice(shell, self, Self::edit_player);
        action::add_choice(shell, self, Self::review_past_game);
        action::add_choice(shell, self, Self::open_lesson);
        action::add_choice(shell, self, |window: &Self, cell| {
            window.branch_off(Some(cell));
        });
        self.insert_action_group(ShellAction::GROUP, Some(shell));

        // A program may also set this action's state, as it could a property's.
        let preferences = self.models().preferences();
        action::find(self, Action::ShowMoveValues).connect_change_state(move |_, state| {
            if let Some(is_on) = state.and_then(glib::Variant::get::<bool>) {
                preferences.set_show_move_values(is_on);
            }
        });
        follow(
            self.models().session(),
            "is-finished",
            self,
            Self::update_actions,
        );
        self.connect_application_notify(Self::update_shortcuts);
    }

    pub fn choose_variant(&self, variant: Variant) {
        self.on_board(|session| session.choose_variant(variant));
    }

    pub fn choose_opponent(&self, opponent: Opponent) {
        self.on_board(|session| session.choose_opponent(opponent));
    }

    fn perform(&self, action: Action) {
        let (models, in_fifteen) = (self.models(), self.place() == Place::Fifteen);
        match action {
            Action::NewGame if in_fifteen => {
                models.puzzle().shuffle();
                self.focus_page();
            }
            Action::Undo if in_fifteen => models.puzzle().undo(),
            Action::BringBack if in_fifteen => models.puzzle().bring_back(),
            Action::HowToPlay if in_fifteen => {
                self.open_dialog(&ReadingDialog::how_to_play(Subject::Fifteen));
            }
            Action::Start | Action::NewGame => self.go_on(),
            Action::Undo => self.on_board(Session::undo),
            Action::Redo => self.on_board(Session::redo),
            Action::BringBack => self.on_board(Session::bring_back),
            Action::Hint => {
                self.go_to(Place::Play);
                models.session().hint();
            }
            Action::ShowMoveValues => {
                let preferences = models.preferences();
                preferences.set_show_move_values(!preferences.show_move_values());
            }
            Action::Review => self.go_to(Place::Review),
            Action::Practice => self.go_to(Place::Learn),
            Action::Statistics => {
                models.history().set_shows_statistics(true);
                self.go_to(Place::History);
            }
            Action::Preferences => self.open_dialog(&PreferencesDialog::new(&models.preferences())),
            Action::HowToPlay => {
                self.open_dialog(&ReadingDialog::how_to_play(Subject::Variant(
                    self.variant_in_view(),
                )));
            }
            Action::Shortcuts => self.open_dialog(&ShortcutsDialog::new()),
            Action::About => self.open_dialog(&ReadingDialog::about()),
        }
    }

    fn perform_for_shell(&self, action: ShellAction) {
        match action {
            ShellAction::Back => self.go_back(),
            ShellAction::Fifteen => self.go_to(Place::Fifteen),
            ShellAction::TryAgain => self.go_to(Place::Retry),
            ShellAction::Hint | ShellAction::ShowMe | ShellAction::TakeBack => {
                self.ask_coach(action);
            }
            ShellAction::Explore => self.go_to(Place::Explore),
            ShellAction::CopyGame => self.copy_game(),
            ShellAction::PasteGame => self.paste_game(),
            ShellAction::OpenGame => self.choose_game_to_open(),
            ShellAction::SaveGame => self.save_game(),
            ShellAction::FullScreen => self.set_fullscreened(!self.is_fullscreen()),
            ShellAction::People => self.go_to(Place::People),
            ShellAction::ClassList => self.go_to(Place::ClassList),
            ShellAction::UndoRemoval => self.models().session().undo_removal(),
            ShellAction::NextMatch => {
                // First, or a screen reader would read a cell of the game that was there before.
                self.models().session().seat_next_pairing();
                self.on_board(Session::introduce);
            }
            ShellAction::FreePlay => self.on_board(Session::leave_tournament),
            ShellAction::AwardMatch => self.ask_to_award_match(),
            ShellAction::ReplayMatch => self.ask_to_replay_match(),
            ShellAction::GiveUp => self.ask_to_give_up(),
            ShellAction::RestoreGame => self.models().history().restore_game(),
            ShellAction::ClearHistory => self.ask_to_clear_history(),
        }
    }

    /// Starts the next game. After a tournament's match, returns to its bracket instead.
    fn go_on(&self) {
        let models = self.models();
        if models
            .session()
            .with_state(|it| it.pairing_on_board().is_some_and(|it| it.result.is_some()))
        {
            models.crown().show_latest();
            self.go_to(Place::Crown);
            models.session().close_tournament_match();
        } else {
            self.on_board(Session::new_game);
        }
    }

    /// Changes what is on the board, and puts the player there.
    fn on_board(&self, change: impl FnOnce(&Session)) {
        self.go_to(Place::Play);
        // First, so that a button that the change disables does not drop the focus.
        self.focus_page();
        change(self.models().session());
    }

    fn focus_page(&self) {
        self.page(self.place()).inspect(|page| {
            page.grab_focus();
        });
    }
}
