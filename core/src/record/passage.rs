//! Telling the moves on a line from the heading and the prose around them.

use super::{
    BadRecord,
    words::{Meaning, Word, words},
};
use crate::rules::{Cell, Mark, Variant};

/// The signs after which moves may follow other text, as in a chat or a web address.
const LEAD_INS: [char; 9] = ['.', ':', '!', '?', '/', '=', '#', ']', '>'];

/// What a piece of the text does in a record.
pub enum Part<'a> {
    Move(Cell),
    Result,
    /// A statement of the game, and perhaps of who moved first.
    Heading(&'a str, Variant, Option<Mark>),
    /// The name of a game at the start of prose, or at the end of a line as in `Game: Reverse`.
    Title(&'a str, Variant),
    Prose(&'a str),
    Comment(&'a str),
}

/// A line, or the piece of one from a heading up to the next.
pub struct Passage<'a> {
    text: &'a str,
    words: Vec<Word<'a>>,
    starts_line: bool,
}

impl<'a> Passage<'a> {
    /// Cuts `line` in front of each heading, unless it is a comment.
    pub fn all_in(line: &'a str) -> Vec<Self> {
        let mut bounds = vec![0];
        if !line.starts_with('#') {
            let words = words(line);
            for (index, word) in words.iter().enumerate().skip(1) {
                // A name without a mark is an ordinary word in "see you at four".
                let follows_sign = !word.gap.trim().is_empty();
                let rest = &words[index..];
                if is_whole_heading(rest) || (follows_sign && heading(rest).is_some()) {
                    bounds.push(word.start);
                }
            }
        }
        bounds.push(line.len());
        let passages = bounds.windows(2).map(|bounds| {
            let text = &line[bounds[0]..bounds[1]];
            Self {
                text,
                words: words(text),
                starts_line: bounds[0] == 0,
            }
        });
        passages.collect()
    }

    pub fn may_hold_move(&self) -> bool {
        self.words.iter().any(Word::may_be_move)
    }

    /// Whether a list of moves may start in the passage.
    pub fn has_list(&self) -> bool {
        !self.is_comment() && self.list_start().is_some()
    }

    /// The parts in their order. Moves that share the passage with prose count only after a whole
    /// heading, or if they are the `only_list` in the text: `B2 is our room` is no move.
    pub fn parts(&self, only_list: bool) -> Result<Vec<Part<'a>>, BadRecord> {
        if self.is_comment() {
            return Ok(vec![Part::Comment(self.text)]);
        }
        let start = self.list_start().unwrap_or(self.heading_length());
        let rest = &self.words[start..];
        let (list, tail) = rest.split_at(rest.iter().take_while(|word| is_listed(word)).count());
        let has_moves = list.iter().any(Word::may_be_move);
        let has_lead_in = start > self.heading_length();
        let is_whole = is_whole_heading(&self.words);

        if has_moves && !has_lead_in && tail.iter().any(Word::may_be_move) {
            return Err(BadRecord::not_a_move(tail[0].text));
        }
        let has_prose = has_lead_in || !tail.is_empty();
        let may_have_prose = has_moves && (only_list || is_whole);
        if has_prose && !may_have_prose {
            return Ok(vec![self.prose(self.text)]);
        }

        let mut parts = Vec::new();
        let before = &self.text[..list.first().map_or(self.text.len(), |word| word.start)];
        match heading(&self.words) {
            Some((variant, first)) if self.starts_line || is_whole || has_moves => {
                parts.push(Part::Heading(before, variant, first));
            }
            Some((variant, _)) => parts.push(Part::Title(before, variant)),
            None if has_lead_in => parts.push(self.prose(before)),
            None => (),
        }
        parts.extend(list.iter().filter_map(|word| match word.meaning {
            Meaning::Move(cell) => Some(Part::Move(cell)),
            Meaning::Result => Some(Part::Result),
            _ => None,
        }));
        if let Some(word) = tail.first() {
            parts.push(Part::Prose(&self.text[word.start..]));
        }
        Ok(parts)
    }

    /// The first word that looks like a damaged move, or else that has no place in a record.
    pub fn strange_word(&self) -> Option<&'a str> {
        let is_doubtful = |word: &&Word| word.meaning == Meaning::Doubtful;
        let is_strange =
            |word: &&Word| !is_listed(word) && !matches!(word.meaning, Meaning::Game(..));
        let doubtful = self.words.iter().find(is_doubtful);
        let word = doubtful.or_else(|| self.words.iter().find(is_strange))?;
        (!self.is_comment()).then_some(word.text)
    }

    /// A `#` starts a comment, except where it numbers moves, as in `#1 b2 a1`.
    fn is_comment(&self) -> bool {
        let Some(rest) = self.text.strip_prefix('#') else {
            return false;
        };
        !(rest.starts_with(char::is_numeric) && self.words.iter().all(is_listed))
    }

    fn heading_length(&self) -> usize {
        usize::from(heading(&self.words).is_some())
    }

    /// The index of the word where the moves or their numbers begin.
    fn list_start(&self) -> Option<usize> {
        let first_move = self.words.iter().position(Word::may_be_move)?;
        let last_other = self.words[..first_move]
            .iter()
            .rposition(|word| !is_listed(word));
        let start = last_other.map_or(0, |index| index + 1);
        let word = &self.words[first_move];
        let is_led_in = start <= self.heading_length() || word.gap.contains(LEAD_INS);
        (is_listed(word) && is_led_in).then_some(start)
    }

    /// The `text` at the start of the passage, which is a title if its first word names a game.
    fn prose(&self, text: &'a str) -> Part<'a> {
        if let Some(word) = self.words.first()
            && let Meaning::Game(variant, _) = word.meaning
            && !word.may_be_number()
        {
            Part::Title(text, variant)
        } else {
            Part::Prose(text)
        }
    }
}

/// Where in `text` the first whole heading starts.
pub fn find_heading(text: &str) -> Option<usize> {
    let words = words(text);
    let index = (0..words.len()).find(|&index| is_whole_heading(&words[index..]))?;
    Some(words[index].start)
}

pub fn starts_with_heading(line: &str) -> bool {
    find_heading(line) == Some(0)
}

/// The game and the mark that `words` start with, if moves or nothing follow them.
fn heading(words: &[Word]) -> Option<(Variant, Option<Mark>)> {
    match words.first()?.meaning {
        Meaning::Game(variant, first) if words.get(1).is_none_or(is_listed) => {
            Some((variant, first))
        }
        _ => None,
    }
}

/// Whether `words` start with a heading that has its mark, as in `five x`.
fn is_whole_heading(words: &[Word]) -> bool {
    matches!(heading(words), Some((_, Some(_))))
}

/// Whether `word` belongs in a list of moves.
fn is_listed(word: &Word) -> bool {
    matches!(
        word.meaning,
        Meaning::Move(_) | Meaning::Numbering | Meaning::Result
    )
}
