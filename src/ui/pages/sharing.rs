//! Copy Game and Save As, for every page that shows a game.

use gtk::{gio, prelude::*};
use xo_core::record::Record;

use super::{Navigation, Page, PageExt};
use crate::{
    platform::i18n::gettext,
    ui::{
        action::{Action, COPY_GAME, SAVE_GAME},
        board::Subject,
        models::transfer,
        text,
    },
};

/// A page with a board.
pub trait ShowsGame: PageExt {
    /// The game on the board.
    fn record(&self) -> Record;

    fn may_share(&self) -> bool {
        true
    }

    /// Adds Copy Game and Save As, and makes this page's game the one for How to Play and Paste
    /// Game.
    fn add_sharing(&self) {
        let has_moves =
            |page: &Self| page.may_share() && !page.record().position.moves().is_empty();
        self.add_actions([
            Action::new(COPY_GAME, copy).when(has_moves),
            Action::new(SAVE_GAME, save).when(has_moves),
        ]);
        let weak = self.downgrade();
        self.upcast_ref::<Page>().set_subject(move || {
            let variant = weak.upgrade()?.record().position.variant();
            Some(Subject::Variant(variant))
        });
    }
}

fn copy(page: &impl ShowsGame) {
    page.clipboard().set_text(&page.record().to_string());
    page.models().feedback().show_toast(gettext("Game copied"));
}

fn save(page: &impl ShowsGame) {
    let record = page.record();
    let name = record.file_name();
    let models = page.models();
    let window = page.root().and_downcast::<gtk::Window>();
    let application = window.and_then(|window| window.application());
    let write = move |file: gio::File| {
        // The program does not end while the file is half written.
        let hold = application.as_ref().map(ApplicationExtManual::hold);
        glib::spawn_future_local(async move {
            match transfer::write_file(file, record.to_string().into(), models.storage()).await {
                Ok(()) => models.feedback().show_toast(gettext("Game saved")),
                Err(error) => models
                    .feedback()
                    .add_notice(&text::records::unwritable(&error.reason())),
            }
            drop(hold);
        });
    };
    page.with_navigator(|navigator| {
        navigator.choose_file(&gettext("Save the Game"), Some(&name), write);
    });
}
