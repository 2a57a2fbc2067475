use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::MoveList;
use crate::{
    platform::i18n::gettext,
    ui::{compat, models::Chart},
};

const LIST_WIDTH: i32 = 240;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::MovesButton)]
    #[template(file = "button.ui")]
    pub struct MovesButton {
        #[template_child]
        pub(super) button: TemplateChild<gtk::MenuButton>,
        #[property(get, set)]
        pub(super) label: RefCell<String>,
        #[property(get, set, nullable)]
        pub(super) moves: RefCell<Option<gio::ListModel>>,
        #[property(get, set)]
        pub(super) chart: RefCell<Chart>,
        /// The number of the move that is selected in the list, or 0.
        #[property(get, set)]
        pub(super) selected: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MovesButton {
        const NAME: &str = "XoMovesButton";
        type Type = super::MovesButton;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for MovesButton {
        fn constructed(&self) {
            self.parent_constructed();
            self.button.set_create_popup_func(glib::clone!(
                #[weak(rename_to = this)]
                self.obj(),
                move |button| button.set_popover(Some(&this.popover()))
            ));
        }
    }

    impl WidgetImpl for MovesButton {}
    impl BinImpl for MovesButton {}
}

glib::wrapper! {
    /// A count of the moves, which opens their list.
    pub struct MovesButton(ObjectSubclass<imp::MovesButton>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MovesButton {
    fn popover(&self) -> gtk::Popover {
        let content: gtk::Widget = if self.moves().is_some_and(|moves| moves.n_items() > 0) {
            let list: MoveList = glib::Object::builder()
                .property("moves", self.moves())
                .property("width-request", LIST_WIDTH)
                .build();
            self.bind_property("chart", &list, "chart")
                .sync_create()
                .build();
            self.bind_property("selected", &list, "selected")
                .sync_create()
                .bidirectional()
                .build();
            list.upcast()
        } else {
            gtk::Label::new(Some(&gettext("No moves yet"))).upcast()
        };
        let popover = gtk::Popover::builder()
            .child(&content)
            .has_arrow(false)
            .build();
        compat::set_name(&popover, &gettext("Moves"));
        popover
    }
}
