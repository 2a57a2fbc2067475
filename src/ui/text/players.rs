//! Sentences about the players. "You" has whole sentences of its own.

use super::Form;
use crate::{
    platform::{
        NameKey, Preferences,
        i18n::{Values, gettext, gettext_f, isolate, ngettext_f},
    },
    play::{Game, Opponent, Score, Seat, Seating, Verdict},
    rules::{Cell, Mark},
};

#[derive(Clone, PartialEq, Eq)]
pub struct Players {
    pub seating: Seating,
    /// Empty where nothing was typed.
    typed_names: [String; 2],
}

impl Players {
    pub fn new(seating: Seating, preferences: &Preferences) -> Self {
        let typed_names =
            Seat::ALL.map(|seat| preferences.name(NameKey::of(seat, seating.opponent)));
        Self {
            seating,
            typed_names,
        }
    }

    pub fn typed_name(&self, seat: Seat) -> &str {
        &self.typed_names[seat as usize]
    }

    pub fn name(&self, seat: Seat) -> String {
        match (self.typed_name(seat), seat, self.seating.opponent) {
            ("", Seat::First, Opponent::Human) => gettext("Player 1"),
            ("", Seat::Second, Opponent::Human) => gettext("Player 2"),
            // Translators: the name on the card of someone who plays the computer.
            ("", Seat::First, Opponent::Computer(_)) => gettext("You"),
            ("", Seat::Second, Opponent::Computer(_)) => gettext("Computer"),
            (typed, ..) => typed.to_owned(),
        }
    }

    /// The name to put in a sentence, or `None` for "you".
    fn subject(&self, seat: Seat) -> Option<String> {
        let is_you = seat == Seat::First
            && self.seating.opponent != Opponent::Human
            && self.typed_names[0].is_empty();
        (!is_you).then(|| isolate(&self.name(seat)))
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self, game: &Game) -> String {
        let Some(mover) = game.to_move() else {
            return self.result(game.verdict().unwrap_or(Verdict::Drawn));
        };
        match self.subject(mover) {
            None => gettext("Your turn"),
            Some(name) if game.is_persons_turn() => gettext_f("{name}’s turn", &[("name", &name)]),
            Some(name) => gettext_f("{name} is thinking…", &[("name", &name)]),
        }
    }

    pub fn result(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Drawn => gettext("It’s a draw!"),
            Verdict::Won(winner) => match self.subject(winner) {
                None => gettext("You win!"),
                Some(name) => gettext_f("{name} wins!", &[("name", &name)]),
            },
        }
    }

    pub fn played(&self, form: Form, seat: Seat, cell: Cell) -> String {
        let cell = form.cell(cell);
        match self.subject(seat) {
            None => gettext_f("You play {cell}.", &[("cell", &cell)]),
            Some(name) => gettext_f("{name} plays {cell}.", &[("name", &name), ("cell", &cell)]),
        }
    }

    /// What the button that renames `seat` is called by a screen reader.
    pub fn renaming(&self, seat: Seat) -> String {
        let name: Values = &[("name", &self.name(seat))];
        match self.seating.mark_of(seat) {
            // Translators: spoken only. The button that renames a player, with the player's mark.
            Mark::X => gettext_f("Change name: {name}, X", name),
            // Translators: spoken only.
            Mark::O => gettext_f("Change name: {name}, O", name),
        }
    }

    /// What to say once a move has been played in `game`, which has brought the score to `score`.
    pub fn news(&self, game: &Game, score: Score) -> String {
        let position = game.position();
        let mover = self.seating.seat_of(position.mover().other());
        let played = position
            .last_move()
            .map(|cell| self.played(Form::Spoken, mover, cell));
        let news = played
            .into_iter()
            .chain(super::board::consequences(position))
            .chain(game.computer_to_move().is_none().then(|| self.status(game)))
            .chain(position.is_over().then(|| self.score(score)));
        Form::Spoken.sentences(news)
    }

    pub fn score(&self, score: Score) -> String {
        let [first, second] = Seat::ALL.map(|seat| self.wins(seat, score.of(seat).wins));
        [first, second, super::draws(score.draws)].join(", ")
    }

    pub fn wins(&self, seat: Seat, count: u32) -> String {
        match self.subject(seat) {
            None => ngettext_f("You: {count} win", "You: {count} wins", count, &[]),
            Some(name) => ngettext_f(
                "{name}: {count} win",
                "{name}: {count} wins",
                count,
                &[("name", &name)],
            ),
        }
    }
}
