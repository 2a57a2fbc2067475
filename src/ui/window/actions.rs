//! Everything that the player can ask of the window, each declared once as an action.

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use gtk::gio;

use super::Window;
use crate::{
    platform::{
        NameKey,
        i18n::{gettext, pgettext},
    },
    play::{Game, Opponent, PlayState},
    rules::{Level, Variant},
    ui::{
        action::{self, command},
        coach::{PracticeWindow, ReviewWindow},
        dialogs, text,
    },
};

impl Window {
    pub(super) fn add_actions(&self) {
        let choice = |name, choose: fn(&Self, &str)| {
            gio::ActionEntry::builder(name)
                .parameter_type(Some(glib::VariantTy::STRING))
                .state("".to_variant())
                .activate(move |window, _, word| {
                    choose(
                        window,
                        word.and_then(glib::Variant::str).unwrap_or_default(),
                    );
                })
                .build()
        };
        self.add_action_entries([
            choice("game", |window, name| {
                window.turn_to(name.parse().ok(), None);
            }),
            choice("opponent", |window, name| {
                window.turn_to(None, name.parse().ok());
            }),
            command("start", Self::new_game),
            command("new-game", Self::new_game),
            command("undo", |window: &Self| window.jump(PlayState::undo)),
            command("redo", |window: &Self| window.jump(PlayState::redo)),
            command("bring-back", |window: &Self| {
                window.jump(PlayState::bring_back)
            }),
            command("fresh-score", Self::start_fresh_score),
            command("restore-scores", |window: &Self| {
                window.session().edit(PlayState::restore_scores);
            }),
            command("hint", Self::hint),
            command("review", Self::review),
            command("practice", Self::practise),
            command("statistics", |window: &Self| {
                dialogs::statistics(window, window.session());
            }),
            command("preferences", |window: &Self| {
                dialogs::preferences(window, window.preferences());
            }),
            command("how-to-play", |window: &Self| {
                dialogs::how_to_play(window, window.game().position().variant());
            }),
            command("shortcuts", dialogs::shortcuts),
            command("about", dialogs::about),
        ]);
        self.add_action(&gio::PropertyAction::new(
            "show-move-values",
            self.preferences(),
            "show-move-values",
        ));
        self.imp().opponent.set_menu_model(Some(&opponent_menu()));
    }

    pub(super) fn update_actions(&self, game: &Game) {
        let has_abandoned_game = self.session().state().has_abandoned_game();
        self.enable("undo", game.can_undo());
        self.enable("redo", game.can_redo());
        self.enable("hint", game.is_persons_turn());
        self.enable("bring-back", has_abandoned_game);
        self.change_action_state("game", &game.position().variant().name().to_variant());
        self.change_action_state("opponent", &game.seating().opponent.name().to_variant());
    }

    pub(super) fn enable(&self, name: &str, is_enabled: bool) {
        // A disabled button would drop the focus, and a keyboard player with it.
        let focused = GtkWindowExt::focus(self).and_downcast::<gtk::Button>();
        if !is_enabled
            && focused
                .and_then(|button| button.action_name())
                .is_some_and(|it| it == format!("win.{name}"))
        {
            self.imp().board.grab_focus();
        }
        action::enable(self, name, is_enabled);
    }

    /// Goes to another game, another opponent, or both.
    pub fn turn_to(&self, variant: Option<Variant>, opponent: Option<Opponent>) {
        let setup = self.preferences().setup();
        if let Some(variant) = variant {
            self.jump(|state| state.switch_to(variant, setup));
        }
        if let Some(opponent) = opponent.filter(|&it| it != self.game().seating().opponent) {
            self.new_game_against(opponent);
        }
    }

    fn new_game(&self) {
        self.new_game_against(self.game().seating().opponent);
    }

    fn new_game_against(&self, opponent: Opponent) {
        let setup = self.preferences().setup();
        if self.jump(|state| state.new_game(opponent, setup)) {
            self.imp().offer.bring_back(&self.imp().toasts);
        }
    }

    /// Changes what is on the board, and puts the player there.
    fn jump<T>(&self, change: impl FnOnce(&mut PlayState) -> T) -> T {
        self.imp().offer.withdraw();
        let result = self.session().edit(change);
        self.imp().board.grab_focus();
        self.announce_position();
        result
    }

    fn offer(&self, message: &str, button: &str, action: &str) {
        self.imp()
            .offer
            .make(&self.imp().toasts, message, button, action);
    }

    pub(super) fn on_preference_changed(&self, key: &str) {
        let game = self.game();

        match key {
            "mark" if self.preferences().setup().mark != game.seating().mark => self.new_game(),
            "first-move" | "later-games" if game.is_untouched() => self.new_game(),
            "show-move-values" => self.restart_coaching(&game),
            _ => {
                if let Ok(name) = key.parse() {
                    self.on_renamed(name, &game);
                }
            }
        }
    }

    fn on_renamed(&self, name: NameKey, game: &Game) {
        self.show_score();
        self.show_progress(game);
        let is_two_players = game.seating().opponent == Opponent::Human;
        let has_score = self
            .session()
            .state()
            .scores()
            .iter()
            .any(|((_, it), _)| it == Opponent::Human);
        if is_two_players && has_score && name != NameKey::Computer {
            self.offer(
                &gettext("A new player?"),
                &gettext("_Reset Scores"),
                "win.fresh-score",
            );
        }
    }

    fn start_fresh_score(&self) {
        self.session()
            .edit(|state| state.reset_scores(|opponent| opponent == Opponent::Human));
        self.offer(
            &gettext("Scores reset"),
            // Translators: brings back the scores that were just reset.
            &pgettext("scores", "_Undo"),
            "win.restore-scores",
        );
    }

    fn review(&self) {
        self.imp().confetti.sweep_away();
        dialogs::present_over(
            self,
            &ReviewWindow::new(self.game().position(), self.players(), self.preferences()),
        );
    }

    /// The unfinished game waits, clock and all, until Practice closes.
    fn practise(&self) {
        let Some(folder) = self.imp().folder.get() else {
            return;
        };
        self.session().pause();
        self.show_progress(&self.game());
        let practice = PracticeWindow::new(folder, self.preferences());
        practice.connect_unmap(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                if window.is_visible() {
                    window.session().resume();
                }
            }
        ));
        dialogs::present_over(self, &practice);
    }
}

fn opponent_menu() -> gio::Menu {
    let action = |opponent: Opponent| format!("win.opponent::{opponent}");
    let (menu, levels) = (gio::Menu::new(), gio::Menu::new());
    for level in Level::ALL {
        levels.append(
            Some(&text::level(level)),
            Some(&action(Opponent::Computer(level))),
        );
    }
    menu.append(
        Some(&text::opponent(Opponent::Human)),
        Some(&action(Opponent::Human)),
    );
    menu.append_section(Some(&gettext("Computer")), &levels);
    menu
}
