use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;

use super::{Pair, Verdict, expect_same, rows};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Match {
    length: u32,
    /// By player, so that a swap of seats changes nothing.
    wins: BTreeMap<String, u32>,
    draws_running: u32,
}

impl Match {
    /// `standing` is the length, each seat's wins and the draws running, or `-` in free play.
    fn read(pair: &Pair, standing: &str) -> Option<Self> {
        let mut numbers = standing.split('/').flat_map(str::parse);
        Some(Self {
            length: numbers.next()?,
            wins: pair.iter().cloned().zip(numbers.by_ref()).collect(),
            draws_running: numbers.next()?,
        })
    }

    fn is_new(&self) -> bool {
        self.draws_running == 0 && self.wins.values().all(|&wins| wins == 0)
    }

    fn is_won(&self) -> bool {
        self.wins.values().any(|&wins| wins == self.length)
    }

    fn has_players_of(&self, other: &Self) -> bool {
        self.wins.keys().eq(other.wins.keys())
    }
}

/// The match in each slot, and who sits where in it.
#[derive(Default)]
pub struct Matches {
    present: BTreeMap<String, (Pair, Match)>,
    /// Those that were left, which Bring Back Game may return to.
    left: BTreeSet<(String, Match)>,
}

impl Matches {
    /// Counts a game. If that decides a match, returns the winner's seat.
    pub fn enter(&mut self, slot: &str, pair: &Pair, verdict: Verdict) -> Option<usize> {
        let (_, current) = self.present.get_mut(slot)?;
        assert!(!current.is_won(), "a game was added to {current:?}");
        // Going back to an earlier state of this match would lose the result.
        self.left
            .retain(|(at, left)| at != slot || !left.has_players_of(current));
        let Verdict::Won(seat) = verdict else {
            current.draws_running += 1;
            return None;
        };
        current.draws_running = 0;
        *current.wins.get_mut(&pair[seat]).unwrap() += 1;
        current.is_won().then_some(seat)
    }

    /// Checks what the program shows. No move changes which match it is. Another change may return
    /// to one that was left, or begin one, but never restarts a match that is under way.
    pub fn follow(&mut self, slot: &str, pair: &Pair, standing: &str, is_move: bool) {
        let shown = Match::read(pair, standing);
        let kept = self.present.remove(slot).map(|(_, present)| present);
        if shown != kept {
            assert!(
                !is_move,
                "{slot} shows {shown:?} after a move, for {kept:?}"
            );
            if let Some(shown) = &shown {
                let is_restart = kept.as_ref().is_some_and(|kept| {
                    kept.has_players_of(shown) && kept.length == shown.length && !kept.is_won()
                });
                let was_left = self.left.contains(&(slot.to_owned(), shown.clone()));
                assert!(
                    was_left || (shown.is_new() && !is_restart),
                    "{slot} went from {kept:?} to {shown:?}"
                );
            }
            self.left.extend(kept.map(|kept| (slot.to_owned(), kept)));
        }
        self.present
            .extend(shown.map(|shown| (slot.to_owned(), (pair.clone(), shown))));
    }

    pub fn end(&mut self, slot: &str) {
        self.present.remove(slot);
        self.left.retain(|(at, _)| at != slot);
    }

    /// The matches in the slots that start with `prefix` may have ended, or may still be waiting.
    pub fn doubt(&mut self, prefix: &str) {
        let slots: Vec<_> = self
            .present
            .keys()
            .filter(|slot| slot.starts_with(prefix))
            .cloned()
            .collect();
        for slot in slots {
            let (_, doubted) = self.present.remove(&slot).unwrap();
            self.left.insert((slot, doubted));
        }
    }

    /// A match that is won may have been cleared away, so only the others are compared.
    pub fn compare_with(&self, database: &Connection) -> Result<(), String> {
        let query = "SELECT ifnull('crown/' || tournament || '/' || first, slot), first || '', iif(opponent = 'human', friend || '', opponent),
            printf('%s/%d/%d/%d', match_length, first_wins, second_wins, draws_running)
            FROM games_in_hand WHERE NOT is_abandoned AND match_length IS NOT NULL";
        let saved = rows(database, query).into_iter().filter_map(
            |(slot, first, second, standing): (String, _, _, String)| {
                Some((slot, Match::read(&[first, second], &standing)?))
            },
        );
        let is_doubted = |entry: &(String, Match)| {
            !self.present.contains_key(&entry.0)
                && entry.0.starts_with("crown")
                && self.left.contains(entry)
        };
        let saved = saved.filter(|entry| !is_doubted(entry));
        let kept = self
            .present
            .iter()
            .map(|(slot, (_, present))| (slot.clone(), present.clone()));
        let is_open = |(_, candidate): &(String, Match)| !candidate.is_won();
        expect_same::<BTreeMap<_, _>>(
            &kept.filter(is_open).collect(),
            &saved.filter(is_open).collect(),
        )
    }
}
