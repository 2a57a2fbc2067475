//! The podium at the end of a tournament.

use std::f64::consts::TAU;

use gtk::{cairo, prelude::*};

use super::parts;
use crate::ui::{
    compat,
    models::Portrait,
    text::crown,
    widgets::{Avatar, Confetti, Emblem, EmblemShape, paint, short_label, wrapping_label},
};

const RAYS: u32 = 14;

/// `steps` has the players of the first, the second and the third place.
pub fn new(steps: &[Vec<Portrait>], confetti: &Confetti) -> gtk::Widget {
    let news = steps
        .iter()
        .flatten()
        .next()
        .map(|champion| crown::crowned(&champion.name))
        .unwrap_or_default();
    let podium = gtk::Box::builder()
        .halign(gtk::Align::Center)
        .valign(gtk::Align::End)
        .vexpand(true)
        .css_classes(["podium"])
        .build();
    let mut others = Vec::new();
    for (index, players) in steps.iter().enumerate() {
        // The champion stands between the second and the third.
        match index {
            1 => podium.prepend(&step(index, players)),
            _ => podium.append(&step(index, players)),
        }
        let names: Vec<_> = players
            .iter()
            .map(|portrait| portrait.name.as_str())
            .collect();
        others
            .extend((index > 0).then(|| format!("{}: {}", crown::place(index), names.join(", "))));
    }
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["stage"])
        .build();
    column.append(
        &wrapping_label(&news)
            .justify(gtk::Justification::Center)
            .css_classes(["news"])
            .build(),
    );
    column.append(&podium);

    let rays = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .css_classes(["rays"])
        .build();
    rays.set_draw_func(|area, cairo, width, height| {
        paint::report(draw_rays(area, cairo, width.into(), height.into()));
    });
    let layers = gtk::Overlay::builder()
        .child(&rays)
        .overflow(gtk::Overflow::Hidden)
        .css_classes(["ceremony"])
        .build();
    layers.add_overlay(confetti);
    layers.add_overlay(&column);
    layers.set_measure_overlay(&column, true);
    let ceremony = parts::readable(&layers, &news);
    compat::set_description(&ceremony, &others.join("\n"));
    ceremony
}

fn step(index: usize, players: &[Portrait]) -> gtk::Box {
    let column = || {
        gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .valign(gtk::Align::End)
    };
    let people = gtk::Box::builder()
        .halign(gtk::Align::Center)
        .homogeneous(true)
        .css_classes(["people"])
        .build();
    for portrait in players {
        let person = column().build();
        if index == 0 {
            person.append(&Emblem::new(EmblemShape::Crown));
        }
        let avatar = Avatar::of(portrait);
        avatar.set_wears_crown(false);
        person.append(&avatar);
        person.append(
            &short_label(&portrait.name, "short-name")
                .max_width_chars(16)
                .build(),
        );
        people.append(&person);
    }
    let step = column()
        .css_classes([format!("place-{}", index + 1)])
        .build();
    step.append(&people);
    step.append(
        &gtk::Label::builder()
            .label((index + 1).to_string())
            .yalign(0.0)
            .css_classes(["block"])
            .build(),
    );
    step
}

fn draw_rays(
    area: &gtk::DrawingArea,
    cairo: &cairo::Context,
    width: f64,
    height: f64,
) -> paint::Painted {
    let (x, y) = (width / 2.0, 0.45 * height);
    let turn = TAU / f64::from(RAYS);
    for ray in (0..RAYS).map(f64::from) {
        cairo.move_to(x, y);
        cairo.arc(x, y, width + height, ray * turn, (ray + 0.5) * turn);
    }
    cairo.set_source_color(&compat::foreground(area));
    cairo.fill()
}
