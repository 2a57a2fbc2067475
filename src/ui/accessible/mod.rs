//! Names, descriptions and announcements for screen readers.

mod announce;
mod listeners;

use std::{cell::Cell, time::Duration};

pub use announce::announce;
use gtk::{accessible::Property, prelude::*};

use super::widgets::children;

/// Screen readers get to know a program a moment after its first window, and no signal says when.
const REGISTRATION_TIME: Duration = Duration::from_millis(400);

/// GTK 4.8 does not tell screen readers where the focus starts in a new window, and until they
/// know, they ignore what is announced there.
pub fn report_first_focus(application: &gtk::Application, window: &gtk::Window) {
    let (is_new, is_first_window) = (Cell::new(true), application.windows().len() == 1);
    window.connect_is_active_notify(move |window| match (is_new.take(), is_first_window) {
        (true, true) => {
            glib::timeout_add_local_once(
                REGISTRATION_TIME,
                glib::clone!(
                    #[weak]
                    window,
                    move || refocus(&window)
                ),
            );
        }
        (true, false) => refocus(window),
        (false, _) => (),
    });
}

/// Leaves a text field alone: it would select its text, and the next key would replace it.
pub fn refocus(window: &gtk::Window) {
    if let Some(focus) = GtkWindowExt::focus(window).filter(|it| !it.is::<gtk::Text>()) {
        GtkWindowExt::set_focus(window, gtk::Widget::NONE);
        GtkWindowExt::set_focus(window, Some(&focus));
    }
}

/// Gives `widget` a name that the labels inside it do not override.
pub fn set_name(widget: &impl IsA<gtk::Widget>, name: &str) {
    let widget = widget.upcast_ref::<gtk::Widget>();
    // In the other order, the old name would be spoken once more.
    widget.update_property(&[Property::Label(name)]);
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    // What takes the focus in a menu button is the toggle inside, which older GTK leaves nameless.
    if let Some(toggle) = widget
        .first_child()
        .filter(|_| widget.is::<gtk::MenuButton>())
    {
        set_name(&toggle, name);
    }
}

pub fn set_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    let widget = widget.upcast_ref::<gtk::Widget>();
    widget.update_property(&[Property::Description(description)]);
}

/// Names what GTK names badly under `root`: before 4.12 a button with only a tooltip or with a
/// mnemonic, and in the newest GTK a menu's items.
pub fn fill_in_names(root: &impl IsA<gtk::Widget>) {
    if let Some(menu) = root.dynamic_cast_ref::<gtk::PopoverMenu>() {
        menu.connect_map(|menu| name_menu_items(menu.upcast_ref()));
    }
    if let Some(button) = root
        .dynamic_cast_ref::<gtk::Button>()
        .filter(|it| it.uses_underline())
    {
        let name = |button: &gtk::Button| {
            if let Some(label) = button.child().and_downcast::<gtk::Label>() {
                set_name(button, &label.text());
            }
        };
        name(button);
        button.connect_label_notify(name);
    }
    if let Some(tooltip) = root.tooltip_text() {
        set_name(root, &tooltip);
    }
    children(root).for_each(|child| fill_in_names(&child));
}

fn name_menu_items(root: &gtk::Widget) {
    use gtk::AccessibleRole::{MenuItem, MenuItemCheckbox, MenuItemRadio};
    let is_item = matches!(
        root.accessible_role(),
        MenuItem | MenuItemCheckbox | MenuItemRadio
    );
    for child in children(root) {
        match child.downcast_ref::<gtk::Label>() {
            Some(label) if is_item => return set_name(root, &label.text()),
            _ => name_menu_items(&child),
        }
    }
}
