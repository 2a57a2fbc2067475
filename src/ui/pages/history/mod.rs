//! The scores so far.

mod score_card;
mod tally_row;

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use score_card::ScoreCard;

use super::{Page, PageImpl};
use crate::ui::{
    board::Illustration,
    compat,
    models::{List, Session},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::HistoryPage)]
    #[template(file = "history.ui")]
    pub struct HistoryPage {
        #[template_child]
        pub(super) cards: TemplateChild<gtk::FlowBox>,
        #[template_child]
        pub(super) reset: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) restore: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) session: RefCell<Option<Session>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HistoryPage {
        const NAME: &str = "XoHistoryPage";
        type Type = super::HistoryPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            Illustration::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HistoryPage {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for HistoryPage {}
    impl PageImpl for HistoryPage {}
}

glib::wrapper! {
    /// A card for each game and opponent that has a score.
    pub struct HistoryPage(ObjectSubclass<imp::HistoryPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl HistoryPage {
    pub fn new(session: &Session) -> Self {
        let page: Self = glib::Object::builder().property("session", session).build();
        let cards = &page.imp().cards;
        compat::move_from_focus(cards);
        cards.bind_model(Some(&session.scores()), |item| {
            ScoreCard::listed(&List::value(item)).upcast()
        });
        page
    }

    #[template_callback]
    fn on_reset(&self) {
        self.session().inspect(Session::reset_all_scores);
        self.imp().restore.grab_focus();
    }

    #[template_callback]
    fn on_restore(&self) {
        self.session().inspect(Session::restore_scores);
        self.imp().reset.grab_focus();
    }
}
