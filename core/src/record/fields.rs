//! The `#` lines that give the players, the date and the game's notes.

use strum::EnumString;

use super::{draft::Draft, text::field};

#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Key {
    X,
    O,
    Date,
    Strength,
    Opening,
    End,
}

/// The key and the value of a line such as `# X: Ann`. A chat may have run more into that line, so
/// only the start of the value has to suit the key. `# Opening: five x h8` is a mere comment.
pub fn parse(line: &str) -> Option<(Key, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    let key = key.trim().parse().ok()?;
    let starts_with_number = value
        .trim_start()
        .starts_with(|first: char| first.is_ascii_digit());
    let is_field = starts_with_number || !matches!(key, Key::Strength | Key::Opening);
    is_field.then_some((key, value))
}

/// Sets the field that `line` gives, and says whether it did. A field that is set already, or
/// that follows the moves, may belong to another game.
pub fn fill(line: &str, draft: &mut Draft) -> bool {
    let Some((key, value)) = parse(line).filter(|_| draft.cells.is_empty()) else {
        return false;
    };
    let text = match key {
        Key::X => &mut draft.names[0],
        Key::O => &mut draft.names[1],
        Key::Date => &mut draft.date,
        Key::Strength => return set_once(&mut draft.strength, value.trim().parse().ok()),
        Key::Opening => return set_once(&mut draft.opening, value.trim().parse().ok()),
        Key::End => return set_once(&mut draft.early_end, value.parse().ok()),
    };
    set_once(text, field(value))
}

fn set_once<T>(place: &mut Option<T>, value: Option<T>) -> bool {
    let is_set = place.is_none() && value.is_some();
    if is_set {
        *place = value;
    }
    is_set
}
