//! Past games, and a player's statistics.

mod game_row;
mod statistics;

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use gtk::gdk::Key;

use self::game_row::GameRow;
use super::{Destination, Navigation, Page, PageExt, PageImpl, ReviewPage, Tab};
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{
        action::{Action, Command, UNDO},
        board::{Illustration, variant_list},
        dialogs,
        models::{History, ModelExt, Models, Review, Roster},
        text::{Phrase, people},
        tree,
        widgets::{ChoicePopover, ChoiceRow, Picker, player_popover},
    },
};

inventory::submit! {
    Destination {
        command: Command::new("win.history").with_key("<Alt>4", || pgettext("view", "History")),
        make: |models| HistoryPage::new(models).upcast(),
        tab: Some(Tab {
            position: 3,
            icon: "xo-history-symbolic",
            // Translators: one of the views in the header bar: past games and scores
            title: || pgettext("view", "History"),
        }),
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::HistoryPage)]
    #[template(file = "history.ui")]
    pub struct HistoryPage {
        #[template_child]
        pub(super) bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) losses_tab: TemplateChild<gtk::ToggleButton>,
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
        pub(super) model: RefCell<Option<History>>,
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
    impl ObjectImpl for HistoryPage {}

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
    fn new(models: &Models) -> Self {
        let history = models.history();
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", history)
            .build();
        let imp = page.imp();
        page.bind_property("in-view", history, "in-view").build();
        for (property, tab) in [
            ("only-losses", &imp.losses_tab),
            ("shows-statistics", &imp.statistics_tab),
        ] {
            history
                .bind_property(property, &**tab, "active")
                .sync_create()
                .bidirectional()
                .build();
        }
        page.bind_property("is-narrow", &*imp.bar, "orientation")
            .transform_to(|_, is_narrow| Some(tree::stacked_if(is_narrow)))
            .build();
        imp.player.let_shrink();
        let roster = models.roster().clone();
        imp.player.set_up(
            people::chosen,
            clone!(
                #[strong]
                history,
                move || player_list(&history, &roster)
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
        history.connect_changed(&page, Self::fill_grid);
        page.upcast_ref::<Page>().connect_is_narrow_notify(clone!(
            #[weak]
            page,
            move |_| page.fill_grid()
        ));
        page.add_actions([
            Action::new(Command::new("page.clear-history"), Self::ask_to_clear)
                .when(|page| page.history().has_games()),
            Action::new(UNDO, |page: &Self| page.history().restore_game())
                .when(|page| page.history().can_restore_game()),
            Action::new(Command::new("page.reset-scores"), Self::ask_to_reset_scores),
            Action::new(Command::new("page.restore-scores"), Self::restore_scores),
        ]);
        page.update_actions_with(history);
        page
    }

    pub fn history(&self) -> History {
        self.model().expect("`new` gives the page its model")
    }

    fn fill_grid(&self) {
        let history = self.history();
        if history.shows_statistics() {
            let is_narrow = self.upcast_ref::<Page>().is_narrow();
            self.imp()
                .grid
                .set_child(Some(&statistics::grid(&history.statistics(), is_narrow)));
        }
    }

    #[template_callback]
    fn on_activated(&self, index: u32) {
        let models = self.models();
        let review_of = |id| Review::of_past(&models.shared(), &models.feedback(), id);
        if let Some(review) = self.history().games().id(index).and_then(review_of) {
            self.open_page(&ReviewPage::new(&models, &review));
        }
    }

    #[template_callback]
    fn on_key_pressed(&self, key: Key) -> glib::Propagation {
        let item = self.imp().list.focus_child();
        let row = item
            .and_then(|item| item.first_child())
            .and_downcast::<GameRow>();
        match (key, row.and_then(|row| row.id())) {
            (Key::Delete | Key::KP_Delete, Some(id)) => {
                self.history().delete_game(id);
                glib::Propagation::Stop
            }
            _ => glib::Propagation::Proceed,
        }
    }

    fn ask_to_clear(&self) {
        let history = self.history();
        self.open_dialog(&dialogs::warning(
            &gettext("Clear the History?"),
            &gettext("Every player’s past games are deleted for good. Scores stay the same."),
            &pgettext("answer", "Clear"),
            move || history.clear(),
        ));
    }

    fn ask_to_reset_scores(&self) {
        self.open_dialog(&dialogs::warning(
            &gettext("Reset the Scores?"),
            &self.history().reset_warning(),
            &pgettext("answer", "Reset"),
            clone!(
                #[weak(rename_to = page)]
                self,
                move || {
                    page.history().reset_scores();
                    page.imp().restore.grab_focus();
                }
            ),
        ));
    }

    fn restore_scores(&self) {
        self.history().restore_scores();
        self.imp().reset.grab_focus();
    }
}

fn row_for_all(title: &str, is_present: bool) -> ChoiceRow {
    ChoiceRow::new(&adw::Bin::new(), title, &Phrase::default(), is_present)
}

fn player_list(history: &History, roster: &Roster) -> ChoicePopover {
    let history = history.clone();
    player_popover(
        roster,
        &gettext("Players"),
        gtk::Align::Start,
        move |list, people, is_search| {
            let present = history.player();
            let choose = |player| {
                clone!(
                    #[weak]
                    history,
                    move |_: &ChoicePopover| history.choose_player(player)
                )
            };
            if !history.shows_statistics() && !is_search {
                list.add_choice(
                    &row_for_all(&gettext("All Players"), present.is_none()),
                    choose(None),
                );
            }
            for portrait in people {
                let player = portrait.contender.person();
                list.add_choice(
                    &ChoiceRow::of_person(&portrait, player == present),
                    choose(player),
                );
            }
        },
    )
}

fn game_list(history: &History) -> ChoicePopover {
    let list = variant_list::empty(gtk::Align::End);
    let present = history.variant();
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
