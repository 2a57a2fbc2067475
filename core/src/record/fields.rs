//! The `#` lines that give the players and the date.

use super::{draft::Draft, text::field};

/// The key and the value of a line such as `# X: Ann`.
pub fn parse(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    let is_key = |known: &&str| key.trim().eq_ignore_ascii_case(known);
    Some((["x", "o", "date"].into_iter().find(is_key)?, value))
}

/// Sets the field that `line` gives, and says whether it did. A field that is set already, or
/// that follows the moves, may belong to another game.
pub fn fill(line: &str, draft: &mut Draft) -> bool {
    match parse(line).filter(|_| draft.cells.is_empty()) {
        Some(("x", name)) if draft.names[0].is_none() => draft.names[0] = field(name),
        Some(("o", name)) if draft.names[1].is_none() => draft.names[1] = field(name),
        Some(("date", date)) if draft.date.is_none() => draft.date = field(date),
        _ => return false,
    }
    true
}
