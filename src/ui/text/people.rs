//! Words about adding and editing people.

use xo_core::play::{Face, People, PeopleRefusal};

use crate::platform::i18n::{gettext, gettext_f, isolate, ngettext_f, pgettext};

pub fn refusal(refusal: &PeopleRefusal) -> String {
    match refusal {
        PeopleRefusal::NoName => gettext("A player needs a name."),
        PeopleRefusal::NameTaken(name) => gettext_f(
            "This name is already taken: {name}",
            &[("name", &isolate(name))],
        ),
        PeopleRefusal::Full => ngettext_f(
            "There is room for {count} player in all. Remove someone first.",
            "There is room for {count} players in all. Remove someone first.",
            People::MOST as u32,
            &[],
        ),
        PeopleRefusal::LastTwo => gettext("The last two players cannot be removed."),
    }
}

pub fn face(face: Face) -> String {
    match face {
        Face::Fox => pgettext("face", "Fox"),
        Face::Panda => pgettext("face", "Panda"),
        Face::Cat => pgettext("face", "Cat"),
        Face::Frog => pgettext("face", "Frog"),
        Face::Owl => pgettext("face", "Owl"),
        Face::Bear => pgettext("face", "Bear"),
        Face::Rabbit => pgettext("face", "Rabbit"),
        Face::Lion => pgettext("face", "Lion"),
        Face::Penguin => pgettext("face", "Penguin"),
        Face::Koala => pgettext("face", "Koala"),
        Face::Elephant => pgettext("face", "Elephant"),
        Face::Chick => pgettext("face", "Chick"),
    }
}

/// A screen reader's name for the button that opens a list of players.
pub fn chosen(name: &str) -> String {
    gettext_f("Player: {name}", &[("name", &name)])
}
