use strum::IntoEnumIterator;
use xo_core::play::MatchLength;

use crate::ui::{
    action::{Choice, Command, ShellAction},
    board::{Subject, variant_list},
    models::Session,
    widgets::{ChoicePopover, length_chooser},
};

/// The games with Fifteen last, and under them the choice of free play or a match.
pub fn new(session: &Session) -> ChoicePopover {
    let (variant, length, is_free) = session.with_state(|it| {
        (
            it.slot().variant,
            it.slot().match_length(),
            it.is_free_play(),
        )
    });
    let list = variant_list::empty(gtk::Align::Start);
    variant_list::add_variants(&list, is_free.then_some(variant), |list, variant| {
        variant.choose_from(list);
    });
    list.add_choice(&variant_list::row(Subject::Fifteen, false), |list| {
        ShellAction::Fifteen.activate_from(list);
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
        list.add_below(&length_chooser(
            [None].into_iter().chain(MatchLength::iter().map(Some)),
            length,
            choose,
        ));
    }
    list
}
