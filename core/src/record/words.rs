//! What each word of a text means: a move, the name of a game, or something else.

use std::sync::LazyLock;

use super::{
    names::{NAMES, NUMBER_NAMES, RENJU_NAMES},
    tokens::{Token, tokens},
};
use crate::rules::{Cell, Mark, Variant};

const BOARD_SIZES: [&str; 4] = ["3x3", "5x5", "9x9", "15x15"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Move(Cell),
    /// The number in front of a move.
    Numbering,
    /// How the game ended, such as `1-0`.
    Result,
    /// The name of a game, and the mark that follows it.
    Game(Variant, Option<Mark>),
    /// A longer word with the name of a game inside, as in Thai, which has no spaces.
    Mention(Variant),
    /// A game that is close to Five in a Row, but has other rules.
    Renju,
    /// A lone O, which may say who moved first.
    Nought,
    /// Something like a move that cannot be read as one, such as `jj7`, `б2` or `8,8`.
    Doubtful,
    Plain,
}

/// One token, or several that belong together, such as `Four in a Row`.
pub struct Word<'a> {
    /// The spaces and signs in front of the word.
    pub gap: &'a str,
    pub start: usize,
    pub text: &'a str,
    pub meaning: Meaning,
}

impl Word<'_> {
    pub fn may_be_move(&self) -> bool {
        matches!(self.meaning, Meaning::Move(_) | Meaning::Doubtful)
    }

    /// Whether the name of a game may be a mere number, as in "Four games" or "five o'clock".
    pub fn may_be_number(&self) -> bool {
        match &tokens(self.text)[..] {
            [name] | [name, _] => NUMBER_NAMES.contains(&name.spelling.as_str()),
            _ => false,
        }
    }
}

pub fn words(text: &str) -> Vec<Word<'_>> {
    let tokens = tokens(text);
    let mut words: Vec<Word> = Vec::new();
    let mut rest = &tokens[..];
    while let [first, following @ ..] = rest {
        let opens_list = matches!(
            words[..],
            [] | [Word {
                meaning: Meaning::Game(..),
                ..
            }]
        );
        let is_first_column = opens_list && !following.is_empty();
        let (meaning, length) = game(rest)
            .or_else(|| Some((pair(rest)?, 2)))
            .unwrap_or_else(|| (single(first, is_first_column), 1));
        words.push(Word {
            gap: first.gap,
            start: first.start,
            text: &text[first.start..rest[length - 1].end],
            meaning,
        });
        rest = &rest[length..];
    }
    words
}

/// A name of a game, spelled as tokens are.
struct Name {
    variant: Variant,
    parts: Vec<String>,
    joined: String,
}

static SPELLED_NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let mut spelled = Vec::new();
    for (variant, names) in NAMES {
        for name in names {
            let parts: Vec<_> = tokens(name).into_iter().map(|part| part.spelling).collect();
            let joined = parts.concat();
            spelled.push(Name {
                variant,
                parts,
                joined,
            });
        }
    }
    spelled
});

/// The game that `tokens` start by naming, and how many of them its name and its mark take.
fn game(tokens: &[Token]) -> Option<(Meaning, usize)> {
    let spellings = tokens.iter().map(|token| &token.spelling);
    let name = SPELLED_NAMES
        .iter()
        .filter(|name| spellings.clone().take(name.parts.len()).eq(&name.parts))
        .max_by_key(|name| name.parts.len())?;
    let first = mark(&tokens[name.parts.len()..]);
    let length = name.parts.len() + usize::from(first.is_some());
    Some((Meaning::Game(name.variant, first), length))
}

/// The mark that `tokens` start with. Before a number that numbers no move, an `o` may be a column.
fn mark(tokens: &[Token]) -> Option<Mark> {
    let is_row = |token: &Token| {
        token.may_be_row() && !is_label(token) && !token.next.is_some_and(char::is_whitespace)
    };
    match tokens.first()?.spelling.as_str() {
        "x" => Some(Mark::X),
        "o" if tokens.get(1).is_some_and(is_row) => None,
        "o" | "0" => Some(Mark::O),
        _ => None,
    }
}

/// What the first two of `tokens` mean, if they belong together.
fn pair(tokens: &[Token]) -> Option<Meaning> {
    let [first, second, following @ ..] = tokens else {
        return None;
    };
    let joined = format!("{}{}", first.spelling, second.spelling);
    if first.may_be_column() && second.may_be_row() {
        // The `o` of `o 1` may be a mark, and the `1` of `a 1.` may number the next move.
        let is_move = second.gap.trim().is_empty() && first.spelling != "o" && !is_label(second);
        let cell = joined.parse().ok().filter(|_| is_move);
        return Some(cell.map_or(Meaning::Doubtful, Meaning::Move));
    }
    if BOARD_SIZES.contains(&joined.as_str()) {
        return Some(Meaning::Plain);
    }
    // A move may be written backwards, as `2b`, or in numbers, as `8,8`.
    let is_backwards = second.may_be_column() && !following.first().is_some_and(Token::may_be_row);
    let is_psq_move = second.gap == "," && second.may_be_row();
    let is_doubtful = first.may_be_row() && !is_label(first) && (is_backwards || is_psq_move);
    is_doubtful.then_some(Meaning::Doubtful)
}

/// What `token` means by itself. A number in the first column of a table numbers the moves.
fn single(token: &Token, is_first_column: bool) -> Meaning {
    let spelling = token.spelling.as_str();
    let is_inside = |name: &&Name| {
        !NUMBER_NAMES.contains(&name.joined.as_str()) && spelling.contains(&name.joined)
    };
    if let Ok(cell) = spelling.parse() {
        Meaning::Move(cell)
    } else if token.is_result() {
        Meaning::Result
    } else if token.is_number() && token.gap.ends_with('(') && token.next == Some('.') {
        // As in `(2. c3)`, this opens a line that was not played.
        Meaning::Doubtful
    } else if token.is_number() && (is_first_column || is_label(token)) {
        Meaning::Numbering
    } else if is_doubtful(token) {
        Meaning::Doubtful
    } else if RENJU_NAMES.contains(&spelling) {
        Meaning::Renju
    } else if spelling == "o" {
        Meaning::Nought
    } else if let Some(name) = SPELLED_NAMES.iter().find(is_inside) {
        Meaning::Mention(name.variant)
    } else {
        Meaning::Plain
    }
}

/// Whether a number is written as in `1.`, `1)`, `1:` or `#1`.
fn is_label(number: &Token) -> bool {
    matches!(number.next, Some('.' | ')' | ':')) || number.gap.ends_with('#')
}

/// Whether `token` ends as a move does, starts a move of SGF, or has lost a letter to a bad byte.
fn is_doubtful(token: &Token) -> bool {
    let digits = token.spelling.matches(char::is_numeric).count();
    (!token.is_number() && (1..=2).contains(&digits))
        || (matches!(token.spelling.as_str(), "b" | "w") && token.next == Some('['))
        || token.spelling.contains(char::REPLACEMENT_CHARACTER)
}
