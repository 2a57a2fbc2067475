use strum::IntoEnumIterator;
use xo_core::play::{Computer, Opponent};

use super::{Avatar, ChoicePopover, ChoiceRow};
use crate::ui::{models::Portrait, text};

/// Adds a row for Rival and for each level.
pub fn add_computers(
    list: &ChoicePopover,
    present: Opponent,
    choose: impl Fn(&ChoicePopover, Opponent) + Clone + 'static,
) {
    // Rival has no level, and comes first.
    let mut computers: Vec<_> = Computer::iter().collect();
    computers.sort_by_key(|computer| computer.level());
    for computer in computers {
        let opponent = Opponent::Computer(computer);
        let portrait = Portrait::of_computer(computer);
        let row = ChoiceRow::new(
            &Avatar::of(&portrait),
            &portrait.name,
            &text::manner(opponent).into(),
            present == opponent,
        );
        let choose = choose.clone();
        list.add_choice(&row, move |list| choose(list, opponent));
    }
}
