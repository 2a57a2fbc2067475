//! GTK 4.8 shows a toggle button to screen readers as a plain one, with no state. Until GTK 4.8 is gone.

use gtk::{AccessibleRole, AccessibleTristate, accessible::State, prelude::*};

/// A toggle button that is read as a check box or a radio button, whichever `role` says.
pub fn checkable_button(role: AccessibleRole) -> gtk::ToggleButton {
    let button = gtk::ToggleButton::builder().accessible_role(role).build();
    let report = |button: &gtk::ToggleButton| {
        let state = if button.is_active() {
            AccessibleTristate::True
        } else {
            AccessibleTristate::False
        };
        button.update_state(&[State::Checked(state)]);
    };
    report(&button);
    button.connect_active_notify(report);
    button
}
