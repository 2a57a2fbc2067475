use rusqlite::{Connection, Row};

use super::{columns::Count, execute, select};
use crate::{
    play::{Contender, Game, PlayerId, Score, Tally},
    rules::Variant,
    storage::{Store, error::Result},
};

/// The score between two contenders, in their order, in one variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreLine {
    pub variant: Variant,
    pub contenders: [Contender; 2],
    pub score: Score,
}

impl ScoreLine {
    fn with_first(self, contender: Contender) -> Self {
        let [first, second] = self.contenders;
        if first == contender {
            return self;
        }
        Self {
            contenders: [second, first],
            score: self.score.swapped(),
            ..self
        }
    }
}

impl Store {
    /// The score between the players of `game`, in its variant.
    pub fn score(&mut self, game: &Game) -> Result<Score> {
        self.read(|connection| Ok(line_of(connection, game)?.score))
    }

    /// Every score that `player` has a part in, with that player first.
    pub fn scores_of(&mut self, player: PlayerId) -> Result<Vec<ScoreLine>> {
        let query = "SELECT * FROM scores WHERE (first = ?1 OR second = ?1) AND reset = 0";
        let from_their_side = |row: &Row| Ok(line(row)?.with_first(Contender::Person(player)));
        self.read(|connection| select(connection, query, [player], from_their_side))
    }

    pub fn has_cleared_scores(&mut self, player: PlayerId) -> Result<bool> {
        self.read(|connection| Ok(last_reset(connection, player)?.is_some()))
    }

    /// Clears every score that `player` has a part in.
    pub fn reset_scores(&mut self, player: PlayerId) {
        let statement = "UPDATE scores SET reset = (SELECT max(reset) + 1 FROM scores)
                         WHERE (first = ?1 OR second = ?1) AND reset = 0";
        self.write(move |connection| execute(connection, statement, [player]));
    }

    /// Brings back those of `player`'s scores that were cleared last, and keeps the games since.
    pub fn restore_scores(&mut self, player: PlayerId) {
        self.write(move |connection| {
            let rows = "FROM scores WHERE (first = ?1 OR second = ?1) AND reset = ?2";
            let values = (player, last_reset(connection, player)?);
            for earlier in select(connection, &format!("SELECT * {rows}"), values, line)? {
                let mut since = read(connection, earlier.variant, earlier.contenders)?;
                since.score.add_earlier(&earlier.score);
                write(connection, &since, 0)?;
            }
            execute(connection, &format!("DELETE {rows}"), values)
        });
    }
}

fn last_reset(connection: &Connection, player: PlayerId) -> Result<Option<i64>> {
    let query = "SELECT max(reset) FROM scores WHERE (first = ?1 OR second = ?1) AND reset > 0";
    Ok(connection.query_row(query, [player], |row| row.get(0))?)
}

pub fn record(connection: &Connection, game: &Game) -> Result<()> {
    let mut line = line_of(connection, game)?;
    line.score.record(game);
    write(connection, &line, 0)
}

/// Writes a score. `reset` is the number of the reset that has cleared it, or 0 if it still counts.
pub fn write(connection: &Connection, line: &ScoreLine, reset: u32) -> Result<()> {
    let ScoreLine {
        variant,
        contenders,
        score,
    } = line.with_first(line.contenders[0].min(line.contenders[1]));
    let [first, second] = score.tallies;
    execute(
        connection,
        "REPLACE INTO scores
         (first, second, variant, reset, first_wins, first_streak, first_longest_streak,
          second_wins, second_streak, second_longest_streak, draws, has_star)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            contenders[0],
            contenders[1],
            variant,
            reset,
            first.wins,
            first.streak,
            first.longest_streak,
            second.wins,
            second.streak,
            second.longest_streak,
            score.draws,
            score.has_star,
        ),
    )
}

fn line_of(connection: &Connection, game: &Game) -> Result<ScoreLine> {
    read(
        connection,
        game.position().variant(),
        game.lineup().contenders(),
    )
}

fn read(
    connection: &Connection,
    variant: Variant,
    contenders: [Contender; 2],
) -> Result<ScoreLine> {
    let query = "SELECT * FROM scores WHERE first = ? AND second = ? AND variant = ? AND reset = 0";
    let [one, other] = contenders;
    let found = select(
        connection,
        query,
        (one.min(other), one.max(other), variant),
        line,
    )?
    .pop();
    Ok(found.map_or(
        ScoreLine {
            variant,
            contenders,
            score: Score::default(),
        },
        |line| line.with_first(one),
    ))
}

fn line(row: &Row) -> Result<ScoreLine> {
    let count = |column: &str| row.get(column).map(Count::small);
    let tally = |seat: &str| -> Result<Tally> {
        Ok(Tally {
            wins: count(&format!("{seat}_wins"))?,
            streak: count(&format!("{seat}_streak"))?,
            longest_streak: count(&format!("{seat}_longest_streak"))?,
        })
    };
    Ok(ScoreLine {
        variant: row.get("variant")?,
        contenders: [row.get("first")?, row.get("second")?],
        score: Score {
            tallies: [tally("first")?, tally("second")?],
            draws: count("draws")?,
            has_star: row.get("has_star")?,
        },
    })
}
