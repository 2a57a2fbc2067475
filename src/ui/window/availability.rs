//! When each of the window's actions can be used, and which keys it has.

use adw::{prelude::*, subclass::prelude::*};
use strum::IntoEnumIterator;
use xo_core::play::PlayState;

use super::{Place, Window, study::Study};
use crate::ui::{
    action::{self, Command, ShellAction, WindowAction as Action},
    text::shortcuts,
};

impl Window {
    pub(super) fn update_actions(&self) {
        self.update_game_actions();
        self.update_shell_actions();
    }

    fn update_game_actions(&self) {
        let models = self.models();
        let (session, game) = (models.session(), models.session().game());
        let fifteen = (self.place() == Place::Fifteen).then(|| models.puzzle().fifteen());
        let is_free_play = session.with_state(PlayState::is_free_play);
        for action in Action::iter() {
            action::find(self, action).set_enabled(match (action, &fifteen) {
                (Action::Undo, Some(fifteen)) => fifteen.attempt.is_under_way(),
                (Action::BringBack, Some(fifteen)) => fifteen.abandoned.is_some(),
                (
                    Action::Redo | Action::Hint | Action::ShowMoveValues | Action::Review,
                    Some(_),
                ) => false,
                (Action::Start | Action::Review, _) => session.is_finished(),
                (Action::NewGame, None) => is_free_play || session.is_finished(),
                (Action::Undo, _) => is_free_play && game.can_undo(),
                (Action::Redo, _) => game.can_redo(),
                (Action::BringBack, _) => session.with_state(PlayState::has_abandoned_game),
                (Action::Hint, _) => is_free_play && game.is_persons_turn(),
                (Action::ShowMoveValues, _) => session.has_move_values(),
                _ => true,
            });
        }
        action::find(self, Action::ShowMoveValues)
            .set_state(&models.preferences().show_move_values().to_variant());
        action::set_chosen(self, session.with_state(|it| it.slot().variant));
        action::set_chosen(self, game.lineup().opponent);
    }

    fn update_shell_actions(&self) {
        let (shell, study) = (&self.imp().shell_actions, self.study());
        let (is_match_due, can_replay) = self
            .models()
            .session()
            .with_state(|it| (it.next_pairing().is_some(), it.can_replay_match()));
        for action in ShellAction::iter() {
            action::find(shell, action).set_enabled(match action {
                ShellAction::AwardMatch | ShellAction::GiveUp => is_match_due,
                ShellAction::ReplayMatch => can_replay,
                // On these pages Ctrl+V pastes names, not a game.
                ShellAction::PasteGame => !matches!(self.place(), Place::Player | Place::ClassList),
                _ if Study::ACTIONS.contains(&action) => {
                    study.as_ref().is_some_and(|it| it.allows(action))
                }
                _ => true,
            });
        }
        let is_showing = study.as_ref().is_some_and(Study::is_showing);
        action::find(shell, ShellAction::ShowMe).set_state(&is_showing.to_variant());
        action::set_chosen(shell, self.place().view().unwrap_or_default());
    }

    /// The keys of a game work only where it is shown, so that none changes it unseen.
    pub(super) fn update_shortcuts(&self) {
        let Some(application) = self.application() else {
            return;
        };
        for (action, keys) in shortcuts::OF_STUDY {
            application.set_accels_for_action(
                &action.detailed_name(),
                (!self.place().has_game()).then_some(keys).as_slice(),
            );
        }
        for (shortcuts, are_on) in [
            (shortcuts::general(), true),
            (shortcuts::of_records(), true),
            (shortcuts::of_game(), self.place().has_game()),
        ] {
            for shortcut in shortcuts {
                if let Some(action) = shortcut.action {
                    application
                        .set_accels_for_action(&action, are_on.then_some(shortcut.keys).as_slice());
                }
            }
        }
    }
}
