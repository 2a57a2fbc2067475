use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use crate::ui::{
    compat,
    models::{ClockValue, Task},
    text::Form,
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::ClockLabel)]
    pub struct ClockLabel {
        #[property(get, set = Self::set_clock)]
        pub(super) clock: Cell<ClockValue>,
        pub(super) label: gtk::Label,
        pub(super) tick: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ClockLabel {
        const NAME: &str = "XoClockLabel";
        type Type = super::ClockLabel;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for ClockLabel {
        fn constructed(&self) {
            self.parent_constructed();
            self.label.add_css_class("numeric");
            self.obj().set_child(Some(&self.label));
        }
    }

    impl WidgetImpl for ClockLabel {}
    impl BinImpl for ClockLabel {}

    impl ClockLabel {
        fn set_clock(&self, clock: ClockValue) {
            self.clock.set(clock);
            let wait = clock.0.until_next_second();
            let seconds = clock.0.seconds();
            self.label.set_text(&Form::Shown.duration(seconds));
            compat::set_name(&self.label, &Form::Spoken.duration(seconds));
            let refresh = glib::clone!(
                #[weak(rename_to = this)]
                self,
                move || this.set_clock(clock)
            );
            self.tick
                .replace(wait.map(|wait| Task::after(wait, refresh)));
        }
    }
}

glib::wrapper! {
    /// Shows a clock. It wakes once a second while that runs, and never otherwise.
    pub struct ClockLabel(ObjectSubclass<imp::ClockLabel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
