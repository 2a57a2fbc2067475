use super::{GameId, execute, select};
use crate::{
    learn::Puzzle,
    play::PlayerId,
    storage::{Store, error::Result},
};

/// Mistakes are looked for in so many of a player's latest games.
const LATEST_GAMES: u32 = 50;

/// A position from one of the player's games, which they have yet to solve at a first try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub puzzle: Puzzle,
    /// When the last try at it failed, in seconds since 1970.
    pub missed_at: Option<i64>,
}

impl Store {
    /// The mistakes from the games that are still in the history, with the latest game's first. One
    /// that was made in several games comes once.
    pub fn mistakes(&mut self, player: PlayerId) -> Result<Vec<OwnMistake>> {
        let query = "SELECT puzzle, missed_at, max(game) AS latest
                     FROM mistakes JOIN history ON history.id = game
                     WHERE player = ? GROUP BY pattern ORDER BY latest DESC, mistakes.rowid";
        let rows = self.read(|connection| {
            select(connection, query, [player], |row| {
                let missed_at = row.get("missed_at")?;
                let puzzle = row.get::<_, String>("puzzle")?.parse().ok();
                Ok(puzzle.map(|puzzle| OwnMistake { puzzle, missed_at }))
            })
        })?;
        // One row that cannot be read must not hide the others.
        Ok(rows.into_iter().flatten().collect())
    }

    /// The latest games of `player` whose mistakes have not been looked for, newest first.
    pub fn unsearched_games(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM (SELECT id FROM history INDEXED BY history_in_brief
                                     WHERE first = ?1 OR second = ?1 ORDER BY id DESC LIMIT ?2)
                     WHERE id NOT IN (SELECT game FROM searched_games WHERE player = ?1)
                     ORDER BY id DESC";
        let values = (player, LATEST_GAMES);
        self.read(|connection| select(connection, query, values, |row| Ok(row.get(0)?)))
    }

    /// Notes that some games have been searched, and keeps the mistakes that were found in each.
    pub fn add_mistakes(&mut self, player: PlayerId, found: Vec<(GameId, Vec<Puzzle>)>) {
        self.write(move |connection| {
            for (game, puzzles) in &found {
                let note = "REPLACE INTO searched_games (player, game) VALUES (?, ?)";
                execute(connection, note, (player, game))?;
                for puzzle in puzzles {
                    execute(
                        connection,
                        "REPLACE INTO mistakes (player, pattern, game, puzzle) VALUES (?, ?, ?, ?)",
                        (player, pattern(puzzle), game, puzzle.to_string()),
                    )?;
                }
            }
            Ok(())
        });
    }

    /// Notes that a try at the mistake has failed at this `time`.
    pub fn miss_mistake(&mut self, player: PlayerId, puzzle: &Puzzle, time: i64) {
        let statement = "UPDATE mistakes SET missed_at = ? WHERE player = ? AND pattern = ?";
        let pattern = pattern(puzzle);
        self.write(move |connection| execute(connection, statement, (time, player, &pattern)));
    }

    pub fn forget_mistake(&mut self, player: PlayerId, puzzle: &Puzzle) {
        let statement = "DELETE FROM mistakes WHERE player = ? AND pattern = ?";
        let pattern = pattern(puzzle);
        self.write(move |connection| execute(connection, statement, (player, &pattern)));
    }
}

/// The game, and a letter for each cell that is the same however the board is turned.
fn pattern(puzzle: &Puzzle) -> String {
    let letter = |is_movers| match is_movers {
        Some(true) => 'x',
        Some(false) => 'o',
        None => '.',
    };
    let position = &puzzle.position;
    let cells: String = position
        .canonical_pattern()
        .into_iter()
        .map(letter)
        .collect();
    format!("{} {cells}", position.variant())
}
