//! Games as text, to copy, paste, save and open. `docs/records.md` describes the forms.

mod moves;
mod psq;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::rules::{Cell, IllegalMove, Mark, Position, Variant};

pub const MAX_BYTES: usize = 64 * 1024;
/// Only Three Marks can be made to last longer, and a review of that would take hours.
pub const MAX_MOVES: usize = 1000;
/// How much of a name or a date is kept.
const FIELD_CHARACTERS: usize = 64;
/// How much of a strange word a message quotes.
const QUOTED_CHARACTERS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub position: Position,
    /// Who played X and O, where that is known.
    pub names: [Option<String>; 2],
    /// As it stands in the record, such as 2026-12-25.
    pub date: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRecord {
    TooLarge,
    TooManyMoves,
    NoMoves,
    /// A `.psq` file for another board than that of Five in a Row.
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

impl BadRecord {
    fn not_a_move(word: &str) -> Self {
        Self::NotAMove(printable(word, QUOTED_CHARACTERS))
    }
}

impl Record {
    /// A record with no players and no date.
    pub const fn of(position: Position) -> Self {
        Self {
            position,
            names: [None, None],
            date: None,
        }
    }

    /// A name to offer when it is saved.
    pub fn file_name(&self) -> String {
        let is_plain = |date: &&String| date.chars().all(|it| it.is_ascii_digit() || it == '-');
        let date = self
            .date
            .as_ref()
            .filter(is_plain)
            .map(|it| format!("-{it}"));
        format!(
            "{}{}.txt",
            self.position.variant(),
            date.unwrap_or_default()
        )
    }

    /// Reads a record in any of the forms. Bare moves are taken for the game `in_view`, if they
    /// are legal there.
    pub fn read(bytes: &[u8], in_view: Variant) -> Result<Self, BadRecord> {
        if bytes.len() > MAX_BYTES {
            return Err(BadRecord::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let filled = text
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|it| !it.is_empty());
        let (comments, lines): (Vec<_>, Vec<_>) = filled.partition(|it| it.starts_with('#'));
        let position = match psq::read(&lines)? {
            Some(cells) => replay(Variant::Five, Mark::X, &cells)?,
            None => match moves::read(&lines)? {
                (Some((variant, first)), cells) => replay(variant, first, &cells)?,
                (None, cells) => best_fit(&cells, in_view)?,
            },
        };
        let field = |key: &str| {
            let mut fields = comments.iter().filter_map(|it| it[1..].split_once(':'));
            let (_, value) = fields.find(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
            Some(printable(value.trim(), FIELD_CHARACTERS)).filter(|it| !it.is_empty())
        };
        Ok(Self {
            position,
            names: Mark::ALL.map(|mark| field(mark.name())),
            date: field("date"),
        })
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
        let game = &self.position;
        let moves = Cell::join(game.moves(), " ");
        writeln!(formatter, "{} {} {moves}", game.variant(), game.first())
    }
}

/// The start of `text`, with nothing in it that a label or the clipboard would cut off.
fn printable(text: &str, most_characters: usize) -> String {
    let characters = text.chars().take(most_characters);
    let spaced = characters.map(|it| if it.is_control() { ' ' } else { it });
    spaced.collect::<String>().trim().to_owned()
}

fn replay(variant: Variant, first: Mark, cells: &[Cell]) -> Result<Position, BadRecord> {
    match cells.len() {
        0 => return Err(BadRecord::NoMoves),
        1..=MAX_MOVES => (),
        _ => return Err(BadRecord::TooManyMoves),
    }
    let mut position = Position::new(variant, first);
    for (number, &cell) in (1..).zip(cells) {
        position
            .play(cell)
            .map_err(|why| BadRecord::Illegal { number, cell, why })?;
    }
    Ok(position)
}

/// The game `in_view`, or else the smallest in which `cells` are legal. If there is none, the
/// fault is the one in the game where they get furthest.
fn best_fit(cells: &[Cell], in_view: Variant) -> Result<Position, BadRecord> {
    let mut variants = Variant::ALL;
    variants.sort_by_key(|&it| (it != in_view, it.side()));
    let attempts = variants.into_iter().map(|it| replay(it, Mark::X, cells));
    let reach = |attempt: &Result<_, _>| match attempt {
        Err(BadRecord::Illegal { number, .. }) => *number,
        _ => usize::MAX,
    };
    // `max_by_key` takes the last of equals, and the first is wanted.
    attempts
        .rev()
        .max_by_key(reach)
        .unwrap_or(Err(BadRecord::NoMoves))
}
