//! A sentence about the game, in a space that keeps its size so that nothing around it jumps.

use gtk::{Orientation, prelude::*, subclass::prelude::*};

use super::{set_class, set_phrase, wrapping_label};
use crate::ui::{accessible, text::Phrase};

/// A longer text is set in smaller type, to have room for three lines.
const HEADLINE_CHARACTERS: usize = 34;

mod imp {
    use super::*;

    pub struct StatusLine {
        pub(super) column: gtk::Box,
        pub(super) label: gtk::Label,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatusLine {
        const NAME: &str = "XoStatusLine";
        type Type = super::StatusLine;
        type ParentType = gtk::Widget;
        type Interfaces = (gtk::Buildable,);

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("status-line");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn new() -> Self {
            Self {
                column: gtk::Box::new(Orientation::Vertical, 0),
                label: wrapping_label("", &[]),
            }
        }
    }

    impl ObjectImpl for StatusLine {
        fn constructed(&self) {
            self.parent_constructed();
            self.column.append(&self.label);
            self.column.set_parent(&*self.obj());
        }

        fn dispose(&self) {
            self.column.unparent();
        }
    }

    impl WidgetImpl for StatusLine {
        /// The style sheet gives the height.
        fn measure(&self, orientation: Orientation, _: i32) -> (i32, i32, i32, i32) {
            let is_width = orientation == Orientation::Horizontal;
            let least = if is_width {
                self.column.measure(orientation, -1).0
            } else {
                0
            };
            (least, least, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let needed = self.column.measure(Orientation::Vertical, width).1;
            let area = gtk::Allocation::new(0, (height - needed) / 2, width, needed);
            self.column.size_allocate(&area, -1);
        }
    }

    impl BuildableImpl for StatusLine {
        /// A child in a template goes under the sentence.
        fn add_child(&self, _: &gtk::Builder, child: &glib::Object, _: Option<&str>) {
            if let Some(child) = child.downcast_ref::<gtk::Widget>() {
                self.column.append(child);
            }
        }
    }
}

glib::wrapper! {
    pub struct StatusLine(ObjectSubclass<imp::StatusLine>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StatusLine {
    pub fn set_text(&self, text: impl Into<Phrase>) {
        let (label, phrase) = (&self.imp().label, text.into());
        set_phrase(label, &phrase);
        set_class(
            label,
            "long",
            phrase.shown.chars().count() > HEADLINE_CHARACTERS,
        );
    }

    /// Shows `phrase`, and has a screen reader speak it.
    pub fn say(&self, phrase: Phrase) {
        accessible::announce(self, &phrase.spoken);
        self.set_text(phrase);
    }
}
