//! The core's types as values of columns.

use rusqlite::{
    Result, Row, ToSql,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};

use crate::{
    learn::Lesson,
    play::{
        Absence, ClassId, Computer, Contender, Face, Match, MatchLength, Opponent, PlayerId, Seat,
        TournamentId, Verdict,
    },
    rules::{Cell, EarlyEnd, GameNotes, Mark, Strength, Variant},
};

macro_rules! saved_by_name {
    ($($type:ty),+) => {$(
        impl ToSql for $type {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                Ok(self.into_str().into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_str()?.parse().map_err(FromSqlError::other)
            }
        }
    )+};
}

saved_by_name!(
    Absence,
    Computer,
    EarlyEnd,
    Face,
    Lesson,
    Mark,
    MatchLength,
    Opponent,
    Seat,
    Variant
);

macro_rules! saved_as_number {
    ($($type:ty),+) => {$(
        impl ToSql for $type {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                u32::column_result(value).map(Self)
            }
        }
    )+};
}

saved_as_number!(ClassId, PlayerId, TournamentId);

impl ToSql for Contender {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        match self {
            Self::Person(id) => id.to_sql(),
            Self::Computer(computer) => computer.to_sql(),
        }
    }
}

impl FromSql for Contender {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value {
            ValueRef::Integer(_) => PlayerId::column_result(value).map(Self::Person),
            _ => Computer::column_result(value).map(Self::Computer),
        }
    }
}

impl ToSql for Verdict {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.into_str().into())
    }
}

impl FromSql for Verdict {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let mut verdicts = Self::ALL.into_iter();
        verdicts
            .find(|verdict| verdict.into_str() == name)
            .ok_or(FromSqlError::InvalidType)
    }
}

/// Reads the columns that a game in hand and a past game have in common.
pub fn notes(row: &Row) -> Result<GameNotes> {
    Ok(GameNotes {
        opening: row.get::<_, Count>("opening")?.small() as usize,
        early_end: row.get("early_end")?,
        strength: row.get::<_, Option<u8>>("strength")?.map(Strength::new),
    })
}

/// How a game's match stands, if it is part of one. Only a game in hand has the draws running.
pub fn standing(row: &Row) -> Result<Option<Match>> {
    let Some(length) = row.get("match_length")? else {
        return Ok(None);
    };
    Ok(Some(Match {
        wins: [row.get("first_wins")?, row.get("second_wins")?],
        draws: row.get("draws")?,
        ..Match::new(length)
    }))
}

pub struct Moves(pub Vec<Cell>);

impl FromSql for Moves {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Cell::parse_all(value.as_str()?)
            .map(Self)
            .map_err(FromSqlError::other)
    }
}

/// A number that is clamped to its range when it is read or written, because one wrong number is
/// not worth refusing the whole database for.
pub struct Count(pub u64);

impl Count {
    pub fn small(self) -> u32 {
        self.0.try_into().unwrap_or(u32::MAX)
    }
}

impl ToSql for Count {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(i64::try_from(self.0).unwrap_or(i64::MAX).into())
    }
}

impl FromSql for Count {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(value.as_i64()?.try_into().unwrap_or_default()))
    }
}
