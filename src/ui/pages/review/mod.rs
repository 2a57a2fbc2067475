//! Stepping through a game.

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
use crate::{
    platform::i18n::gettext,
    ui::{
        action::{Action, Command, HINT, PLAY_FROM_HERE, SHOW_ME, STEP_BACK, STEP_FORWARD},
        board::Board,
        models::{CellValue, ModelExt, Models, Review},
        text,
        widgets::{ButtonCaption, MarkIcon, MoveList, MovesButton, PhraseLabel, Stepper},
    },
};

const GO_TO_START: Command =
    Command::new("page.go-to-start").with_key("Home", || gettext("Start of the Game"));
const GO_TO_END: Command = Command::new("page.go-to-end").with_key("End", || gettext("Last Move"));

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
        #[template_child]
        pub(super) forward: TemplateChild<gtk::Button>,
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
            Stepper::ensure_type();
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
        page.choose_home();
        review.connect_changed(&page, Self::choose_home);
        page.set_up_actions();
        page
    }

    /// The focus belongs on Next Move, unless that is hidden or the game waits for a move.
    fn choose_home(&self) {
        let imp = self.imp();
        let review = self.review();
        let home = if review.awaits_reply() || review.demonstration().has_line() {
            imp.board.upcast_ref::<gtk::Widget>()
        } else {
            imp.forward.upcast_ref()
        };
        self.upcast_ref::<Page>().set_home(Some(home));
    }

    fn set_up_actions(&self) {
        self.add_actions([
            Action::new(STEP_BACK, |page: &Self| page.review().step_by(-1)),
            Action::new(STEP_FORWARD, |page: &Self| page.review().step_by(1)),
            Action::new(GO_TO_START, |page: &Self| page.review().go_to(0)),
            Action::new(GO_TO_END, |page: &Self| page.review().go_to_end()),
            Action::new(HINT, |page: &Self| {
                page.branch_off(None).exploration().hint();
            })
            .when(|page| !page.review().board().position.is_over()),
            Action::new(SHOW_ME, |page: &Self| page.review().show_me())
                .when(|page| page.review().can_show())
                .on_while(|page| page.review().demonstration().is_on()),
            Action::new(Command::new("page.try-again"), |page: &Self| {
                page.try_again(None);
            })
            .when(|page| page.review().is_at_mistake()),
            Action::new(Command::new("page.show-answer"), Self::show_answer)
                .when(|page| page.review().is_answer_hidden()),
            Action::new(PLAY_FROM_HERE, Self::play_from_here)
                .when(|page| page.review().can_play_on()),
        ]);
        self.add_sharing();
        self.update_actions_with(&self.review());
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

    fn play_from_here(&self) {
        let (position, side) = self.review().place_to_play_on();
        self.open_page(&ExplorePage::playing_from(&self.models(), position, side));
    }

    /// Opens Try Again, where the player may already have picked a `cell`.
    fn try_again(&self, cell: Option<Cell>) {
        if let Some(exercise) = self.review().retry() {
            let page = RetryPage::new(&self.models(), &exercise);
            self.open_page(&page);
            if let Some(cell) = cell {
                page.try_move(cell);
            }
        }
    }

    /// The focus moves first, so that the button does not drop it as it goes.
    fn show_answer(&self) {
        self.grab_focus();
        self.review().show_answer();
    }

    /// While Review asks for a better move, a click is the player's answer.
    #[template_callback]
    fn on_chosen(&self, cell: CellValue) {
        let review = self.review();
        if review.is_answer_hidden() && review.board().position.mark(cell.0).is_none() {
            return self.try_again(Some(cell.0));
        }
        match review.check(cell.0) {
            Ok(()) => self.branch_off(Some(cell.0)).try_move(cell.0),
            Err(_) => self.imp().board.shake(cell.0),
        }
    }

    #[template_callback]
    fn on_next_mistake(&self) {
        self.review().go_to_next_mistake();
    }

    #[template_callback]
    fn on_search(&self) {
        self.grab_focus();
        self.review().look_for_mistakes();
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
            (Key::Left, true) => self.review().step_by(-1),
            (Key::Right, true) => self.review().step_by(1),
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
