use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::pango;

use crate::ui::{compat, text::Phrase, tree::set_class};

/// The style sheet may set a longer text in a smaller font.
const HEADLINE_CHARACTERS: usize = 30;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::PhraseLabel)]
    pub struct PhraseLabel {
        #[property(get, set = Self::set_phrase)]
        pub(super) phrase: RefCell<Phrase>,
        #[property(get, set = Self::set_starts_left)]
        pub(super) starts_left: Cell<bool>,
        pub(super) label: gtk::Label,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PhraseLabel {
        const NAME: &str = "XoPhraseLabel";
        type Type = super::PhraseLabel;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for PhraseLabel {
        fn constructed(&self) {
            self.parent_constructed();
            self.label.set_visible(false);
            self.label.set_wrap(true);
            self.label.set_wrap_mode(pango::WrapMode::WordChar);
            self.set_starts_left(false);
            self.obj().set_child(Some(&self.label));
        }
    }

    impl WidgetImpl for PhraseLabel {}
    impl BinImpl for PhraseLabel {}

    impl PhraseLabel {
        fn set_phrase(&self, phrase: Phrase) {
            if *self.phrase.borrow() != phrase {
                self.label.set_text(&phrase.shown);
                self.label.set_visible(!phrase.shown.is_empty());
                compat::set_name(&self.label, &phrase.spoken);
                let is_long = phrase.shown.chars().count() > HEADLINE_CHARACTERS;
                set_class(&self.label, "long", is_long);
                self.phrase.replace(phrase);
            }
        }

        fn set_starts_left(&self, starts_left: bool) {
            self.starts_left.set(starts_left);
            let (xalign, justification) = if starts_left {
                (0.0, gtk::Justification::Left)
            } else {
                (0.5, gtk::Justification::Center)
            };
            self.label.set_xalign(xalign);
            self.label.set_justify(justification);
        }
    }
}

glib::wrapper! {
    /// Shows one form of a [`Phrase`], and gives screen readers the other. It is never cut short.
    pub struct PhraseLabel(ObjectSubclass<imp::PhraseLabel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
