use adw::{prelude::*, subclass::prelude::*};

use crate::{
    config::{APP_ID, APP_NAME, VERSION},
    platform::i18n::{gettext, gettext_f},
    ui::{
        board::{Illustration, Subject},
        compat,
        widgets::wrapping_label,
    },
};

/// What the frame and the header bar may take of the dialog's width and height.
const TRIM: (i32, i32) = (12, 64);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "reading.ui")]
    pub struct ReadingDialog {
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) column: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReadingDialog {
        const NAME: &str = "XoReadingDialog";
        type Type = super::ReadingDialog;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for ReadingDialog {}
    impl WidgetImpl for ReadingDialog {}
    impl WindowImpl for ReadingDialog {}
    impl AdwWindowImpl for ReadingDialog {}
}

glib::wrapper! {
    /// A dialog that is only there to be read.
    pub struct ReadingDialog(ObjectSubclass<imp::ReadingDialog>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl ReadingDialog {
    pub fn how_to_play(subject: Subject) -> Self {
        let words = subject.words();
        Self::new(
            &gettext("How to Play"),
            &Illustration::new(subject),
            &words.title,
            &words.rules,
            gtk::Justification::Left,
        )
    }

    /// libadwaita's own About window does not fit 360 pixels in every language.
    pub fn about() -> Self {
        let icon = gtk::Image::builder()
            .icon_name(APP_ID)
            .pixel_size(128)
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        let mut paragraphs = vec![
            gettext("Play tic-tac-toe against a friend or the computer"),
            gettext_f("Version {version}", &[("version", &VERSION)]),
            gettext(
                "Made by the XO Duel contributors. It is free software under the MIT license, and comes with no warranty.",
            ),
            gettext("The translations were made by a language model. Corrections are welcome."),
        ];
        // Translators: who made this translation, shown in About. Add your name, one to a line.
        let credits = gettext("translator-credits");
        paragraphs.extend((credits != "translator-credits").then_some(credits));
        Self::new(
            &gettext("About XO Duel"),
            &icon,
            APP_NAME,
            &paragraphs,
            gtk::Justification::Center,
        )
    }

    fn new(
        title: &str,
        picture: &impl IsA<gtk::Widget>,
        heading: &str,
        paragraphs: &[String],
        justification: gtk::Justification,
    ) -> Self {
        let dialog: Self = glib::Object::builder().property("title", title).build();
        let imp = dialog.imp();
        imp.picture.set_child(Some(picture));
        imp.heading.set_text(heading);
        for paragraph in paragraphs {
            let label = wrapping_label(paragraph);
            let xalign = if justification == gtk::Justification::Left {
                0.0
            } else {
                0.5
            };
            imp.column
                .append(&label.justify(justification).xalign(xalign).build());
        }
        // The focus starts on the text, so a screen reader reads it at once.
        compat::set_name(&*imp.scroller, heading);
        compat::set_description(&*imp.scroller, &paragraphs.join("\n"));
        GtkWindowExt::set_focus(&dialog, Some(&*imp.scroller));
        let needed = imp
            .column
            .measure(gtk::Orientation::Vertical, dialog.default_width() - TRIM.0)
            .1;
        dialog.set_default_height(needed + TRIM.1);
        dialog
    }
}
