//! Stepping through a finished game.

mod graph;

use std::cell::RefCell;

use gtk::{
    gdk::{Key, ModifierType},
    prelude::*,
    subclass::prelude::*,
};
use xo_core::{
    record::{Reading, Record},
    rules::Cell,
};

use self::graph::LeadGraph;
use super::{
    ExplorePage, Navigation, Navigator, Page, PageExt, PageImpl, RetryPage, ShowsGame,
    layout::PanelLayout,
};
use crate::ui::{
    action::{Action, Command, HINT, SHOW_ME},
    board::Board,
    models::{CellValue, Models, Review},
    text,
    widgets::{ButtonCaption, MarkIcon, MoveList, MovesButton, PhraseLabel},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::ReviewPage)]
    #[template(file = "review.ui")]
    pub struct ReviewPage {
        #[template_child]
        pub(super) list: TemplateChild<MoveList>,
        #[template_child]
        pub(super) step: TemplateChild<MovesButton>,
        #[template_child]
        pub(super) controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) graph: TemplateChild<LeadGraph>,
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Review>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewPage {
        const NAME: &str = "XoReviewPage";
        type Type = super::ReviewPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PanelLayout::ensure_type();
            ButtonCaption::ensure_type();
            MarkIcon::ensure_type();
            PhraseLabel::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ReviewPage {}

    impl WidgetImpl for ReviewPage {}
    impl PageImpl for ReviewPage {}
}

glib::wrapper! {
    /// A game's moves, with the coach's comment on each.
    pub struct ReviewPage(ObjectSubclass<imp::ReviewPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl ReviewPage {
    pub fn new(models: &Models, review: &Review) -> Self {
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", review)
            .build();
        let imp = page.imp();
        page.bind_property("in-view", review, "in-view").build();
        for selector in [
            imp.list.upcast_ref::<gtk::Widget>(),
            imp.step.upcast_ref(),
            imp.graph.upcast_ref(),
        ] {
            review
                .bind_property("plies", selector, "selected")
                .sync_create()
                .build();
        }
        imp.list
            .connect_selected_notify(go_to_selected(review, MoveList::selected));
        imp.step
            .connect_selected_notify(go_to_selected(review, MovesButton::selected));
        imp.graph
            .connect_selected_notify(go_to_selected(review, LeadGraph::selected));
        page.add_actions([
            Action::new(HINT, |page: &Self| {
                page.branch_off(None).exploration().hint();
            })
            .when(|page| !page.review().board().position.is_over()),
            Action::new(SHOW_ME, |page: &Self| page.review().show_me())
                .when(|page| page.review().can_show())
                .on_while(|page| page.review().demonstration().is_on()),
            Action::new(Command::new("page.try-again"), Self::try_again)
                .when(|page| page.review().is_at_mistake()),
        ]);
        page.add_sharing();
        page.update_actions_with(review);
        page
    }

    pub fn review(&self) -> Review {
        self.model().expect("`new` gives the page its model")
    }

    /// Opens a game from outside. The remarks on it stay for as long as its review does.
    pub fn open_reading(models: &Models, navigator: &Navigator, reading: Reading) {
        let feedback = models.feedback();
        let page = Self::new(
            models,
            &Review::of_record(&models.storage(), &feedback, reading.record),
        );
        navigator.open(&page);
        if !reading.remarks.is_empty() {
            let notice = text::records::remarks(&reading.remarks);
            feedback.add_notice(&notice);
            page.connect_parent_notify(move |_| feedback.dismiss(&notice));
        }
    }

    /// Leaves for a board of its own, on which the player is about to try `cell`.
    fn branch_off(&self, cell: Option<Cell>) -> ExplorePage {
        let page = ExplorePage::new(&self.models(), &self.review().branch(cell));
        self.open_page(&page);
        page
    }

    fn try_again(&self) {
        if let Some(exercise) = self.review().retry() {
            self.open_page(&RetryPage::new(&self.models(), &exercise));
        }
    }

    #[template_callback]
    fn on_chosen(&self, cell: CellValue) {
        match self.review().check(cell.0) {
            Ok(()) => self.branch_off(Some(cell.0)).try_move(cell.0),
            Err(_) => self.imp().board.shake(cell.0),
        }
    }

    #[template_callback]
    fn on_back(&self) {
        self.review().step_by(-1);
    }

    #[template_callback]
    fn on_forward(&self) {
        self.review().step_by(1);
    }

    #[template_callback]
    fn on_next_mistake(&self) {
        self.review().go_to_next_mistake();
    }

    #[template_callback]
    fn on_cancel(&self) {
        self.review().cancel_search();
    }

    /// Left and Right step only from the buttons, since the board and the list use those keys too.
    #[template_callback]
    fn on_key_pressed(
        &self,
        key: Key,
        _keycode: u32,
        modifiers: ModifierType,
    ) -> glib::Propagation {
        let takes_arrows = self.imp().controls.focus_child().is_some()
            && !modifiers.contains(ModifierType::ALT_MASK);
        match (key, takes_arrows) {
            (Key::Page_Up, _) | (Key::Left, true) => self.on_back(),
            (Key::Page_Down, _) | (Key::Right, true) => self.on_forward(),
            _ => return glib::Propagation::Proceed,
        }
        glib::Propagation::Stop
    }
}

/// A handler that takes `review` to the move that a widget has `selected`.
fn go_to_selected<W>(review: &Review, selected: fn(&W) -> u32) -> impl Fn(&W) + use<W> {
    glib::clone!(
        #[weak]
        review,
        move |selector: &W| {
            let plies = selected(selector);
            if plies != review.plies() {
                review.go_to(plies);
            }
        }
    )
}

impl ShowsGame for ReviewPage {
    fn record(&self) -> Record {
        self.review().record()
    }
}
