//! What a player can do on Play, besides a move.

use gtk::prelude::*;
use xo_core::{play::PlayState, record::Record};

use super::PlayPage;
use crate::{
    platform::i18n::gettext,
    ui::{
        action::{Action, BRING_BACK, Command, HINT, NEW_GAME, REDO, REVIEW, SHOW_ME, UNDO},
        board::Subject,
        dialogs::{self, ReadingDialog},
        models::{Demonstration, Review, Session},
        pages::{CROWN, Navigation, PageExt, ReviewPage, ShowsGame, StepsThroughWins},
    },
};

const START: Command = Command::new("page.start");
const RESIGN: Command = Command::new("page.resign");
const FREE_PLAY: Command = Command::new("page.free-play");

impl PlayPage {
    pub(super) fn set_up_actions(&self) {
        self.add_actions([
            Action::new(START, Self::go_on).when(|page| page.session().is_finished()),
            Action::new(NEW_GAME, Self::go_on)
                .when(|page| page.session().is_free_play() || page.session().is_finished()),
            Action::new(UNDO, |page: &Self| page.on_board(Session::undo))
                .when(|page| page.session().is_free_play() && page.session().game().can_undo()),
            Action::new(REDO, |page: &Self| page.on_board(Session::redo))
                .when(|page| page.session().game().can_redo()),
            Action::new(BRING_BACK, |page: &Self| page.on_board(Session::bring_back))
                .when(|page| page.models().shared().read(PlayState::has_abandoned_game)),
            Action::new(FREE_PLAY, |page: &Self| {
                page.on_board(Session::leave_tournament);
            }),
            Action::new(HINT, |page: &Self| page.session().hint()).when(|page| {
                page.session().is_free_play() && page.session().game().is_persons_turn()
            }),
            Action::new(SHOW_ME, |page: &Self| page.session().show_me())
                .when(|page| page.session().can_show())
                .on_while(|page| page.demonstration().is_on()),
            Action::new(RESIGN, Self::ask_to_resign)
                .when(|page| page.session().game().resigner().is_some()),
            Action::new(REVIEW, Self::review).when(|page| page.session().is_finished()),
        ]);
        self.add_stepping();
        self.add_sharing();
        self.update_actions_with(&self.session());
    }

    /// The focus moves first, so that a button that the change disables does not drop it.
    fn on_board(&self, change: fn(&Session)) {
        self.grab_focus();
        change(&self.session());
    }

    /// Starts the next game. After a tournament's match, returns to its tournament instead.
    fn go_on(&self) {
        let models = self.models();
        let session = self.session();
        if !session.is_free_play() && session.game().match_winner().is_some() {
            // Leave first, or a screen reader would read the game of free play.
            CROWN.activate_from(self);
            models.crown().close_match();
            return;
        }
        let is_decider = || models.shared().read(|state| state.slot().is_decider());
        let was_decider = is_decider();
        self.on_board(Session::new_game);
        if !session.is_free_play() && is_decider() && !was_decider {
            let variant = session.game().position().variant();
            self.open_dialog(&ReadingDialog::how_to_play(Subject::Variant(variant)));
        }
    }

    fn ask_to_resign(&self) {
        let session = self.session();
        let game = session.game();
        let Some(seat) = game.resigner() else { return };
        self.open_dialog(&dialogs::warning(
            &gettext("Resign the Game?"),
            &session.players().resignation_warning(seat),
            &gettext("Resign"),
            move || {
                // A second launch can change the game while the question is open.
                let now = session.game();
                if now.position() == game.position() && now.seating() == game.seating() {
                    session.resign();
                }
            },
        ));
    }

    fn review(&self) {
        let models = self.models();
        let review = Review::of_present(&models.shared(), &models.feedback());
        self.open_page(&ReviewPage::new(&models, &review));
    }
}

impl StepsThroughWins for PlayPage {
    fn demonstration(&self) -> Demonstration {
        self.session().demonstration()
    }
}

impl ShowsGame for PlayPage {
    fn record(&self) -> Record {
        self.session().record()
    }

    /// An unfinished tournament game cannot be shared, since reviewing the copy would give help.
    fn may_share(&self) -> bool {
        !self.session().is_in_tournament_game()
    }
}
