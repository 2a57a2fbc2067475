//! Cutting text into lines, and making a piece of it fit to show.

use unicode_segmentation::UnicodeSegmentation;

/// How much of a name, a date or a quotation is kept.
pub const MAX_CHARACTERS: usize = 64;
/// No real character is made of more code points, but a pile of accents can be any length.
const MAX_CODE_POINTS: usize = 16;

/// The lines that are not empty, trimmed, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(str::trim);
    lines.filter(|line| !line.is_empty())
}

/// The start of `text`, with nothing in it that would cut short or reorder a label or a copy.
pub fn printable(text: &str) -> String {
    let spaced = text.replace(disturbs_layout, " ");
    let characters = spaced.trim().graphemes(true).take(MAX_CHARACTERS);
    let code_points = characters.flat_map(|character| character.chars().take(MAX_CODE_POINTS));
    code_points.collect::<String>().trim().to_owned()
}

/// A short, printable piece of `text` that shows what stands at `place`.
pub fn excerpt(text: &str, place: usize) -> String {
    let mut before = text[..place].grapheme_indices(true);
    match before.nth_back(MAX_CHARACTERS / 2) {
        Some((start, _)) => printable(&format!("…{}", &text[start..])),
        None => printable(text),
    }
}

/// A player's name or a date as a record keeps it, unless it is empty.
pub fn field(text: &str) -> Option<String> {
    Some(printable(text)).filter(|value| !value.is_empty())
}

/// Whether `character` breaks the line, or steers the direction of the text around it.
fn disturbs_layout(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
