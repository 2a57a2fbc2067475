//! Moves as cells, after the name of their game or bare.

use super::BadRecord;
use crate::rules::{Cell, Mark, Variant};

/// The game and who moved first, if the text says.
type Heading = Option<(Variant, Mark)>;

pub fn read(lines: &[&str]) -> Result<(Heading, Vec<Cell>), BadRecord> {
    let (mut heading, mut cells) = (None, Vec::new());
    let mut title_fault = None;
    for line in lines {
        let mut words = &words(line)[..];
        let is_first = heading.is_none() && cells.is_empty();
        let named = if is_first {
            take_heading(&mut words)
        } else {
            None
        };
        match read_cells(words) {
            Ok(found) => {
                heading = heading.or(named);
                cells.extend(found);
            }
            Err(fault) if is_first && words.iter().all(|it| it.cell().is_none()) => {
                title_fault = title_fault.or(Some(fault));
            }
            Err(fault) => return Err(fault),
        }
    }
    // A line that cannot be read passes for a title only if moves follow it.
    let fault = title_fault.filter(|_| cells.is_empty());
    fault.map_or(Ok((heading, cells)), Err)
}

/// Letters and the digits that follow them, or digits alone.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// What is left of the line.
    rest: &'a str,
}

impl Word<'_> {
    fn cell(self) -> Option<Cell> {
        self.text.to_lowercase().parse().ok()
    }

    fn is(self, name: &str) -> bool {
        self.text.eq_ignore_ascii_case(name)
    }

    /// Whether it is the number in front of a move, as in `1.` or `1)`, or in a first column.
    fn is_numbering(self, starts_line: bool) -> bool {
        let is_column = starts_line && self.rest.contains(char::is_alphabetic);
        self.text.bytes().all(|it| it.is_ascii_digit())
            && (is_column || self.rest.starts_with(['.', ')', ':']))
    }
}

fn words(mut line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    while let Some(start) = line.find(char::is_alphanumeric) {
        let after_letters = line[start..].trim_start_matches(|it: char| it.is_alphabetic());
        let rest = after_letters.trim_start_matches(char::is_numeric);
        let text = &line[start..line.len() - rest.len()];
        words.push(Word { text, rest });
        line = rest;
    }
    words
}

/// X moves first unless the heading says otherwise.
fn take_heading(words: &mut &[Word]) -> Heading {
    let mut take = |name: &str| {
        let parts: Vec<_> = name.split('-').collect();
        let (start, rest) = words.split_at_checked(parts.len())?;
        let is_there = start.iter().zip(parts).all(|(word, part)| word.is(part));
        is_there.then(|| *words = rest)
    };
    let variant = Variant::ALL
        .into_iter()
        .find(|it| take(it.name()).is_some())?;
    let first = Mark::ALL.into_iter().find(|it| take(it.name()).is_some());
    Some((variant, first.unwrap_or_default()))
}

fn read_cells(words: &[Word]) -> Result<Vec<Cell>, BadRecord> {
    let moves = words
        .iter()
        .enumerate()
        .filter(|(index, it)| !it.is_numbering(*index == 0));
    moves
        .map(|(_, word)| word.cell().ok_or_else(|| BadRecord::not_a_move(word.text)))
        .collect()
}
