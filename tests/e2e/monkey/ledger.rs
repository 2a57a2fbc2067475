//! A second count of the games, kept from the program's log of every save.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
};

use serde_json::Value;

/// The first player's wins, the draws and the opponent's wins.
pub type Counters = [u64; 3];
/// By game and opponent.
type Scores = BTreeMap<[String; 2], Counters>;

pub struct Ledger {
    log: BufReader<File>,
    /// As much of the log's next line as has been written.
    line: String,
    last_save: Value,
    scores: Scores,
    cleared: Scores,
    pub saves: u64,
    pub resets: u64,
    /// How often each game has been finished.
    pub finished: BTreeMap<String, u64>,
}

impl Ledger {
    pub fn of(log: &Path) -> Self {
        Self {
            log: BufReader::new(File::open(log).unwrap()),
            line: String::new(),
            last_save: Value::Null,
            scores: Scores::new(),
            cleared: Scores::new(),
            saves: 0,
            resets: 0,
            finished: BTreeMap::new(),
        }
    }

    /// Checks the scores in each save that has been logged since the last call.
    pub fn audit(&mut self) {
        while self.log.read_line(&mut self.line).unwrap() > 0 && self.line.ends_with('\n') {
            if let Some((_, save)) = std::mem::take(&mut self.line).split_once("Saving ") {
                self.enter(serde_json::from_str(save).unwrap());
            }
        }
    }

    /// What the window should show.
    pub fn counters(&self) -> Counters {
        let score = self.scores.get(&key_in_view(&self.last_save));
        score.copied().unwrap_or_default()
    }

    pub fn agrees_with(&self, save: &Value) -> bool {
        (&self.scores, &self.cleared)
            == (&scores(&save["scores"]), &scores(&save["cleared_scores"]))
    }

    fn enter(&mut self, save: Value) {
        let game = text(&save["game"]);
        let counter = |save: &Value| counter_for(game, &save["tables"][game]["round"]);
        let saved_scores = scores(&save["scores"]);
        let is_kept = |(key, _): &(_, _)| saved_scores.contains_key(key);

        if let (None, Some(counter)) = (counter(&self.last_save), counter(&save)) {
            self.scores.entry(key_in_view(&save)).or_default()[counter] += 1;
            *self.finished.entry(game.to_owned()).or_default() += 1;
        } else if saved_scores.len() < self.scores.len() {
            (self.scores, self.cleared) = self.scores.clone().into_iter().partition(is_kept);
            self.resets += 1;
        } else if scores(&save["cleared_scores"]).is_empty() {
            self.undo_reset();
        }
        assert!(
            self.agrees_with(&save),
            "expected {:?}, and cleared {:?}\nfrom {}\nto {save}",
            self.scores,
            self.cleared,
            self.last_save
        );
        self.last_save = save;
        self.saves += 1;
    }

    fn undo_reset(&mut self) {
        for (key, earlier) in std::mem::take(&mut self.cleared) {
            let counters = self.scores.entry(key).or_default();
            *counters = [0, 1, 2].map(|index| counters[index] + earlier[index]);
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn key_in_view(save: &Value) -> [String; 2] {
    let game = text(&save["game"]);
    [game, text(&save["tables"][game]["round"]["opponent"])].map(String::from)
}

fn scores(list: &Value) -> Scores {
    let entry = |score: &Value| {
        let key = [&score["game"], &score["opponent"]].map(|it| text(it).to_owned());
        let counters = [&score["wins"][0], &score["draws"], &score["wins"][1]];
        (key, counters.map(|it| it.as_u64().unwrap()))
    };
    list.as_array().unwrap().iter().map(entry).collect()
}

/// Which of the counters a round adds to, if the referee says that it is over.
fn counter_for(game: &str, round: &Value) -> Option<usize> {
    let request = format!("result {game} x {}", round["moves"].as_str()?);
    let mut result = Vec::new();
    xo_duel::serve_engine(request.as_bytes(), &mut result).unwrap();
    // To the referee, whoever starts is X.
    match (
        str::from_utf8(&result).unwrap().trim(),
        text(&round["starter"]),
    ) {
        ("playing", _) => None,
        ("x", "first") | ("o", "second") => Some(0),
        ("draw", _) => Some(1),
        ("x", "second") | ("o", "first") => Some(2),
        other => panic!("{request} got {other:?}"),
    }
}
