//! Colours from the style sheet, for what is drawn by hand.

use gtk::{gdk::RGBA, prelude::*};

/// The widget's CSS `color`. Until GTK 4.10, which has `Widget::color`.
pub fn foreground(widget: &impl IsA<gtk::Widget>) -> RGBA {
    widget.style_context().color()
}

/// The colour that the style sheet defines as `NAME_color`. Until GTK 5, which drops named colours.
pub fn named_color(widget: &impl IsA<gtk::Widget>, name: &str) -> RGBA {
    let color = widget
        .style_context()
        .lookup_color(&format!("{name}_color"));
    color.unwrap_or_else(|| foreground(widget))
}
