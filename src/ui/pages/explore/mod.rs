//! A board on which the player moves for both sides.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{record::Record, rules::Cell};

use super::{Destination, Page, PageExt, PageImpl, ShowsGame, layout::PanelLayout};
use crate::ui::{
    action::{Action, Command, HINT, SHOW_ME, UNDO},
    board::{Board, variant_list},
    models::{CellValue, Exploration, Models},
    widgets::{ChoicePopover, MarkIcon, MoveList, PhraseLabel, Picker},
};

inventory::submit! {
    Destination {
        command: Command::new("win.explore"),
        make: |models| ExplorePage::new(models, models.exploration()).upcast(),
        tab: None,
    }
}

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
        pub(super) model: RefCell<Option<Exploration>>,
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
    impl ObjectImpl for ExplorePage {}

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
    pub fn new(models: &Models, exploration: &Exploration) -> Self {
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", exploration)
            .build();
        let imp = page.imp();
        let listed = exploration.clone();
        imp.chooser
            .set_up(variant_list::wording, move || game_list(&listed));
        exploration
            .bind_property("shows-values", &*imp.values, "active")
            .sync_create()
            .bidirectional()
            .build();
        page.bind_property("in-view", exploration, "in-view")
            .build();
        page.add_actions([
            Action::new(UNDO, |page: &Self| page.exploration().take_back())
                .when(|page| page.exploration().can_take_back()),
            Action::new(HINT, |page: &Self| page.exploration().hint())
                .when(|page| !page.exploration().position().is_over()),
            Action::new(SHOW_ME, |page: &Self| page.exploration().show_me())
                .when(|page| page.exploration().can_show())
                .on_while(|page| page.exploration().coach().demonstration().is_on()),
        ]);
        page.add_sharing();
        page.update_actions_with(exploration);
        page
    }

    pub fn exploration(&self) -> Exploration {
        self.model().expect("`new` gives the page its model")
    }

    /// Plays `cell` as if the player had picked it here.
    pub fn try_move(&self, cell: Cell) {
        self.imp().board.focus_cell(cell);
        self.on_chosen(CellValue(cell));
    }

    #[template_callback]
    fn on_chosen(&self, cell: CellValue) {
        self.imp()
            .board
            .shake_if_refused(cell.0, self.exploration().play(cell.0));
    }

    #[template_callback]
    fn on_swap(&self) {
        self.exploration().swap_marks();
    }

    #[template_callback]
    fn on_start_over(&self) {
        let exploration = self.exploration();
        exploration.start_over(exploration.position().variant());
    }
}

impl ShowsGame for ExplorePage {
    fn record(&self) -> Record {
        Record::of(self.exploration().position())
    }
}

fn game_list(exploration: &Exploration) -> ChoicePopover {
    let list = variant_list::empty(gtk::Align::Start);
    let exploration = exploration.clone();
    let present = exploration.position().variant();
    variant_list::add_variants(&list, Some(present), move |_, variant| {
        if variant != present {
            exploration.start_over(variant);
        }
    });
    list
}
