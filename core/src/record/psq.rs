//! Gomocup's files: a header with the size, a move a line, and then the players, a status number
//! and the event.

use super::{
    BadRecord,
    draft::Draft,
    names::means_other_rules,
    text::{field, lines, printable},
};
use crate::rules::{Cell, Mark, Variant};

const SEPARATORS: [char; 6] = [',', ';', '"', ' ', '\t', '\u{A0}'];

pub fn is_header(line: &str) -> bool {
    !line.starts_with('#') && line.to_lowercase().contains("piskvor") && numbers(line).len() > 1
}

/// Whether a `text` without a header has moves written as numbers, as a `.rec` file does.
pub fn lacks_header(text: &str) -> bool {
    lines(text).filter_map(cell).count() > 1
}

pub fn read(text: &str, header: &str, draft: &mut Draft) -> Result<(), BadRecord> {
    // The header gives the size, the levels of the two players, and which of them moved first.
    let is_swapped = match numbers(header)[..] {
        [15, 15, _, _, _, _, ..] => return Err(BadRecord::NotAMove(printable(header))),
        [columns, rows, ..] if [columns, rows] != [15, 15] => {
            return Err(BadRecord::BoardSize { columns, rows });
        }
        ref numbers => numbers.get(4) == Some(&1),
    };
    let (before, body) = text.split_once(header).unwrap_or_default();
    let (comments, body): (Vec<_>, Vec<_>) = lines(body).partition(|line| line.starts_with('#'));
    for line in lines(before).chain(comments) {
        draft.pass_over(line);
    }
    draft.heading = Some((Variant::Five, Mark::X));
    draft.cells = body.iter().map_while(|line| cell(line)).collect();
    read_foot(&body[draft.cells.len()..], draft)?;
    if is_swapped {
        draft.names.reverse();
    }
    Ok(())
}

/// Reads the two players, the status and an event such as `2,Renju15_1`. Any may be missing.
fn read_foot(mut foot: &[&str], draft: &mut Draft) -> Result<(), BadRecord> {
    // A damaged move must not pass for the end of the game.
    if foot.iter().any(|line| is_move_like(line)) {
        return Err(BadRecord::NotAMove(printable(foot[0])));
    }
    if let [above @ .., event] = foot
        && event.trim_start_matches('"').starts_with(['0', '1', '2'])
        && event.matches(char::is_alphabetic).count() > 2
    {
        draft.has_other_rules = means_other_rules(event);
        foot = above;
    }
    let is_status = |line: &str| line.trim_matches(SEPARATORS).parse::<i32>().is_ok();
    match *foot {
        [status] if is_status(status) => (),
        [first, second] if !is_status(second) => draft.names = [first, second].map(player),
        [first, second, status] if is_status(status) => draft.names = [first, second].map(player),
        _ => foot.iter().for_each(|line| draft.leave_out(line)),
    }
    Ok(())
}

fn numbers(line: &str) -> Vec<u32> {
    let runs = line.split(|character: char| !character.is_ascii_digit());
    runs.flat_map(str::parse).collect()
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).filter(|field| !field.is_empty())
}

/// A column and a row from 1, and a time. No column lies beyond 26, since it must have a letter.
fn cell(line: &str) -> Option<Cell> {
    let numbers: Result<Vec<u64>, _> = fields(line).map(str::parse).collect();
    match numbers.ok()?[..] {
        [column @ 1..=26, row @ 1..=26] | [column @ 1..=26, row @ 1..=26, _] => {
            Some(Cell::new(column as u8 - 1, row as u8 - 1))
        }
        _ => None,
    }
}

/// Three fields, of which one may be damaged. The lines after the moves are names, or shorter.
fn is_move_like(line: &str) -> bool {
    let numbers = fields(line).filter(|field| field.parse::<u32>().is_ok());
    fields(line).count() > 2 && numbers.count() > 1
}

/// A program's name without the ending of its file.
fn player(line: &str) -> Option<String> {
    let file = line.trim_matches(SEPARATORS);
    field(file.trim_end_matches(".zip").trim_end_matches(".exe"))
}
