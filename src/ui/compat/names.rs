//! Names and descriptions for screen readers.

use gtk::{
    accessible::{Property, Relation, State},
    prelude::*,
};

use crate::ui::tree::children;

/// Gives `widget` a name that the labels inside it do not override.
pub fn set_name(widget: &impl IsA<gtk::Widget>, name: &str) {
    let widget = widget.upcast_ref::<gtk::Widget>();
    // In the other order, the old name would be spoken once more.
    widget.update_property(&[Property::Label(name)]);
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    if let Some(toggle) = inner_toggle(widget) {
        set_name(&toggle, name);
        // Otherwise the menu button's name would be read again, as its description.
        toggle.reset_relation(gtk::AccessibleRelation::DescribedBy);
    }
}

pub fn set_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    let widget = widget.upcast_ref::<gtk::Widget>();
    widget.update_property(&[Property::Description(description)]);
    if let Some(toggle) = inner_toggle(widget) {
        set_description(&toggle, description);
    }
}

/// Has `labels` read out after `widget`. Orca 43 would say a description of the widget's own twice,
/// when it first has the focus.
pub fn describe_by(widget: &impl IsA<gtk::Accessible>, labels: &[&gtk::Accessible]) {
    widget.update_relation(&[Relation::DescribedBy(labels)]);
}

/// GTK 4.8 only resets the state of a menu button whose popover closes, which tells a screen reader nothing.
pub fn set_collapsed(button: &gtk::Widget) {
    for part in [button.clone()].into_iter().chain(inner_toggle(button)) {
        part.update_state(&[State::Expanded(Some(false))]);
    }
}

/// Names a row of a list view. Before GTK 4.12 the name must go on the parent of the item's child.
/// In later versions that parent is still a floating reference here, and touching it would free it.
pub fn name_list_item(item: &gtk::ListItem, name: &str, description: &str) {
    if item.has_property("accessible-label") {
        item.set_properties(&[
            ("accessible-label", &name),
            ("accessible-description", &description),
        ]);
    } else if let Some(holder) = item.child().and_then(|child| child.parent()) {
        set_name(&holder, name);
        set_description(&holder, description);
        // Otherwise Orca would call each row "not selected".
        holder.reset_state(gtk::AccessibleState::Selected);
    }
}

/// The button inside a menu button, which takes the focus. It needs a name until GTK 4.8 is gone.
fn inner_toggle(widget: &gtk::Widget) -> Option<gtk::Widget> {
    widget
        .first_child()
        .filter(|_| widget.is::<gtk::MenuButton>())
}

/// Names the widgets under `root` that GTK names badly: before GTK 4.12, popovers, fields and buttons with
/// a mnemonic or only a tooltip, and menu items even in the newest GTK.
pub fn fill_in_names(root: &impl IsA<gtk::Widget>) {
    if let Some(menu) = root.dynamic_cast_ref::<gtk::PopoverMenu>() {
        menu.connect_map(|menu| name_menu_items(menu.upcast_ref()));
    }
    if let Some(button) = root.dynamic_cast_ref::<gtk::Button>()
        && button.uses_underline()
    {
        let name = |button: &gtk::Button| {
            if let Some(label) = button.child().and_downcast::<gtk::Label>() {
                set_name(button, &label.text());
            }
        };
        name(button);
        button.connect_label_notify(name);
    }
    if let Some(label) = root.dynamic_cast_ref::<gtk::Label>()
        && let Some(field) = label.mnemonic_widget().filter(ObjectExt::is::<gtk::Entry>)
    {
        set_name(&field, &label.text());
    }
    if let Some(tooltip) = root.tooltip_text() {
        set_name(root, &tooltip);
        // Otherwise the tooltip would be read again, as the description.
        root.as_ref()
            .reset_property(gtk::AccessibleProperty::Description);
        if let Some(popover) = root.dynamic_cast_ref().and_then(gtk::MenuButton::popover) {
            set_name(&popover, &tooltip);
        }
    }
    for child in children(root) {
        fill_in_names(&child);
    }
}

fn name_menu_items(root: &gtk::Widget) {
    use gtk::AccessibleRole::{MenuItem, MenuItemCheckbox, MenuItemRadio};
    // Otherwise GTK 4.8 would call the page that holds the items "GtkStackPage".
    if let Some(stack) = root.parent().and_downcast::<gtk::Stack>() {
        stack.page(root).update_property(&[Property::Label("")]);
    }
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
