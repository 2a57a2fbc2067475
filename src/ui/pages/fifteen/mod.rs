//! The Fifteen puzzle.

mod tile;
mod tray;

use std::cell::RefCell;

use gtk::{prelude::*, subclass::prelude::*};
use tray::Tray;

use super::{Page, PageImpl, layout::PlayLayout};
use crate::ui::{
    models::{CellValue, Puzzle},
    tree::set_class,
    widgets::{ClockLabel, Confetti, PhraseLabel},
};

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
        pub(super) puzzle: RefCell<Option<Puzzle>>,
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
    impl ObjectImpl for FifteenPage {
        fn dispose(&self) {
            self.dispose_template();
        }
    }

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
    pub fn new(puzzle: &Puzzle) -> Self {
        let page: Self = glib::Object::builder().property("puzzle", puzzle).build();
        page.bind_property("in-view", puzzle, "in-view").build();
        puzzle.connect_is_solved_notify(glib::clone!(
            #[weak]
            page,
            move |puzzle| {
                set_class(&*page.imp().shuffle, "leading", puzzle.is_solved());
                page.imp().confetti.sweep_away();
            }
        ));
        page
    }

    #[template_callback]
    fn on_pushed(&self, cell: CellValue) {
        if let Some(puzzle) = self.puzzle().filter(|puzzle| !puzzle.is_solved()) {
            puzzle.push(cell.0);
            if puzzle.is_solved() {
                self.imp().confetti.throw();
            }
        }
    }
}
