//! The Fifteen puzzle.

mod tile;
mod tray;

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};

use self::tray::Tray;
use super::{Destination, Page, PageExt, PageImpl, layout::PlayLayout};
use crate::ui::{
    action::{Action, BRING_BACK, Command, NEW_GAME, UNDO},
    board::Subject,
    models::{CellValue, FifteenModel, ModelExt, Models},
    text,
    tree::set_class,
    widgets::{ClockLabel, Confetti, PhraseLabel},
};

pub const FIFTEEN: Command = Command::new("win.fifteen");

inventory::submit! {
    Destination {
        command: FIFTEEN,
        make: |models| FifteenPage::new(models).upcast(),
        tab: None,
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::FifteenPage)]
    #[template(file = "fifteen.ui")]
    pub struct FifteenPage {
        #[template_child]
        pub(super) confetti: TemplateChild<Confetti>,
        #[template_child]
        pub(super) shuffle: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        pub(super) model: RefCell<Option<FifteenModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FifteenPage {
        const NAME: &str = "XoFifteenPage";
        type Type = super::FifteenPage;
        type ParentType = Page;

        fn class_init(class: &mut Self::Class) {
            PlayLayout::ensure_type();
            PhraseLabel::ensure_type();
            ClockLabel::ensure_type();
            Tray::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
            instance.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FifteenPage {}

    impl WidgetImpl for FifteenPage {}
    impl PageImpl for FifteenPage {}
}

glib::wrapper! {
    /// The tray of tiles between the two records.
    pub struct FifteenPage(ObjectSubclass<imp::FifteenPage>)
        @extends Page, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl FifteenPage {
    fn new(models: &Models) -> Self {
        let puzzle = models.fifteen();
        let page: Self = glib::Object::builder()
            .property("models", models)
            .property("model", puzzle)
            .property("title", text::fifteen().title)
            .build();
        page.upcast_ref::<Page>()
            .set_subject(|| Some(Subject::Fifteen));
        page.bind_property("in-view", puzzle, "in-view").build();
        puzzle.connect_changed(&page, |page| {
            set_class(&*page.imp().shuffle, "leading", page.puzzle().is_solved());
            page.imp().confetti.sweep_away();
        });
        page.add_actions([
            Action::new(NEW_GAME, Self::shuffle),
            Action::new(UNDO, |page: &Self| page.puzzle().undo())
                .when(|page| page.puzzle().fifteen().attempt.is_under_way()),
            Action::new(BRING_BACK, |page: &Self| page.puzzle().bring_back())
                .when(|page| page.puzzle().fifteen().abandoned.is_some()),
        ]);
        page.update_actions_with(puzzle);
        page
    }

    pub fn puzzle(&self) -> FifteenModel {
        self.model().expect("`new` gives the page its model")
    }

    fn shuffle(&self) {
        self.puzzle().shuffle();
        self.grab_focus();
    }

    #[template_callback]
    fn on_pushed(&self, cell: CellValue) {
        let puzzle = self.puzzle();
        if !puzzle.is_solved() {
            puzzle.push(cell.0);
            if puzzle.is_solved() {
                self.imp().confetti.throw();
            }
        }
    }
}
