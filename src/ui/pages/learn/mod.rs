//! The map of lessons, and the way to the puzzles.

mod card;
mod map;
mod puzzle_cards;

use std::cell::{OnceCell, RefCell};

use gtk::{prelude::*, subclass::prelude::*};
use strum::IntoEnumIterator;
use xo_core::learn::{Lesson, Progress};

use self::{card::Card, map::LessonMap, puzzle_cards::PuzzleCards};
use super::{Destination, DrillPage, Navigation, Page, PageExt, PageImpl, Tab};
use crate::{
    platform::i18n::{gettext, pgettext},
    ui::{
        action::Command,
        models::{Course, ModelExt, Models, Roster},
        text,
        tree::{self, set_class},
        widgets::{Avatar, ButtonCaption, ChoicePopover, ChoiceRow, Picker, player_popover},
    },
};

/// A chapter's part of the map.
struct Section {
    stars: gtk::Label,
    cards: Vec<Card>,
}

inventory::submit! {
    Destination {
        command: Command::new("win.learn").with_key("<Alt>2", || pgettext("view", "Learn")),
        make: |models| LearnPage::new(models).upcast(),
        tab: Some(Tab {
            position: 1,
            icon: "xo-learn-symbolic",
            // Translators: one of the views in the header bar: puzzles to learn from
            title: || pgettext("view", "Learn"),
        }),
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::LearnPage)]
    #[template(file = "learn.ui")]
    pub struct LearnPage {
        #[template_child]
        pub(super) learner: TemplateChild<Picker>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) content: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) map: TemplateChild<LessonMap>,
        pub(super) puzzles: OnceCell<PuzzleCards>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<Course>>,
        pub(super) sections: OnceCell<Vec<Section>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LearnPage {
        const NAME: &str = "XoLearnPage";
        type Type = super::LearnPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            Avatar::ensure_type();
            ButtonCaption::ensure_type();
            class.bind_template();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LearnPage {}

    impl WidgetImpl for LearnPage {}
    impl PageImpl for LearnPage {}
}

glib::wrapper! {
    /// Every lesson with its picture and stars, and the ways to the puzzles and to Explore.
    pub struct LearnPage(ObjectSubclass<imp::LearnPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LearnPage {
    fn new(models: &Models) -> Self {
        let course = models.course();
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", course)
            .build();
        let imp = page.imp();
        let listed = course.clone();
        let roster = models.roster().clone();
        imp.learner.let_shrink();
        imp.learner
            .set_up(text::people::chosen, move || learner_list(&listed, &roster));
        let lessons: Vec<_> = Lesson::iter().collect();
        let chapters = lessons.chunk_by(|one, next| one.chapter() == next.chapter());
        imp.sections
            .get_or_init(|| chapters.map(|lessons| page.add_section(lessons)).collect());
        let puzzles = imp.puzzles.get_or_init(|| PuzzleCards::new(models));
        imp.content.append(puzzles);
        page.bind_property("is-narrow", puzzles, "is-narrow")
            .build();
        page.bind_property("in-view", &puzzles.mistakes(), "in-view")
            .build();
        let follow_in_view = |page: &Self| {
            if page.upcast_ref::<Page>().in_view() {
                page.show_progress();
            }
        };
        course.connect_changed(&page, follow_in_view);
        page.connect_notify_local(Some("in-view"), move |page, _| follow_in_view(page));
        page.show_progress();
        // The first focus comes before the layout, which is too early for GTK to scroll to it.
        imp.scroller
            .vadjustment()
            .connect_upper_notify(glib::clone!(
                #[weak]
                page,
                move |_| {
                    glib::idle_add_local_once(move || page.reveal_focus());
                }
            ));
        page
    }

    pub fn course(&self) -> Course {
        self.model().expect("`new` gives the page its model")
    }

    fn add_section(&self, lessons: &[Lesson]) -> Section {
        let title = gtk::Label::builder()
            .label(text::lessons::chapter(lessons[0].chapter()))
            .xalign(0.0)
            .valign(gtk::Align::Baseline)
            .wrap(true)
            .css_classes(["chapter"])
            .build();
        let stars = gtk::Label::builder()
            .valign(gtk::Align::Baseline)
            .css_classes(["remark"])
            .build();
        let heading = gtk::Box::builder().css_classes(["chapter-heading"]).build();
        heading.append(&title);
        heading.append(&stars);
        let cards: Vec<_> = lessons
            .iter()
            .map(|&lesson| Card::new(lesson, &title))
            .collect();
        let buttons = cards.iter().map(|card| card.button.clone().upcast());
        self.imp()
            .map
            .add_chapter(heading.upcast(), buttons.collect());
        for card in &cards {
            let lesson = card.lesson;
            card.button.connect_clicked(glib::clone!(
                #[weak(rename_to = page)]
                self,
                move |_| page.open_page(&DrillPage::of_lesson(&page.models(), lesson))
            ));
        }
        Section { stars, cards }
    }

    fn show_progress(&self) {
        let course = self.course();
        let suggestion = course.suggestion();
        for Section { stars, cards } in self.imp().sections.get().into_iter().flatten() {
            let mut won = 0;
            for card in cards {
                let progress = course.progress(card.lesson);
                won += u32::from(progress.stars);
                card.set_stars(progress.stars);
                set_class(&card.button, "suggested", suggestion == Some(card.lesson));
                if suggestion.unwrap_or_default() == card.lesson {
                    self.upcast_ref::<Page>()
                        .set_home(Some(card.button.upcast_ref::<gtk::Widget>()));
                }
            }
            let most = cards.len() as u32 * u32::from(Progress::MOST_STARS);
            stars.set_text(&text::lessons::stars(won, most));
        }
        self.place_puzzles();
    }

    /// The puzzles lead the page for a learner who knows one of their games, and otherwise end it.
    fn place_puzzles(&self) {
        let imp = self.imp();
        let Some(puzzles) = imp.puzzles.get() else {
            return;
        };
        let is_leading = self.course().game_for_puzzles().is_some();
        puzzles.refresh(is_leading);
        imp.content
            .reorder_child_after(puzzles, (!is_leading).then_some(&*imp.map));
        if is_leading {
            let home = puzzles.solve_button().upcast_ref::<gtk::Widget>();
            self.upcast_ref::<Page>().set_home(Some(home));
        }
    }

    fn reveal_focus(&self) {
        let imp = self.imp();
        if let Some(card) = imp.map.focus_child().or_else(|| imp.content.focus_child()) {
            tree::scroll_to(&imp.scroller, &*imp.content, &card);
        }
    }
}

fn learner_list(course: &Course, roster: &Roster) -> ChoicePopover {
    let course = course.clone();
    player_popover(
        roster,
        &gettext("Players"),
        gtk::Align::Start,
        move |list, people, _| {
            for portrait in people {
                let Some(id) = portrait.contender.person() else {
                    continue;
                };
                let course = course.clone();
                list.add_choice(
                    &ChoiceRow::of_person(&portrait, id == course.learner()),
                    move |_| course.choose_learner(id),
                );
            }
        },
    )
}
