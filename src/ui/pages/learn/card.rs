use gtk::prelude::*;
use xo_core::learn::{Lesson, Progress};

use crate::ui::{
    board::{Illustration, Subject},
    compat,
    text::lessons,
    widgets::{Stars, wrapping_label},
};

/// A lesson on the map: a button with its picture, its title and its stars.
pub struct Card {
    pub lesson: Lesson,
    pub button: gtk::Button,
    stars: Stars,
}

impl Card {
    pub fn new(lesson: Lesson, chapter: &gtk::Label) -> Self {
        let picture = Illustration::new(Subject::default());
        let (position, idea) = lesson.picture();
        picture.show_idea(position, idea);
        let title = wrapping_label(&lessons::title(lesson))
            .vexpand(true)
            .justify(gtk::Justification::Center)
            .build();
        let stars: Stars = glib::Object::builder()
            .property("halign", gtk::Align::Center)
            .build();
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&picture);
        content.append(&title);
        content.append(&stars);
        let button = gtk::Button::builder()
            .child(&content)
            .vexpand(false)
            .css_classes(["lesson-card"])
            .build();
        compat::describe_by(&button, &[chapter.upcast_ref()]);
        Self {
            lesson,
            button,
            stars,
        }
    }

    pub fn set_stars(&self, count: u8) {
        self.stars.set_count(count);
        let stars = lessons::stars(count.into(), Progress::MOST_STARS.into());
        compat::set_name(
            &self.button,
            &format!("{}, {stars}", lessons::title(self.lesson)),
        );
    }
}
