//! The `#` lines that give the players and the date.

use super::{
    draft::Draft,
    passage::{find_heading, starts_with_heading},
    text::{field, lines},
};

const KEYS: [&str; 3] = ["x", "o", "date"];

/// Moves the fields of `text` into `draft`, and returns the other lines.
pub fn take(text: &str, draft: &mut Draft) -> String {
    let lines: Vec<_> = lines(text).collect();
    let mut headings = (0..lines.len()).filter(|&index| starts_with_heading(lines[index]));
    let heading = headings.next().unwrap_or(0);
    let has_second_game = headings.next().is_some();

    let mut rest = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        if let Some((key, value)) = parse(line).filter(|_| index < heading) {
            // This is how the game writes a record, so the value is a name whatever it looks like.
            if !fill(draft, key, value) {
                draft.pass_over(value);
            }
        } else if index >= heading && has_second_game {
            rest.push(line);
        } else {
            take_from_line(line, draft, &mut rest);
        }
    }
    rest.join("\n")
}

/// Takes the fields from a line into which a chat may have run a whole record. A value then ends
/// at the next field or at the heading, and might still have swallowed a move.
fn take_from_line<'a>(line: &'a str, draft: &mut Draft, rest: &mut Vec<&'a str>) {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (end, _) in line.match_indices('#') {
        if parse(&line[end..]).is_some() {
            pieces.push(&line[start..end]);
            start = end;
        }
    }
    pieces.push(&line[start..]);

    for piece in pieces {
        if let Some((key, text)) = parse(piece) {
            let (value, game) = text.split_at(find_heading(text).unwrap_or(text.len()));
            fill(draft, key, value);
            draft.pass_over(value);
            rest.push(game);
        } else {
            rest.push(piece);
        }
    }
}

/// The key of the field that `text` starts with, and all that follows its colon.
fn parse(text: &str) -> Option<(&'static str, &str)> {
    let text = text.strip_prefix('#')?.trim_start();
    KEYS.into_iter().find_map(|key| {
        let (start, rest) = text.split_at_checked(key.len())?;
        let value = rest.trim_start().strip_prefix(':')?;
        start.eq_ignore_ascii_case(key).then_some((key, value))
    })
}

/// Sets a field unless it is set already, and says whether it did.
fn fill(draft: &mut Draft, key: &str, value: &str) -> bool {
    let slot = match key {
        "x" => &mut draft.names[0],
        "o" => &mut draft.names[1],
        _ => &mut draft.date,
    };
    let is_free = slot.is_none();
    if is_free {
        *slot = field(value);
    }
    is_free
}
