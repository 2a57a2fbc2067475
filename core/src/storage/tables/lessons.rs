use std::collections::BTreeMap;

use rusqlite::Connection;

use super::{columns::Count, execute, select};
use crate::{
    learn::{Lesson, PracticePlace, Progress},
    play::PlayerId,
    storage::{Store, error::Result},
};

impl Store {
    /// The lessons that `player` has begun, also in the first release's Practice.
    pub fn lessons(&mut self, player: PlayerId) -> Result<BTreeMap<Lesson, Progress>> {
        self.read(|connection| {
            let practice = select(
                connection,
                "SELECT * FROM practice WHERE player = ?",
                [player],
                |row| {
                    let count = |column| row.get(column).map(|count: Count| count.small() as usize);
                    Ok(PracticePlace {
                        stage: count("stage")?,
                        solved: count("solved")?,
                    })
                },
            )?;
            let since = select(
                connection,
                "SELECT * FROM lessons WHERE player = ?",
                [player],
                |row| {
                    let count = |column, most: u8| {
                        row.get(column)
                            .map(|Count(count)| count.min(most.into()) as u8)
                    };
                    let progress = Progress {
                        stars: count("stars", Progress::MOST_STARS)?,
                        done: count("done", Lesson::LENGTH)?,
                        points: count("points", u8::MAX)?,
                        is_helped: row.get("is_helped")?,
                    };
                    Ok((row.get("lesson")?, progress))
                },
            )?;
            let carried = practice.into_iter().flat_map(PracticePlace::carried_over);
            Ok(carried.chain(since).collect())
        })
    }

    pub fn save_lesson(&mut self, player: PlayerId, lesson: Lesson, progress: Progress) {
        let values = (
            player,
            lesson,
            progress.stars,
            progress.done,
            progress.points,
            progress.is_helped,
        );
        self.write(move |connection| {
            execute(
                connection,
                "INSERT INTO lessons (player, lesson, stars, done, points, is_helped)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET stars = max(stars, ?3), done = ?4, points = ?5, is_helped = ?6",
                values,
            )
        });
    }
}

pub fn write_practice(
    connection: &Connection,
    player: PlayerId,
    PracticePlace { stage, solved }: PracticePlace,
) -> Result<()> {
    execute(
        connection,
        "REPLACE INTO practice (player, stage, solved) VALUES (?, ?, ?)",
        (player, Count(stage as u64), Count(solved as u64)),
    )
}
