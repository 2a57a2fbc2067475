//! The card of a match in a bracket, and what the organizer can do with it.

use glib::clone;
use gtk::prelude::*;
use xo_core::play::{Pair, Pairing, Seat};

use super::{CrownPage, parts};
use crate::{
    platform::i18n::{gettext, gettext_f, isolate, pgettext},
    ui::{
        compat, dialogs,
        models::{Crown, Portrait, Step},
        pages::Navigation,
        text::{Form, Phrase, crown},
        tree::set_class,
        widgets::{Avatar, ChoicePopover, ChoiceRow, Emblem, EmblemShape},
    },
};

/// All that a card shows.
#[derive(Clone, PartialEq, Eq)]
pub struct MatchCard {
    pub pairing: Pairing,
    players: [Option<Portrait>; 2],
    /// `None` until it has begun, and if it was given by hand without a game won.
    wins: Option<[u32; 2]>,
    is_next: bool,
    can_change: bool,
}

impl MatchCard {
    pub fn all_of(crown: &Crown) -> Vec<Self> {
        let bracket = crown.tournament().and_then(|tournament| tournament.bracket);
        let can_change = crown.allows(|_| true);
        let step = crown.next_step();
        let card = |pairing: Pairing| {
            let pair = pairing.pair().filter(|_| can_change);
            let so_far =
                pair.and_then(|pair| crown.shared().read(|state| state.match_so_far(pair)));
            let wins = pairing
                .result
                .map(|result| result.wins)
                .filter(|&wins| wins != [0; 2]);
            Self {
                pairing,
                players: pairing
                    .players
                    .map(|player| player.map(|id| crown.roster().portrait(id))),
                wins: wins.or(so_far.map(|standing| standing.wins)),
                is_next: pair.is_some_and(|pair| step == Step::Play(pair)),
                can_change: pair.is_some()
                    && pairing.result.is_none_or(|result| !result.is_forfeit),
            }
        };
        bracket
            .iter()
            .flat_map(xo_core::play::Bracket::pairings)
            .map(card)
            .collect()
    }

    /// The two players, one over the other. It is a button if its result can be given or taken back.
    pub fn widget(&self, page: &CrownPage) -> gtk::Widget {
        let lines = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .homogeneous(true)
            .build();
        let seats = if self.pairing.is_bye() {
            &Seat::ALL[..1]
        } else {
            &Seat::ALL
        };
        for &seat in seats {
            lines.append(&self.line(seat));
        }
        let card = match self.pairing.pair().filter(|_| self.can_change) {
            Some(pair) if self.pairing.result.is_some() => {
                let button = gtk::Button::builder().child(&lines).build();
                button.connect_clicked(clone!(
                    #[weak]
                    page,
                    move |_| page.ask_to_take_back(pair)
                ));
                button.upcast()
            }
            Some(pair) => {
                let button = gtk::MenuButton::builder().child(&lines).build();
                // A menu button would centre its content.
                if let Some(holder) = lines.parent() {
                    holder.set_halign(gtk::Align::Fill);
                }
                button.set_create_popup_func(clone!(
                    #[weak]
                    page,
                    move |button| button.set_popover(Some(&page.ways_to_decide(pair)))
                ));
                button.upcast()
            }
            None => parts::readable(&lines, ""),
        };
        compat::set_name(&card, &self.spoken());
        card.add_css_class("match");
        set_class(&card, "next", self.is_next);
        card
    }

    fn line(&self, seat: Seat) -> gtk::Box {
        let Some(portrait) = &self.players[seat as usize] else {
            let line = gtk::Box::builder().css_classes(["player-line"]).build();
            for name in ["blank-face", "blank-name"] {
                let blank = adw::Bin::builder().css_classes([name]);
                line.append(&blank.valign(gtk::Align::Center).build());
            }
            return line;
        };
        let line = parts::player_line(portrait);
        let winner = self.pairing.result.map(|result| result.winner);
        set_class(&line, "won", winner == Some(seat));
        set_class(&line, "lost", winner == Some(seat.other()));
        if let Some(wins) = self.wins {
            let label = gtk::Label::builder().css_classes(["numeric"]);
            line.append(&label.label(wins[seat as usize].to_string()).build());
        } else if winner == Some(seat) {
            line.append(&Emblem::new(EmblemShape::Tick));
        }
        line
    }

    fn spoken(&self) -> String {
        // Translators: spoken only. Stands for a player's name in a match of a later round.
        let unknown = || gettext("not yet known");
        let names = self.players.each_ref().map(|player| {
            player
                .as_ref()
                .map_or_else(unknown, |portrait| portrait.name.clone())
        });
        let round = self.pairing.round;
        if self.pairing.is_bye() {
            return format!(
                "{}: {}",
                crown::round(round),
                crown::reward(&names[0], round)
            );
        }
        let heading = format!("{}: {}", crown::round(round), crown::pairing(&names));
        let outcome = self
            .pairing
            .result
            .map(|result| crown::reward(&names[result.winner as usize], round));
        let score = self.wins.map(|wins| crown::standing(names, wins));
        let news = Form::Spoken.sentences(score.into_iter().chain(outcome));
        [heading, news].join("\n").trim_end().to_owned()
    }
}

impl CrownPage {
    fn ways_to_decide(&self, pair: Pair) -> ChoicePopover {
        let model = self.crown();
        let list = ChoicePopover::new(&crown::pairing(&model.names(pair)), gtk::Align::Center);
        let screen = gtk::Image::from_icon_name("xo-screen-symbolic");
        screen.add_css_class("in-place-of-face");
        let play = ChoiceRow::new(
            &screen,
            &gettext("Play on the Screen"),
            &Phrase::default(),
            false,
        );
        list.add_choice(
            &play,
            clone!(
                #[weak(rename_to = page)]
                self,
                move |_| page.play(pair)
            ),
        );
        for winner in Seat::ALL {
            let portrait = model.roster().portrait(pair[winner as usize]);
            let title = gettext_f("{name} wins!", &[("name", &isolate(&portrait.name))]);
            let row = ChoiceRow::new(&Avatar::of(&portrait), &title, &Phrase::default(), false);
            list.add_choice(
                &row,
                clone!(
                    #[weak]
                    model,
                    move |_| model.award(pair, winner)
                ),
            );
        }
        list
    }

    fn ask_to_take_back(&self, pair: Pair) {
        let model = self.crown();
        let mut lines = vec![crown::pairing(&model.names(pair))];
        let followers = model.followers(pair);
        if !followers.is_empty() {
            lines.push(String::new());
            lines.push(gettext("What followed from it is taken back too:"));
            lines.extend(
                followers
                    .into_iter()
                    .map(|pair| crown::pairing(&model.names(pair))),
            );
        }
        self.open_dialog(&dialogs::warning(
            &gettext("Take Back This Result?"),
            &lines.join("\n"),
            &pgettext("answer", "Take Back"),
            move || model.take_back_match(pair),
        ));
    }
}
