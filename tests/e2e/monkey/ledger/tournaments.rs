use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;

use super::{Pair, expect_same, rows, seat_of};

/// A tournament's id, one of `table`, `play-off` and `bracket`, and two players in any order.
type Meeting = (String, String, BTreeSet<String>);

/// Every result that has been played or entered, in both formats. Forfeits are not among them.
#[derive(Debug, Default, PartialEq)]
pub struct Tournaments {
    /// Whether each has been ended early by the organizer.
    is_ended: BTreeMap<String, bool>,
    /// The winner, or `None` for a draw.
    results: BTreeMap<Meeting, Option<String>>,
}

fn meeting(tournament: &str, stage: &str, pair: &[String]) -> Meeting {
    (
        tournament.into(),
        stage.into(),
        pair.iter().cloned().collect(),
    )
}

impl Tournaments {
    pub fn draw(&mut self, tournament: &str) {
        assert_eq!(self.is_ended.insert(tournament.into(), false), None);
    }

    /// `result` is `first`, `second`, `draw`, or `none` to take one back.
    pub fn enter(&mut self, tournament: &str, stage: &str, pair: &[String], result: &str) {
        assert!(
            !self.is_ended[tournament],
            "{pair:?} played in one that has ended"
        );
        self.note(tournament, stage, pair, result);
    }

    pub fn end(&mut self, tournament: &str) {
        self.is_ended.insert(tournament.into(), true);
    }

    pub fn delete(&mut self, tournament: &str) {
        self.is_ended.remove(tournament);
        self.results.retain(|(id, ..), _| id != tournament);
    }

    pub fn compare_with(&self, database: &Connection) -> Result<(), String> {
        let tournaments: Vec<(String, bool, u32)> = rows(
            database,
            "SELECT id || '', is_given_up, ifnull(bracket_size, 0) FROM tournaments",
        );
        let mut saved = Self::default();
        for (id, is_given_up, size) in tournaments {
            // A tournament also ends when nobody is left to be crowned.
            let is_ended = is_given_up && self.is_ended.get(&id) == Some(&true);
            saved.is_ended.insert(id.clone(), is_ended);
            saved.read_tables(database, &id)?;
            saved.read_bracket(database, &id, size as usize);
        }
        expect_same(self, &saved)
    }

    fn read_tables(&mut self, database: &Connection, id: &str) -> Result<(), String> {
        let query = format!(
            "SELECT first || '', second || '', iif(is_forfeit OR result IS NULL, 'none', result)
             FROM tables WHERE tournament = {id} AND second IS NOT NULL"
        );
        let mut met = BTreeSet::new();
        for (first, second, result) in rows::<(_, _, String)>(database, &query) {
            let pair = [first, second];
            if !met.insert(meeting(id, "table", &pair)) {
                return Err(format!("{pair:?} have met twice"));
            }
            self.note(id, "table", &pair, &result);
        }
        let query =
            format!("SELECT winner || '', loser || '' FROM play_offs WHERE tournament = {id}");
        for (winner, loser) in rows(database, &query) {
            self.note(id, "play-off", &[winner, loser], "first");
        }
        Ok(())
    }

    /// Each match takes the next two from a queue, and its winner joins the end of that.
    fn read_bracket(&mut self, database: &Connection, id: &str, size: usize) {
        let query = format!(
            "SELECT seat, player || '' FROM entrants WHERE tournament = {id} AND seat IS NOT NULL"
        );
        let seats: BTreeMap<u32, String> = rows(database, &query).into_iter().collect();
        let mut queue: Vec<_> = (0..size as u32)
            .map(|seat| seats.get(&seat).cloned())
            .collect();
        for number in 0..size.saturating_sub(1) {
            let query = format!(
                "SELECT winner, is_forfeit FROM results WHERE tournament = {id} AND number = {number}"
            );
            let players = [queue[2 * number].clone(), queue[2 * number + 1].clone()];
            queue.push(match rows::<(String, bool)>(database, &query).pop() {
                Some((winner, is_forfeit)) => {
                    let pair: Pair = players.map(Option::unwrap);
                    self.note(
                        id,
                        "bracket",
                        &pair,
                        if is_forfeit { "none" } else { &winner },
                    );
                    Some(pair[seat_of(&winner)].clone())
                }
                None if number < size / 2 && players[1].is_none() => players[0].clone(),
                None => None,
            });
        }
    }

    fn note(&mut self, id: &str, stage: &str, pair: &[String], result: &str) {
        let key = meeting(id, stage, pair);
        match result {
            "none" => self.results.remove(&key),
            "draw" => self.results.insert(key, None),
            seat => self.results.insert(key, Some(pair[seat_of(seat)].clone())),
        };
    }
}
