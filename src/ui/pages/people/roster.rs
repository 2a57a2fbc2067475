use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::{
    action::{Action, Command},
    models::{List, Models, Portrait, Roster},
    pages::{ClassListPage, Destination, Navigation, Page, PageExt, PageImpl, PlayerPage},
    widgets::{TileGrid, person_tile},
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
        pub(super) tiles: TemplateChild<TileGrid>,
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
        page.imp().tiles.bind_model(&roster.people(), move |item| {
            let portrait: Portrait = List::value(item);
            let tile = gtk::Button::new();
            person_tile(&tile, &portrait);
            let models = models.clone();
            tile.connect_clicked(move |tile| {
                tile.open_page(&PlayerPage::new(&models, portrait.contender));
            });
            tile.upcast()
        });
        page.add_actions([
            Action::new(Command::new("page.undo-removal"), |page: &Self| {
                page.roster().undo_removal();
            }),
            Action::new(Command::new("page.add-players"), |page: &Self| {
                page.open_page(&ClassListPage::new(&page.models(), drop));
            }),
        ]);
        page
    }

    pub fn roster(&self) -> Roster {
        self.model().expect("`new` gives the page its model")
    }
}
