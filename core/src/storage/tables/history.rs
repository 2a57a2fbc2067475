use rusqlite::{Connection, Row, params};

use super::{
    columns::{self, Count, Moves},
    execute, select,
};
use crate::{
    engine::coach::Findings,
    play::{Contender, Game, Lineup, Match, Opponent, PlayerId, Seat, Seating, Verdict},
    rules::{Cell, GameNotes, Position, Strength, Variant},
    storage::{
        Store,
        error::{Result, StorageError},
    },
};

/// The id of a game in the history. A later game has a higher one, and none is used twice.
pub type GameId = i64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameFilter {
    pub player: Option<PlayerId>,
    pub variant: Option<Variant>,
    /// Whether only the games match that the player has lost, or with no player any person.
    pub only_losses: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// When the game ended, in seconds since 1970.
    pub finished_at: i64,
    pub seating: Seating,
    pub position: Position,
    pub notes: GameNotes,
    pub milliseconds: u64,
    /// How its match stood after it, if it was part of one.
    pub standing: Option<Match>,
    /// What the coach has found, once it has looked.
    pub findings: Option<Findings>,
}

impl PastGame {
    pub fn of(game: &Game, finished_at: i64) -> Self {
        Self {
            finished_at,
            seating: game.seating(),
            position: game.position().clone(),
            notes: game.notes(),
            milliseconds: game.clock().milliseconds(),
            standing: game.standing().map(|standing| Match {
                draws_running: 0,
                ..standing
            }),
            findings: None,
        }
    }

    /// Whether this is a later game of the same match as `earlier`, if no game lies between them.
    pub fn continues(&self, earlier: &Self) -> bool {
        let players = |game: &Self| game.seating.lineup.contenders();
        let (Some(now), Some(before)) = (self.standing, earlier.standing) else {
            return false;
        };
        players(self) == players(earlier)
            && now.length == before.length
            && before.winner().is_none()
            && now.games() == before.games().saturating_add(1)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.seating.verdict(self.notes.outcome(&self.position)?))
    }
}

impl Store {
    /// The ids of the games that match the filter, newest first.
    pub fn game_ids(&mut self, filter: GameFilter) -> Result<Vec<GameId>> {
        // A person's id is an integer, and a computer's name is text.
        let query = "SELECT id, CASE verdict WHEN 'first' THEN second WHEN 'second' THEN first END AS loser
                     FROM history INDEXED BY history_in_brief
                     WHERE (?1 IS NULL OR first = ?1 OR second = ?1) AND (?2 IS NULL OR variant = ?2)
                     AND (NOT ?3 OR (typeof(loser) = 'integer' AND loser = ifnull(?1, loser)))
                     ORDER BY id DESC";
        let values = (filter.player, filter.variant, filter.only_losses);
        self.read(|connection| select(connection, query, values, |row| Ok(row.get(0)?)))
    }

    pub fn past_game(&mut self, id: GameId) -> Result<Option<PastGame>> {
        self.read(|connection| {
            Ok(select(connection, "SELECT * FROM history WHERE id = ?", [id], game)?.pop())
        })
    }

    /// The id in the history of a finished game that is still on the board, if it is among the
    /// latest 500.
    pub fn id_of(&mut self, game: &Game) -> Result<Option<GameId>> {
        let query = "SELECT id FROM (SELECT * FROM history ORDER BY id DESC LIMIT 500)
                     WHERE (variant, first, second, mark, starter, moves) = (?, ?, ?, ?, ?, ?)
                     AND early_end IS ? ORDER BY id";
        let seating = game.seating();
        let [first, second] = game.lineup().contenders();
        let variant = game.position().variant();
        let moves = Cell::join(game.position().moves(), " ");
        let values = (
            variant,
            first,
            second,
            seating.mark,
            seating.starter,
            &moves,
            game.notes().early_end,
        );
        self.read(|connection| Ok(select(connection, query, values, |row| Ok(row.get(0)?))?.pop()))
    }

