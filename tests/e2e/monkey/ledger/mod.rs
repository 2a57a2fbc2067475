//! A second count of the games, kept from the program's log of every move and reset.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
};

use rusqlite::Connection;

/// The first player's wins, the draws and the second player's wins.
pub type Counters = [u64; 3];
/// The game, and the two players by their ids or levels.
type Key = [String; 3];
type Scores = BTreeMap<Key, Counters>;

pub struct Ledger {
    log: BufReader<File>,
    /// As much of the log's next line as has been written.
    line: String,
    in_view: Key,
    scores: Scores,
    cleared: Scores,
    pub moves: u64,
    pub resets: u64,
    /// How often each game has been finished.
    pub finished: BTreeMap<String, u64>,
}

impl Ledger {
    pub fn of(log: &Path) -> Self {
        Self {
            log: BufReader::new(File::open(log).unwrap()),
            line: String::new(),
            in_view: Key::default(),
            scores: Scores::new(),
            cleared: Scores::new(),
            moves: 0,
            resets: 0,
            finished: BTreeMap::new(),
        }
    }

    /// Enters what has been logged since the last call.
    pub fn catch_up(&mut self) {
        while self.log.read_line(&mut self.line).unwrap() > 0 && self.line.ends_with('\n') {
            let line = std::mem::take(&mut self.line);
            let message = line.rsplit(": ").next().unwrap();
            match message.split_whitespace().collect::<Vec<_>>()[..] {
                [
                    step @ ("Showing" | "Played"),
                    game,
                    first,
                    second,
                    starter,
                    ref moves @ ..,
                ] => {
                    self.in_view = [game, first, second].map(String::from);
                    if step == "Played" {
                        self.enter_move(starter, &moves.join(" "));
                    }
                }
                ["Resetting", ..] => self.reset(message),
                ["Restoring", ..] => std::mem::take(&mut self.cleared)
                    .into_iter()
                    .for_each(|(key, it)| add(&mut self.scores, key, it)),
                _ => (),
            }
        }
    }

    /// What the window should show.
    pub fn counters(&self) -> Counters {
        let (key, is_swapped) = in_order(self.in_view.clone());
        let mut counters = self.scores.get(&key).copied().unwrap_or_default();
        if is_swapped {
            counters.reverse();
        }
        counters
    }

    pub fn agrees_with(&self, database: &Connection) -> bool {
        (&self.scores, &self.cleared)
            == (
                &saved_scores(database, false),
                &saved_scores(database, true),
            )
    }

    fn enter_move(&mut self, starter: &str, moves: &str) {
        self.moves += 1;
        if let Some(counters) = result(&self.in_view[0], starter, moves) {
            add(&mut self.scores, self.in_view.clone(), counters);
            *self.finished.entry(self.in_view[0].clone()).or_default() += 1;
        }
    }

    /// The message has the ids of the one or two players whose scores go.
    fn reset(&mut self, message: &str) {
        let ids: Vec<_> = message
            .split(|it: char| !it.is_ascii_digit())
            .filter(|it| !it.is_empty())
            .collect();
        let is_chosen =
            |(key, _): &(Key, _)| ids.iter().all(|&id| key[1..].iter().any(|it| it == id));
        let (taken, kept): (Scores, _) = self.scores.clone().into_iter().partition(is_chosen);
        if !taken.is_empty() {
            (self.cleared, self.scores) = (taken, kept);
            self.resets += 1;
        }
    }
}

/// The key that both orders of seating share, and whether that swaps the players.
fn in_order(mut key: Key) -> (Key, bool) {
    let is_swapped = key[1] > key[2];
    key[1..].sort();
    (key, is_swapped)
}

fn add(scores: &mut Scores, key: Key, mut added: Counters) {
    let (key, is_swapped) = in_order(key);
    if is_swapped {
        added.reverse();
    }
    let counters = scores.entry(key).or_default();
    *counters = [0, 1, 2].map(|index| counters[index] + added[index]);
}

fn saved_scores(database: &Connection, is_cleared: bool) -> Scores {
    let query = "SELECT variant, first || '', second || '', first_wins, draws, second_wins FROM scores WHERE is_cleared = ?";
    let (mut statement, mut scores) = (database.prepare(query).unwrap(), Scores::new());
    let mut rows = statement.query([is_cleared]).unwrap();
    while let Some(row) = rows.next().unwrap() {
        add(
            &mut scores,
            [0, 1, 2].map(|it| row.get_unwrap(it)),
            [3, 4, 5].map(|it| row.get_unwrap::<_, u32>(it).into()),
        );
    }
    scores
}

/// What a game adds to the counters, if the referee says that it is over.
fn result(game: &str, starter: &str, moves: &str) -> Option<Counters> {
    let request = format!("result {game} x {moves}");
    let mut result = Vec::new();
    xo_duel::serve_engine(request.as_bytes(), &mut result).unwrap();
    // To the referee, whoever starts is X.
    match (str::from_utf8(&result).unwrap().trim(), starter) {
        ("playing", _) => None,
        ("x", "first") | ("o", "second") => Some([1, 0, 0]),
        ("draw", _) => Some([0, 1, 0]),
        ("x", "second") | ("o", "first") => Some([0, 0, 1]),
        other => panic!("{request} got {other:?}"),
    }
}
