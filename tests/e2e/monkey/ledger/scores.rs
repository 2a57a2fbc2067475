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
    /// What each reset took that has not been brought back, the earliest first.
    resets: Vec<Table>,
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

    pub fn erase(&mut self, ids: &[String]) {
        for table in self.resets.iter_mut().chain([&mut self.counted]) {
            table.retain(|(_, pair), _| !pair.iter().any(|id| ids.contains(id)));
        }
        self.resets.retain(|table| !table.is_empty());
    }

    pub fn reset(&mut self, id: &String) -> bool {
        let taken = take_scores_of(id, &mut self.counted);
        let were_any = !taken.is_empty();
        self.resets.extend(were_any.then_some(taken));
        were_any
    }

    pub fn restore(&mut self, id: &String) -> bool {
        let mut taken = self
            .resets
            .iter_mut()
            .rev()
            .map(|cleared| take_scores_of(id, cleared));
        let restored = taken.find(|table| !table.is_empty()).unwrap_or_default();
        self.resets.retain(|cleared| !cleared.is_empty());
        for ((game, pair), &counters) in &restored {
            add(&mut self.counted, game, pair, counters);
        }
        !restored.is_empty()
    }

    pub fn compare_with(&self, database: &Connection) -> Result<(), String> {
        let query = "SELECT reset, variant, first || '', second || '', first_wins, draws, second_wins FROM scores";
        let mut by_reset: BTreeMap<u32, Table> = BTreeMap::new();
        for (reset, game, first, second, won, drawn, lost) in
            rows::<(u32, String, _, _, u32, u32, u32)>(database, query)
        {
            let counters = [won, drawn, lost].map(u64::from);
            add(
                by_reset.entry(reset).or_default(),
                &game,
                &[first, second],
                counters,
            );
        }
        let saved = Self {
            counted: by_reset.remove(&0).unwrap_or_default(),
            resets: by_reset.into_values().collect(),
        };
        expect_same(self, &saved)
    }
}

fn take_scores_of(id: &String, table: &mut Table) -> Table {
    let (taken, left) = mem::take(table)
        .into_iter()
        .partition(|((_, pair), _)| pair.contains(id));
    *table = left;
    taken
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
