use std::cell::RefCell;

use adw::prelude::*;
use glib::clone;

use crate::{
    platform::i18n::{gettext, gettext_f},
    play::{Opponent, PlayState, Score, Seat, Seating},
    rules::Variant,
    ui::{
        accessible,
        session::Session,
        text::{self, Players},
        widgets::{set_class, set_margins},
    },
};

pub fn statistics(parent: &impl IsA<gtk::Window>, session: &Session) {
    let sheet = Sheet {
        session: session.clone(),
        scores: adw::Bin::builder().vexpand(true).build(),
        reset: pill(&gettext("_Reset Scores")),
        restore: pill(&gettext("_Undo Reset")),
    };
    sheet.refresh();
    sheet.follow_session();
    sheet.reset.connect_clicked(clone!(
        #[weak]
        sheet,
        move |_| sheet.reset_scores()
    ));
    sheet.restore.connect_clicked(clone!(
        #[weak]
        sheet,
        move |_| sheet.restore_scores()
    ));
    super::present_over(
        parent,
        &super::framed(&gettext("Statistics"), &sheet.column()),
    );
}

#[derive(glib::Downgrade)]
pub struct Sheet {
    session: Session,
    scores: adw::Bin,
    reset: gtk::Button,
    restore: gtk::Button,
}

impl Sheet {
    fn column(&self) -> gtk::Box {
        let buttons = gtk::Box::new(gtk::Orientation::Vertical, 6);
        set_margins(&buttons, 12);
        buttons.append(&self.restore);
        buttons.append(&self.reset);
        let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
        column.append(&self.scores);
        column.append(&buttons);
        column
    }

    /// The computer can finish a game while this is open.
    fn follow_session(&self) {
        let refresh = || {
            clone!(
                #[weak(rename_to = sheet)]
                self,
                move || sheet.refresh()
            )
        };
        let session = self.session.clone();
        let handlers = RefCell::new(vec![
            session.connect_changed(refresh()),
            session.connect_moved(refresh()),
        ]);
        self.scores.connect_unrealize(move |_| {
            for handler in handlers.take() {
                session.disconnect(handler);
            }
        });
    }

    fn refresh(&self) {
        self.scores.set_child(Some(&page(&self.session)));
        let state = self.session.state();
        self.reset.set_visible(!state.scores().is_empty());
        self.restore.set_visible(!state.cleared_scores().is_empty());
    }

    fn reset_scores(&self) {
        self.session.edit(|state| state.reset_scores(|_| true));
        self.restore.grab_focus();
        accessible::announce(&self.restore, &gettext("Scores reset"));
    }

    fn restore_scores(&self) {
        self.session.edit(PlayState::restore_scores);
        self.reset.grab_focus();
    }
}

fn pill(label: &str) -> gtk::Button {
    gtk::Button::builder()
        .label(label)
        .use_underline(true)
        .halign(gtk::Align::Center)
        .css_classes(["pill"])
        .build()
}

fn page(session: &Session) -> gtk::Widget {
    let state = session.state();
    if state.scores().is_empty() {
        return adw::StatusPage::builder()
            .icon_name("scores-symbolic")
            .title(gettext("No Scores Yet"))
            .description(gettext("Finish a game to see the score here."))
            .build()
            .upcast();
    }
    let page = adw::PreferencesPage::new();
    for ((variant, opponent), score) in state.scores().iter() {
        let seating = Seating {
            opponent,
            ..state.game().seating()
        };
        page.add(&score_group(
            variant,
            opponent,
            score,
            &Players::new(seating, session.preferences()),
        ));
    }
    page.upcast()
}

fn score_group(
    variant: Variant,
    opponent: Opponent,
    score: Score,
    players: &Players,
) -> adw::PreferencesGroup {
    let wins = Seat::ALL.map(|seat| {
        let tally = score.of(seat);
        let is_leader = score.leader() == Some(seat);
        let row = count_row(
            &players.name(seat),
            tally.wins,
            &players.wins(seat, tally.wins),
            is_leader,
        );
        row.set_subtitle(&gettext_f(
            // Translators: how many games a player has won in a row.
            "Streak: {current} · Longest: {longest}",
            &[
                ("current", &tally.streak),
                ("longest", &tally.longest_streak),
            ],
        ));
        row
    });
    let draws = count_row(
        &gettext("Draws"),
        score.draws,
        &text::draws(score.draws),
        false,
    );
    let group = super::group(
        &text::variant(variant).title,
        wins.into_iter().chain([draws]),
    );
    group.set_description(Some(&text::opponent(opponent)));
    group
}

fn count_row(title: &str, count: u32, spoken: &str, is_leader: bool) -> adw::ActionRow {
    let row = super::plain_row(title);
    let number = gtk::Label::builder()
        .label(count.to_string())
        .css_classes(["score"])
        .build();
    set_class(&number, "leader", is_leader);
    row.add_suffix(&number);
    accessible::set_name(&row, spoken);
    row
}
