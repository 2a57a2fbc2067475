//! Games as text, to copy, paste, save and open. `docs/records.md` describes the forms.
//!
//! Reading follows one rule: text that may hold a move or name a game is either understood or
//! quoted in a message. The reader of each form fills a `Draft` with what it understood and
//! hands over the rest, and `Draft::finish` applies the rule.

mod draft;
mod fields;
mod moves;
mod names;
mod passage;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod words;

use std::fmt;

use self::draft::Draft;
use crate::rules::{Cell, GameNotes, IllegalMove, Outcome, Position, Variant};

pub const MAX_BYTES: usize = 64 * 1024;
/// Only Three Marks can be made to last longer, and a review of that would take hours.
pub const MAX_MOVES: usize = 1000;
/// Text may hold a stray control character or two. A binary file holds many.
const MAX_CONTROL_CHARACTERS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub position: Position,
    /// Who played X and O, where that is known.
    pub names: [Option<String>; 2],
    /// As it stands in the record, such as 2026-12-25.
    pub date: Option<String>,
    pub notes: GameNotes,
}

/// A record that was read, and what the player must be told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub record: Record,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This text may hold a move or name a game, and was not used.
    LeftOut(String),
    /// Only the first of several games was read.
    MoreGames,
    /// The game was played by other rules, and is shown as far as ours allow.
    OtherRules,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRecord {
    TooLarge,
    TooManyMoves,
    NoMoves,
    /// A kind of file that is not read, such as XML, a picture or the SGF of a game of Go.
    UnknownForm,
    /// A `.psq` or SGF file for another board than that of Five in a Row.
    BoardSize {
        columns: u32,
        rows: u32,
    },
    NotAMove(String),
    /// The move with this `number`, from 1, cannot be played.
    Illegal {
        number: usize,
        cell: Cell,
        why: IllegalMove,
    },
}

impl Record {
    /// A record with nothing but the moves.
    pub fn of(position: Position) -> Self {
        Self {
            position,
            ..Self::default()
        }
    }

    /// How the game ended, or `None` if it is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        self.notes.outcome(&self.position)
    }

    /// A name to offer when it is saved.
    pub fn file_name(&self) -> String {
        let variant = self.position.variant();
        let is_plain = |character: char| character.is_ascii_digit() || character == '-';
        match &self.date {
            Some(date) if date.chars().all(is_plain) => format!("{variant}-{date}.txt"),
            _ => format!("{variant}.txt"),
        }
    }

    /// Reads a record in any of the forms. Bare moves are taken for the game `in_view`, if they
    /// are legal there.
    pub fn read(bytes: &[u8], in_view: Variant) -> Result<Reading, BadRecord> {
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_BYTES)]);
        let is_xml = text.trim_start().starts_with('<') && text.contains("</");
        if is_xml || is_binary(&text) {
            return Err(BadRecord::UnknownForm);
        }
        if bytes.len() > MAX_BYTES {
            return Err(BadRecord::TooLarge);
        }
        let mut draft = Draft::default();
        if let Some(start) = sgf::find(&text) {
            sgf::read(&text, start, &mut draft)?;
        } else if let Some(header) = text::lines(&text).find(|line| psq::is_header(line)) {
            psq::read(&text, header, &mut draft)?;
        } else if psq::lacks_header(&text) {
            return Err(BadRecord::UnknownForm);
        } else {
            moves::read(&text, &mut draft)?;
        }
        draft.finish(in_view)
    }
}

/// The game's own form.
impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [x, o] = &self.names;
        for (key, value) in [("X", x), ("O", o), ("Date", &self.date)] {
            if let Some(value) = value {
                writeln!(formatter, "# {key}: {value}")?;
            }
        }
        if let Some(strength) = self.notes.strength {
            writeln!(formatter, "# Strength: {strength}")?;
        }
        if self.notes.opening > 0 {
            writeln!(formatter, "# Opening: {}", self.notes.opening)?;
        }
        if let Some(end) = self.notes.early_end {
            writeln!(formatter, "# End: {end}")?;
        }
        let game = &self.position;
        let moves = Cell::join(game.moves(), " ");
        writeln!(formatter, "{} {} {moves}", game.variant(), game.first())
    }
}

fn is_binary(text: &str) -> bool {
    let is_stray = |character: char| character.is_control() && !character.is_whitespace();
    text.trim_end_matches('\0').matches(is_stray).count() > MAX_CONTROL_CHARACTERS
}
