use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    platform::i18n::gettext,
    ui::{compat, models::Demonstration},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Stepper)]
    pub struct Stepper {
        #[property(get, set = Self::set_demonstration, nullable)]
        demonstration: RefCell<Option<Demonstration>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stepper {
        const NAME: &str = "XoStepper";
        type Type = super::Stepper;
        type ParentType = gtk::Box;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Stepper {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().add_css_class("controls");
            // The buttons are made when they are first shown, since they would slow down the start.
            self.obj().connect_show(super::Stepper::add_buttons);
        }
    }

    impl WidgetImpl for Stepper {}
    impl BoxImpl for Stepper {}

    impl Stepper {
        fn set_demonstration(&self, demonstration: Option<Demonstration>) {
            if self.demonstration.replace(demonstration.clone()) != demonstration
                && let Some(demonstration) = demonstration
            {
                demonstration
                    .bind_property("has-line", &*self.obj(), "visible")
                    .sync_create()
                    .build();
            }
        }
    }
}

glib::wrapper! {
    /// The buttons that pause Show Me and step through it. They are seen only while it has a line.
    pub struct Stepper(ObjectSubclass<imp::Stepper>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Stepper {
    fn add_buttons(&self) {
        let Some(demonstration) = self
            .demonstration()
            .filter(|_| self.first_child().is_none())
        else {
            return;
        };
        let add_button = |respond: fn(&Demonstration)| {
            let button = gtk::Button::builder()
                .valign(gtk::Align::Center)
                .css_classes(["round"])
                .build();
            button.connect_clicked(glib::clone!(
                #[weak]
                demonstration,
                move |_| respond(&demonstration)
            ));
            self.append(&button);
            button
        };
        let back = add_button(|demonstration| demonstration.step_by(-1));
        let pause = add_button(Demonstration::pause_or_resume);
        let forward = add_button(|demonstration| demonstration.step_by(1));
        dress(&back, "go-previous-symbolic", &gettext("Previous Move"));
        dress(&forward, "go-next-symbolic", &gettext("Next Move"));
        let dress_pause = glib::clone!(
            #[weak]
            pause,
            move |demonstration: &Demonstration| {
                if demonstration.is_running() {
                    // Translators: stops Show Me for now.
                    dress(&pause, "xo-pause-symbolic", &gettext("Pause"));
                } else {
                    // Translators: lets Show Me go on.
                    dress(&pause, "xo-start-symbolic", &gettext("Resume"));
                }
            }
        );
        dress_pause(&demonstration);
        demonstration.connect_is_running_notify(dress_pause);
    }
}

fn dress(button: &gtk::Button, icon: &str, name: &str) {
    if button.tooltip_text().as_deref() != Some(name) {
        button.set_icon_name(icon);
        button.set_tooltip_text(Some(name));
        compat::fill_in_names(button);
        compat::set_name(button, name);
    }
}
