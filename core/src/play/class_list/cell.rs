use std::ops::Range;

use super::vocabulary::{THAI_NUMBER, THAI_TITLES};

/// What may stand around the number of a line, or in its place.
const BULLETS: &str = " .()-–—*•·#№";

/// One cell of a list. Its name is its text without a number or a Thai title in front, and without
/// a mail address behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    text: String,
    name: Range<usize>,
}

impl Cell {
    pub(super) const EMPTY: Self = Self {
        text: String::new(),
        name: 0..0,
    };

    pub(super) fn new(text: &str) -> Self {
        let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let text = words.join(" ");
        let before_address = without_address(&text);
        let name = without_title(without_number(before_address));
        Self {
            name: before_address.len() - name.len()..before_address.len(),
            text,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn name(&self) -> &str {
        &self.text[self.name.clone()]
    }

    /// Where the name is in the text.
    pub fn name_range(&self) -> Range<usize> {
        self.name.clone()
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn has_letter(&self) -> bool {
        self.name().contains(char::is_alphabetic)
    }

    /// Whether it looks like a name: it has letters, and nothing of a code, an address or a form.
    pub(super) fn is_words(&self) -> bool {
        let is_foreign = |letter: char| letter.is_numeric() || "@:_/=№".contains(letter);
        self.has_letter() && !self.name().contains(is_foreign)
    }

    /// Whether it holds something else than words, such as a number, a date or an address.
    pub(super) fn is_code(&self) -> bool {
        !self.name().is_empty() && !self.is_words()
    }

    /// The number that stands before the name, or alone.
    pub(super) fn number(&self) -> Option<&str> {
        let front = if self.has_letter() {
            &self.text[..self.name.start]
        } else {
            &self.text
        };
        let digits = front.trim_matches(|letter: char| !letter.is_numeric());
        (!digits.is_empty() && digits.chars().all(char::is_numeric)).then_some(digits)
    }
}

fn without_address(text: &str) -> &str {
    match text.rsplit_once(" <") {
        Some((name, address)) if address.contains('@') && address.ends_with('>') => name,
        _ => text,
    }
}

/// `text` without a leading `1.`, `1)`, `(1)`, `1 -` or bullet, if letters follow that.
fn without_number(text: &str) -> &str {
    let is_bullet = |letter| BULLETS.contains(letter);
    let numbered = text.strip_prefix(THAI_NUMBER).unwrap_or(text);
    let numbered = numbered.trim_start_matches(is_bullet);
    let after_digits = numbered.trim_start_matches(char::is_numeric);
    let rest = if after_digits.starts_with(is_bullet) {
        after_digits.trim_start_matches(is_bullet)
    } else {
        numbered
    };
    if rest.starts_with(char::is_alphabetic) {
        rest
    } else {
        text
    }
}

fn without_title(text: &str) -> &str {
    let Some((title, rest)) = THAI_TITLES
        .iter()
        .find_map(|&title| Some((title, text.strip_prefix(title)?)))
    else {
        return text;
    };
    // The word for "Mr" is also the nickname นาย, and begins names such as นายน์ and นายิกา.
    let continues_word = rest.starts_with(|letter| matches!(letter, 'ะ'..='ู' | '็'..='์'));
    let is_too_short = rest
        .split(' ')
        .next()
        .is_some_and(|word| matches!(word.chars().count(), 1 | 2));
    if title == "นาย" && (rest.is_empty() || continues_word || is_too_short) {
        text
    } else {
        rest.trim_start()
    }
}
