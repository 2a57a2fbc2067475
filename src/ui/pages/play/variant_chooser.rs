use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    platform::i18n::{gettext_f, pgettext},
    rules::Variant,
    ui::{
        action::{Choice, Command, ShellAction},
        board::{Illustration, Subject},
        compat,
        widgets::ChoiceRow,
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::VariantChooser)]
    #[template(file = "variant_chooser.ui")]
    pub struct VariantChooser {
        #[template_child]
        pub(super) button: TemplateChild<gtk::MenuButton>,
        #[property(get, set = Self::set_title)]
        pub(super) title: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for VariantChooser {
        const NAME: &str = "XoVariantChooser";
        type Type = super::VariantChooser;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for VariantChooser {
        fn constructed(&self) {
            self.parent_constructed();
            self.button.set_create_popup_func(glib::clone!(
                #[weak(rename_to = chooser)]
                self.obj(),
                move |button| button.set_popover(Some(&popover(&chooser.title())))
            ));
        }
    }

    impl WidgetImpl for VariantChooser {}
    impl BinImpl for VariantChooser {}

    impl VariantChooser {
        fn set_title(&self, title: String) {
            compat::set_name(
                &*self.button,
                &gettext_f("Game: {game}", &[("game", &title)]),
            );
            self.title.replace(title);
        }
    }
}

glib::wrapper! {
    /// The name of the game, which opens the list of games with Fifteen last.
    pub struct VariantChooser(ObjectSubclass<imp::VariantChooser>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

fn popover(present_title: &str) -> gtk::Popover {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["choices"])
        .accessible_role(gtk::AccessibleRole::Menu)
        .build();
    for subject in Variant::ALL
        .map(Subject::Variant)
        .into_iter()
        .chain([Subject::Fifteen])
    {
        let words = subject.words();
        list.append(&ChoiceRow::new(
            &Illustration::new(subject),
            &words.title,
            &words.tagline,
            words.title == present_title,
        ));
    }
    let viewport = gtk::Viewport::builder()
        .child(&list)
        .scroll_to_focus(true)
        .build();
    let scroller = gtk::ScrolledWindow::builder()
        .child(&viewport)
        .hscrollbar_policy(gtk::PolicyType::Never)
        .propagate_natural_height(true)
        .propagate_natural_width(true)
        .build();
    let popover = gtk::Popover::builder()
        .child(&scroller)
        .has_arrow(false)
        .halign(gtk::Align::Start)
        .build();
    // Translators: the list of the games to choose from.
    let name = pgettext("list", "Games");
    compat::set_name(&popover, &name);
    compat::set_name(&list, &name);
    list.connect_row_activated(glib::clone!(
        #[weak]
        popover,
        move |_, row| {
            // A row with an action of its own would not emit this signal, and the list would stay.
            popover.popdown();
            match Variant::ALL.get(row.index() as usize) {
                Some(variant) => variant.choose_from(&popover),
                None => ShellAction::Fifteen.activate_from(&popover),
            }
        }
    ));
    popover
}
