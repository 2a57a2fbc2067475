use crate::ui::{
    board::{Subject, variant_list},
    models::Session,
    pages::FIFTEEN,
    widgets::{ChoicePopover, length_chooser},
};

/// The games with Fifteen last, and under them the choice of free play or a match.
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
