//! Telling the moves on a line from the heading and the prose around them.

use super::{
    BadRecord, fields,
    text::printable,
    words::{Meaning, Word, words},
};

/// Cuts `line` in front of each `#` and each heading, since a chat may have run a whole record
/// into one line. A comment stays whole.
pub fn passages(line: &str) -> Vec<&str> {
    let mut cuts = vec![0, line.len()];
    if !is_comment(line) || fields::parse(line).is_some() {
        let is_heading = |word: &&Word| matches!(word.meaning, Meaning::Heading(..));
        cuts.extend(words(line).iter().filter(is_heading).map(|word| word.start));
        cuts.extend(line.match_indices('#').map(|(place, _)| place));
    }
    cuts.sort_unstable();
    cuts.windows(2).map(|cut| &line[cut[0]..cut[1]]).collect()
}

/// A `#` starts a comment, except in `#1 b2 a1` and in the `#/h8i9j7` of a web address.
pub fn is_comment(text: &str) -> bool {
    let rest = text.strip_prefix('#');
    rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_numeric() || next == '/'))
}

/// The words of a list of moves, which may start with the name of its game, and then any prose as
/// one word. Prose may follow only the first list of a text, and not a lone move as in `B2 is our
/// room`. Any other passage is prose as a whole.
pub fn parts(passage: &str, is_first: bool) -> Result<Vec<Word<'_>>, BadRecord> {
    let words = words(passage);
    let is_listed = |&(index, word): &(usize, &Word)| match word.meaning {
        Meaning::Move(_) | Meaning::Numbering | Meaning::Result => true,
        Meaning::Name(_) | Meaning::Heading(..) => index == 0,
        Meaning::Doubtful | Meaning::Plain => false,
    };
    let (list, tail) = words.split_at(words.iter().enumerate().take_while(is_listed).count());
    let Some(stranger) = tail.first() else {
        return Ok(words);
    };
    let has_move = |words: &[Word]| words.iter().any(|word| word.meaning.may_be_move());
    if has_move(list) && has_move(tail) {
        Err(BadRecord::NotAMove(printable(stranger.text)))
    } else if has_move(list) && is_first && list.len() > 1 {
        Ok([list, &[prose(passage, stranger.start, tail)]].concat())
    } else {
        Ok(vec![prose(passage, 0, &words)])
    }
}

/// Joins the `words` from `start` onwards into one. It names a game if its first word does, or its
/// last as in `Game: Reverse` and in a web address. In "Four games", the first is a mere number.
fn prose<'a>(passage: &'a str, start: usize, words: &[Word]) -> Word<'a> {
    let is_number = |word: &Word| matches!(word.text.to_lowercase().as_str(), "four" | "five");
    let follows_sign = |word: &Word| passage[..word.start].trim_end().ends_with([':', '/']);
    let first = words.first().filter(|word| !is_number(word));
    let last = words.last().filter(|word| follows_sign(word));
    let mut meanings = first.into_iter().chain(last).map(|word| word.meaning);
    let name = meanings.find(|meaning| matches!(meaning, Meaning::Name(_)));
    Word {
        start,
        text: &passage[start..],
        meaning: name.unwrap_or(Meaning::Plain),
    }
}

/// Whether the `parts` of a passage start as in `1... b2`, where the second player moves first.
pub fn skips_a_move(passage: &str, parts: &[Word]) -> bool {
    let is_prose = matches!(parts, [only] if only.text == passage);
    let first_move = parts.iter().find(|part| part.meaning.may_be_move());
    let opening = first_move.map_or(passage, |part| &passage[..part.start]);
    !is_prose && (opening.contains('…') || opening.matches('.').count() > 1)
}
