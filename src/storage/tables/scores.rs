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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChosenScores {
    Of(PlayerId),
    Between([PlayerId; 2]),
}

impl Store {
    /// The score between the players of `game`, in its variant.
    pub fn score(&self, game: &Game) -> Score {
        self.read(|connection| Ok(line_of(connection, game)?.score))
    }

    /// Every score that `player` has a part in, with that player first.
    pub fn scores_of(&self, player: PlayerId) -> Vec<ScoreLine> {
        let query = "SELECT * FROM scores WHERE (first = ?1 OR second = ?1) AND is_cleared = 0";
        let from_their_side = |row: &Row| Ok(line(row)?.with_first(Contender::Person(player)));
        self.read(|connection| select(connection, query, [player], from_their_side))
    }

    /// Whether `player` has anything that another should not inherit, even a cleared score.
    pub fn has_played(&self, player: PlayerId) -> bool {
        let query = "SELECT 1 FROM scores WHERE first = ?1 OR second = ?1
                     UNION ALL SELECT 1 FROM practice WHERE player = ?1
                     UNION ALL SELECT 1 FROM lessons WHERE player = ?1
                     UNION ALL SELECT 1 FROM paces WHERE player = ?1
                     UNION ALL SELECT 1 FROM entrants WHERE player = ?1
                     UNION ALL SELECT 1 FROM history WHERE first = ?1 OR second = ?1";
        self.read(|connection| Ok(connection.prepare_cached(query)?.exists([player])?))
    }

    pub fn has_cleared_scores(&self, player: PlayerId) -> bool {
        let query = "SELECT 1 FROM scores WHERE is_cleared = 1 AND ? IN (first, second)";
        self.read(|connection| Ok(connection.prepare_cached(query)?.exists([player])?))
    }

    /// Clears some scores. They take the place of those that the last reset cleared, if any.
    /// Returns whether there were any to clear.
    pub fn reset_scores(&mut self, chosen: ChosenScores) -> bool {
        let (condition, values) = match chosen {
            ChosenScores::Of(player) => ("first = ?1 OR second = ?2", (player, player)),
            ChosenScores::Between([one, other]) => (
                "first = ?1 AND second = ?2",
                (one.min(other), one.max(other)),
            ),
        };
        let rows = format!("WHERE ({condition}) AND is_cleared = 0");
        let query = format!("SELECT 1 FROM scores {rows}");
        let are_any = self.read(|connection| Ok(connection.prepare(&query)?.exists(values)?));
        if are_any {
            self.write(|connection| {
                execute(connection, "DELETE FROM scores WHERE is_cleared = 1", [])?;
                execute(
                    connection,
                    &format!("UPDATE scores SET is_cleared = 1 {rows}"),
                    values,
                )
            });
        }
        are_any
    }

    /// Undoes the last reset, and keeps the games that were played since.
    pub fn restore_scores(&mut self) {
        self.write(|connection| {
            for earlier in select(
                connection,
                "SELECT * FROM scores WHERE is_cleared = 1",
                [],
                line,
            )? {
                let mut since = read(connection, earlier.variant, earlier.contenders)?;
                since.score.add_earlier(&earlier.score);
                write(connection, &since, false)?;
            }
            execute(connection, "DELETE FROM scores WHERE is_cleared = 1", [])
        });
    }
}

pub fn record(connection: &Connection, game: &Game) -> Result<()> {
    let mut line = line_of(connection, game)?;
    line.score.record(game);
    write(connection, &line, false)
}

pub fn write(connection: &Connection, line: &ScoreLine, is_cleared: bool) -> Result<()> {
    let ScoreLine {
        variant,
        contenders,
        score,
    } = line.with_first(line.contenders[0].min(line.contenders[1]));
    let [first, second] = score.tallies;
    execute(
        connection,
        "REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            contenders[0],
            contenders[1],
            variant,
            is_cleared,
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
    let query =
        "SELECT * FROM scores WHERE first = ? AND second = ? AND variant = ? AND is_cleared = 0";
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
        |it| it.with_first(one),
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
