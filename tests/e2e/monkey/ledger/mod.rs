//! A second account of the scores, people, matches and tournaments, kept from the program's log.
//! It shares no code with the program but the rules.

mod matches;
mod people;
mod scores;
mod tournaments;

use std::{
    collections::BTreeMap,
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
};

use matches::Matches;
use people::People;
use rusqlite::{Connection, Row};
use scores::Scores;
use tournaments::Tournaments;

/// Two players by their ids or levels, in the order of their seats.
type Pair = [String; 2];

#[derive(Clone, Copy)]
enum Verdict {
    /// By the player in this seat, from 0.
    Won(usize),
    Drawn,
}

pub struct Ledger {
    log: BufReader<File>,
    /// As much of the log's next line as has been written.
    line: String,
    in_view: (String, Pair),
    scores: Scores,
    people: People,
    matches: Matches,
    tournaments: Tournaments,
    /// How often each kind of thing has happened, such as `page review` or `finished classic`.
    pub events: BTreeMap<String, u64>,
}

impl Ledger {
    pub fn of(log: &Path) -> Self {
        Self {
            log: BufReader::new(File::open(log).unwrap()),
            line: String::new(),
            in_view: Default::default(),
            scores: Scores::default(),
            people: People::default(),
            matches: Matches::default(),
            tournaments: Tournaments::default(),
            events: BTreeMap::new(),
        }
    }

    /// Enters what has been logged since the last call.
    pub fn catch_up(&mut self) {
        while self.log.read_line(&mut self.line).unwrap() > 0 && self.line.ends_with('\n') {
            let line = std::mem::take(&mut self.line);
            self.enter(line.rsplit(": ").next().unwrap());
        }
    }

    /// What the window should show: the first seat's wins, the draws and the second seat's wins.
    pub fn counters(&self) -> [u64; 3] {
        self.scores.between(&self.in_view.0, &self.in_view.1)
    }

    pub fn compare_with(&self, database: &Connection) -> Result<(), String> {
        self.scores.compare_with(database)?;
        self.people.compare_with(database)?;
        self.matches.compare_with(database)?;
        self.tournaments.compare_with(database)
    }

    /// How many events start with `words`.
    pub fn count(&self, words: &str) -> u64 {
        let events = self
            .events
            .iter()
            .filter(|(event, _)| event.starts_with(words));
        events.map(|(_, count)| count).sum()
    }

    fn enter(&mut self, message: &str) {
        let ids = message.split(|character: char| !character.is_ascii_digit());
        let ids: Vec<_> = ids.filter(|id| !id.is_empty()).map(String::from).collect();
        let words: Vec<_> = message.split_whitespace().collect();
        let has_happened = match words[..] {
            ["Showing" | "Played", ..] => return self.enter_board(&words),
            ["Opening", page] => return self.note(format!("page {page}")),
            ["Resetting", ..] => self.scores.reset(&ids[0]),
            ["Restoring", ..] => self.scores.restore(&ids[0]),
            ["Adding", ..] => self.people.add(ids),
            ["Removing", ..] => self.people.remove(&ids[0]),
            ["Erasing", ..] => {
                self.scores.erase(&ids);
                self.people.erase(&ids)
            }
            ["Returning", ..] => self.people.undo_removal(),
            ["Drawing", ..] => {
                self.people.expect_present(&ids);
                self.amend(|tournaments, _| tournaments.draw(ids))
            }
            ["Awarding", seat] => {
                self.amend(|tournaments, wins| tournaments.award(seat_of(seat), wins))
            }
            ["Replaying", ..] => self.amend(|tournaments, _| tournaments.replay()),
            ["Giving", ..] => self.amend(|tournaments, _| tournaments.give_up()),
            _ => false,
        };
        if has_happened {
            self.note(words[0].to_lowercase());
        }
    }

    fn enter_board(&mut self, words: &[&str]) {
        let [
            change,
            slot,
            game,
            first,
            second,
            starter,
            standing,
            ref moves @ ..,
        ] = *words
        else {
            panic!("{words:?} is no board");
        };
        let pair = [first, second].map(String::from);
        if slot != "crown" {
            self.people.expect_present(&pair);
        }
        let verdict = (change == "Played").then(|| referee(game, starter, moves));
        if let Some(verdict) = verdict.flatten() {
            self.note(format!("finished {game}"));
            self.scores.enter(game, &pair, verdict);
            if let Some((winner, wins)) = self.matches.enter(slot, &pair, verdict) {
                self.note(format!("match {slot}"));
                if slot == "crown" {
                    self.tournaments.enter(&pair, winner, wins);
                }
            }
        }
        self.matches
            .follow(slot, &pair, standing, change == "Played");
        self.in_view = (game.to_owned(), pair);
    }

    /// The organizer's `change` gets the wins of the match under way, and ends that match.
    fn amend(&mut self, change: impl FnOnce(&mut Tournaments, [u32; 2]) -> bool) -> bool {
        let is_changed = change(&mut self.tournaments, self.matches.wins_so_far("crown"));
        if is_changed {
            self.matches.end("crown");
        }
        is_changed
    }

    fn note(&mut self, event: String) {
        *self.events.entry(event).or_default() += 1;
    }
}

fn seat_of(word: &str) -> usize {
    usize::from(word == "second")
}

/// How the game has ended, if it has.
fn referee(game: &str, starter: &str, moves: &[&str]) -> Option<Verdict> {
    let request = format!("result {game} x {}", moves.join(" "));
    let mut result = Vec::new();
    xo_duel::serve_engine(request.as_bytes(), &mut result).unwrap();
    // To the referee, whoever starts is X.
    match str::from_utf8(&result).unwrap().trim() {
        "playing" => None,
        "x" => Some(Verdict::Won(seat_of(starter))),
        "o" => Some(Verdict::Won(1 - seat_of(starter))),
        "draw" => Some(Verdict::Drawn),
        other => panic!("{request} got {other:?}"),
    }
}

fn rows<T>(database: &Connection, query: &str) -> Vec<T>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    let mut statement = database.prepare(query).unwrap();
    let rows = statement.query_map([], |row| row.try_into()).unwrap();
    rows.map(Result::unwrap).collect()
}

fn expect_same<T: PartialEq + std::fmt::Debug>(kept: &T, saved: &T) -> Result<(), String> {
    let difference = || format!("the ledger has {kept:?}, and the database {saved:?}");
    (kept == saved).then_some(()).ok_or_else(difference)
}
