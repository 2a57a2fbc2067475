//! Lets a widget size the type of its children to the room that it has.

use gtk::{Orientation, prelude::*};

use crate::ui::tree::set_class;

/// The scales that the style sheet has a `scale-` class for, the largest first.
pub const SCALES: [f32; 6] = [1.5, 1.25, 1.1, 1.0, 0.9, 0.8];

/// Gives the children of `parent` type of this scale, as soon as the present layout is over.
pub fn apply(parent: &impl IsA<gtk::Widget>, scale: f32) {
    let class = |scale: f32| format!("scale-{:.0}", 100.0 * scale);
    let wanted = class(scale);
    if !parent.has_css_class(&wanted) {
        let parent = parent.clone();
        glib::spawn_future_local(async move {
            for each in SCALES.map(class) {
                set_class(&parent, &each, each == wanted);
            }
        });
    }
}

/// Allocates `child`, with more room than is given if its type has not shrunk yet.
pub fn place(child: &gtk::Widget, left: f32, top: f32, width: f32, height: f32) {
    let width = child
        .measure(Orientation::Horizontal, -1)
        .0
        .max(width as i32);
    let height = child
        .measure(Orientation::Vertical, width)
        .0
        .max(height as i32);
    child.size_allocate(
        &gtk::Allocation::new(left as i32, top as i32, width, height),
        -1,
    );
}
