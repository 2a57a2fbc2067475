//! The game itself.

mod player_card;
mod seat_popover;
mod start_button;
mod variant_chooser;

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use player_card::PlayerCard;
use start_button::StartButton;
use variant_chooser::VariantChooser;

use super::{Page, PageImpl, layout::PlayLayout};
use crate::{
    play::Refusal,
    rules::IllegalMove,
    ui::{
        board::Board,
        models::{CellValue, Session},
        widgets::{ClockLabel, Confetti, MovesButton, PhraseLabel},
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PlayPage)]
    #[template(file = "play.ui")]
    pub struct PlayPage {
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[template_child]
        pub(super) start: TemplateChild<StartButton>,
        #[property(get, construct_only)]
        pub(super) session: RefCell<Option<Session>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayPage {
        const NAME: &str = "XoPlayPage";
        type Type = super::PlayPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PlayLayout::ensure_type();
            VariantChooser::ensure_type();
            PhraseLabel::ensure_type();
            MovesButton::ensure_type();
            ClockLabel::ensure_type();
            PlayerCard::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayPage {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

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
    pub fn new(session: &Session) -> Self {
        let page: Self = glib::Object::builder().property("session", session).build();
        page.bind_property("in-view", session, "in-view").build();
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

    pub fn board(&self) -> &Board {
        &self.imp().board
    }

    pub fn throw_confetti(&self) {
        self.imp().confetti.throw();
    }

    #[template_callback]
    fn on_chosen(&self, cell: CellValue) {
        match self.session().map(|session| session.play(cell.0)) {
            Some(Err(Refusal::Illegal(IllegalMove::GameOver))) => self.imp().start.nudge(),
            Some(Err(Refusal::Illegal(_))) => self.board().shake(cell.0),
            _ => (),
        }
    }
}
