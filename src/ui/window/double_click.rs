//! The second half of a double click must not press whatever the first half has put under the pointer.

use std::{cell::RefCell, rc::Rc};

use gtk::prelude::*;

use crate::ui::tree;

/// A button and its words. A button whose words have changed does something else.
type Target = Option<(glib::WeakRef<gtk::Button>, Vec<glib::GString>)>;

pub fn guard(window: &impl IsA<gtk::Widget>) {
    let first_target: Rc<RefCell<Target>> = Rc::default();
    let click = gtk::GestureClick::builder()
        .propagation_phase(gtk::PropagationPhase::Capture)
        .build();
    click.connect_pressed(move |click, presses, x, y| {
        let picked = click
            .widget()
            .and_then(|window| window.pick(x, y, gtk::PickFlags::DEFAULT));
        let button = picked.and_then(|widget| widget.ancestor(gtk::Button::static_type()));
        let target = button
            .and_downcast::<gtk::Button>()
            .map(|button| (button.downgrade(), words_on(&button)));
        // A list may use the same button for the next row, so one that deletes has this class.
        let is_single = target
            .as_ref()
            .and_then(|(button, _)| button.upgrade())
            .is_some_and(|button| button.has_css_class("single-click"));
        if presses == 1 {
            first_target.replace(target);
        } else if is_single || target.is_some() && target != *first_target.borrow() {
            click.set_state(gtk::EventSequenceState::Claimed);
        }
    });
    window.add_controller(click);
}

fn words_on(button: &gtk::Button) -> Vec<glib::GString> {
    let labels = tree::all::<gtk::Label>(button);
    labels.iter().map(gtk::Label::text).collect()
}
