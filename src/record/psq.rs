//! Gomocup's files: a header with the size, a move a line, and then lines that are not moves.

use super::BadRecord;
use crate::rules::{Cell, Variant};

const HEADER: &str = "piskvor";
/// A cell's column is a letter.
const LAST_COORDINATE: u32 = 26;

/// The moves, or `None` if `lines` are of another form.
pub fn read(lines: &[&str]) -> Result<Option<Vec<Cell>>, BadRecord> {
    let is_header = |line: &&str| line.to_lowercase().contains(HEADER);
    let Some(start) = lines.iter().position(is_header) else {
        return Ok(None);
    };
    let mut size = lines[start]
        .split(|it: char| !it.is_ascii_digit())
        .flat_map(str::parse);
    let (Some(columns), Some(rows)) = (size.next(), size.next()) else {
        return Ok(None);
    };
    if [columns, rows] != [u32::from(Variant::Five.side()); 2] {
        return Err(BadRecord::BoardSize { columns, rows });
    }
    let body = &lines[start + 1..];
    let cells: Vec<_> = body.iter().map_while(|line| cell(line)).collect();
    // A damaged move must not pass for the end of the game.
    let rest = &body[cells.len()..];
    match rest.first() {
        Some(line) if rest.iter().any(|it| is_move_like(it)) => Err(BadRecord::not_a_move(line)),
        _ => Ok(Some(cells)),
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |it: char| it.is_whitespace() || [',', ';', '"'].contains(&it);
    line.split(is_separator).filter(|it| !it.is_empty())
}

/// The numbers that `line` starts with.
fn numbers(line: &str) -> Vec<u32> {
    fields(line).map_while(|it| it.parse().ok()).collect()
}

/// Three fields, of which one may be damaged. The lines after the moves are names, or shorter.
fn is_move_like(line: &str) -> bool {
    let numbers = fields(line).filter(|it| it.parse::<u32>().is_ok());
    fields(line).count() > 2 && numbers.count() > 1
}

fn cell(line: &str) -> Option<Cell> {
    let index = |number| {
        (1..=LAST_COORDINATE)
            .contains(&number)
            .then(|| number as u8 - 1)
    };
    match numbers(line)[..] {
        [column, row, ..] => Some(Cell::new(index(column)?, index(row)?)),
        _ => None,
    }
}
