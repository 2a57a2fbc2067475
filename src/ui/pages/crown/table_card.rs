//! The cards of a round of Everyone Plays.

use glib::clone;
use gtk::prelude::*;
use xo_core::play::{Pair, Seat, Table, Verdict};

use super::{CrownPage, parts};
use crate::{
    platform::i18n::gettext_f,
    ui::{
        compat,
        models::Portrait,
        text::crown,
        tree::set_class,
        widgets::{Avatar, Emblem, EmblemShape, short_label},
    },
};

/// The least size of a table's card, in em.
pub const TABLE_SIZE: (f32, f32) = (15.5, 4.9);
/// The least size of a card in the list by name.
pub const NAME_SIZE: (f32, f32) = (12.3, 2.7);

/// A table's number, a button for each player, and one for a draw.
pub struct TableCard {
    pub widget: gtk::Box,
    screen: gtk::Button,
    results: Vec<(Verdict, gtk::ToggleButton)>,
}

impl TableCard {
    pub fn new(
        page: &CrownPage,
        number: usize,
        pair: Pair,
        players: &[Portrait; 2],
        may_draw: bool,
    ) -> Self {
        let widget = gtk::Box::builder()
            .css_classes(["panel", "table-card"])
            .build();
        let screen = screen_button(number);
        screen.connect_clicked(clone!(
            #[weak]
            page,
            move |_| page.play(pair)
        ));
        let mut results = Vec::new();
        let mut button_for = |verdict, content: &gtk::Widget, winner: Option<&str>| {
            let button = compat::checkable_button(gtk::AccessibleRole::Checkbox);
            button.set_child(Some(content));
            compat::set_name(&button, &crown::table_result(number, winner));
            button.connect_clicked(clone!(
                #[weak]
                page,
                move |_| page.crown().press(pair, verdict)
            ));
            results.push((verdict, button.clone()));
            button
        };
        let names = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .homogeneous(true)
            .hexpand(true)
            .build();
        for (seat, portrait) in Seat::ALL.into_iter().zip(players) {
            // The style sheet shows the star only on a button that is on.
            let line = parts::player_line(portrait);
            let star = Emblem::new(EmblemShape::Star);
            star.set_valign(gtk::Align::Center);
            line.append(&star);
            let button = button_for(Verdict::Won(seat), line.upcast_ref(), Some(&portrait.name));
            button.add_css_class("winner");
            names.append(&button);
        }
        widget.append(&screen);
        widget.append(&names);
        if may_draw {
            let button = button_for(
                Verdict::Drawn,
                gtk::Label::new(Some("=")).upcast_ref(),
                None,
            );
            button.add_css_class("draw");
            button.set_valign(gtk::Align::Center);
            widget.append(&button);
        }
        Self {
            widget,
            screen,
            results,
        }
    }

    /// Shows the table's result in place, so that the focus stays where it is.
    pub fn follow(&self, table: &Table, can_change: bool, can_play: bool, has_begun: bool) {
        for (verdict, button) in &self.results {
            button.set_active(table.result == Some(*verdict));
            button.set_sensitive(can_change);
            let winner = table.result.and_then(Verdict::winner);
            set_class(
                button,
                "lost",
                winner.is_some_and(|seat| *verdict == Verdict::Won(seat.other())),
            );
        }
        self.screen.set_sensitive(can_play);
        set_class(&self.widget, "next", has_begun);
    }

    pub fn first_name(&self) -> gtk::Widget {
        self.results[0].1.clone().upcast()
    }
}

fn screen_button(number: usize) -> gtk::Button {
    let content = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .build();
    content.append(&parts::figure(&number.to_string(), "table-number"));
    content.append(&gtk::Image::from_icon_name("xo-screen-symbolic"));
    let button = gtk::Button::builder()
        .child(&content)
        .css_classes(["screen"])
        .tooltip_text(gettext_f(
            "Table {number}: play on the screen",
            &[("number", &number)],
        ))
        .build();
    compat::fill_in_names(&button);
    button
}

pub fn rest_card(portrait: &Portrait) -> gtk::Widget {
    let words = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .build();
    words.append(&short_label(&portrait.name, "heading").xalign(0.0).build());
    words.append(&short_label(&crown::rests(), "remark").xalign(0.0).build());
    let line = gtk::Box::builder().css_classes(["player-line"]).build();
    line.append(&Avatar::of(portrait));
    line.append(&words);
    let card = parts::readable(&line, &format!("{}\n{}", portrait.name, crown::rests()));
    card.add_css_class("rest-card");
    card
}

/// A player with an arrow to the number of their table, or with `None` a sign that they rest.
pub fn name_card(portrait: &Portrait, table: Option<usize>) -> gtk::Widget {
    let line = parts::player_line(portrait);
    line.append(&parts::figure(
        &table.map_or("–".to_owned(), |number| format!("→ {number}")),
        "table-number",
    ));
    let place = table.map_or_else(crown::rests, crown::table);
    let card = parts::readable(&line, &format!("{}\n{place}", portrait.name));
    card.add_css_class("name-card");
    card
}
