use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    play::Clock,
    ui::{task::Task, text::Phrase},
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct ClockLabel {
        pub(super) label: gtk::Label,
        pub(super) tick: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ClockLabel {
        const NAME: &str = "XoClockLabel";
        type Type = super::ClockLabel;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for ClockLabel {
        fn constructed(&self) {
            self.parent_constructed();
            self.label.set_css_classes(&["numeric", "quiet"]);
            self.obj().set_child(Some(&self.label));
        }
    }

    impl WidgetImpl for ClockLabel {}
    impl BinImpl for ClockLabel {}
}

glib::wrapper! {
    /// Shows a [`Clock`]. It wakes once a second while that runs, and never otherwise.
    pub struct ClockLabel(ObjectSubclass<imp::ClockLabel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ClockLabel {
    pub fn set_clock(&self, clock: Clock) {
        let wait = clock.until_next_second();
        super::set_phrase(
            &self.imp().label,
            &Phrase::new(|form| form.duration(clock.seconds())),
        );
        let refresh = glib::clone!(
            #[weak(rename_to = label)]
            self,
            move || label.set_clock(clock)
        );
        self.imp()
            .tick
            .replace(wait.map(|wait| Task::after(wait, refresh)));
    }
}
