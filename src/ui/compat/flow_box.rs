use gtk::{MovementStep, prelude::*};

use crate::ui::tree::children;

/// Makes the arrow keys move from the focused child. A flow box's own cursor does not follow the
/// focus, and dangles once its child is removed. No version of GTK is known to fix this.
pub fn move_from_focus(grid: &gtk::FlowBox) {
    grid.connect_toggle_cursor_child(|grid| {
        grid.stop_signal_emission_by_name("toggle-cursor-child");
    });
    grid.connect_move_cursor(|grid, step, count, _, _| {
        grid.stop_signal_emission_by_name("move-cursor");
        let last = children(grid).count() as i32 - 1;
        let stride = match step {
            MovementStep::DisplayLines => grid.max_children_per_line() as i32,
            MovementStep::BufferEnds => last,
            _ => 1,
        };
        let focus = grid.focus_child().and_downcast::<gtk::FlowBoxChild>();
        let index = focus.map_or(last, |child| child.index()) + count * stride;
        if let Some(child) = grid.child_at_index(index.max(0).min(last)) {
            child.grab_focus();
            grid.select_child(&child);
        }
        true
    });
}
