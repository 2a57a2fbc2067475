//! Past games, and a player's statistics.

mod game_row;
mod statistics;

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use game_row::GameRow;
use glib::clone;
use gtk::gdk::Key;

use super::{Page, PageImpl};
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{
        action::Choice,
        board::{Illustration, variant_list},
        dialogs::{self, Question},
        models::{History, Portrait},
        text::{Phrase, people},
        widgets::{ChoicePopover, ChoiceRow, Picker},
    },
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::HistoryPage)]
    #[template(file = "history.ui")]
    pub struct HistoryPage {
        #[template_child]
        pub(super) bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) games_tab: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) statistics_tab: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) player: TemplateChild<Picker>,
        #[template_child]
        pub(super) variant: TemplateChild<Picker>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListView>,
        #[template_child]
        pub(super) grid: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) reset: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) restore: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) history: RefCell<Option<History>>,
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
    /// The list of finished games, or the grid of one player's scores.
    pub struct HistoryPage(ObjectSubclass<imp::HistoryPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl HistoryPage {
    pub fn new(history: &History) -> Self {
        let page: Self = glib::Object::builder().property("history", history).build();
        let imp = page.imp();
        page.bind_property("in-view", history, "in-view").build();
        history
            .bind_property("shows-statistics", &*imp.statistics_tab, "active")
            .sync_create()
            .bidirectional()
            .build();
        history
            .bind_property("shows-statistics", &*imp.games_tab, "active")
            .sync_create()
            .invert_boolean()
            .build();
        page.bind_property("is-narrow", &*imp.bar, "orientation")
            .transform_to(|_, is_narrow| {
                Some(if is_narrow {
                    gtk::Orientation::Vertical
                } else {
                    gtk::Orientation::Horizontal
                })
            })
            .build();
        imp.player.let_shrink();
        imp.player.set_up(
            people::chosen,
            clone!(
                #[strong]
                history,
                move || player_list(&history)
            ),
        );
        imp.variant.set_up(
            variant_list::wording,
            clone!(
                #[strong]
                history,
                move || game_list(&history)
            ),
        );
        imp.list.set_factory(Some(&GameRow::factory(history)));
        imp.list
            .set_model(Some(&gtk::NoSelection::new(Some(history.games()))));
        history.connect_has_scores_notify(clone!(
            #[weak]
            page,
            move |_| page.fill_grid()
        ));
        page.connect_notify_local(Some("is-narrow"), |page, _| page.fill_grid());
        page
    }

    fn fill_grid(&self) {
        if let Some(history) = self.history().filter(History::shows_statistics) {
            let is_narrow = self.upcast_ref::<Page>().is_narrow();
            self.imp()
                .grid
                .set_child(Some(&statistics::grid(&history.statistics(), is_narrow)));
        }
    }

    #[template_callback]
    fn on_activated(&self, index: u32) {
        if let Some(id) = self.history().and_then(|it| it.games().id(index)) {
            id.choose_from(self);
        }
    }

    #[template_callback]
    fn on_key_pressed(&self, key: Key) -> glib::Propagation {
        let row = self
            .imp()
            .list
            .focus_child()
            .and_then(|it| it.first_child())
            .and_downcast::<GameRow>();
        let id = row
            .and_then(|it| it.id())
            .filter(|_| matches!(key, Key::Delete | Key::KP_Delete));
        id.zip(self.history())
            .map(|(id, history)| history.delete_game(id))
            .is_some()
            .into()
    }

    #[template_callback]
    fn on_reset(&self) {
        let (Some(history), Some(window)) = (self.history(), self.root().and_downcast()) else {
            return;
        };
        let question = Question::new(&gettext("Reset the Scores?"), &history.reset_warning());
        let reset = clone!(
            #[weak(rename_to = page)]
            self,
            move || {
                history.reset_scores();
                page.imp().restore.grab_focus();
            }
        );
        let question = question
            .destructive()
            .with_answer(&pgettext("answer", "Reset"), reset);
        dialogs::present_over(&window, question.upcast_ref());
    }

    #[template_callback]
    fn on_restore(&self) {
        if let Some(history) = self.history() {
            history.restore_scores();
        }
        self.imp().reset.grab_focus();
    }
}

fn row_for_all(title: &str, is_present: bool) -> ChoiceRow {
    ChoiceRow::new(&adw::Bin::new(), title, &Phrase::default(), is_present)
}

fn player_list(history: &History) -> ChoicePopover {
    let (list, present) = (
        ChoicePopover::new(&gettext("Players"), gtk::Align::Start),
        history.player(),
    );
    let choose = |player| {
        clone!(
            #[weak]
            history,
            move |_: &ChoicePopover| history.choose_player(player)
        )
    };
    if !history.shows_statistics() {
        list.add_choice(
            &row_for_all(&gettext("All Players"), present.is_none()),
            choose(None),
        );
    }
    for portrait in history.session().with_state(Portrait::of_everyone) {
        let player = portrait.contender.person();
        list.add_choice(
            &ChoiceRow::of_person(&portrait, player == present),
            choose(player),
        );
    }
    list
}

fn game_list(history: &History) -> ChoicePopover {
    let (list, present) = (variant_list::empty(gtk::Align::End), history.variant());
    list.add_choice(
        &row_for_all(&gettext("All Games"), present.is_none()),
        clone!(
            #[weak]
            history,
            move |_| history.choose_variant(None)
        ),
    );
    variant_list::add_variants(
        &list,
        present,
        clone!(
            #[weak]
            history,
            move |_, variant| history.choose_variant(Some(variant))
        ),
    );
    list
}
