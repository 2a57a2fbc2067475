use adw::prelude::*;

use crate::{
    platform::i18n::gettext,
    rules::Game,
    ui::{
        accessible, board, text,
        widgets::{set_margins, wrapping_label},
    },
};

pub fn how_to_play(parent: &impl IsA<gtk::Window>, game: Game) {
    let words = text::game(game);
    let column = gtk::Box::new(gtk::Orientation::Vertical, 14);
    set_margins(&column, 24);
    column.append(&board::illustration(game, 190));
    column.append(&wrapping_label(&words.title, &["title-2"]));
    for paragraph in &words.rules {
        let label = wrapping_label(paragraph, &["body"]);
        label.set_xalign(0.0);
        label.set_justify(gtk::Justification::Left);
        column.append(&label);
    }
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_height(true)
        .child(&adw::Clamp::builder().child(&column).build())
        .build();
    // The focus starts on the page, so a screen reader reads the rules at once.
    accessible::set_name(&scroller, &words.title);
    accessible::set_description(&scroller, &text::sentences(words.rules));
    let dialog = super::framed(&gettext("How to Play"), &scroller);
    GtkWindowExt::set_focus(&dialog, Some(&scroller));
    super::present_over(parent, &dialog);
}
