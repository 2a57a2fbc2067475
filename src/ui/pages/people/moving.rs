//! Moving players to another class.

use std::cell::OnceCell;

use glib::clone;
use gtk::{prelude::*, subclass::prelude::*};
use xo_core::play::ClassId;

use super::PlayerGrid;
use crate::{
    platform::i18n::{gettext, ngettext_f},
    ui::{
        action::BACK,
        compat,
        models::{ModelExt, Models, Roster, Selection},
        pages::{Page, PageImpl},
        widgets::{ChoicePopover, NameEntry, class_rows},
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "moving.ui")]
    pub struct MovingPage {
        #[template_child]
        pub(super) grid: TemplateChild<PlayerGrid>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::MenuButton>,
        pub(super) selection: OnceCell<Selection>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MovingPage {
        const NAME: &str = "XoMovingPage";
        type Type = super::MovingPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    impl ObjectImpl for MovingPage {}
    impl WidgetImpl for MovingPage {}
    impl PageImpl for MovingPage {}
}

glib::wrapper! {
    /// A tick for each player of a class, over the choice of where they go.
    pub struct MovingPage(ObjectSubclass<imp::MovingPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MovingPage {
    pub fn new(models: &Models) -> Self {
        let page: Self = glib::Object::builder().property("models", models).build();
        let imp = page.imp();
        let selection = imp
            .selection
            .get_or_init(|| Selection::new(models.roster(), false));
        imp.grid.set_up_ticks(selection);
        imp.button.set_create_popup_func(clone!(
            #[weak]
            page,
            #[weak]
            selection,
            move |button| {
                let roster = selection.roster();
                let choose = clone!(
                    #[weak]
                    page,
                    move |class: &str| {
                        if selection.roster().move_players(&selection.ticked(), class) {
                            BACK.activate_from(&page);
                        }
                    }
                );
                button.set_popover(Some(&destinations(&roster, roster.class(), choose)));
            }
        ));
        selection.connect_changed(&page, Self::count);
        page.count();
        page
    }

    fn count(&self) {
        let imp = self.imp();
        let count = imp
            .selection
            .get()
            .map_or(0, |selection| selection.ticked().len());
        let label = match count as u32 {
            0 => gettext("Move Players"),
            count => ngettext_f("Move {count} Player", "Move {count} Players", count, &[]),
        };
        imp.button.set_label(&label);
        compat::set_name(&*imp.button, &label);
        imp.button.set_sensitive(count > 0);
    }
}

/// The classes that players can move to, and a field for a new one. `choose` gets the name of the
/// class, which is empty for none.
pub fn destinations(
    roster: &Roster,
    present: Option<ClassId>,
    choose: impl Fn(&str) + Clone + 'static,
) -> ChoicePopover {
    let list = ChoicePopover::new(&gettext("Classes"), gtk::Align::Center);
    for (class, row) in class_rows(roster, present) {
        let name = roster.name_of(class);
        let choose = choose.clone();
        list.add_choice(&row, move |_| choose(&name));
    }
    list.add_below(&NameEntry::for_new(
        &gettext("New class’s name"),
        clone!(
            #[weak]
            list,
            move |typed| {
                list.popdown();
                if !typed.trim().is_empty() {
                    choose(typed);
                }
            }
        ),
    ));
    list
}
