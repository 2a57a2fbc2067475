use gtk::prelude::*;

use super::Page;
use crate::{
    platform::i18n::gettext,
    rules::Variant,
    ui::{board, text},
};

pub fn how_to_play(parent: &impl IsA<gtk::Window>, variant: Variant) {
    let words = text::variant(variant);
    let page = Page {
        picture: Some(board::illustration(variant, 190).upcast()),
        heading: words.title,
        paragraphs: words.rules,
        is_centred: false,
    };
    page.present(parent, &gettext("How to Play"));
}
