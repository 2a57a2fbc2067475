//! The Smart Game Format: a tree in round brackets, whose nodes hold properties such as `B[hh]`.

use super::{
    BadRecord,
    draft::Draft,
    replay::Game,
    text::{field, lines},
};
use crate::rules::{Cell, Mark, Variant};

/// The value of `GM` for gomoku and renju.
const GOMOKU: &str = "4";
/// The values of `RU`, without spaces and signs, that mean the rules of Five in a Row.
const OUR_RULES: [&str; 5] = ["", "0", "freestyle", "gomoku", "freestylegomoku"];
/// The properties that only draw something on a cell.
const MARKUP: [&str; 9] = ["CR", "DD", "MA", "SL", "SQ", "TB", "TR", "TW", "VW"];

/// A name with one value. `AB[hh][ii]` is two properties of the same name.
struct Property<'a> {
    name: &'a str,
    value: String,
    /// The text from this property to the end.
    onwards: &'a str,
    /// The property as it was written.
    source: &'a str,
}

/// Where the first tree in `text` starts.
pub fn find(text: &str) -> Option<usize> {
    let starts_tree = |&start: &usize| {
        let Some(node) = text[start + 1..].trim_start().strip_prefix(';') else {
            return false;
        };
        let value = node
            .trim_start_matches(|c: char| c.is_ascii_alphabetic() || c.is_whitespace() || c == ';');
        value.starts_with('[')
    };
    text.match_indices('(')
        .map(|(start, _)| start)
        .find(starts_tree)
}

pub fn read(text: &str, start: usize, draft: &mut Draft) -> Result<(), BadRecord> {
    let (before, tree) = text.split_at(start);
    let (properties, after) = main_line(tree, draft);
    let next_tree = find(after);
    draft.has_more_games = next_tree.is_some();
    for line in lines(before).chain(lines(&after[..next_tree.unwrap_or(after.len())])) {
        draft.pass_over(line);
    }

    check_game(&properties)?;
    draft.game.variant = Some(Variant::Five);
    for property in &properties {
        let value = property.value.as_str();
        match property.name {
            "B" | "W" | "AB" | "AW" | "AE" => {
                let Some((mark, cell)) = next_move(property, &draft.game) else {
                    draft.leave_out(property.onwards);
                    break;
                };
                draft.game.first.get_or_insert(mark);
                draft.game.cells.push(cell);
            }
            "PB" => draft.names[0] = field(value),
            "PW" => draft.names[1] = field(value),
            "DT" => draft.date = field(value),
            "RU" => {
                let rules = value.replace(|c: char| !c.is_alphanumeric(), "");
                draft.game.has_other_rules = !OUR_RULES.contains(&rules.to_lowercase().as_str());
            }
            "C" | "GC" | "GN" | "N" => draft.pass_over(value),
            name if may_hide_move(name, value) => draft.leave_out(property.source),
            _ => (),
        }
    }
    Ok(())
}

/// The properties on the main line of `tree`, and the text after the tree. The main line takes the
/// first branch each time, so it is all that comes before the first closing bracket.
fn main_line<'a>(tree: &'a str, draft: &mut Draft) -> (Vec<Property<'a>>, &'a str) {
    let mut properties = Vec::new();
    let mut is_main = true;
    let mut depth = 0_usize;
    let mut name = "";
    let mut rest = tree;
    while let Some(end) = rest.find(['(', ')', ';', '[']) {
        let onwards = rest.trim_start();
        let word = rest[..end].trim();
        let (sign, after) = rest[end..].split_at(1);
        rest = after;
        if sign == "[" {
            let Some((value, after)) = value(rest) else {
                return (properties, onwards);
            };
            rest = after;
            if !word.is_empty() {
                name = word;
            }
            if is_main {
                let source = &onwards[..onwards.len() - rest.len()];
                properties.push(Property {
                    name,
                    value,
                    onwards,
                    source,
                });
            }
            continue;
        }
        name = "";
        if !word.is_empty() {
            draft.leave_out(word);
        }
        if sign == "(" {
            depth += 1;
        } else if sign == ")" {
            depth -= 1;
            is_main = false;
            // Only another branch may follow a branch. Anything else is outside the tree.
            if depth == 0 || !rest.trim_start().starts_with(['(', ')']) {
                break;
            }
        }
    }
    (properties, rest)
}

/// The value that `text` starts with, and the text after its closing bracket.
fn value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = text.chars();
    loop {
        match characters.next()? {
            ']' => return Some((value, characters.as_str())),
            '\\' => value.push(characters.next()?),
            c => value.push(c),
        }
    }
}

/// Refuses another game or board. A file that names no game is of Go, unless it gives our size.
fn check_game(properties: &[Property]) -> Result<(), BadRecord> {
    let find = |name| properties.iter().find(|property| property.name == name);
    let size = find("SZ");
    if !find("GM").map_or(size.is_some(), |game| game.value.trim() == GOMOKU) {
        return Err(BadRecord::UnknownForm);
    }
    let Some(size) = size else { return Ok(()) };
    let (columns, rows) = size
        .value
        .split_once(':')
        .unwrap_or((&size.value, &size.value));
    match (columns.trim().parse(), rows.trim().parse()) {
        (Ok(columns), Ok(rows)) => BadRecord::check_size(columns, rows),
        _ => Err(BadRecord::not_a_move(size.source)),
    }
}

/// The move in `property`, unless it is a stone that is set up, a pass, or played out of turn.
fn next_move(property: &Property, game: &Game) -> Option<(Mark, Cell)> {
    let mark = match property.name {
        "B" => Mark::X,
        "W" => Mark::O,
        _ => return None,
    };
    let moved_first = game.first.is_none_or(|first| first == mark);
    let is_in_turn = moved_first == game.cells.len().is_multiple_of(2);
    is_in_turn.then_some((mark, cell(&property.value)?))
}

/// A column and a row, each a letter, counted from the top left.
fn cell(value: &str) -> Option<Cell> {
    match *value.trim().to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'o', row @ b'a'..=b'o'] => Some(Cell::new(column - b'a', row - b'a')),
        _ => None,
    }
}

/// Whether a property that is of no use here may be a damaged move, or have swallowed one.
fn may_hide_move(name: &str, value: &str) -> bool {
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase());
    !is_name || value.contains('[') || (cell(value).is_some() && !MARKUP.contains(&name))
}
