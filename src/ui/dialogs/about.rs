//! libadwaita's own About window does not fit 360 pixels in every language.

use gtk::prelude::*;

use super::Page;
use crate::{
    config::{APP_ID, APP_NAME, VERSION},
    platform::i18n::{gettext, gettext_f},
};

pub fn about(parent: &impl IsA<gtk::Window>) {
    let icon = gtk::Image::builder()
        .icon_name(APP_ID)
        .pixel_size(128)
        .css_classes(["icon-dropshadow"])
        .build();
    let mut paragraphs = vec![
        gettext("Play tic-tac-toe against a friend or the computer"),
        gettext_f("Version {version}", &[("version", &VERSION)]),
        gettext(
            "Made by the XO Duel contributors. It is free software under the MIT license, and comes with no warranty.",
        ),
        gettext("The translations were made by a language model. Corrections are welcome."),
    ];
    // Translators: who made this translation, shown in About. Add your name, one to a line.
    let credits = gettext("translator-credits");
    paragraphs.extend((credits != "translator-credits").then_some(credits));
    let page = Page {
        picture: Some(icon.upcast()),
        heading: APP_NAME.into(),
        paragraphs,
        is_centred: true,
    };
    page.present(parent, &gettext("About XO Duel"));
}
