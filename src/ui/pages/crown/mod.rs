//! The Battle for the Crown: its plan, its rounds, its bracket and its ceremony.

mod actions;
mod attendance;
mod bracket;
mod ceremony;
mod match_card;
mod parts;
mod plan_panel;
pub mod print;
mod round_panel;
mod standings;
mod table_card;
mod toolbar;

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use glib::clone;
use xo_core::play::TournamentId;

use self::{
    bracket::{BracketTree, CARD_HEIGHT},
    match_card::MatchCard,
    plan_panel::PlanPanel,
    round_panel::RoundPanel,
};
use super::{Destination, Page, PageImpl, Tab};
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{
        action::Command,
        compat,
        models::{Crown, ModelExt, Models, Portrait, Step, View},
        text,
        widgets::{Confetti, Picker, Wall},
    },
};

pub const CROWN: Command =
    Command::new("win.crown").with_key("<Alt>3", || pgettext("view", "Crown"));

/// The least width of a match's card outside the whole bracket, in em.
const MATCH_WIDTH: f32 = 10.5;

inventory::submit! {
    Destination {
        command: CROWN,
        make: |models| CrownPage::new(models).upcast(),
        tab: Some(Tab {
            position: 2,
            icon: "xo-crown-symbolic",
            // Translators: one of the views in the header bar: the tournament
            title: || pgettext("view", "Crown"),
        }),
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::CrownPage)]
    #[template(file = "crown.ui")]
    pub struct CrownPage {
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) details: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pager: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) class: TemplateChild<Picker>,
        #[template_child]
        pub(super) add: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) by_name: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) timer: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) timer_icon: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) past: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) plan: TemplateChild<PlanPanel>,
        #[template_child]
        pub(super) round: TemplateChild<RoundPanel>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) stage: TemplateChild<gtk::Viewport>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) print: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) players: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Crown>>,
        pub(super) shown: Cell<Option<(Option<TournamentId>, View)>>,
        /// What the stage holds. It is filled anew only when that changes.
        pub(super) matches: RefCell<Vec<MatchCard>>,
        pub(super) podium: RefCell<Vec<Vec<Portrait>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CrownPage {
        const NAME: &str = "XoCrownPage";
        type Type = super::CrownPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for CrownPage {}

    impl WidgetImpl for CrownPage {}
    impl PageImpl for CrownPage {}
}

glib::wrapper! {
    /// One [`View`] of a tournament at a time, between its heading and the button for what comes next.
    pub struct CrownPage(ObjectSubclass<imp::CrownPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CrownPage {
    fn new(models: &Models) -> Self {
        let crown = models.crown();
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", crown)
            .build();
        page.set_up_actions();
        page.set_up_toolbar();
        page.imp().plan.set_up(&crown.plan());
        page.bind_property("is-narrow", crown, "is-narrow")
            .sync_create()
            .build();
        page.imp().by_name.connect_toggled(clone!(
            #[weak]
            page,
            move |_| page.follow()
        ));
        crown.connect_changed(&page, Self::follow);
        page.follow();
        page
    }

    pub fn crown(&self) -> Crown {
        self.model().expect("`new` gives the page its model")
    }

    fn follow(&self) {
        let imp = self.imp();
        let crown = self.crown();
        let view = crown.view();
        let shown = Some((crown.tournament_id(), view));
        let is_new = imp.shown.replace(shown) != shown;
        let had_focus = self.focus_child().is_some();
        let has_tables = matches!(view, View::Tables(_) | View::PlayOff);
        imp.plan.set_visible(view == View::Plan);
        imp.round.set_visible(has_tables);
        imp.scroller.set_visible(view != View::Plan && !has_tables);
        match view {
            View::Plan => (),
            View::Tables(_) | View::PlayOff => imp.round.follow(self, imp.by_name.is_active()),
            View::WholeBracket | View::Matches(_) => self.show_matches(view, is_new),
            View::Ceremony => self.show_ceremony(is_new),
        }
        self.follow_toolbar();

        let page = self.upcast_ref::<Page>();
        page.set_home(Some(self.first_step()));
        if is_new && !self.is_mapped() {
            page.forget_focus();
        }
        // The arrows keep the focus while they turn to other rounds.
        let is_turning = imp
            .pager
            .focus_child()
            .is_some_and(|arrow| arrow.is_sensitive());
        let has_lost_focus = had_focus && self.focus_child().is_none();
        if self.is_mapped()
            && (has_lost_focus || (is_new && !is_turning && imp.plan.focus_child().is_none()))
        {
            page.grab_focus();
        }
    }

    /// Where the focus belongs. A screen reader then speaks what comes next.
    fn first_step(&self) -> gtk::Widget {
        let imp = self.imp();
        let crown = self.crown();
        let stage = match crown.next_step() {
            Step::Play(pair) => crown
                .tournament()
                .and_then(|tournament| tournament.stage_of(pair)),
            _ => None,
        };
        compat::set_name(&*imp.next, &crown.step_label());
        compat::set_description(
            &*imp.next,
            &stage.map(text::crown::stage).unwrap_or_default(),
        );
        let special = match crown.view() {
            View::Plan => Some(imp.add.get().upcast()),
            View::Tables(_) => imp.round.first_open_table(&crown),
            View::Ceremony => imp.stage.child(),
            View::PlayOff | View::WholeBracket | View::Matches(_) => None,
        };
        special.unwrap_or_else(|| imp.next.get().upcast())
    }

    fn show_matches(&self, view: View, is_new: bool) {
        let imp = self.imp();
        let cards = MatchCard::all_of(&self.crown());
        if imp.matches.replace(cards.clone()) == cards && !is_new {
            return;
        }
        let content: gtk::Widget = if let View::Matches(round) = view {
            let wall: Wall = glib::Object::new();
            self.bind_property("is-narrow", &wall, "is-narrow")
                .sync_create()
                .build();
            let own = cards.iter().filter(|card| card.pairing.round == round);
            wall.fill(
                (MATCH_WIDTH, CARD_HEIGHT),
                own.map(|card| card.widget(self)),
            );
            wall.upcast()
        } else {
            let tree: BracketTree = glib::Object::new();
            // Translators: spoken only. The tree of a knock-out's matches.
            compat::set_name(&tree, &gettext("Bracket"));
            tree.fill(
                cards
                    .iter()
                    .map(|card| (card.widget(self), card.pairing.is_bye())),
            );
            tree.upcast()
        };
        imp.stage.set_child(Some(&content));
    }

    fn show_ceremony(&self, is_new: bool) {
        let imp = self.imp();
        let crown = self.crown();
        let steps = crown
            .tournament()
            .map(|tournament| tournament.podium())
            .unwrap_or_default();
        let portraits = |step: Vec<_>| {
            step.into_iter()
                .map(|id| crown.roster().portrait(id))
                .collect()
        };
        let podium: Vec<Vec<_>> = steps.into_iter().map(portraits).collect();
        if imp.podium.replace(podium.clone()) != podium || is_new {
            let confetti: Confetti = glib::Object::new();
            confetti.connect_map(Confetti::throw_with_crowns);
            imp.stage
                .set_child(Some(&ceremony::new(&podium, &confetti)));
        }
    }
}
