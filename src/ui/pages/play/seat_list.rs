use glib::clone;
use gtk::prelude::*;
use xo_core::play::{Contender, Opponent, PlayState, Seat};

use super::strength_setter;
use crate::{
    platform::i18n::{gettext, gettext_f, isolate},
    ui::{
        compat,
        models::{Models, Portrait, Session},
        pages::{Navigation, PEOPLE, PlayerPage},
        text,
        widgets::{ChoicePopover, ChoiceRow, NameEntry, add_computers, player_popover},
    },
};

/// The popover that chooses who sits in `seat`. In a tournament it only offers to edit players.
pub fn new(models: &Models, seat: Seat) -> ChoicePopover {
    let session = &models.session();
    // The second card is at the right edge of the window.
    let alignment = if seat == Seat::First {
        gtk::Align::Start
    } else {
        gtk::Align::End
    };
    let name = gettext("Who plays here?");
    let lineup = session.game().lineup();
    let list = if session.is_free_play() {
        let setter = (seat == Seat::Second).then(|| strength_setter::new(session));
        let session = session.clone();
        let list = player_popover(
            models.roster(),
            &name,
            alignment,
            move |list, people, is_search| {
                if seat == Seat::Second && !is_search {
                    let session = session.clone();
                    add_computers(list, lineup.opponent, move |list, opponent| {
                        super::return_to_board(list);
                        session.choose_opponent(opponent);
                    });
                }
                add_people(list, &session, seat, people);
            },
        );
        if let Some(setter) = setter.flatten() {
            list.add_below(&setter);
        }
        list.add_below(&newcomer_entry(&list, models, seat));
        list
    } else {
        ChoicePopover::new(&name, alignment)
    };
    let present = lineup.contender(seat);
    let edit = gettext_f(
        // Translators: a button that opens a player's name and face for a change.
        "Edit: {name}",
        &[("name", &isolate(&session.players().name(seat)))],
    );
    let buttons = gtk::Box::default();
    let models = models.clone();
    buttons.append(&button(&list, &edit, move |list| {
        list.open_page(&PlayerPage::new(&models, present));
    }));
    buttons.append(&button(&list, &gettext("All Players"), |list| {
        PEOPLE.activate_from(list);
    }));
    list.add_below(&buttons);
    list
}

fn add_people(list: &ChoicePopover, session: &Session, seat: Seat, people: Vec<Portrait>) {
    let lineup = session.game().lineup();
    for portrait in people {
        let Contender::Person(id) = portrait.contender else {
            continue;
        };
        let has_other_seat = portrait.contender == lineup.contender(seat.other());
        let line = match (has_other_seat, lineup.opponent) {
            (true, Opponent::Human) => gettext("Swap seats"),
            (true, Opponent::Computer(_)) => continue,
            _ if seat == Seat::Second && id == lineup.people[1] => text::manner(Opponent::Human),
            _ => portrait.full_name.clone(),
        };
        let row = ChoiceRow::of_named(
            &portrait,
            &line,
            portrait.contender == lineup.contender(seat),
        );
        list.add_choice(
            &row,
            clone!(
                #[weak]
                session,
                move |list| {
                    super::return_to_board(list);
                    session.seat(seat, id);
                }
            ),
        );
    }
}

fn newcomer_entry(list: &ChoicePopover, models: &Models, seat: Seat) -> NameEntry {
    let seat_newcomer = clone!(
        #[weak]
        list,
        #[weak]
        models,
        move |typed: &str| {
            super::return_to_board(&list);
            let seated = models.shared().read(PlayState::free_lineup).people[seat as usize];
            if let Some(id) = models.roster().successor_of(seated, typed) {
                models.session().seat(seat, id);
            }
        }
    );
    // Translators: in the field for the name of someone else who is to play.
    NameEntry::for_new(&gettext("New player’s name"), seat_newcomer)
}

fn button(
    list: &ChoicePopover,
    text: &str,
    respond: impl Fn(&ChoicePopover) + 'static,
) -> gtk::Button {
    let label = gtk::Label::builder()
        .label(text)
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .max_width_chars(20)
        .build();
    let button = gtk::Button::builder()
        .child(&label)
        .has_frame(false)
        .hexpand(true)
        .build();
    compat::set_name(&button, text);
    button.connect_clicked(clone!(
        #[weak]
        list,
        move |_| {
            list.popdown();
            respond(&list);
        }
    ));
    button
}
