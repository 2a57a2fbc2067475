//! Text against what is painted behind it, read from the pixels of every window.

use std::collections::HashMap;

use adw::prelude::*;
use gtk::{gdk::RGBA, graphene::Rect};

use super::rig::*;
use crate::{
    play::{Opponent, tests::STARTER_WINS},
    ui::look::rgb,
};

/// Enough for a thin stroke to cover whole pixels.
const ZOOM: f32 = 3.0;

pub fn channels(colour: RGBA) -> [f32; 3] {
    [colour.red(), colour.green(), colour.blue()]
}

/// The contrast ratio of WCAG 2.
pub fn contrast(one: RGBA, other: RGBA) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] = channels(colour).map(|c| {
            if c <= 0.04045 {
                c / 12.92
            } else {
                ((c + 0.055) / 1.055).powf(2.4)
            }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// How many pixels of each colour there are in a part of the window.
fn colours(window: &gtk::Window, part: &Rect) -> HashMap<u32, usize> {
    let snapshot = gtk::Snapshot::new();
    snapshot.scale(ZOOM, ZOOM);
    let picture = gtk::WidgetPaintable::new(Some(window));
    let whole = window.compute_bounds(window).unwrap();
    snapshot.translate(&whole.top_left());
    picture.snapshot(&snapshot, whole.width().into(), whole.height().into());
    let (scene, part) = (snapshot.to_node().unwrap(), part.scale(ZOOM, ZOOM));
    let texture = window
        .renderer()
        .unwrap()
        .render_texture(scene, Some(&part));
    let stride = 4 * texture.width() as usize;
    let mut bytes = vec![0; stride * texture.height() as usize];
    texture.download(&mut bytes, stride);
    let mut counts = HashMap::new();
    for &pixel in bytes.as_chunks().0 {
        *counts.entry(u32::from_ne_bytes(pixel)).or_default() += 1;
    }
    counts
}

/// The commonest colour in a label is its ground, and the one farthest from that its ink.
fn contrast_of(label: &gtk::Label, window: &gtk::Window) -> f32 {
    let colours = colours(window, &label.compute_bounds(window).unwrap());
    let (&ground, _) = colours.iter().max_by_key(|(_, count)| **count).unwrap();
    let against_ground = |&colour| contrast(rgb(colour), rgb(ground));
    colours.keys().map(against_ground).fold(1.0, f32::max)
}

fn is_in_view(label: &gtk::Label) -> bool {
    let is_inside = |frame: gtk::Widget| {
        let [outer, inner] = [&frame, label.upcast_ref()].map(|it| it.compute_bounds(&frame));
        outer.unwrap().contains_rect(&inner.unwrap())
    };
    let scroller = label.ancestor(gtk::ScrolledWindow::static_type());
    label.is_mapped() && !label.text().is_empty() && scroller.is_none_or(is_inside)
}

fn faint_texts(window: &impl IsA<gtk::Window>) -> Vec<String> {
    let window = window.upcast_ref::<gtk::Window>();
    let labels = || {
        let mut labels = all::<gtk::Label>(window);
        labels.retain(|label| is_in_view(label) && label.is_sensitive());
        labels
    };
    next_frame(window);
    // Practice has only its title until a puzzle is ready.
    run_until(|| labels().len() > 1);
    // With no window manager no window is active, and an inactive one is dimmed.
    window.unset_state_flags(gtk::StateFlags::BACKDROP);
    next_frame(window);
    let fault = |label: &gtk::Label| {
        let ratio = contrast_of(label, window);
        (ratio < 4.5).then(|| format!("{} at {ratio:.1}:1", label.text()))
    };
    labels().iter().filter_map(fault).collect()
}

fn faint_texts_in(scheme: adw::ColorScheme) -> Vec<String> {
    adw::StyleManager::default().set_color_scheme(scheme);
    set_animations(false);
    let rig = Rig::against(Opponent::Human);
    rig.click("a1");
    rig.activate("new-game");
    let mut found = faint_texts(&rig.window);
    rig.click(STARTER_WINS);
    found.extend(faint_texts(&rig.window));
    for action in DIALOGS {
        let dialog = rig.open(action);
        found.extend(faint_texts(&dialog));
        dialog.close();
    }
    found.extend(faint_texts(&rig.open_fifteen()));
    found
}

#[test]
fn no_text_is_faint_in_the_light_style() {
    on_screen(|| assert_eq!(faint_texts_in(adw::ColorScheme::ForceLight), [""; 0]));
}

#[test]
fn no_text_is_faint_in_the_dark_style() {
    on_screen(|| assert_eq!(faint_texts_in(adw::ColorScheme::ForceDark), [""; 0]));
}
