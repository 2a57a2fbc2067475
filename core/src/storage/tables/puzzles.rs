use rusqlite::Row;

use super::{
    columns::{Count, Moves},
    execute, select,
};
use crate::{
    learn::{Attempt, FirstTry, bank},
    play::PlayerId,
    rules::{Cell, Strength, Symmetry, Variant},
    storage::{Store, error::Result},
};

impl Store {
    /// The puzzles that `player` has been dealt in `variant`, oldest first.
    pub fn attempts(&mut self, player: PlayerId, variant: Variant) -> Result<Vec<Attempt>> {
        let query = "SELECT * FROM puzzles WHERE player = ? AND variant = ? ORDER BY id";
        self.read(|connection| select(connection, query, (player, variant), attempt))
    }

    /// The game of the last puzzle that `player` was dealt. If there is none, it is the game with
    /// puzzles that they have finished most often, if they have finished one.
    pub fn game_for_puzzles(&mut self, player: PlayerId) -> Result<Option<Variant>> {
        let dealt = "SELECT variant FROM puzzles WHERE player = ? ORDER BY id DESC LIMIT 1";
        let finished = "SELECT variant FROM scores WHERE first = ?1 OR second = ?1 GROUP BY variant
                        HAVING total(first_wins) + total(second_wins) + total(draws) > 0
                        ORDER BY total(first_wins) + total(second_wins) + total(draws) DESC";
        self.read(|connection| {
            let games = |query| select(connection, query, [player], |row| Ok(row.get(0)?));
            let mut games = games(dealt)?.into_iter().chain(games(finished)?);
            Ok(games.find(|game| bank::GAMES.contains(game)))
        })
    }

    pub fn save_attempt(&mut self, player: PlayerId, variant: Variant, attempt: Attempt) {
        self.write(move |connection| {
            let first_try = attempt.first_try;
            execute(
                connection,
                "REPLACE INTO puzzles
                 (player, variant, id, puzzle, difficulty, symmetry, moves, tried, is_over,
                  skill_before, skill_after, is_solved, ended_at)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    player,
                    variant,
                    attempt.id,
                    &attempt.puzzle,
                    attempt.difficulty,
                    attempt.symmetry.number(),
                    Cell::join(&attempt.moves, " "),
                    Cell::join(attempt.tried.as_slice(), " "),
                    attempt.is_over,
                    attempt.skill,
                    first_try.map(|first| first.skill),
                    first_try.map(|first| first.is_solved),
                    first_try.map(|first| first.ended_at),
                ),
            )
        });
    }
}

fn attempt(row: &Row) -> Result<Attempt> {
    let points = |column| {
        let most = Strength::FULL.points().into();
        row.get(column).map(|Count(count)| count.min(most) as u8)
    };
    let first_try = match row.get("ended_at")? {
        Some(ended_at) => Some(FirstTry {
            is_solved: row.get("is_solved")?,
            skill: points("skill_after")?,
            ended_at,
        }),
        None => None,
    };
    // Moves that cannot be read only start the puzzle again.
    let cells = |column| {
        row.get(column)
            .map_or_else(|_| Vec::new(), |Moves(cells)| cells)
    };
    Ok(Attempt {
        id: row.get("id")?,
        puzzle: row.get("puzzle")?,
        difficulty: points("difficulty")?,
        symmetry: Symmetry::from_number(row.get("symmetry").unwrap_or_default()),
        moves: cells("moves"),
        tried: cells("tried").pop(),
        skill: points("skill_before")?,
        first_try,
        is_over: row.get("is_over")?,
    })
}
