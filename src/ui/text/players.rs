//! Sentences about the players. "You" has whole sentences of its own.

use xo_core::{
    play::{
        Computer, Contender, Game, Lineup, Opponent, People, PlayerId, Score, Seat, Seating,
        Verdict,
    },
    record::Record,
    rules::{Cell, EarlyEnd, Mark},
};

use super::Form;
use crate::platform::i18n::{Values, gettext, gettext_f, isolate, ngettext_f};

/// What a person is called on every page.
pub fn name_of(id: PlayerId, people: &People) -> String {
    let typed = people.get(id).map(|player| player.name.clone());
    typed
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| default_name(id))
}

/// The name of a player who has none: one of the two original players, or an erased one.
pub fn default_name(id: PlayerId) -> String {
    match PlayerId::ORIGINAL
        .iter()
        .position(|&original| original == id)
    {
        Some(0) => gettext("Player 1"),
        Some(_) => gettext("Player 2"),
        // Translators: stands in an old tournament for a child whose class has been deleted.
        None => gettext("Deleted player"),
    }
}

pub fn computer_name(computer: Computer, typed: &str) -> String {
    match (computer, typed) {
        (Computer::Rival, "") => super::title(computer),
        (_, "") => gettext("Computer"),
        _ => typed.to_owned(),
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Players {
    pub seating: Seating,
    names: [String; 2],
    /// Whether the first player has no name and plays the computer, so that sentences say "you".
    is_first_you: bool,
}

impl Players {
    pub fn new(seating: Seating, people: &People, typed_computer_name: &str) -> Self {
        let name = |contender| match contender {
            Contender::Person(id) => name_of(id, people),
            Contender::Computer(computer) => computer_name(computer, typed_computer_name),
        };
        let first = people.get(seating.lineup.people[0]);
        Self {
            seating,
            names: seating.lineup.contenders().map(name),
            is_first_you: seating.lineup.opponent != Opponent::Human
                && first.is_some_and(|player| player.name.is_empty())
                && seating.lineup.people[0] == PlayerId::ORIGINAL[0],
        }
    }

    /// The players of a game from outside. One with no name is called by their mark.
    pub fn of_record(record: &Record) -> Self {
        let starter = if record.position.first() == Mark::X {
            Seat::First
        } else {
            Seat::Second
        };
        let seating = Seating {
            lineup: Lineup::default(),
            mark: Mark::X,
            starter,
            first_move: starter,
        };
        let name = |mark: Mark| {
            let name = record.names[mark as usize].clone();
            name.unwrap_or_else(|| mark.into_str().to_uppercase())
        };
        Self {
            seating,
            names: Mark::ALL.map(name),
            is_first_you: false,
        }
    }

    pub fn name(&self, seat: Seat) -> String {
        self.names[seat as usize].clone()
    }

    /// The name to put in a sentence, or `None` for "you".
    fn subject(&self, seat: Seat) -> Option<String> {
        let is_you = self.is_first_you && seat == Seat::First;
        (!is_you).then(|| isolate(&self.names[seat as usize]))
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self, game: &Game) -> String {
        let Some(mover) = game.to_move() else {
            let result = match game.match_winner() {
                Some(winner) => self.match_result(winner),
                None => self.result(game.verdict().unwrap_or(Verdict::Drawn)),
            };
            return self.after_early_end(game.notes().early_end, result);
        };
        match self.subject(mover) {
            None => gettext("Your turn"),
            Some(name) if game.is_persons_turn() => gettext_f("{name}’s turn", &[("name", &name)]),
            Some(name) => gettext_f("{name} is thinking…", &[("name", &name)]),
        }
    }

    /// Says how a game has ended early, if it has, and then its `result`.
    pub fn after_early_end(&self, early_end: Option<EarlyEnd>, result: String) -> String {
        let cause = early_end.map(|end| self.early_end(end));
        Form::Shown.sentences(cause.into_iter().chain([result]))
    }

    pub fn early_end(&self, end: EarlyEnd) -> String {
        match end {
            EarlyEnd::DeadDraw => super::board::no_line_left(),
            EarlyEnd::Resigned(mark) => match self.subject(self.seating.seat_of(mark)) {
                // Translators: to resign is to give a game up as lost.
                None => gettext("You resign."),
                Some(name) => gettext_f("{name} resigns.", &[("name", &name)]),
            },
        }
    }

    /// What it would mean for `seat` to resign.
    pub fn resignation_warning(&self, seat: Seat) -> String {
        match self.subject(seat) {
            None => gettext("This game will count as your loss."),
            Some(name) => gettext_f("{name} will lose this game.", &[("name", &name)]),
        }
    }

    /// Whose turn it is in an unfinished game from outside, and how to answer.
    pub fn invitation(&self, mover: Mark) -> String {
        gettext_f(
            "{name} moves next. Pick a cell, and then copy the game to send it back.",
            &[("name", &isolate(&self.name(self.seating.seat_of(mover))))],
        )
    }

    fn match_result(&self, winner: Seat) -> String {
        match self.subject(winner) {
            None => gettext("You win the match!"),
            Some(name) => gettext_f("{name} wins the match!", &[("name", &name)]),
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

    /// Who is in `seat` and with which mark, for a screen reader.
    pub fn seated(&self, seat: Seat) -> String {
        let name: Values = &[("name", &self.name(seat))];
        match self.seating.mark_of(seat) {
            // Translators: spoken only. The button that chooses who sits here, with the player's mark.
            Mark::X => gettext_f("Player: {name}, X", name),
            // Translators: spoken only.
            Mark::O => gettext_f("Player: {name}, O", name),
        }
    }

    /// What to say after a move or a resignation in `game`, which has brought the score to `score`.
    pub fn news(&self, game: &Game, status: String, score: Score) -> String {
        let position = game.position();
        let mover = self.seating.seat_of(position.mover().other());
        let played = position
            .last_move()
            .map(|cell| self.played(Form::Spoken, mover, cell));
        let score = || match game.standing() {
            Some(standing) => {
                super::crown::standing(Seat::ALL.map(|seat| self.name(seat)), standing.wins)
            }
            None => self.score(score),
        };
        let facts = match game.notes().early_end {
            None => played
                .into_iter()
                .chain(super::board::consequences(position))
                .collect(),
            Some(EarlyEnd::DeadDraw) => Vec::from_iter(played),
            Some(EarlyEnd::Resigned(_)) => Vec::new(),
        };
        let news = facts
            .into_iter()
            .chain(game.computer_to_move().is_none().then_some(status))
            .chain(game.is_over().then(score));
        Form::Spoken.sentences(news)
    }

    pub fn score(&self, score: Score) -> String {
        let [first, second] = Seat::ALL.map(|seat| self.wins(seat, score.of(seat).wins));
        [first, second, super::draws(score.draws)].join(", ")
    }

    pub fn wins(&self, seat: Seat, count: u32) -> String {
        ngettext_f(
            "{name}: {count} win",
            "{name}: {count} wins",
            count,
            &[("name", &isolate(&self.name(seat)))],
        )
    }
}
