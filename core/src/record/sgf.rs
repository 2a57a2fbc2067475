//! The Smart Game Format: a tree in round brackets, whose nodes hold properties such as `B[hh]`.
//! The main line takes the first branch each time, so it ends at the first closing bracket.

use super::{
    BadRecord,
    draft::Draft,
    names::means_other_rules,
    text::{field, printable},
};
use crate::rules::{Cell, Mark, Variant};

/// The value of `GM` for gomoku and renju.
const GOMOKU: &str = "4";
const BETWEEN_PROPERTIES: [char; 6] = ['(', ';', ' ', '\t', '\r', '\n'];

/// Where the tree starts, unless it may stand in a comment or in the name of a player.
pub fn find(text: &str) -> Option<usize> {
    let (before, tree) = text.split_once("(;")?;
    (!before.contains('#') && property(tree).is_some()).then_some(before.len())
}

pub fn read(text: &str, start: usize, draft: &mut Draft) -> Result<(), BadRecord> {
    let (before, mut rest) = text.split_at(start);
    draft.pass_over(before);
    // A file that names no game is of Go, unless it gives our size.
    let mut is_gomoku = false;
    while let Some((name, value, after)) = property(rest) {
        is_gomoku |= matches!(name, "GM" | "SZ");
        match name {
            "GM" if value.trim() != GOMOKU => return Err(BadRecord::UnknownForm),
            "SZ" => check_size(&value)?,
            "PB" => draft.names[0] = field(&value),
            "PW" => draft.names[1] = field(&value),
            "DT" => draft.date = field(&value),
            "RU" => draft.has_other_rules = means_other_rules(&value),
            "C" | "GC" | "GN" | "N" => draft.pass_over(&value),
            "B" if play(Mark::X, &value, draft) => (),
            "W" if play(Mark::O, &value, draft) => (),
            // A pass, a move out of turn or a stone that is set up ends what our rules can show.
            "B" | "W" | "AB" | "AW" | "AE" => break,
            // Any other property may be a damaged move, or have swallowed one.
            _ if cell(&value).is_some() || value.contains('[') => {
                draft.leave_out(&format!("{name}[{value}]"));
            }
            _ => (),
        }
        rest = after;
    }
    match rest.trim_start_matches(BETWEEN_PROPERTIES) {
        "" => (),
        branches if branches.starts_with(')') => draft.pass_over(&branches[1..]),
        unread => draft.leave_out(unread),
    }
    is_gomoku.then_some(()).ok_or(BadRecord::UnknownForm)
}

/// The name and the value of the next property on the main line, and the text after it.
fn property(text: &str) -> Option<(&str, String, &str)> {
    let text = text.trim_start_matches(BETWEEN_PROPERTIES);
    let (name, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_uppercase())?);
    let mut characters = rest.trim_start().strip_prefix('[')?.chars();
    let mut value = String::new();
    loop {
        match characters.next()? {
            ']' => return Some((name, value, characters.as_str())),
            '\\' => value.push(characters.next()?),
            character => value.push(character),
        }
    }
}

fn check_size(size: &str) -> Result<(), BadRecord> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    match (columns.trim().parse(), rows.trim().parse()) {
        (Ok(15), Ok(15)) => Ok(()),
        (Ok(columns), Ok(rows)) => Err(BadRecord::BoardSize { columns, rows }),
        _ => Err(BadRecord::NotAMove(printable(&format!("SZ[{size}]")))),
    }
}

/// Adds the move if `value` is a cell and it is the turn of `mark`, and says whether it did.
fn play(mark: Mark, value: &str, draft: &mut Draft) -> bool {
    let (_, first) = *draft.heading.get_or_insert((Variant::Five, mark));
    let is_in_turn = (mark == first) == draft.cells.len().is_multiple_of(2);
    let cell = cell(value).filter(|_| is_in_turn);
    draft.cells.extend(cell);
    cell.is_some()
}

/// A column and a row, each a letter, counted from the top left.
fn cell(value: &str) -> Option<Cell> {
    match *value.trim().to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'o', row @ b'a'..=b'o'] => Some(Cell::new(column - b'a', row - b'a')),
        _ => None,
    }
}
