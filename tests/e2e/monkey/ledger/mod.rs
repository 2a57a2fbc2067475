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
use xo_core::rules::{Cell, Mark, Outcome, Position};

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
    /// The wins and draws of the match in view, if there is one.
    match_in_view: Option<[u64; 3]>,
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
            match_in_view: None,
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
        let overall = || self.scores.between(&self.in_view.0, &self.in_view.1);
        self.match_in_view.unwrap_or_else(overall)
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
            ["Showing" | "Played" | "Resigned", ..] => return self.enter_board(&words),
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
            [event, detail, ..] if message.contains("TournamentId") => {
                self.organize(event, detail, &ids[0], &ids[1..])
            }
            _ => false,
        };
        if matches!(words[..], ["Removing" | "Returning" | "Erasing", ..]) {
            self.matches.doubt("crown/");
        }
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
        // A tournament's slot is `crown/TOURNAMENT/FIRST_PLAYER/STAGE`.
        let (slot, stage) = slot.rsplit_once('/').unwrap_or((slot, ""));
        self.people.expect_present(&pair);
        let verdict = match change {
            "Played" => referee(game, starter, moves),
            "Resigned" => {
                self.note("resigned".to_owned());
                let is_computer = second.parse::<u32>().is_err();
                let on_turn = (seat_of(starter) + moves.len()) % 2;
                Some(Verdict::Won(if is_computer { 1 } else { 1 - on_turn }))
            }
            _ => None,
        };
        if let Some(verdict) = verdict {
            self.note(format!("finished {game}"));
            self.scores.enter(game, &pair, verdict);
            if let Some(winner) = self.matches.enter(slot, &pair, verdict) {
                self.note(format!("match {slot}"));
                if let Some(tournament) = slot.split('/').nth(1) {
                    self.tournaments
                        .enter(tournament, stage, &pair, ["first", "second"][winner]);
                }
            }
        }
        self.matches
            .follow(slot, &pair, standing, change != "Showing");
        self.in_view = (game.to_owned(), pair);
        let numbers: Vec<u64> = standing.split('/').flat_map(str::parse).collect();
        self.match_in_view = match numbers[..] {
            [_, first, second, _, draws] => Some([first, draws, second]),
            _ => None,
        };
    }

    /// Follows what the organizer has done to `players` in a tournament.
    fn organize(
        &mut self,
        event: &str,
        detail: &str,
        tournament: &str,
        players: &[String],
    ) -> bool {
        let tournaments = &mut self.tournaments;
        match event {
            "Drawing" => {
                self.people.expect_present(players);
                tournaments.draw(tournament);
            }
            "Entering" => tournaments.enter(tournament, "table", players, detail),
            "Deciding" => tournaments.enter(tournament, "play-off", players, detail),
            "Awarding" => tournaments.enter(tournament, "bracket", players, "first"),
            "Replaying" => {
                for pair in players.chunks(2) {
                    tournaments.enter(tournament, "bracket", pair, "none");
                }
            }
            "Giving" => tournaments.end(tournament),
            "Deleting" => tournaments.delete(tournament),
            _ => (),
        }
        if event == "Awarding" {
            for id in players {
                self.matches.end(&format!("crown/{tournament}/{id}"));
            }
        } else {
            self.matches.doubt(&format!("crown/{tournament}/"));
        }
        true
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
    let cells = Cell::parse_all(&moves.join(" ")).unwrap();
    // To the referee, whoever starts is X.
    let position = Position::replay(game.parse().unwrap(), Mark::X, &cells).unwrap();
    match position.outcome() {
        None => position.is_dead().then_some(Verdict::Drawn),
        Some(Outcome::Win(Mark::X)) => Some(Verdict::Won(seat_of(starter))),
        Some(Outcome::Win(Mark::O)) => Some(Verdict::Won(1 - seat_of(starter))),
        Some(Outcome::Draw) => Some(Verdict::Drawn),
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
