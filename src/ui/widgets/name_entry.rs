use std::cell::RefCell;

use gtk::{gdk::Key, prelude::*, subclass::prelude::*};
use xo_core::play::name;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::NameEntry)]
    pub struct NameEntry {
        #[property(get, set = Self::set_settled)]
        pub(super) settled: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NameEntry {
        const NAME: &str = "XoNameEntry";
        type Type = super::NameEntry;
        type ParentType = gtk::Entry;
    }

    #[glib::derived_properties]
    impl ObjectImpl for NameEntry {
        fn constructed(&self) {
            self.parent_constructed();
            let entry = self.obj();
            entry.connect_activate(super::NameEntry::settle);
            entry.connect_unmap(super::NameEntry::settle);
            entry.connect_state_flags_changed(|entry, before| {
                if (before - entry.state_flags()).contains(gtk::StateFlags::FOCUS_WITHIN) {
                    entry.settle();
                }
            });
            if let Some(text) = entry.delegate() {
                text.connect_insert_text(keep_within_limit);
            }
            let keys = gtk::EventControllerKey::new();
            keys.set_propagation_phase(gtk::PropagationPhase::Capture);
            keys.connect_key_pressed(|keys, key, _, _| {
                if key == Key::Escape
                    && let Some(entry) = keys.widget().and_downcast::<super::NameEntry>()
                {
                    entry.set_text(&entry.settled());
                }
                glib::Propagation::Proceed
            });
            entry.add_controller(keys);
        }
    }

    impl WidgetImpl for NameEntry {}
    impl EntryImpl for NameEntry {}

    impl NameEntry {
        fn set_settled(&self, name: String) {
            if self.obj().text() != name {
                self.obj().set_text(&name);
            }
            self.settled.replace(name);
        }
    }
}

glib::wrapper! {
    /// A field for a name. It keeps what is typed or pasted to one line within the limit, and sets
    /// `settled` on Enter or when the player moves on. Escape goes back to that.
    pub struct NameEntry(ObjectSubclass<imp::NameEntry>)
        @extends gtk::Entry, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::CellEditable,
            gtk::Editable;
}

impl NameEntry {
    pub fn settle(&self) {
        if self.text() != self.settled() {
            self.set_settled(self.text());
        }
    }
}

fn keep_within_limit(field: &gtk::Editable, added: &str, place: &mut i32) {
    let fitting = name::fit(&field.text(), added);
    if fitting != added {
        field.stop_signal_emission_by_name("insert-text");
        if !fitting.is_empty() {
            field.insert_text(&fitting, place);
        }
    }
}
