//! Words about adding and editing people.

use xo_core::play::{
    Face, People, PeopleRefusal,
    class_list::{self, BadList},
    name,
};

use crate::platform::i18n::{gettext, gettext_f, isolate, ngettext_f, pgettext};

pub fn refusal(refusal: &PeopleRefusal) -> String {
    match refusal {
        PeopleRefusal::NoName => gettext("A player needs a name."),
        PeopleRefusal::NameTooLong(start) => gettext_f(
            "“{name}…” is too long for a name. The limit is {number} characters.",
            &[("name", &isolate(start)), ("number", &name::FULL)],
        ),
        PeopleRefusal::NoClassName => gettext("A class needs a name."),
        PeopleRefusal::TooManyClasses => ngettext_f(
            "There is room for {count} class. Delete one first.",
            "There is room for {count} classes. Delete one first.",
            People::MOST_CLASSES as u32,
            &[],
        ),
        PeopleRefusal::ClassNameTaken(name) => gettext_f(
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

pub fn bad_list(fault: BadList) -> String {
    match fault {
        BadList::NotText => gettext(
            "This file is not plain text in Unicode. Open it in a spreadsheet, copy the cells with the names, and paste them here.",
        ),
        BadList::TooLarge => gettext_f(
            "This text is too long for a class list. The limit is {number} KiB. Copy only the names.",
            &[("number", &(class_list::MAX_BYTES / 1024))],
        ),
        BadList::LineTooLong => gettext_f(
            "A line of this text is too long. The limit is {number} characters. Copy only the names.",
            &[("number", &class_list::MAX_LINE)],
        ),
        BadList::TooManyCells => gettext_f(
            "This table is too large. The limits are {rows} rows, {columns} columns and {number} filled cells. Copy only the names of one class.",
            &[
                ("rows", &class_list::MAX_ROWS),
                ("columns", &class_list::MAX_COLUMNS),
                ("number", &class_list::MAX_CELLS),
            ],
        ),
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

/// A screen reader's name for the button that opens the list of classes.
pub fn chosen_class(name: &str) -> String {
    gettext_f("Class: {class}", &[("class", &name)])
}

pub fn shown_as(name: &str) -> String {
    // Translators: spoken only. The short name that a child of a class list will get.
    gettext_f("Shown as {name}", &[("name", &name)])
}
