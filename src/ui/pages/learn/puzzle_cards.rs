use std::cell::{Cell, OnceCell};

use gtk::{prelude::*, subclass::prelude::*};
use xo_core::{learn::bank, play::PlayerId, rules::Variant};

use crate::ui::{
    board::{Illustration, Subject, variant_list},
    compat,
    models::{Mistakes, ModelExt, Models, SkillSummary},
    pages::{DrillPage, Navigation},
    text,
    tree::set_class,
    widgets::{ButtonCaption, ChoicePopover, Picker, SkillGraph},
};

/// The game whose puzzles a newcomer is offered.
const FIRST_GAME: Variant = Variant::Five;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PuzzleCards)]
    #[template(file = "puzzle_cards.ui")]
    pub struct PuzzleCards {
        #[template_child]
        pub(super) game_picture: TemplateChild<Illustration>,
        #[template_child]
        pub(super) puzzles_title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) game: TemplateChild<Picker>,
        #[template_child]
        pub(super) solve: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) skill: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) gain: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) graph: TemplateChild<SkillGraph>,
        #[template_child]
        pub(super) mistakes_title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) try_again: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) mistake_picture: TemplateChild<Illustration>,
        #[property(get, construct_only)]
        pub(super) models: OnceCell<Models>,
        #[property(get, construct_only)]
        pub(super) mistakes: OnceCell<Mistakes>,
        #[property(get, set = Self::set_is_narrow)]
        pub(super) is_narrow: Cell<bool>,
        /// The game that a learner has picked from the list.
        pub(super) chosen: Cell<Option<(PlayerId, Variant)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PuzzleCards {
        const NAME: &str = "XoPuzzleCards";
        type Type = super::PuzzleCards;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            ButtonCaption::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PuzzleCards {}

    impl WidgetImpl for PuzzleCards {}
    impl BoxImpl for PuzzleCards {}

    impl PuzzleCards {
        fn set_is_narrow(&self, is_narrow: bool) {
            self.is_narrow.set(is_narrow);
            self.obj().set_orientation(if is_narrow {
                gtk::Orientation::Vertical
            } else {
                gtk::Orientation::Horizontal
            });
        }
    }
}

glib::wrapper! {
    /// The two cards that lead to Puzzles and to Your Mistakes.
    pub struct PuzzleCards(ObjectSubclass<imp::PuzzleCards>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl PuzzleCards {
    pub fn new(models: &Models) -> Self {
        let cards: Self = glib::Object::builder()
            .property("models", models)
            .property("mistakes", Mistakes::new(models.course()))
            .property("vexpand", false)
            .build();
        let imp = cards.imp();
        compat::fill_in_names(&*imp.try_again);
        let about_puzzles = [
            imp.puzzles_title.upcast_ref(),
            imp.game.button().upcast_ref(),
            imp.skill.upcast_ref(),
        ];
        compat::describe_by(&*imp.solve, &about_puzzles);
        let about_mistakes = [imp.mistakes_title.upcast_ref(), imp.status.upcast_ref()];
        compat::describe_by(&*imp.try_again, &about_mistakes);
        let weak = cards.downgrade();
        imp.game.set_up(variant_list::wording, move || {
            let list = variant_list::empty(gtk::Align::Start);
            if let Some(cards) = weak.upgrade() {
                cards.list_games(&list);
            }
            list
        });
        cards
            .mistakes()
            .connect_changed(&cards, Self::show_mistakes);
        cards.show_mistakes();
        cards
    }

    /// The button that opens the next puzzle.
    pub fn solve_button(&self) -> &gtk::Button {
        &self.imp().solve
    }

    /// Shows the learner's skill. Solve stands out if the cards lead the page.
    pub fn refresh(&self, is_leading: bool) {
        set_class(self, "trailing", !is_leading);
        set_class(self.solve_button(), "leading", is_leading);
        self.show_skill();
    }

    fn game(&self) -> Variant {
        let models = self.models();
        match self.imp().chosen.get() {
            Some((learner, game)) if learner == models.course().learner() => game,
            _ => models.course().game_for_puzzles().unwrap_or(FIRST_GAME),
        }
    }

    fn list_games(&self, list: &ChoicePopover) {
        let present = self.game();
        for game in bank::GAMES {
            let choose = glib::clone!(
                #[weak(rename_to = cards)]
                self,
                move |_: &ChoicePopover| {
                    let learner = cards.models().course().learner();
                    cards.imp().chosen.set(Some((learner, game)));
                    cards.show_skill();
                }
            );
            list.add_choice(
                &variant_list::row(Subject::Variant(game), game == present),
                choose,
            );
        }
    }

    fn show_skill(&self) {
        let imp = self.imp();
        let game = self.game();
        imp.game.set_title(text::variant(game).title);
        imp.game_picture.show_example(game);
        let training = self.models().course().training(game);
        imp.solve.set_sensitive(training.is_some());
        let summary = training.as_ref().map(SkillSummary::of).unwrap_or_default();
        let skill = training.map(|_| summary.title()).unwrap_or_default();
        imp.skill.set_text(&skill);
        imp.gain
            .set_text(&text::puzzles::weekly_gain(summary.weekly_gain));
        imp.graph.show_days(&summary.by_day);
    }

    fn show_mistakes(&self) {
        let imp = self.imp();
        let mistakes = self.mistakes();
        let due = mistakes.due();
        let unsolved = mistakes.unsolved();
        let status = text::puzzles::mistakes(due.len(), unsolved.len(), mistakes.is_searching());
        imp.status.set_text(&status);
        imp.try_again.set_sensitive(!due.is_empty());
        let first = due.first().or(unsolved.first());
        let position = first.map(|mistake| mistake.puzzle.position.clone());
        imp.mistake_picture
            .show_position(position.unwrap_or_default());
    }

    #[template_callback]
    fn on_solve(&self) {
        let models = self.models();
        if let Some(training) = models.course().training(self.game()) {
            self.open_page(&DrillPage::of_puzzles(&models, training));
        }
    }

    #[template_callback]
    fn on_try_again(&self) {
        let due = self.mistakes().due();
        if !due.is_empty() {
            self.open_page(&DrillPage::of_mistakes(&self.models(), due));
        }
    }
}
