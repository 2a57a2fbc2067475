//! A board on which nothing is counted: Explore, and Play From Here.

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{
    play::{Face, Opponent},
    record::Record,
    rules::{Cell, Mark, Position},
};

use super::{
    Destination, Navigation, Page, PageExt, PageImpl, ShowsGame, StepsThroughWins,
    layout::PanelLayout,
};
use crate::{
    platform::i18n::gettext,
    ui::{
        action::{Action, Command, HINT, PLAY_FROM_HERE, SHOW_ME, UNDO},
        board::{Board, variant_list},
        models::{CellValue, Demonstration, Exploration, Models, Purpose, face_icon},
        text,
        widgets::{
            Avatar, ButtonCaption, ChoicePopover, ChoiceRow, MarkIcon, MoveList, PhraseLabel,
            Picker, Stepper, add_computers,
        },
    },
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
        #[template_child]
        pub(super) options: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) play_from_here: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) copy: TemplateChild<gtk::Button>,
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
            ButtonCaption::ensure_type();
            Stepper::ensure_type();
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
    /// Shows an [`Exploration`], with the controls that its purpose needs.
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
        page.suit_purpose();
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
                .when(|page| page.exploration().is_persons_turn()),
            Action::new(SHOW_ME, |page: &Self| page.exploration().show_me())
                .when(|page| page.exploration().can_show())
                .on_while(|page| page.demonstration().is_on()),
            Action::new(PLAY_FROM_HERE, Self::play_from_here).when(|page| {
                let exploration = page.exploration();
                exploration.purpose() != Purpose::Sparring && !exploration.position().is_over()
            }),
        ]);
        page.add_stepping();
        page.add_sharing();
        page.update_actions_with(exploration);
        page
    }

    /// The page on which the player goes on with `side` from `position` against an opponent.
    pub fn playing_from(models: &Models, position: Position, side: Mark) -> Self {
        let exploration =
            Exploration::play_from(position, side, &models.shared(), &models.feedback());
        Self::new(models, &exploration)
    }

    pub fn exploration(&self) -> Exploration {
        self.model().expect("`new` gives the page its model")
    }

    /// Plays `cell` as if the player had picked it here.
    pub fn try_move(&self, cell: Cell) {
        self.imp().board.focus_cell(cell);
        self.on_chosen(CellValue(cell));
    }

    fn suit_purpose(&self) {
        let imp = self.imp();
        let exploration = self.exploration();
        let purpose = exploration.purpose();
        imp.options
            .set_visible(matches!(purpose, Purpose::Free | Purpose::Sparring));
        imp.play_from_here
            .set_visible(matches!(purpose, Purpose::Free | Purpose::Branch));
        imp.back.set_visible(purpose == Purpose::Branch);
        imp.copy.set_visible(purpose == Purpose::Reply);
        if purpose == Purpose::Sparring {
            self.set_widget_name("sparring");
            self.upcast_ref::<Page>()
                .set_title(gettext("Play From Here"));
            imp.chooser
                .set_up(text::chosen_opponent, move || opponent_list(&exploration));
        } else {
            imp.chooser
                .set_up(variant_list::wording, move || game_list(&exploration));
        }
    }

    fn play_from_here(&self) {
        let position = self.exploration().position();
        let side = position.mover();
        self.open_page(&Self::playing_from(&self.models(), position, side));
    }

    #[template_callback]
    fn on_chosen(&self, cell: CellValue) {
        self.imp()
            .board
            .shake_if_refused(cell.0, self.exploration().play(cell.0));
    }

    #[template_callback]
    fn on_swap(&self) {
        self.exploration().swap();
    }

    #[template_callback]
    fn on_start_over(&self) {
        self.exploration().start_over();
    }
}

impl StepsThroughWins for ExplorePage {
    fn demonstration(&self) -> Demonstration {
        self.exploration().demonstration()
    }
}

impl ShowsGame for ExplorePage {
    fn record(&self) -> Record {
        self.exploration().record()
    }
}

fn game_list(exploration: &Exploration) -> ChoicePopover {
    let list = variant_list::empty(gtk::Align::Start);
    let exploration = exploration.clone();
    let present = exploration.position().variant();
    variant_list::add_variants(&list, Some(present), move |_, variant| {
        if variant != present {
            exploration.choose_variant(variant);
        }
    });
    list
}

fn opponent_list(exploration: &Exploration) -> ChoicePopover {
    let list = ChoicePopover::new(&gettext("Opponents"), gtk::Align::Start);
    let present = exploration.opponent().unwrap_or_default();
    let exploration = exploration.clone();
    let choose = move |_: &ChoicePopover, opponent| exploration.choose_opponent(opponent);
    add_computers(&list, present, choose.clone());
    let face: Avatar = glib::Object::builder()
        .property("face", face_icon(Face::Panda))
        .build();
    let person = ChoiceRow::new(
        &face,
        &gettext("Two Players"),
        &text::manner(Opponent::Human).into(),
        present == Opponent::Human,
    );
    list.add_choice(&person, move |list| choose(list, Opponent::Human));
    list
}
