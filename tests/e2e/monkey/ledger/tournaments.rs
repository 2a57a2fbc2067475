use rusqlite::Connection;

use super::{Pair, expect_same, rows, seat_of};

/// The winner's seat, and each seat's wins.
type MatchResult = (usize, [u32; 2]);

#[derive(Debug, Default, PartialEq)]
struct Tournament {
    entrants: Vec<String>,
    results: Vec<MatchResult>,
    is_given_up: bool,
}

#[derive(Default)]
pub struct Tournaments {
    all: Vec<Tournament>,
    /// Who lost each match of the latest. The log does not say that of an awarded one.
    losers: Vec<Option<String>>,
}

impl Tournaments {
    pub fn draw(&mut self, entrants: Vec<String>) -> bool {
        let may_begin = self.under_way().is_none();
        if may_begin {
            self.losers.clear();
            self.all.push(Tournament {
                entrants,
                ..Tournament::default()
            });
        }
        may_begin
    }

    pub fn enter(&mut self, pair: &Pair, winner: usize, wins: [u32; 2]) {
        let is_out = pair
            .iter()
            .any(|id| self.losers.contains(&Some(id.clone())));
        self.losers.push(Some(pair[1 - winner].clone()));
        let tournament = self.under_way().expect("a match was played with none due");
        let are_entered = pair.iter().all(|id| tournament.entrants.contains(id));
        assert!(are_entered && !is_out, "{pair:?} played in {tournament:?}");
        tournament.results.push((winner, wins));
    }

    pub fn award(&mut self, winner: usize, wins: [u32; 2]) -> bool {
        let awarded = self
            .under_way()
            .map(|latest| latest.results.push((winner, wins)));
        awarded.map(|()| self.losers.push(None)).is_some()
    }

    pub fn replay(&mut self) -> bool {
        let latest = self.all.last_mut().filter(|latest| !latest.is_given_up);
        latest
            .and_then(|latest| latest.results.pop())
            .and_then(|_| self.losers.pop())
            .is_some()
    }

    pub fn give_up(&mut self) -> bool {
        self.under_way()
            .map(|latest| latest.is_given_up = true)
            .is_some()
    }

    pub fn compare_with(&self, database: &Connection) -> Result<(), String> {
        let read = |(id, is_given_up): (u32, bool)| {
            let entrants =
                format!("SELECT player || '' FROM entrants WHERE tournament = {id} ORDER BY place");
            let results = format!(
                "SELECT winner, first_wins, second_wins FROM results WHERE tournament = {id} ORDER BY number"
            );
            let result =
                |(winner, first, second): (String, _, _)| (seat_of(&winner), [first, second]);
            Tournament {
                entrants: rows(database, &entrants)
                    .into_iter()
                    .map(|(id,)| id)
                    .collect(),
                results: rows(database, &results).into_iter().map(result).collect(),
                is_given_up,
            }
        };
        let saved = rows(
            database,
            "SELECT id, is_given_up FROM tournaments ORDER BY id",
        );
        expect_same(&self.all, &saved.into_iter().map(read).collect())
    }

    /// Each match knocks one player out, until one is left.
    fn under_way(&mut self) -> Option<&mut Tournament> {
        let latest = self.all.last_mut();
        latest.filter(|latest| {
            !latest.is_given_up && latest.results.len() + 1 < latest.entrants.len()
        })
    }
}
