//! The list of games with their pictures, wherever one is chosen.

use strum::IntoEnumIterator;
use xo_core::rules::Variant;

use super::{Illustration, Subject};
use crate::{
    platform::i18n::{gettext_f, pgettext},
    ui::widgets::{ChoicePopover, ChoiceRow},
};

/// A screen reader's name for the button that opens a list of games.
pub fn wording(title: &str) -> String {
    gettext_f("Game: {game}", &[("game", &title)])
}

pub fn empty(alignment: gtk::Align) -> ChoicePopover {
    // Translators: the list of the games to choose from.
    ChoicePopover::new(&pgettext("list", "Games"), alignment)
}

pub fn add_variants(
    list: &ChoicePopover,
    present: Option<Variant>,
    choose: impl Fn(&ChoicePopover, Variant) + Clone + 'static,
) {
    for variant in Variant::iter() {
        let choose = choose.clone();
        list.add_choice(
            &row(Subject::Variant(variant), present == Some(variant)),
            move |list| choose(list, variant),
        );
    }
}

pub fn row(subject: Subject, is_present: bool) -> ChoiceRow {
    let words = subject.words();
    ChoiceRow::new(
        &Illustration::new(subject),
        &words.title,
        &words.tagline,
        is_present,
    )
}
