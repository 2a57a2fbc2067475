use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    platform::i18n::{gettext, gettext_f, isolate},
    play::{Opponent, Seat},
    ui::{
        action::Choice,
        compat,
        models::{self, Player},
        text,
        widgets::{ChoiceRow, NameEntry},
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "seat_popover.ui")]
    pub struct SeatPopover {
        #[template_child]
        pub(super) opponents: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) name: TemplateChild<NameEntry>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SeatPopover {
        const NAME: &str = "XoSeatPopover";
        type Type = super::SeatPopover;
        type ParentType = gtk::Popover;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for SeatPopover {}
    impl WidgetImpl for SeatPopover {}
    impl PopoverImpl for SeatPopover {}
}

glib::wrapper! {
    /// Who sits in a seat: their name, and for the opponent's seat the choice of a person or a computer.
    pub struct SeatPopover(ObjectSubclass<imp::SeatPopover>)
        @extends gtk::Popover, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native,
            gtk::ShortcutManager;
}

#[gtk::template_callbacks]
impl SeatPopover {
    pub fn new(player: &Player) -> Self {
        let popover: Self = glib::Object::new();
        let imp = popover.imp();
        compat::set_name(&popover, &player.name());
        compat::set_name(&*imp.opponents, &gettext("The opponent"));
        let prompt = gettext_f("Change name: {name}", &[("name", &isolate(&player.name()))]);
        imp.name.set_placeholder_text(Some(&prompt));
        imp.name.set_settled(player.typed_name());
        imp.name.connect_settled_notify(glib::clone!(
            #[weak]
            player,
            move |entry| player.rename(&entry.settled())
        ));
        imp.opponents.set_visible(player.opponent().is_some());
        if let Some(present) = player.opponent() {
            // This card is at the right edge of the window.
            popover.set_halign(gtk::Align::End);
            for opponent in Opponent::ALL {
                imp.opponents.append(&row(opponent, opponent == present));
            }
        }
        popover
    }

    #[template_callback]
    fn on_row_activated(&self, row: &gtk::ListBoxRow) {
        self.popdown();
        Opponent::ALL[row.index() as usize].choose_from(self);
    }

    #[template_callback]
    fn on_name_entered(&self) {
        self.popdown();
    }
}

fn row(opponent: Opponent, is_present: bool) -> ChoiceRow {
    let face = gtk::Image::builder()
        .icon_name(models::face(Seat::Second, opponent))
        .css_classes(["face"])
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let title = match opponent {
        Opponent::Human => text::opponent(opponent),
        Opponent::Computer(level) => text::level(level),
    };
    ChoiceRow::new(&face, &title, &text::manner(opponent).into(), is_present)
}
