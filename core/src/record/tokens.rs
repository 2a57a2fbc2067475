//! Cutting text into runs of letters and digits, each with one spelling however it was typed.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The ways to write how a game ended. A `*` is a separator like any other sign.
const RESULTS: [&str; 9] = [
    "1-0", "1–0", "1:0", "0-1", "0–1", "0:1", "½-½", "½–½", "1/2-1/2",
];

/// Letters and the digits that follow them, digits alone, or a result.
pub struct Token<'a> {
    /// The spaces and signs between the token before and this one.
    pub gap: &'a str,
    pub start: usize,
    pub end: usize,
    /// The token in lower case, with the Latin letters and the digits that it looks like.
    pub spelling: String,
    /// The character that follows, in its usual width.
    pub next: Option<char>,
}

impl Token<'_> {
    pub fn is_result(&self) -> bool {
        self.spelling.contains(['-', '–', ':'])
    }

    pub fn is_number(&self) -> bool {
        self.spelling.chars().all(char::is_numeric)
    }

    /// Whether it is a number that could be a row.
    pub fn may_be_row(&self) -> bool {
        self.is_number() && self.spelling.chars().count() <= 2 && self.spelling != "0"
    }

    /// Whether it is one letter that could be a column, in any alphabet.
    pub fn may_be_column(&self) -> bool {
        let letter = self.spelling.parse::<char>();
        letter.is_ok_and(|c| c.is_alphabetic() && !('p'..='z').contains(&c))
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut end = 0;
    while let Some(gap_length) = text[end..].find(|c| is_letter(c) || c.is_numeric()) {
        let start = end + gap_length;
        let gap = &text[end..start];
        let rest = after_token(&text[start..]);
        end = text.len() - rest.len();
        tokens.push(Token {
            gap,
            start,
            end,
            spelling: spelling(&text[start..end]),
            next: rest.chars().take(1).nfkc().next(),
        });
    }
    tokens
}

fn after_token(text: &str) -> &str {
    let after_result = RESULTS.iter().find_map(|result| text.strip_prefix(result));
    match after_result {
        Some(rest) if !rest.starts_with(char::is_numeric) => rest,
        _ => text
            .trim_start_matches(|c| is_letter(c) || is_combining_mark(c) || is_invisible(c))
            .trim_start_matches(char::is_numeric),
    }
}

/// A byte that was not UTF-8 may have been a letter. The Ukrainian apostrophe parts a word as the
/// other apostrophes do.
fn is_letter(c: char) -> bool {
    (c.is_alphabetic() && c != 'ʼ') || c == char::REPLACEMENT_CHARACTER
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
}

fn spelling(token: &str) -> String {
    let visible = token.nfkc().filter(|&c| !is_invisible(c));
    visible.flat_map(char::to_lowercase).map(as_latin).collect()
}

/// The Latin twin of a Cyrillic or Greek letter. The Cyrillic `в` has none, since it may stand for
/// the `B` that it looks like or for the third column.
fn as_latin(letter: char) -> char {
    match letter {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'і' => 'i',
        'ј' => 'j',
        'о' | 'ο' => 'o',
        'х' => 'x',
        _ => letter,
    }
}
