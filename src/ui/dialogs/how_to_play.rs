use adw::prelude::*;

use crate::{
    platform::i18n::gettext,
    rules::Game,
    ui::{
        accessible, board, text,
        widgets::{paragraph, set_margins, wrapping_label},
    },
};

pub fn how_to_play(parent: &impl IsA<gtk::Window>, game: Game) {
    let words = text::game(game);
    explain(
        parent,
        Some(board::illustration(game, 190)),
        &words.title,
        words.rules,
    );
}

pub fn explain(
    parent: &impl IsA<gtk::Window>,
    picture: Option<gtk::DrawingArea>,
    title: &str,
    rules: Vec<String>,
) {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 14);
    set_margins(&column, 24);
    if let Some(picture) = picture {
        column.append(&picture);
    }
    column.append(&wrapping_label(title, &["title-2"]));
    for rule in &rules {
        column.append(&paragraph(rule, &["body"]));
    }
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .child(&adw::Clamp::builder().child(&column).build())
        .build();
    // The focus starts on the page, so a screen reader reads the rules at once.
    accessible::set_name(&scroller, title);
    accessible::set_description(&scroller, &text::sentences(rules));
    let dialog = super::framed(&gettext("How to Play"), &scroller);
    GtkWindowExt::set_focus(&dialog, Some(&scroller));
    super::present_over(parent, &dialog);
}
