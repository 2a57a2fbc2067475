use gtk::prelude::*;
use xo_core::rules::Variant;

use crate::{
    platform::{Preferences, i18n::gettext},
    ui::{
        board::{Subject, variant_list},
        compat,
        models::Session,
        pages::FIFTEEN,
        widgets::{ChoicePopover, length_chooser, wrapping_label},
    },
};

/// The games with Fifteen last, and under them the options of the one in view.
pub fn new(session: &Session) -> ChoicePopover {
    let slot = session.shared().read(|state| state.slot().clone());
    let is_free = session.is_free_play();
    let list = variant_list::empty(gtk::Align::Start);
    variant_list::add_variants(
        &list,
        is_free.then_some(slot.variant),
        glib::clone!(
            #[weak]
            session,
            move |list, variant| {
                super::return_to_board(list);
                session.choose_variant(variant);
            }
        ),
    );
    list.add_choice(&variant_list::row(Subject::Fifteen, false), |list| {
        FIFTEEN.activate_from(list);
    });
    if is_free && slot.variant == Variant::Five {
        list.add_below(&opening_switch(&session.shared().preferences()));
    }
    if is_free {
        let choose = glib::clone!(
            #[weak]
            list,
            #[weak]
            session,
            move |length| {
                super::return_to_board(&list);
                session.choose_match(length);
            }
        );
        list.add_below(&length_chooser(slot.match_length(), choose));
    }
    list
}

fn opening_switch(preferences: &Preferences) -> gtk::Box {
    // Translators: Five in a Row starts with a few marks on the board, which favor neither player.
    let title = gettext("Even Opening");
    let remark = gettext("Start from a few marks that favor nobody");
    let words = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .hexpand(true)
        .build();
    for (text, class) in [(&title, "heading"), (&remark, "remark")] {
        let label = wrapping_label(text).xalign(0.0).max_width_chars(1);
        words.append(&label.css_classes([class]).build());
    }
    let switch = gtk::Switch::builder().valign(gtk::Align::Center).build();
    compat::set_name(&switch, &title);
    compat::set_description(&switch, &remark);
    preferences
        .bind_property("even-opening", &switch, "active")
        .sync_create()
        .bidirectional()
        .build();
    let row = gtk::Box::builder().css_classes(["option"]).build();
    row.append(&words);
    row.append(&switch);
    row
}
