use gtk::prelude::*;

use crate::{
    config::{APP_ID, APP_NAME, VERSION},
    platform::i18n::gettext,
};

pub fn about(parent: &impl IsA<gtk::Window>) {
    let about = adw::AboutWindow::builder()
        .application_name(APP_NAME)
        .application_icon(APP_ID)
        .version(VERSION)
        .developer_name(gettext("The XO Duel contributors"))
        .comments(gettext("Play tic-tac-toe against a friend or the computer"))
        .translator_credits(gettext(
            "The translations are model-translated, and review is welcome.",
        ))
        .license_type(gtk::License::MitX11)
        .build();
    super::present_over(parent, &about);
}
