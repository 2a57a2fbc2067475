//! Cutting text into runs of letters and digits, each with one spelling however it was typed.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The ways to write how a game ended. A `*` is a separator like any other sign.
pub const RESULTS: [&str; 7] = ["1-0", "1–0", "0-1", "0–1", "½-½", "½–½", "1/2-1/2"];
const INVISIBLE: &str = "\u{AD}\u{200B}\u{200C}\u{200D}\u{200E}\u{200F}\u{2060}\u{FEFF}";
/// The Cyrillic letters that look like Latin ones. The `в` is not among them, since it may stand
/// for the `B` that it looks like or for the third column.
const CYRILLIC_TWINS: &str = "асеіјох";
const LATIN_TWINS: &str = "aceijox";

/// Letters and the digits that follow them, digits alone, or a result.
pub struct Token<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
    /// The token in lower case, with the Latin letters and the digits that it looks like.
    pub spelling: String,
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut after = text;
    while let Some(gap) = after.find(|next| is_letter(next) || next.is_numeric()) {
        let (before, rest) = text.split_at(text.len() - after.len() + gap);
        after = skip_token(rest);
        let text = &rest[..rest.len() - after.len()];
        let letters = text.nfkc().filter(|&letter| !INVISIBLE.contains(letter));
        tokens.push(Token {
            before,
            text,
            after,
            spelling: letters.flat_map(char::to_lowercase).map(as_latin).collect(),
        });
    }
    tokens
}

fn skip_token(text: &str) -> &str {
    let is_in_word = |next| is_letter(next) || is_combining_mark(next) || INVISIBLE.contains(next);
    match RESULTS.iter().find_map(|result| text.strip_prefix(result)) {
        Some(rest) if !rest.starts_with(char::is_numeric) => rest,
        _ => text
            .trim_start_matches(is_in_word)
            .trim_start_matches(char::is_numeric),
    }
}

/// A byte that was not UTF-8 may have been a letter. The Ukrainian apostrophe parts a word as the
/// other apostrophes do.
fn is_letter(character: char) -> bool {
    (character.is_alphabetic() && character != 'ʼ') || character == char::REPLACEMENT_CHARACTER
}

fn as_latin(letter: char) -> char {
    let mut twins = CYRILLIC_TWINS.chars().zip(LATIN_TWINS.chars());
    let twin = twins.find(|&(cyrillic, _)| cyrillic == letter);
    twin.map_or(letter, |(_, latin)| latin)
}
