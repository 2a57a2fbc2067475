use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use crate::ui::{
    action::Choice,
    models::{List, Portrait, Roster},
    pages::{Page, PageImpl},
    widgets::{TileGrid, person_tile},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PeoplePage)]
    #[template(file = "roster.ui")]
    pub struct PeoplePage {
        #[template_child]
        pub(super) tiles: TemplateChild<TileGrid>,
        #[property(get, construct_only)]
        pub(super) roster: RefCell<Option<Roster>>,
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
    impl ObjectImpl for PeoplePage {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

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
    pub fn new(roster: &Roster) -> Self {
        let page: Self = glib::Object::builder().property("roster", roster).build();
        page.imp().tiles.bind_model(&roster.people(), |item| {
            let (tile, portrait): (_, Portrait) = (gtk::Button::new(), List::value(item));
            person_tile(&tile, &portrait);
            tile.connect_clicked(move |tile| portrait.contender.choose_from(tile));
            tile.upcast()
        });
        page
    }
}
