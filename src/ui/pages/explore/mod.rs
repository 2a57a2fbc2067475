//! A board on which the player moves for both sides.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use super::{Page, PageImpl, layout::PanelLayout};
use crate::ui::{
    board::{Board, variant_list},
    models::{CellValue, Exploration},
    widgets::{ChoicePopover, MarkIcon, MoveList, PhraseLabel, Picker},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::ExplorePage)]
    #[template(file = "explore.ui")]
    pub struct ExplorePage {
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) chooser: TemplateChild<Picker>,
        #[template_child]
        pub(super) values: TemplateChild<gtk::ToggleButton>,
        #[property(get, construct_only)]
        pub(super) exploration: RefCell<Option<Exploration>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ExplorePage {
        const NAME: &str = "XoExplorePage";
        type Type = super::ExplorePage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PanelLayout::ensure_type();
            PhraseLabel::ensure_type();
            MarkIcon::ensure_type();
            MoveList::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ExplorePage {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for ExplorePage {}
    impl PageImpl for ExplorePage {}
}

glib::wrapper! {
    /// Explore, from an empty board or from a position in Review.
    pub struct ExplorePage(ObjectSubclass<imp::ExplorePage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl ExplorePage {
    pub fn new(exploration: &Exploration) -> Self {
        let page: Self = glib::Object::builder()
            .property("exploration", exploration)
            .build();
        let (imp, listed) = (page.imp(), exploration.clone());
        imp.chooser
            .set_up(variant_list::wording, move || game_list(&listed));
        exploration
            .bind_property("shows-values", &*imp.values, "active")
            .sync_create()
            .bidirectional()
            .build();
        page.bind_property("in-view", exploration, "in-view")
            .build();
        page
    }

    pub fn board(&self) -> &Board {
        &self.imp().board
    }

    #[template_callback]
    fn on_chosen(&self, cell: CellValue) {
        if let Some(exploration) = self.exploration() {
            self.board()
                .shake_if_refused(cell.0, exploration.play(cell.0));
        }
    }

    #[template_callback]
    fn on_swap(&self) {
        self.exploration().inspect(Exploration::swap_marks);
    }

    #[template_callback]
    fn on_start_over(&self) {
        self.exploration()
            .inspect(|it| it.start_over(it.position().variant()));
    }
}

fn game_list(exploration: &Exploration) -> ChoicePopover {
    let (list, exploration) = (variant_list::empty(gtk::Align::Start), exploration.clone());
    let present = exploration.position().variant();
    variant_list::add_variants(&list, Some(present), move |_, variant| {
        if variant != present {
            exploration.start_over(variant);
        }
    });
    list
}
