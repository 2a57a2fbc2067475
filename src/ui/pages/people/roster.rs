use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use super::{PlayerGrid, moving};
use crate::{
    platform::i18n::{gettext, gettext_f, isolate, pgettext},
    ui::{
        action::{Action, Command},
        compat, dialogs,
        models::{Models, Roster},
        pages::{ClassListPage, Destination, Navigation, Page, PageExt, PageImpl, PlayerPage},
    },
};

pub const PEOPLE: Command = Command::new("win.people");

inventory::submit! {
    Destination {
        command: PEOPLE,
        make: |models| PeoplePage::new(models).upcast(),
        tab: None,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PeoplePage)]
    #[template(file = "roster.ui")]
    pub struct PeoplePage {
        #[template_child]
        pub(super) grid: TemplateChild<PlayerGrid>,
        #[template_child]
        pub(super) class_menu: TemplateChild<gtk::MenuButton>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Roster>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PeoplePage {
        const NAME: &str = "XoPeoplePage";
        type Type = super::PeoplePage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PeoplePage {}

    impl WidgetImpl for PeoplePage {}
    impl PageImpl for PeoplePage {}
}

glib::wrapper! {
    /// A tile for each player, which opens that player.
    pub struct PeoplePage(ObjectSubclass<imp::PeoplePage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PeoplePage {
    fn new(models: &Models) -> Self {
        let roster = models.roster();
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", roster)
            .build();
        let models = models.clone();
        page.imp().grid.add_control(&*page.imp().class_menu);
        compat::fill_in_names(&*page.imp().class_menu);
        page.imp().grid.set_up(roster, move |portrait| {
            let tile = gtk::Button::new();
            let models = models.clone();
            let contender = portrait.contender;
            tile.connect_clicked(move |tile| tile.open_page(&PlayerPage::new(&models, contender)));
            tile
        });
        let has_class = |page: &Self| page.roster().class().is_some();
        page.add_actions([
            Action::new(Command::new("page.undo-removal"), |page: &Self| {
                page.roster().undo_removal();
            }),
            Action::new(Command::new("page.add-players"), |page: &Self| {
                page.open_page(&ClassListPage::new(&page.models(), drop));
            }),
            Action::new(Command::new("page.move-players"), |page: &Self| {
                page.open_page(&moving::page(&page.models()));
            }),
            Action::new(Command::new("page.rename-class"), Self::ask_to_rename_class)
                .when(has_class),
            Action::new(Command::new("page.delete-class"), Self::ask_to_delete_class)
                .when(has_class),
        ]);
        page.update_actions_with(roster);
        page
    }

    fn ask_to_rename_class(&self) {
        let roster = self.roster();
        let Some(class) = roster.class() else { return };
        self.open_dialog(&dialogs::prompt(
            &gettext("Rename the Class"),
            &roster.class_title(),
            &pgettext("answer", "Rename"),
            move |typed| roster.rename_class(class, typed),
        ));
    }

    fn ask_to_delete_class(&self) {
        let roster = self.roster();
        let Some(class) = roster.class() else { return };
        self.open_dialog(&dialogs::warning(
            // Translators: asks whether to delete a school class.
            &gettext_f("Delete {class}?", &[("class", &isolate(&roster.class_title()))]),
            &gettext("Its players are erased for good, with their scores, games and tournaments. They are erased from the backups too: a new backup replaces all older copies."),
            &pgettext("answer", "Delete"),
            move || roster.delete_class(class),
        ));
    }

    pub fn roster(&self) -> Roster {
        self.model().expect("`new` gives the page its model")
    }
}
