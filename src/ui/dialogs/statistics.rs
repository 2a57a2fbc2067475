use adw::prelude::*;
use glib::clone;

use crate::{
    platform::i18n::{gettext, gettext_f},
    play::{Match, Opponent, Player, Score, Seating},
    rules::Game,
    ui::{
        accessible,
        session::Session,
        text::{self, Players},
        widgets::{set_class, set_margins},
    },
};

pub fn statistics(parent: &impl IsA<gtk::Window>, session: &Session) {
    let scores = adw::Bin::builder().vexpand(true).build();
    let reset = gtk::Button::builder()
        .halign(gtk::Align::Center)
        .css_classes(["pill"])
        .build();
    let restore = gtk::Button::builder()
        .label(gettext("Undo Reset"))
        .halign(gtk::Align::Center)
        .css_classes(["pill"])
        .build();
    reset.set_label(&gettext("Reset Scores"));
    let buttons = gtk::Box::new(gtk::Orientation::Vertical, 6);
    set_margins(&buttons, 12);
    buttons.append(&restore);
    buttons.append(&reset);
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    column.append(&scores);
    column.append(&buttons);

    let refresh = clone!(
        #[weak]
        session,
        #[weak]
        scores,
        #[weak]
        reset,
        #[weak]
        restore,
        move || {
            scores.set_child(Some(&page(&session)));
            reset.set_visible(!session.duel().scores().is_empty());
            restore.set_visible(!session.duel().cleared_scores().is_empty());
        }
    );
    refresh();
    // The computer can finish a game while this is open.
    let handlers = [
        session.connect_changed(refresh.clone()),
        session.connect_moved(refresh),
    ];
    let handlers = std::cell::Cell::new(Some(handlers));
    column.connect_unrealize(clone!(
        #[weak]
        session,
        move |_| {
            handlers
                .take()
                .into_iter()
                .flatten()
                .for_each(|handler| session.disconnect(handler));
        }
    ));
    reset.connect_clicked(clone!(
        #[weak]
        session,
        #[weak]
        restore,
        move |_| {
            session.edit(|duel| duel.reset_scores(|_| true));
            restore.grab_focus();
            accessible::announce(&restore, &gettext("Scores reset"));
        }
    ));
    restore.connect_clicked(clone!(
        #[weak]
        session,
        #[weak]
        reset,
        move |_| {
            session.edit(Match::restore_scores);
            reset.grab_focus();
        }
    ));
    super::present_over(parent, &super::framed(&gettext("Statistics"), &column));
}

fn page(session: &Session) -> gtk::Widget {
    let duel = session.duel();
    if duel.scores().is_empty() {
        return adw::StatusPage::builder()
            .icon_name("scores-symbolic")
            .title(gettext("No Scores Yet"))
            .description(gettext("Finish a game to see it here."))
            .build()
            .upcast();
    }
    let page = adw::PreferencesPage::new();
    for ((game, opponent), score) in duel.scores().iter() {
        let seating = Seating {
            opponent,
            ..duel.round().seating()
        };
        page.add(&score_group(
            game,
            opponent,
            score,
            &Players::new(seating, session.preferences()),
        ));
    }
    page.upcast()
}

fn score_group(
    game: Game,
    opponent: Opponent,
    score: Score,
    players: &Players,
) -> adw::PreferencesGroup {
    let wins = Player::ALL.map(|player| {
        let tally = score.of(player);
        let is_leader = score.leader() == Some(player);
        let row = count_row(
            &players.name(player),
            tally.wins,
            &players.wins(player, tally.wins),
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
    let group = super::group(&text::game(game).title, wins.into_iter().chain([draws]));
    let against = gtk::Label::builder()
        .label(text::opponent(opponent))
        .css_classes(["quiet"])
        .wrap(true)
        .xalign(1.0)
        .build();
    group.set_header_suffix(Some(&against));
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
