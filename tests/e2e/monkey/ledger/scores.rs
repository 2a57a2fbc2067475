use std::{collections::BTreeMap, mem};

use rusqlite::Connection;

use super::{Pair, Verdict, expect_same, rows};

/// One player's wins, the draws and the other's wins.
type Counters = [u64; 3];
/// By the game and the pair, whose names are sorted.
type Table = BTreeMap<(String, Pair), Counters>;

#[derive(Debug, Default, PartialEq)]
pub struct Scores {
    counted: Table,
    /// What the last reset took.
    cleared: Table,
}

impl Scores {
    pub fn between(&self, game: &str, pair: &Pair) -> Counters {
        let counters = self.counted.get(&key(game, pair));
        turned(pair, counters.copied().unwrap_or_default())
    }

    pub fn enter(&mut self, game: &str, pair: &Pair, verdict: Verdict) {
        let counters = match verdict {
            Verdict::Won(0) => [1, 0, 0],
            Verdict::Drawn => [0, 1, 0],
            Verdict::Won(_) => [0, 0, 1],
        };
        add(&mut self.counted, game, pair, counters);
    }

    /// Clears the scores of one player, or between two.
    pub fn reset(&mut self, ids: &[String]) -> bool {
        let is_chosen =
            |(_, pair): &(String, Pair), _: &mut _| ids.iter().all(|id| pair.contains(id));
        let mut taken = self.counted.clone();
        taken.retain(is_chosen);
        self.counted.retain(|key, _| !taken.contains_key(key));
        let were_any = !taken.is_empty();
        if were_any {
            self.cleared = taken;
        }
        were_any
    }

    pub fn restore(&mut self) -> bool {
        let cleared = mem::take(&mut self.cleared);
        for ((game, pair), &counters) in &cleared {
            add(&mut self.counted, game, pair, counters);
        }
        !cleared.is_empty()
    }

    pub fn compare_with(&self, database: &Connection) -> Result<(), String> {
        let query = "SELECT is_cleared, variant, first || '', second || '', first_wins, draws, second_wins FROM scores";
        let mut saved = Self::default();
        for (is_cleared, game, first, second, won, drawn, lost) in
            rows::<(bool, String, _, _, u32, u32, u32)>(database, query)
        {
            let table = if is_cleared {
                &mut saved.cleared
            } else {
                &mut saved.counted
            };
            add(
                table,
                &game,
                &[first, second],
                [won, drawn, lost].map(u64::from),
            );
        }
        expect_same(self, &saved)
    }
}

fn key(game: &str, pair: &Pair) -> (String, Pair) {
    let mut sorted = pair.clone();
    sorted.sort();
    (game.to_owned(), sorted)
}

/// From the order of the seats to that of the key, or back.
fn turned(pair: &Pair, mut counters: Counters) -> Counters {
    if !pair.is_sorted() {
        counters.reverse();
    }
    counters
}

fn add(table: &mut Table, game: &str, pair: &Pair, added: Counters) {
    let counters = table.entry(key(game, pair)).or_default();
    for (counter, added) in counters.iter_mut().zip(turned(pair, added)) {
        *counter += added;
    }
}
