//! Showing the match. Nothing here changes it.

use adw::{prelude::*, subclass::prelude::*};

use super::Window;
use crate::{
    platform::{
        i18n::{gettext, gettext_f},
        sound::Sound,
    },
    play::{Opponent, Player, Refusal, Round, Verdict},
    rules::{Cell, Outcome},
    ui::{
        accessible, feedback,
        text::{self, Form::Spoken, Players},
        widgets::set_class,
    },
};

impl Window {
    /// A copy, so that no handler runs while the match is borrowed.
    pub(super) fn round(&self) -> Round {
        self.session().duel().round().clone()
    }

    pub(super) fn players(&self) -> Players {
        Players::new(self.round().seating(), self.preferences())
    }

    /// Shows everything afresh, without sound or celebration.
    pub(super) fn show_match(&self) {
        let (imp, round) = (self.imp(), self.round());
        let opponent = text::opponent(round.seating().opponent);
        imp.opponent_label.set_text(&opponent);
        accessible::set_name(
            &*imp.opponent,
            &gettext_f("Opponent: {opponent}", &[("opponent", &opponent)]),
        );
        imp.chooser.set_game(round.position().game());
        imp.confetti.sweep_away();
        imp.board
            .show_position(round.position(), round.is_persons_turn());
        self.show_progress(&round);
        self.show_result(round.verdict());
    }

    pub(super) fn show_move(&self) {
        let round = self.round();
        self.show_progress(&round);
        self.imp()
            .board
            .show_live_move(round.position(), round.is_persons_turn());
        if !round.position().is_over() {
            feedback::play(self.preferences(), Sound::Move);
        }
        self.announce_move(&round);
    }

    /// The handler of the board's `finished` signal.
    pub(super) fn on_finished(&self, outcome: Outcome) {
        let seating = self.round().seating();
        let verdict = seating.verdict(outcome);
        self.show_result(Some(verdict));
        let sound = match verdict {
            Verdict::Drawn => Sound::Draw,
            Verdict::Won(winner) if seating.level_of(winner).is_some() => Sound::Loss,
            Verdict::Won(_) => {
                self.imp().confetti.throw();
                Sound::Win
            }
        };
        feedback::play(self.preferences(), sound);
    }

    /// The counters, the winning lines and Start, for a game that has ended so, or not yet.
    fn show_result(&self, verdict: Option<Verdict>) {
        let imp = self.imp();
        self.show_score();
        imp.board.highlight_lines();
        self.enable("start", verdict.is_some());
        self.enable("review", verdict.is_some());
        imp.review.set_visible(verdict.is_some());

        let beat_computer = verdict == Some(Verdict::Won(Player::First))
            && self.round().seating().opponent != Opponent::Human;
        imp.start.set_label(&if beat_computer {
            // Translators: the Start button, after a person has beaten the computer.
            gettext("Congratulation_s!")
        } else {
            // Translators: the button that begins the next game.
            gettext("_Start")
        });
        set_class(&*imp.start, "congratulations", beat_computer);
        set_class(
            &*imp.start,
            "suggested-action",
            verdict.is_some() && !beat_computer,
        );
    }

    pub(super) fn show_score(&self) {
        let score = self.session().duel().score();
        self.imp().scoreboard.show_score(&self.players(), score);
    }

    /// All that changes from move to move, except the board.
    pub(super) fn show_progress(&self, round: &Round) {
        let (imp, players) = (self.imp(), self.players());
        imp.scoreboard.show_turn(&players, round.to_move());
        imp.status.set_text(players.status(round));
        imp.move_count
            .set_text(&text::moves(round.position().moves().len()));
        imp.clock.set_clock(round.clock());
        imp.move_list.show_game(round.position(), &[]);
        self.update_actions(round);
        self.restart_coaching(round);
        feedback::report(&imp.page, self.session().take_trouble());
    }

    pub(super) fn show_refusal(&self, cell: Cell, refusal: Refusal) {
        if let Refusal::Illegal(why) = refusal {
            self.imp().board.refuse(cell, why, self.preferences());
        }
    }

    fn announce_move(&self, round: &Round) {
        let (position, players) = (round.position(), self.players());
        let mover = round.seating().player_of(position.mover().other());
        let mut news: Vec<_> = position
            .last_move()
            .map(|cell| players.played(Spoken, mover, cell))
            .into_iter()
            .collect();
        news.extend(text::board::consequences(position));
        if round.computer_to_move().is_none() {
            news.push(players.status(round));
        }
        if position.is_over() {
            news.push(players.score(self.session().duel().score()));
        }
        accessible::announce(self, &Spoken.sentences(news));
    }

    /// Says where the game stands after a jump, such as an undo or a new game.
    pub(super) fn announce_position(&self) {
        let round = self.round();
        let news = [
            text::board::last_move(round.position()),
            self.players().status(&round),
        ];
        accessible::announce(self, &Spoken.sentences(news));
    }
}
