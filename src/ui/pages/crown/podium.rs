use gtk::prelude::*;

use crate::ui::{
    models::Portrait,
    text,
    widgets::{Avatar, Emblem, EmblemShape, wrapping_label},
};

/// The crown at the end of the bracket, and the champion once there is one.
pub fn new(champion: Option<&Portrait>) -> gtk::Widget {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["podium"])
        .build();
    let disc = adw::Bin::builder()
        .css_classes(["disc"])
        .halign(gtk::Align::Center);
    let Some(champion) = champion else {
        column.append(&disc.child(&Emblem::new(EmblemShape::Crown)).build());
        return column.upcast();
    };
    column.append(&disc.child(&Avatar::of(champion)).build());
    for (words, class) in [
        (champion.name.clone(), "champion"),
        (text::crown::champion(), "quiet"),
    ] {
        let label = wrapping_label(&words).css_classes([class]);
        column.append(&label.justify(gtk::Justification::Center).build());
    }
    super::readable(&column, &text::crown::crowned(&champion.name))
}

pub fn disc_height(podium: &gtk::Widget) -> i32 {
    let mut first_children = std::iter::successors(Some(podium.clone()), WidgetExt::first_child);
    let disc = first_children.find(|child| child.has_css_class("disc"));
    disc.map_or(0, |disc| disc.measure(gtk::Orientation::Vertical, -1).0)
}
