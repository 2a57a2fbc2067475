use gtk::prelude::*;
use xo_core::play::Seat;

use crate::ui::{
    models::BracketMatch,
    tree::set_class,
    widgets::{Avatar, Emblem, EmblemShape},
};

/// The two players of a match, one over the other. It takes the focus only to be read.
pub fn new(shown: &BracketMatch) -> gtk::Widget {
    let card = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["panel", "match"])
        .build();
    set_class(&card, "next", shown.is_next);
    for seat in Seat::ALL {
        card.append(&line(shown, seat));
    }
    super::readable(&card, &shown.spoken())
}

fn line(shown: &BracketMatch, seat: Seat) -> gtk::Box {
    let line = gtk::Box::default();
    let Some(portrait) = &shown.players[seat as usize] else {
        for name in ["blank-face", "blank-name"] {
            let blank = adw::Bin::builder().css_classes([name]);
            line.append(&blank.valign(gtk::Align::Center).build());
        }
        return line;
    };
    set_class(&line, "won", shown.winner == Some(seat));
    set_class(&line, "lost", shown.winner == Some(seat.other()));
    let name = gtk::Label::builder()
        .label(&portrait.name)
        .xalign(0.0)
        .hexpand(true)
        .ellipsize(gtk::pango::EllipsizeMode::Middle);
    line.append(&Avatar::of(portrait));
    line.append(&name.build());
    if let Some(wins) = shown.wins {
        let label = gtk::Label::builder().css_classes(["numeric", "wins"]);
        line.append(&label.label(wins[seat as usize].to_string()).build());
    } else if shown.winner == Some(seat) {
        line.append(&Emblem::new(EmblemShape::Tick));
    }
    line
}