    pub fn keep_analysis(&mut self, id: GameId, findings: &Findings) {
        let analysis = serde_json::to_string(findings).ok();
        self.write(move |connection| {
            execute(
                connection,
                "UPDATE history SET analysis = ? WHERE id = ?",
                (&analysis, id),
            )
        });
    }

    pub fn delete_game(&mut self, id: GameId) {
        self.write(move |connection| execute(connection, "DELETE FROM history WHERE id = ?", [id]));
    }

    /// Puts a deleted game back in its place.
    pub fn restore_game(&mut self, id: GameId, game: PastGame) {
        self.write(move |connection| insert(connection, id, &game));
    }

    pub fn clear_history(&mut self) {
        let statements = "DELETE FROM history; DELETE FROM mistakes; DELETE FROM searched_games";
        self.write(|connection| Ok(connection.execute_batch(statements)?));
    }
}

/// The highest id that a game has ever had.
pub fn last_game(connection: &Connection) -> Result<GameId> {
    let query = "SELECT max(ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'history'), 0),
                            ifnull((SELECT max(id) FROM history), 0))";
    Ok(connection.query_row(query, [], |row| row.get(0))?)
}

/// Gives a verdict to each game that can be read, for a database that was made without them.
pub fn fill_in_verdicts(connection: &Connection) -> Result<()> {
    let verdicts = select(connection, "SELECT * FROM history", [], |row| {
        let verdict = game(row).ok().and_then(|game| game.verdict());
        Ok((verdict, row.get::<_, GameId>("id")?))
    })?;
    for values in verdicts {
        execute(
            connection,
            "UPDATE history SET verdict = ? WHERE id = ?",
            values,
        )?;
    }
    Ok(())
}

pub fn insert(connection: &Connection, id: GameId, game: &PastGame) -> Result<()> {
    let seating = game.seating;
    let [first, second] = game.seating.lineup.contenders();
    let wins = game
        .standing
        .map(|standing| standing.wins)
        .unwrap_or_default();
    execute(
        connection,
        "REPLACE INTO history
         (id, finished_at, variant, first, second, mark, starter, moves, opening, early_end,
          strength, verdict, milliseconds, analysis, match_length, first_wins, second_wins, draws)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            game.finished_at,
            game.position.variant(),
            first,
            second,
            seating.mark,
            seating.starter,
            Cell::join(game.position.moves(), " "),
            Count(game.notes.opening as u64),
            game.notes.early_end,
            game.notes.strength.map(Strength::points),
            game.verdict(),
            Count(game.milliseconds),
            game.findings
                .as_ref()
                .and_then(|findings| serde_json::to_string(findings).ok()),
            game.standing.map(|standing| standing.length),
            wins[0],
            wins[1],
            game.standing.map_or(0, |standing| standing.draws),
        ],
    )
}

fn game(row: &Row) -> Result<PastGame> {
    let lineup = Lineup::default().with(Seat::First, row.get("first")?);
    let lineup = match row.get("second")? {
        Contender::Person(id) => lineup.with(Seat::Second, id),
        Contender::Computer(computer) => lineup.against(Opponent::Computer(computer)),
    };
    let starter = row.get("starter")?;
    let seating = Seating {
        lineup,
        mark: row.get("mark")?,
        starter,
        first_move: starter,
    };
    let Moves(moves) = row.get("moves")?;
    let Count(milliseconds) = row.get("milliseconds")?;
    let position = Position::replay(row.get("variant")?, seating.mark_of(starter), &moves)
        .map_err(StorageError::invalid)?;
    let notes = columns::notes(row)?;
    if !notes.fit(&position) {
        return Err(StorageError::invalid("a game's notes do not fit its moves"));
    }
    let analysis: Option<String> = row.get("analysis")?;
    let findings = analysis.and_then(|json| serde_json::from_str::<Findings>(&json).ok());
    Ok(PastGame {
        finished_at: row.get("finished_at")?,
        findings: findings.filter(|findings| findings.fit(&position)),
        seating,
        position,
        notes,
        milliseconds,
        standing: columns::standing(row)?,
    })
}
