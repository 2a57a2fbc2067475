//! Moves as cells, bare or after the name of their game, among whatever people write around them.

use super::{
    BadRecord,
    draft::Draft,
    fields::{self, Key},
    passage::{is_comment, parts, passages, skips_a_move},
    text::lines,
    words::{Meaning, Word},
};

pub fn read(text: &str, draft: &mut Draft) -> Result<(), BadRecord> {
    let text = take_own_fields(text, draft);
    let text = take_braces(&text, draft);
    let mut since_last_move: Vec<Word> = Vec::new();
    for passage in lines(&text).flat_map(passages) {
        if is_comment(passage) {
            let is_filled = fields::fill(passage, draft);
            match fields::parse(passage) {
                Some((Key::End, _)) if is_filled => (),
                Some((Key::End, _)) => draft.leave_out(passage),
                Some((_, value)) => draft.pass_over(value),
                None => draft.pass_over(passage),
            }
            continue;
        }
        let parts = parts(passage, draft.cells.is_empty())?;
        if draft.cells.is_empty() && skips_a_move(passage, &parts) {
            draft.leave_out(passage);
        }
        for part in parts {
            match part.meaning {
                Meaning::Move(cell) => {
                    // Prose between two moves may be a move that was mistyped. A result or the
                    // name of a game there means that another game begins.
                    for between in since_last_move.drain(..) {
                        if between.meaning != Meaning::Plain {
                            draft.has_more_games = true;
                            return Ok(());
                        }
                        draft.leave_out(between.text);
                    }
                    draft.cells.push(cell);
                }
                Meaning::Numbering => (),
                _ if draft.cells.is_empty() => read_above_moves(&part, draft),
                // This may be a last move that was cut short.
                _ if part.text.chars().count() <= 2 => draft.leave_out(part.text),
                _ => since_last_move.push(part),
            }
        }
    }
    for part in since_last_move {
        draft.pass_over(part.text);
    }
    Ok(())
}

/// A heading or a title is passed over like prose, so that it is quoted if it is overruled.
fn read_above_moves(part: &Word, draft: &mut Draft) {
    match part.meaning {
        Meaning::Heading(variant, first) => draft.heading = Some((variant, first)),
        Meaning::Name(variant) => draft.title = Some(variant),
        _ => (),
    }
    draft.pass_over(part.text);
}

/// Takes the fields above a line that starts with a heading, and returns the other lines. That is
/// how the game writes a record, so each value is a name or a date whatever it looks like.
fn take_own_fields(text: &str, draft: &mut Draft) -> String {
    let is_heading = |part: &Word| matches!(part.meaning, Meaning::Heading(..));
    let starts_game = |line| parts(line, true).is_ok_and(|parts| parts.iter().any(is_heading));
    let heading = lines(text).position(|line| !is_comment(line) && starts_game(line));
    let mut kept = Vec::new();
    for (index, line) in lines(text).enumerate() {
        if index >= heading.unwrap_or(0) || !fields::fill(line, draft) {
            kept.push(line);
        }
    }
    kept.join("\n")
}

/// Passes over each `{comment}`, and returns the text without them. Braces in a name are kept.
fn take_braces(mut text: &str, draft: &mut Draft) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once('{')
        && let Some((comment, after)) = rest.split_once('}')
    {
        kept.push_str(before);
        if kept.rsplit('\n').next().and_then(fields::parse).is_some() {
            kept.extend(["{", comment, "}"]);
        } else {
            kept.push(' ');
            draft.pass_over(comment);
        }
        text = after;
    }
    kept + text
}
