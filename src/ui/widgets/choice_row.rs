use adw::{prelude::*, subclass::prelude::*};

use super::Avatar;
use crate::ui::{compat, models::Portrait, text::Phrase};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "choice_row.ui")]
    pub struct ChoiceRow {
        #[template_child]
        pub(super) picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) line: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) tick: TemplateChild<gtk::Image>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChoiceRow {
        const NAME: &str = "XoChoiceRow";
        type Type = super::ChoiceRow;
        type ParentType = gtk::ListBoxRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::MenuItemRadio);
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for ChoiceRow {}
    impl WidgetImpl for ChoiceRow {}
    impl ListBoxRowImpl for ChoiceRow {}
}

glib::wrapper! {
    /// Something to choose: a picture, a name and a line about it.
    pub struct ChoiceRow(ObjectSubclass<imp::ChoiceRow>)
        @extends gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

impl ChoiceRow {
    pub(super) fn is_present(&self) -> bool {
        self.imp().tick.opacity() > 0.0
    }

    pub fn of_person(portrait: &Portrait, is_present: bool) -> Self {
        Self::of_named(portrait, &portrait.full_name, is_present)
    }

    /// A name is cut at its end, where other text would wrap.
    pub fn of_named(portrait: &Portrait, line: &str, is_present: bool) -> Self {
        let row = Self::new(
            &Avatar::of(portrait),
            &portrait.name,
            &line.to_owned().into(),
            is_present,
        );
        let imp = row.imp();
        let names = [
            Some(&imp.title),
            (line == portrait.full_name).then_some(&imp.line),
        ];
        for label in names.into_iter().flatten() {
            label.set_wrap(false);
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
            label.add_css_class("may-ellipsize");
        }
        row
    }

    pub fn new(
        picture: &impl IsA<gtk::Widget>,
        title: &str,
        line: &Phrase,
        is_present: bool,
    ) -> Self {
        let row: Self = glib::Object::new();
        let imp = row.imp();
        imp.picture.set_child(Some(picture));
        imp.title.set_text(title);
        imp.line.set_text(&line.shown);
        imp.line.set_visible(!line.shown.is_empty());
        imp.tick.set_opacity(f64::from(u8::from(is_present)));
        let checked = if is_present {
            gtk::AccessibleTristate::True
        } else {
            gtk::AccessibleTristate::False
        };
        row.update_state(&[gtk::accessible::State::Checked(checked)]);
        compat::set_name(&row, title);
        compat::set_description(&row, &line.spoken);
        row
    }
}
