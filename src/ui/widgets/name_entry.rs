use std::cell::{Cell, RefCell};

use gtk::{gdk::Key, prelude::*, subclass::prelude::*};
use xo_core::play::name;

use crate::ui::compat;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::NameEntry)]
    pub struct NameEntry {
        #[property(get, set = Self::set_settled)]
        pub(super) settled: RefCell<String>,
        /// Whether it takes a full name, which may be longer than a short one.
        #[property(get, set)]
        pub(super) is_full_name: Cell<bool>,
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
    /// A field for the name of something to add. It waits for Enter or its icon, so that half a name
    /// adds nothing.
    pub fn for_new(prompt: &str, add: impl Fn(&str) + 'static) -> Self {
        let entry: Self = glib::Object::new();
        entry.set_placeholder_text(Some(prompt));
        entry.set_secondary_icon_name(Some("xo-add-symbolic"));
        compat::set_name(&entry, prompt);
        entry.connect_icon_release(|entry, _| entry.emit_activate());
        entry.connect_activate(move |entry| add(&entry.text()));
        entry
    }

    pub fn settle(&self) {
        if self.text() != self.settled() {
            self.set_settled(self.text());
        }
    }
}

fn keep_within_limit(field: &gtk::Editable, added: &str, place: &mut i32) {
    let entry = field.parent().and_downcast::<NameEntry>();
    let limit = if entry.is_some_and(|entry| entry.is_full_name()) {
        name::FULL
    } else {
        name::SHORT
    };
    let fitting = name::fit(limit, &field.text(), added);
    if fitting != added {
        field.stop_signal_emission_by_name("insert-text");
        if !fitting.is_empty() {
            field.insert_text(&fitting, place);
        }
    }
}
