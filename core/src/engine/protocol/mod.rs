//! The line protocol, through which referees and other programs play the app's own engine.

#[cfg(test)]
mod tests;

use std::{
    io::{self, BufRead, Read, Write},
    str::SplitWhitespace,
    time::Duration,
};

use rand::rngs::StdRng;
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::{Cancel, Limit, Skill, coach};
use crate::{
    named::UnknownName,
    random,
    rules::{BadCell, Cell, IllegalMove, Mark, Outcome, Position, Variant},
};

/// The longest request. No game comes near it.
const MAX_LINE_BYTES: usize = 64 * 1024;
const THINKING_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
enum Request {
    Legal,
    Result,
    Move,
    Value,
    Mistakes,
    Hint,
    Line,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("the {0} is missing")]
    Missing(&'static str),
    #[error("{0:?} is not a number of milliseconds")]
    BadTime(String),
    #[error("{0}, nor a strength from 0 to 100")]
    BadSkill(UnknownName),
    #[error(transparent)]
    UnknownName(#[from] UnknownName),
    #[error(transparent)]
    BadCell(#[from] BadCell),
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
}

/// Answers each line of `input` with a line on `output`, as `docs/engine.md` describes.
///
/// # Errors
///
/// Only if reading or writing fails. A bad request is answered with `error: REASON`.
pub fn serve_engine(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut rng = random::generator();
    while let Some(line) = read_line(&mut input)? {
        match line.and_then(|line| answer(&line, &mut rng)) {
            Ok(answer) => writeln!(output, "{answer}")?,
            Err(error) => writeln!(output, "error: {error}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// The next line, or `None` at the end. The rest of one that is too long is skipped, not kept.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Error>>> {
    let mut line = Vec::new();
    let mut bounded = input.take(MAX_LINE_BYTES as u64 + 1);
    if bounded.read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(Error::TooLong)));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&line).into_owned())))
}

fn answer(line: &str, rng: &mut StdRng) -> Result<String, Error> {
    let mut words = Words(line.split_whitespace());
    let request: Request = words.next("request")?.parse()?;
    let variant: Variant = words.next("game")?.parse()?;
    let first: Mark = words.next("first mark")?.parse()?;
    Ok(match request {
        Request::Legal => list(&words.position(variant, first)?.legal()),
        Request::Result => match words.position(variant, first)?.outcome() {
            None => "playing".to_owned(),
            Some(Outcome::Win(mark)) => mark.to_string(),
            Some(Outcome::Draw) => "draw".to_owned(),
        },
        Request::Move => {
            let skill = words.skill()?;
            let limit = within(words.time()?);
            let cell = super::choose(&words.position(variant, first)?, skill, &limit, rng);
            cell.ok_or(IllegalMove::GameOver)?.to_string()
        }
        Request::Value => {
            let limit = within(THINKING_TIME);
            let value = super::value(&words.position(variant, first)?, &limit);
            value.map_or_else(|| "unknown".to_owned(), |value| value.to_string())
        }
        Request::Mistakes => {
            let position = words.position(variant, first)?;
            let per_ply = within(THINKING_TIME).remaining();
            let findings = coach::review(&position, 0, None, per_ply, &Cancel::default(), |_| ());
            list(
                &findings
                    .proven_mistakes()
                    .map(|mistake| mistake.ply + 1)
                    .collect::<Vec<_>>(),
            )
        }
        Request::Hint => {
            let advice = coach::hint(&words.position(variant, first)?, &within(THINKING_TIME));
            let advice = advice.ok_or(IllegalMove::GameOver)?;
            format!("{} {}", advice.cell, advice.reason.name())
        }
        Request::Line => {
            let line =
                coach::winning_line(&words.position(variant, first)?, &within(THINKING_TIME));
            list(&line.unwrap_or_default())
        }
    })
}

/// A limit that leaves the search a moment to stop and answer before `time` is up.
fn within(time: Duration) -> Limit {
    let margin = time / 40 + Duration::from_millis(2);
    Limit::of(time.saturating_sub(margin))
}

fn list(items: &[impl ToString]) -> String {
    if items.is_empty() {
        return "none".to_owned();
    }
    let words: Vec<_> = items.iter().map(ToString::to_string).collect();
    words.join(" ")
}

struct Words<'a>(SplitWhitespace<'a>);

impl Words<'_> {
    fn next(&mut self, what: &'static str) -> Result<&str, Error> {
        self.0.next().ok_or(Error::Missing(what))
    }

    fn skill(&mut self) -> Result<Skill, Error> {
        let word = self.next("level")?;
        let strength = word.parse().map(Skill::Strength);
        strength.or_else(|()| word.parse().map(Skill::Level).map_err(Error::BadSkill))
    }

    fn time(&mut self) -> Result<Duration, Error> {
        let word = self.next("time")?;
        let milliseconds = word.parse().map_err(|_| Error::BadTime(word.to_owned()))?;
        Ok(Duration::from_millis(milliseconds))
    }

    fn position(self, variant: Variant, first: Mark) -> Result<Position, Error> {
        let moves: Vec<Cell> = self.0.map(str::parse).collect::<Result<_, _>>()?;
        Ok(Position::replay(variant, first, &moves)?)
    }
}
