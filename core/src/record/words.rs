//! What each word of a text means: a move, the name of a game, or something else.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::{
    names::names,
    tokens::{RESULTS, Token, tokens},
};
use crate::rules::{Cell, Mark, Variant};

/// The words that may say who moved first, or name a game with other rules.
const HINTS: [&str; 3] = ["o", "renju", "рэндзю"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Move(Cell),
    /// The number in front of a move.
    Numbering,
    /// How the game ended, such as `1-0`.
    Result,
    /// The name of a game by itself.
    Name(Variant),
    /// The name of a game and the mark that moves first, such as `five x`.
    Heading(Variant, Mark),
    /// Something like a move or a name that cannot be read as one, such as `jj7`, `б2` or `8,8`.
    Doubtful,
    Plain,
}

impl Meaning {
    pub const fn may_be_move(self) -> bool {
        matches!(self, Self::Move(_) | Self::Doubtful)
    }
}

/// One token, or several that belong together, such as `Four in a Row`.
#[derive(Clone)]
pub struct Word<'a> {
    pub start: usize,
    pub text: &'a str,
    pub meaning: Meaning,
}

pub fn words(text: &str) -> Vec<Word<'_>> {
    let tokens = tokens(text);
    let mut words = Vec::new();
    let mut rest = &tokens[..];
    while let Some(first) = rest.first() {
        let is_first_column = words.is_empty() && rest.len() > 1;
        let (meaning, length) = game(rest).unwrap_or_else(|| (single(first, is_first_column), 1));
        let start = first.before.len();
        let end = text.len() - rest[length - 1].after.len();
        words.push(Word {
            start,
            text: &text[start..end],
            meaning,
        });
        rest = &rest[length..];
    }
    words
}

/// Every name of a game, as the spellings of its tokens.
static SPELLED_NAMES: LazyLock<Vec<(Variant, Vec<String>)>> = LazyLock::new(|| {
    let spell = |name| tokens(name).into_iter().map(|token| token.spelling);
    let spell_all = |variant| names(variant).map(move |name| (variant, spell(name).collect()));
    Variant::iter().flat_map(spell_all).collect()
});

/// The name or heading that `tokens` start with, and how many of them it takes.
fn game(tokens: &[Token]) -> Option<(Meaning, usize)> {
    let spellings = tokens.iter().map(|token| &token.spelling);
    let is_there = |name: &[String]| spellings.clone().take(name.len()).eq(name);
    let found = SPELLED_NAMES.iter().filter(|(_, name)| is_there(name));
    let (length, variant) = found.map(|(variant, name)| (name.len(), *variant)).max()?;
    match tokens.get(length).map(|token| token.spelling.as_str()) {
        Some("x") => Some((Meaning::Heading(variant, Mark::X), length + 1)),
        Some("o" | "0") => Some((Meaning::Heading(variant, Mark::O), length + 1)),
        _ => Some((Meaning::Name(variant), length)),
    }
}

/// What `token` means by itself. A number in the first column of a table numbers the moves.
fn single(token: &Token, is_first_column: bool) -> Meaning {
    let is_number = token.spelling.chars().all(char::is_numeric);
    let has_stop = token.after.starts_with(['.', '．', '…', ')', ':']);
    // As in `(2. c3)`, a bracket opens a line that was not played.
    let is_aside = token.before.ends_with('(') && token.after.starts_with('.');
    if let Ok(cell) = token.spelling.parse() {
        Meaning::Move(cell)
    } else if RESULTS.contains(&token.text) {
        Meaning::Result
    } else if is_number && (is_first_column || has_stop) && !is_aside {
        Meaning::Numbering
    } else if is_part_of_move(token) || (!is_number && is_doubtful(token)) {
        Meaning::Doubtful
    } else {
        Meaning::Plain
    }
}

/// Whether `token` may be a part of a move that has come apart, as in `a 1`, `2b` or `8,8`.
fn is_part_of_move(token: &Token) -> bool {
    let is_lone_letter = token.spelling.parse().is_ok_and(char::is_alphabetic);
    let next = token.after.chars().find(|next| next.is_alphanumeric());
    let before = token.before.trim_end_matches(',');
    let is_short = token.spelling.chars().count() <= 2;
    (is_lone_letter && next.is_some_and(char::is_numeric))
        || (is_short && before.ends_with(char::is_numeric))
}

fn is_doubtful(token: &Token) -> bool {
    let spelling = token.spelling.as_str();
    let ends_as_move = matches!(spelling.matches(char::is_numeric).count(), 1 | 2);
    let is_sgf_property = token.after.starts_with('[');
    let has_lost_letter = spelling.contains(char::REPLACEMENT_CHARACTER);
    // A name may stand inside a longer word, as in Thai. "Fourth" and "fiver" name no game.
    let mut joined_names = SPELLED_NAMES.iter().map(|(_, name)| name.concat());
    let hides_name = joined_names.any(|name| name.len() > "four".len() && spelling.contains(&name));
    ends_as_move || is_sgf_property || has_lost_letter || hides_name || HINTS.contains(&spelling)
}
