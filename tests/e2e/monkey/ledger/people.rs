use std::collections::BTreeSet;

use rusqlite::Connection;

use super::{expect_same, rows};

#[derive(Debug, PartialEq)]
pub struct People {
    present: BTreeSet<String>,
    /// The latest last.
    removed: Vec<String>,
}

impl Default for People {
    fn default() -> Self {
        Self {
            present: ["1", "2"].map(String::from).into(),
            removed: Vec::new(),
        }
    }
}

impl People {
    pub fn add(&mut self, ids: Vec<String>) -> bool {
        let is_reused = ids.iter().any(|id| self.removed.contains(id));
        assert!(!is_reused, "{ids:?} has a removed player's id");
        let before = self.present.len();
        self.present.extend(ids);
        self.present.len() > before
    }

    /// The last two stay.
    pub fn remove(&mut self, id: &str) -> bool {
        let taken = (self.present.len() > 2).then(|| self.present.take(id));
        taken.flatten().map(|id| self.removed.push(id)).is_some()
    }

    pub fn undo_removal(&mut self) -> bool {
        self.removed.pop().is_some_and(|id| self.present.insert(id))
    }

    /// The first two players are only cleared, and come back if fewer than two others are left.
    pub fn erase(&mut self, ids: &[String]) -> bool {
        self.present.retain(|id| !ids.contains(id));
        let originals = Self::default().present;
        self.present
            .extend(originals.iter().filter(|id| ids.contains(id)).cloned());
        if self.present.len() < 2 {
            self.present.extend(originals);
        }
        self.removed
            .retain(|id| !ids.contains(id) && !self.present.contains(id));
        true
    }

    /// A computer, which has a name and no id, is always there.
    pub fn expect_present(&self, players: &[String]) {
        for id in players.iter().filter(|id| id.parse::<u32>().is_ok()) {
            assert!(
                self.present.contains(id),
                "{id} plays, but is not among {self:?}"
            );
        }
    }

    pub fn compare_with(&self, database: &Connection) -> Result<(), String> {
        let ids = |clause| {
            let query =
                format!("SELECT id || '' FROM players WHERE NOT is_erased AND removal {clause}");
            rows(database, &query).into_iter().map(|(id,)| id)
        };
        let saved = Self {
            present: ids("IS NULL").collect(),
            removed: ids("IS NOT NULL ORDER BY removal").collect(),
        };
        expect_same(self, &saved)
    }
}
