//! Small things to do with any widget.

use gtk::prelude::*;
use xo_core::rules::Mark;

pub fn children<W: IsA<gtk::Widget>>(parent: &W) -> impl Iterator<Item = gtk::Widget> + use<W> {
    std::iter::successors(parent.first_child(), WidgetExt::next_sibling)
}

/// The widgets of one type in the tree of `root`, which may be one of them, in order.
pub fn all<W: IsA<gtk::Widget>>(root: &impl IsA<gtk::Widget>) -> Vec<W> {
    let root = root.upcast_ref::<gtk::Widget>();
    let mut found = Vec::from_iter(root.downcast_ref().cloned());
    found.extend(children(root).flat_map(|child| all(&child)));
    found
}

pub fn unparent_children(parent: &impl IsA<gtk::Widget>) {
    while let Some(child) = parent.first_child() {
        child.unparent();
    }
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, is_set: bool) {
    if is_set {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

/// Gives `widget` the class `x`, the class `o`, or neither.
pub fn set_mark_class(widget: &impl IsA<gtk::Widget>, mark: Option<Mark>) {
    for each in Mark::ALL {
        set_class(widget, each.into_str(), mark == Some(each));
    }
}

/// The size of the widget's font in pixels, as the style sheet's `em`.
pub fn em(widget: &impl IsA<gtk::Widget>) -> f32 {
    let font = widget
        .pango_context()
        .font_description()
        .unwrap_or_default();
    let size = font.size() as f32 / gtk::pango::SCALE as f32;
    let dots_per_inch = match widget.settings().gtk_xft_dpi() {
        unset if unset <= 0 => 96.0,
        scaled => scaled as f32 / 1024.0,
    };
    if font.is_size_absolute() {
        size
    } else {
        size * dots_per_inch / 72.0
    }
}

/// Scrolls no further than it takes to show `part` of the scroller's `content`.
pub fn scroll_to(
    scroller: &gtk::ScrolledWindow,
    content: &impl IsA<gtk::Widget>,
    part: &gtk::Widget,
) {
    if let Some(bounds) = part.compute_bounds(content) {
        let top = f64::from(bounds.y());
        scroller
            .vadjustment()
            .clamp_page(top, top + f64::from(bounds.height()));
    }
}

/// The direction of a box whose children stand side by side only if there is room.
pub const fn stacked_if(is_narrow: bool) -> gtk::Orientation {
    if is_narrow {
        gtk::Orientation::Vertical
    } else {
        gtk::Orientation::Horizontal
    }
}

/// Moves the focus on Tab to the next child of `parent` in their order, and not by where they stand.
/// Returns whether there is one, or `None` for any other direction.
pub fn tab_in_order(parent: &impl IsA<gtk::Widget>, direction: gtk::DirectionType) -> Option<bool> {
    let mut order: Vec<_> = children(parent).collect();
    match direction {
        gtk::DirectionType::TabForward => (),
        gtk::DirectionType::TabBackward => order.reverse(),
        _ => return None,
    }
    let present = order
        .iter()
        .position(|child| Some(child) == parent.focus_child().as_ref());
    Some(
        order[present.unwrap_or(0)..]
            .iter()
            .any(|child| child.child_focus(direction)),
    )
}
