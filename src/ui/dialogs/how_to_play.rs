use gtk::prelude::*;

use super::Page;
use crate::{
    platform::i18n::gettext,
    rules::Game,
    ui::{board, text},
};

pub fn how_to_play(parent: &impl IsA<gtk::Window>, game: Game) {
    let words = text::game(game);
    let page = Page {
        picture: Some(board::illustration(game, 190).upcast()),
        heading: words.title,
        paragraphs: words.rules,
        is_centred: false,
    };
    page.present(parent, &gettext("How to Play"));
}
