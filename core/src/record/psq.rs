//! Gomocup's files: a header with the size, a move a line, and then the players, a status number
//! and the event.

use super::{
    BadRecord,
    draft::Draft,
    text::{field, lines},
};
use crate::rules::{Cell, Mark, Variant};

const HEADER: &str = "piskvor";
/// A cell's column is a letter.
const LAST_COORDINATE: u32 = 26;
/// The events that are not played by free-style rules.
const OTHER_RULES: [&str; 3] = ["renju", "standard", "caro"];

pub fn is_header(line: &str) -> bool {
    !line.starts_with('#') && line.to_lowercase().contains(HEADER) && header_numbers(line).len() > 1
}

/// Whether a `text` without a header has moves written as numbers, as a `.rec` file does.
pub fn lacks_header(text: &str) -> bool {
    let is_move = |line: &&str| cell(line).is_some() && numbers(line).len() == fields(line).count();
    lines(text).filter(is_move).count() > 1
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), BadRecord> {
    let mut header = None;
    let mut body = Vec::new();
    for line in lines(text) {
        match header {
            None if is_header(line) => header = Some(line),
            Some(_) if is_header(line) => {
                draft.has_more_games = true;
                break;
            }
            Some(_) if !line.starts_with('#') => body.push(line),
            _ => draft.pass_over(line),
        }
    }
    let is_swapped = read_header(header.unwrap_or_default(), draft)?;
    draft.game.variant = Some(Variant::Five);
    draft.game.first = Some(Mark::X);
    draft.game.cells = body.iter().map_while(|line| cell(line)).collect();

    let (moves, foot) = body.split_at(draft.game.cells.len());
    for line in moves {
        let after_time: Vec<_> = fields(line).skip(3).collect();
        draft.pass_over(&after_time.join(","));
    }
    // A damaged move must not pass for the end of the game.
    if foot.iter().any(|line| is_move_like(line)) {
        return Err(BadRecord::not_a_move(foot[0]));
    }
    if let Some([first, second]) = read_foot(foot, draft) {
        let names = if is_swapped {
            [second, first]
        } else {
            [first, second]
        };
        draft.names = names.map(player);
    }
    Ok(())
}

/// Checks the size, and says whether the player who is named second moved first.
fn read_header(line: &str, draft: &mut Draft) -> Result<bool, BadRecord> {
    let numbers = header_numbers(line);
    if let [columns, rows, ..] = numbers[..] {
        BadRecord::check_size(columns, rows)?;
    }
    // Any further numbers are moves that have run into the header.
    if numbers.len() > 5 {
        draft.leave_out(line);
    }
    Ok(numbers.get(4) == Some(&1))
}

/// Reads the lines after the moves, and returns the two that name the players.
fn read_foot<'a>(foot: &[&'a str], draft: &mut Draft) -> Option<[&'a str; 2]> {
    let (events, lines): (Vec<&str>, Vec<&str>) = foot.iter().partition(|line| is_event(line));
    let event = events.concat().to_lowercase();
    draft.game.has_other_rules = OTHER_RULES.iter().any(|rules| event.contains(rules));

    let status = lines.iter().rposition(|line| is_status(line));
    let (above, below) = lines.split_at(status.unwrap_or(lines.len()));
    let (strays, players) = match above.split_last_chunk() {
        Some((strays, &players)) => (strays, Some(players)),
        None => (above, None),
    };
    for line in strays {
        draft.leave_out(line);
    }
    for line in below {
        draft.pass_over(line);
    }
    players
}

/// The size of the board, the levels of the two players, and which of them moved first.
fn header_numbers(line: &str) -> Vec<u32> {
    let digits = line.split(|c: char| !c.is_ascii_digit());
    digits.flat_map(str::parse).collect()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || [',', ';', '"'].contains(&c)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// The numbers that `line` starts with.
fn numbers(line: &str) -> Vec<u32> {
    fields(line).map_while(|field| field.parse().ok()).collect()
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

/// Three fields, of which one may be damaged. The lines after the moves are names, or shorter.
fn is_move_like(line: &str) -> bool {
    let numbers = fields(line).filter(|field| field.parse::<u32>().is_ok());
    fields(line).count() > 2 && numbers.count() > 1
}

fn is_status(line: &str) -> bool {
    line.trim_matches(is_separator).parse::<i32>().is_ok()
}

/// Whether `line` gives the winner and the event, as in `2,Renju15_1`.
fn is_event(line: &str) -> bool {
    match fields(line).collect::<Vec<_>>()[..] {
        ["0" | "1" | "2", event] => event.matches(char::is_alphabetic).count() > 2,
        _ => false,
    }
}

/// A program's name without the ending of its file.
fn player(line: &str) -> Option<String> {
    let file = line.trim_matches(is_separator);
    match file.rsplit_once('.') {
        Some((name, ending)) if matches!(ending.to_lowercase().as_str(), "zip" | "exe") => {
            field(name)
        }
        _ => field(file),
    }
}
