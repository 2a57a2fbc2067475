//! The game itself.

mod actions;
mod game_list;
mod player_card;
mod seat_list;
mod start_button;
mod strength_setter;

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{play::Refusal, rules::IllegalMove};

use self::{player_card::PlayerCard, start_button::StartButton};
use super::{Destination, Navigation, Navigator, Page, PageImpl, Tab, layout::PlayLayout};
use crate::{
    platform::i18n::pgettext,
    ui::{
        action::Command,
        board::{Board, variant_list},
        models::{CellValue, Models, Session},
        widgets::{ChoicePopover, ClockLabel, Confetti, MovesButton, PhraseLabel, Picker, Stepper},
    },
};

pub const PLAY: Command = Command::new("win.play").with_key("<Alt>1", || pgettext("view", "Play"));

inventory::submit! {
    Destination {
        command: PLAY,
        make: |models| PlayPage::new(models).upcast(),
        tab: Some(Tab {
            position: 0,
            icon: "xo-play-symbolic",
            // Translators: one of the views in the header bar: where the game is played
            title: || pgettext("view", "Play"),
        }),
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlayPage)]
    #[template(file = "play.ui")]
    pub struct PlayPage {
        #[template_child]
        pub(super) chooser: TemplateChild<Picker>,
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[template_child]
        pub(super) start: TemplateChild<StartButton>,
        #[template_child]
        pub(super) resign: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Session>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayPage {
        const NAME: &str = "XoPlayPage";
        type Type = super::PlayPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PlayLayout::ensure_type();
            PhraseLabel::ensure_type();
            MovesButton::ensure_type();
            ClockLabel::ensure_type();
            PlayerCard::ensure_type();
            Stepper::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayPage {}

    impl WidgetImpl for PlayPage {}
    impl PageImpl for PlayPage {}
}

glib::wrapper! {
    /// The board between the two players.
    pub struct PlayPage(ObjectSubclass<imp::PlayPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl PlayPage {
    fn new(models: &Models) -> Self {
        let session = models.session();
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", &session)
            .build();
        page.set_up_actions();
        page.place_resign_button();
        page.bind_property("in-view", &session, "in-view").build();
        session.connect_ended(&page, |page, outcome| page.board().finish(outcome));
        session.connect_brought_back(&page, |page| page.with_navigator(Navigator::go_to_board));
        page.imp()
            .chooser
            .set_up(variant_list::wording, move || game_list::new(&session));
        page.imp().board.connect_state_notify(glib::clone!(
            #[weak]
            page,
            move |board| {
                if !board.state().is_live {
                    page.imp().confetti.sweep_away();
                }
            }
        ));
        page
    }

    pub fn session(&self) -> Session {
        self.model().expect("`new` gives the page its model")
    }

    pub fn board(&self) -> &Board {
        &self.imp().board
    }

    /// Throws confetti, with crowns in it if the win has decided a match.
    pub fn throw_confetti(&self) {
        if self.session().game().match_winner().is_some() {
            self.imp().confetti.throw_with_crowns();
        } else {
            self.imp().confetti.throw();
        }
    }

    /// A narrow window has no room for the button, and leaves Resign to the menu.
    fn place_resign_button(&self) {
        let has_button = self.session().property_expression_weak("has-resign-button");
        let is_narrow = self.property_expression_weak("is-narrow");
        let is_visible = glib::closure!(|_: Option<glib::Object>,
                                         has_button: bool,
                                         is_narrow: bool| {
            has_button && !is_narrow
        });
        gtk::ClosureExpression::new::<bool>([has_button, is_narrow], is_visible).bind(
            &*self.imp().resign,
            "visible",
            glib::Object::NONE,
        );
    }

    #[template_callback]
    fn on_chosen(&self, cell: CellValue) {
        match self.session().play(cell.0) {
            Err(Refusal::Illegal(IllegalMove::GameOver)) => self.imp().start.nudge(),
            Err(Refusal::Illegal(_)) => self.board().shake(cell.0),
            _ => (),
        }
    }
}

/// Closes a list of this page, and leaves the keys to the board.
fn return_to_board(list: &ChoicePopover) {
    list.popdown();
    if let Some(page) = list.ancestor(PlayPage::static_type()) {
        page.grab_focus();
    }
}
