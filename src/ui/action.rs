//! Declaring and enabling actions.

use gtk::{gio, prelude::*};

/// An action with no parameter and no state.
pub fn command<O: IsA<gio::ActionMap>>(name: &str, activate: fn(&O)) -> gio::ActionEntry<O> {
    gio::ActionEntry::builder(name)
        .activate(move |owner, _, _| activate(owner))
        .build()
}

pub fn enable(owner: &impl IsA<gio::ActionMap>, name: &str, is_enabled: bool) {
    if let Some(action) = owner
        .lookup_action(name)
        .and_downcast::<gio::SimpleAction>()
    {
        action.set_enabled(is_enabled);
    }
}
