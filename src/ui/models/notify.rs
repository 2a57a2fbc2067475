//! How a model tells of a change, and how another object follows it.

use glib::prelude::*;

/// Tells of a change to every property that `model` works out from its state.
pub fn notify_derived(model: &impl IsA<glib::Object>) {
    for property in model.list_properties() {
        if !property.flags().contains(glib::ParamFlags::WRITABLE) {
            model.notify_by_pspec(&property);
        }
    }
}

/// Has `respond` called for `follower` whenever `model` notifies `property`, while both live.
pub fn follow<F: IsA<glib::Object>>(
    model: &impl IsA<glib::Object>,
    property: &str,
    follower: &F,
    respond: fn(&F),
) {
    debug_assert!(model.has_property(property), "there is no {property}");
    let weak = follower.downgrade();
    let handler = glib::closure_local!(move |_: glib::Object, _: glib::ParamSpec| weak
        .upgrade()
        .iter()
        .for_each(respond));
    follower.watch_closure(&handler);
    model.connect_closure(&format!("notify::{property}"), false, handler);
}
