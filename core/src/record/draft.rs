//! What has been understood of a text, and how that becomes a game with its remarks.

use strum::IntoEnumIterator;

use super::{
    BadRecord, MAX_MOVES, Reading, Record, Remark,
    text::{excerpt, printable},
    words::{Meaning, words},
};
use crate::rules::{Cell, EarlyEnd, GameNotes, IllegalMove, Mark, Position, Strength, Variant};

#[derive(Default)]
pub struct Draft {
    pub cells: Vec<Cell>,
    /// The game and the first mover, if the text states both.
    pub heading: Option<(Variant, Mark)>,
    /// The game that a title names, which is believed only if the moves are legal there.
    pub title: Option<Variant>,
    pub names: [Option<String>; 2],
    pub date: Option<String>,
    pub strength: Option<Strength>,
    pub opening: Option<usize>,
    pub early_end: Option<EarlyEnd>,
    pub has_more_games: bool,
    pub has_other_rules: bool,
    left_out: Vec<String>,
    prose: Vec<String>,
}

impl Draft {
    /// Takes text that stands where a move should, which is always quoted.
    pub fn leave_out(&mut self, text: &str) {
        self.left_out.push(printable(text));
    }

    /// Takes prose or a comment, which is quoted if it may hold a move or name another game.
    pub fn pass_over(&mut self, text: &str) {
        self.prose.push(text.to_owned());
    }

    pub fn finish(mut self, in_view: Variant) -> Result<Reading, BadRecord> {
        let position = self.replay(in_view).map_err(|fault| self.blame(fault))?;
        let notes = self.notes_for(&position);
        let quotations = self.quotations(|meaning| match meaning {
            Meaning::Name(variant) => variant != position.variant(),
            Meaning::Heading(variant, first) => {
                variant != position.variant() || first != position.first()
            }
            _ => meaning.may_be_move(),
        });
        let mut remarks: Vec<_> = quotations.map(Remark::LeftOut).collect();
        remarks.extend(self.has_more_games.then_some(Remark::MoreGames));
        remarks.extend(self.has_other_rules.then_some(Remark::OtherRules));
        let record = Record {
            position,
            names: self.names,
            date: self.date,
            notes,
        };
        Ok(Reading { record, remarks })
    }

    /// The notes that fit `position`. The others are quoted.
    fn notes_for(&mut self, position: &Position) -> GameNotes {
        if let Some(end) = self.early_end.take_if(|end| !end.fits(position)) {
            self.leave_out(&format!("# End: {end}"));
        }
        let does_not_fit = |&mut opening: &mut usize| {
            let notes = GameNotes {
                opening,
                ..GameNotes::default()
            };
            !notes.fit(position)
        };
        if let Some(moves) = self.opening.take_if(does_not_fit) {
            self.leave_out(&format!("# Opening: {moves}"));
        }
        GameNotes {
            opening: self.opening.unwrap_or(0),
            early_end: self.early_end,
            strength: self.strength,
        }
    }

    /// Text that was not used is the likely reason why there are no moves, or none that fit.
    fn blame(&self, fault: BadRecord) -> BadRecord {
        let mut culprits = self.quotations(|meaning| match meaning {
            Meaning::Heading(..) => self.heading.is_none() && self.cells.is_empty(),
            _ => meaning.may_be_move(),
        });
        culprits.next().map_or(fault, BadRecord::NotAMove)
    }

    /// Quotes all that was left out, and then the prose that has a word which `casts_doubt`.
    fn quotations(&self, casts_doubt: impl Fn(Meaning) -> bool) -> impl Iterator<Item = String> {
        let doubted = self.prose.iter().filter_map(move |text| {
            let words = words(text);
            let word = words.iter().find(|word| casts_doubt(word.meaning))?;
            Some(excerpt(text, word.start))
        });
        self.left_out.iter().cloned().chain(doubted)
    }

    /// The position after the moves. A game by other rules stops where ours end it.
    fn replay(&mut self, in_view: Variant) -> Result<Position, BadRecord> {
        match self.cells.len() {
            0 => return Err(BadRecord::NoMoves),
            1..=MAX_MOVES => (),
            _ => return Err(BadRecord::TooManyMoves),
        }
        let best_fit = || (self.best_fit(in_view), Mark::X);
        let (variant, first) = self.heading.unwrap_or_else(best_fit);
        let mut position = Position::new(variant, first);
        for (number, &cell) in (1..).zip(&self.cells) {
            match position.play(cell) {
                Ok(()) => (),
                Err(IllegalMove::GameOver) if self.has_other_rules || is_won_by_six(&position) => {
                    self.has_other_rules = true;
                    break;
                }
                Err(why) => return Err(BadRecord::Illegal { number, cell, why }),
            }
        }
        Ok(position)
    }

    /// The game in which the moves get furthest. Among equals it is that of the title, the one
    /// `in_view`, or else the smallest.
    fn best_fit(&self, in_view: Variant) -> Variant {
        let best = Variant::iter().min_by_key(|&variant| {
            let mut position = Position::new(variant, Mark::X);
            let is_legal = |cell: &&Cell| position.play(**cell).is_ok();
            let unplayed = self.cells.iter().skip_while(is_legal).count();
            let is_in_title = self.title == Some(variant);
            (unplayed, !is_in_title, variant != in_view, variant.side())
        });
        best.unwrap_or(in_view)
    }
}

/// Whether Five in a Row was won only by six or more in a row, which other rules do not count.
fn is_won_by_six(position: &Position) -> bool {
    let lengths = position.lines().iter().map(|line| line.cells().count());
    position.variant() == Variant::Five && lengths.min() > Some(5)
}
