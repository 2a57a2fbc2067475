//! Moves as cells, bare or after the name of their game, among whatever people write around them.

use super::{
    BadRecord,
    draft::Draft,
    passage::{Part, Passage},
    text::lines,
    words::words,
};

pub fn read(text: &str, draft: &mut Draft) -> Result<(), BadRecord> {
    let text = take_braces(text, draft);
    let passages: Vec<_> = lines(&text).flat_map(Passage::all_in).collect();
    let lists = passages.iter().filter(|passage| passage.has_list()).count();
    let mut parts = Vec::new();
    for passage in &passages {
        parts.extend(passage.parts(lists == 1)?);
    }

    let (above, game) = parts.split_at(parts.iter().position(is_move).unwrap_or(parts.len()));
    read_above_moves(above, draft);
    let (first_game, others) = game.split_at(game.iter().position(ends_game).unwrap_or(game.len()));
    if others.iter().any(is_move) {
        draft.has_more_games = true;
        read_moves(first_game, draft);
    } else {
        read_moves(game, draft);
    }

    if draft.game.cells.is_empty()
        && let Some(word) = word_to_blame(&passages, draft)
    {
        return Err(BadRecord::not_a_move(word));
    }
    Ok(())
}

/// The word that best explains why a text gave no moves, unless `draft` can quote a better one.
fn word_to_blame<'a>(passages: &[Passage<'a>], draft: &Draft) -> Option<&'a str> {
    let any_will_do = draft.unused_move().is_none();
    let mut suspects = passages
        .iter()
        .filter(|passage| any_will_do || passage.may_hold_move());
    suspects.find_map(Passage::strange_word)
}

/// Passes over each `{comment}`, and returns the text without them.
fn take_braces(mut text: &str, draft: &mut Draft) -> String {
    let mut kept = Vec::new();
    while let Some((before, rest)) = text.split_once('{')
        && let Some((comment, after)) = rest.split_once('}')
    {
        kept.push(before);
        draft.pass_over(comment);
        text = after;
    }
    kept.push(text);
    kept.join(" ")
}

/// Finds out the game. Each part is passed over too, so that one which disagrees is quoted.
fn read_above_moves(parts: &[Part], draft: &mut Draft) {
    for part in parts {
        match *part {
            Part::Heading(text, variant, first) => {
                if first.is_some() || draft.game.first.is_none() {
                    draft.game.variant = Some(variant);
                    draft.game.first = first;
                }
                draft.pass_over(text);
            }
            Part::Title(text, variant) => {
                draft.game.suggested = Some(variant);
                draft.pass_over(text);
            }
            Part::Prose(text) | Part::Comment(text) => draft.pass_over(text),
            Part::Move(_) | Part::Result => (),
        }
    }
}

/// Takes the moves. Prose between them, or a scrap after them, may be a move that was mistyped.
fn read_moves(parts: &[Part], draft: &mut Draft) {
    let last_move = parts.iter().rposition(is_move).unwrap_or(0);
    for (index, part) in parts.iter().enumerate() {
        match *part {
            Part::Move(cell) => draft.game.cells.push(cell),
            Part::Result => (),
            Part::Prose(text) if index < last_move || is_scrap(text) => draft.leave_out(text),
            Part::Heading(text, ..)
            | Part::Title(text, _)
            | Part::Prose(text)
            | Part::Comment(text) => {
                draft.pass_over(text);
            }
        }
    }
}

fn is_move(part: &Part) -> bool {
    matches!(part, Part::Move(_))
}

fn ends_game(part: &Part) -> bool {
    matches!(part, Part::Result | Part::Heading(..) | Part::Title(..))
}

/// Whether no word of `text` is longer than a move, as in `j` or `al`.
fn is_scrap(text: &str) -> bool {
    words(text)
        .iter()
        .all(|word| word.text.chars().count() <= 2)
}
