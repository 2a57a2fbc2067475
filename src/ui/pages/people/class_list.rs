use std::cell::RefCell;

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};
use xo_core::play::{PlayerId, class_list::MAX_BYTES};

use crate::{
    platform::i18n::gettext,
    ui::{
        action::BACK,
        compat,
        models::{Enrolment, List, Models},
        pages::{Page, PageImpl},
        widgets::{TileGrid, wrapping_label},
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::ClassListPage)]
    #[template(file = "class_list.ui")]
    pub struct ClassListPage {
        #[template_child]
        pub(super) field: TemplateChild<gtk::TextView>,
        #[template_child]
        pub(super) prompt: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) names: TemplateChild<TileGrid>,
        #[template_child]
        pub(super) remark: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) add: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) enrolment: RefCell<Option<Enrolment>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ClassListPage {
        const NAME: &str = "XoClassListPage";
        type Type = super::ClassListPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ClassListPage {}

    impl WidgetImpl for ClassListPage {}
    impl PageImpl for ClassListPage {}
}

glib::wrapper! {
    /// A field for a list of names, over the names that it is read as.
    pub struct ClassListPage(ObjectSubclass<imp::ClassListPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl ClassListPage {
    /// `on_added` gets the players of the list, new or not.
    pub fn new(models: &Models, on_added: impl Fn(Vec<PlayerId>) + 'static) -> Self {
        let enrolment = &Enrolment::new(models.roster());
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("enrolment", enrolment)
            .build();
        let imp = page.imp();
        let buffer = page.imp().field.buffer();
        // Laying out a huge paste would take GTK minutes.
        buffer.connect_insert_text(clone!(
            #[weak]
            enrolment,
            move |buffer, _, added| {
                if buffer.char_count() as usize + added.len() > MAX_BYTES {
                    buffer.stop_signal_emission_by_name("insert-text");
                    enrolment.refuse_as_too_long();
                }
            }
        ));
        buffer.connect_changed(clone!(
            #[weak]
            page,
            #[weak]
            enrolment,
            move |buffer| {
                page.imp().prompt.set_visible(buffer.char_count() == 0);
                enrolment.read(&buffer.text(&buffer.start_iter(), &buffer.end_iter(), false));
            }
        ));
        enrolment
            .bind_property("remark", &*imp.remark, "visible")
            .transform_to(|_, remark: String| Some(!remark.is_empty()))
            .build();
        let model = enrolment.lines();
        let chooser = enrolment.downgrade();
        imp.names.bind_model(&model, move |item| {
            line(List::value(item), &chooser).upcast()
        });
        imp.add.connect_clicked(clone!(
            #[weak]
            enrolment,
            move |button| {
                on_added(enrolment.add());
                BACK.activate_from(button);
            }
        ));
        page
    }

    #[template_callback]
    fn on_paste(&self) {
        self.imp().field.grab_focus();
        self.imp().field.emit_paste_clipboard();
    }
}

fn line(
    (name, is_known): (String, bool),
    enrolment: &glib::WeakRef<Enrolment>,
) -> gtk::CheckButton {
    let label = |text: &str| wrapping_label(text).xalign(0.0);
    let content = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .hexpand(true)
        .build();
    content.append(&label(&name).build());
    let is_chosen = enrolment
        .upgrade()
        .is_some_and(|enrolment| enrolment.is_chosen(&name));
    let check = gtk::CheckButton::builder()
        .child(&content)
        .active(is_chosen)
        .build();
    compat::set_name(&check, &name);
    if is_known {
        // Translators: said of a name in a list that is already one of the players.
        let note = gettext("Already here");
        content.append(&label(&note).css_classes(["remark"]).build());
        compat::set_description(&check, &note);
    }
    let enrolment = enrolment.clone();
    check.connect_toggled(move |check| {
        if let Some(enrolment) = enrolment.upgrade() {
            enrolment.set_chosen(&name, check.is_active());
        }
    });
    check
}
