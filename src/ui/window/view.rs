//! Showing the match. Nothing here changes it.

use adw::{prelude::*, subclass::prelude::*};

use super::Window;
use crate::{
    platform::{
        i18n::{gettext, gettext_f},
        sound::Sound,
    },
    play::{Game, Opponent, Refusal, Seat, Verdict},
    rules::{Cell, Outcome},
    ui::{
        accessible, feedback,
        text::{self, Form::Spoken, Players},
        widgets::set_class,
    },
};

impl Window {
    /// A copy, so that no handler runs while the match is borrowed.
    pub(super) fn game(&self) -> Game {
        self.session().state().game().clone()
    }

    pub(super) fn players(&self) -> Players {
        Players::new(self.game().seating(), self.preferences())
    }

    /// Shows everything afresh, without sound or celebration.
    pub(super) fn show_match(&self) {
        let (imp, game) = (self.imp(), self.game());
        let opponent = text::opponent(game.seating().opponent);
        imp.opponent_label.set_text(&opponent);
        accessible::set_name(
            &*imp.opponent,
            &gettext_f("Opponent: {opponent}", &[("opponent", &opponent)]),
        );
        imp.chooser.set_game(game.position().variant());
        imp.confetti.sweep_away();
        imp.board
            .show_position(game.position(), game.is_persons_turn());
        self.show_progress(&game);
        self.show_result(game.verdict());
    }

    pub(super) fn show_move(&self) {
        let game = self.game();
        self.show_progress(&game);
        self.imp()
            .board
            .show_live_move(game.position(), game.is_persons_turn());
        if !game.position().is_over() {
            feedback::play(self.preferences(), Sound::Move);
        }
        self.announce_move(&game);
    }

    /// The handler of the board's `finished` signal.
    pub(super) fn on_finished(&self, outcome: Outcome) {
        let seating = self.game().seating();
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

        let beat_computer = verdict == Some(Verdict::Won(Seat::First))
            && self.game().seating().opponent != Opponent::Human;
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
        let score = self.session().state().score();
        self.imp().scoreboard.show_score(&self.players(), score);
    }

    /// All that changes from move to move, except the board.
    pub(super) fn show_progress(&self, game: &Game) {
        let (imp, players) = (self.imp(), self.players());
        imp.scoreboard.show_turn(&players, game.to_move());
        imp.status.set_text(players.status(game));
        imp.move_count
            .set_text(&text::moves(game.position().moves().len()));
        imp.clock.set_clock(game.clock());
        imp.move_list.show_game(game.position(), &[]);
        self.update_actions(game);
        self.restart_coaching(game);
        feedback::report(&imp.page, self.session().take_warning());
    }

    pub(super) fn show_refusal(&self, cell: Cell, refusal: Refusal) {
        if let Refusal::Illegal(why) = refusal {
            self.imp().board.refuse(cell, why, self.preferences());
        }
    }

    fn announce_move(&self, game: &Game) {
        let (position, players) = (game.position(), self.players());
        let mover = game.seating().seat_of(position.mover().other());
        let mut news: Vec<_> = position
            .last_move()
            .map(|cell| players.played(Spoken, mover, cell))
            .into_iter()
            .collect();
        news.extend(text::board::consequences(position));
        if game.computer_to_move().is_none() {
            news.push(players.status(game));
        }
        if position.is_over() {
            news.push(players.score(self.session().state().score()));
        }
        accessible::announce(self, &Spoken.sentences(news));
    }

    /// Says where the game stands after a jump, such as an undo or a new game.
    pub(super) fn announce_position(&self) {
        let game = self.game();
        let news = [
            text::board::last_move(game.position()),
            self.players().status(&game),
        ];
        accessible::announce(self, &Spoken.sentences(news));
    }
}
