use glib::clone;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use xo_core::play::{Computer, Contender, Lineup, Opponent, PlayState, Seat};

use crate::{
    platform::i18n::{gettext, gettext_f, isolate},
    ui::{
        compat,
        models::{Models, Portrait, Session},
        pages::{Navigation, PEOPLE, PlayerPage},
        text,
        widgets::{Avatar, ChoicePopover, ChoiceRow, NameEntry},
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
    let list = ChoicePopover::new(&gettext("Who plays here?"), alignment);
    let lineup = session.game().lineup();
    if session.is_free_play() {
        if seat == Seat::Second {
            add_computers(&list, session, lineup);
        }
        add_people(&list, session, seat, lineup);
        list.add_below(&newcomer_entry(&list, models, seat));
    }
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

fn add_computers(list: &ChoicePopover, session: &Session, lineup: Lineup) {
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
            lineup.opponent == opponent,
        );
        list.add_choice(
            &row,
            clone!(
                #[weak]
                session,
                move |list| {
                    super::return_to_board(list);
                    session.choose_opponent(opponent);
                }
            ),
        );
    }
}

fn add_people(list: &ChoicePopover, session: &Session, seat: Seat, lineup: Lineup) {
    for portrait in session.shared().read(Portrait::of_everyone) {
        let Contender::Person(id) = portrait.contender else {
            continue;
        };
        let has_other_seat = portrait.contender == lineup.contender(seat.other());
        let line = match (has_other_seat, lineup.opponent) {
            (true, Opponent::Human) => gettext("Swap seats"),
            (true, Opponent::Computer(_)) => continue,
            _ if seat == Seat::Second && id == lineup.people[1] => text::manner(Opponent::Human),
            _ => String::new(),
        };
        let row = ChoiceRow::new(
            &Avatar::of(&portrait),
            &portrait.name,
            &line.into(),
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
    let entry: NameEntry = glib::Object::new();
    // Translators: in the field for the name of someone else who is to play.
    let prompt = gettext("New player’s name");
    entry.set_placeholder_text(Some(&prompt));
    entry.set_secondary_icon_name(Some("xo-add-symbolic"));
    compat::set_name(&entry, &prompt);
    entry.connect_icon_release(|entry, _| entry.emit_activate());
    // Unlike renaming, this waits for Enter, so that half a name does not become a player.
    entry.connect_activate(clone!(
        #[weak]
        list,
        #[weak]
        models,
        move |entry| {
            super::return_to_board(&list);
            let seated = models.shared().read(PlayState::free_lineup).people[seat as usize];
            if let Some(id) = models.roster().successor_of(seated, &entry.text()) {
                models.session().seat(seat, id);
            }
        }
    ));
    entry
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
