//! `practice.json`: how far the player has got.

use serde::{Deserialize, Serialize};

use super::{Damage, Saved};
use crate::play::Progress;

#[derive(Serialize, Deserialize)]
pub struct ProgressRecord {
    stage: usize,
    solved: usize,
}

impl Saved for Progress {
    const NAME: &str = "practice";
    const VERSION: u64 = 1;
    type Record = ProgressRecord;

    fn to_record(&self) -> ProgressRecord {
        let Self { stage, solved } = *self;
        ProgressRecord { stage, solved }
    }

    fn from_record(ProgressRecord { stage, solved }: ProgressRecord) -> Result<Self, Damage> {
        Ok(Self { stage, solved })
    }
}

#[test]
fn version_1_opens_whole() {
    let saved = super::format::decode(include_bytes!("../../tests/fixtures/practice-1.json"));
    assert_eq!(
        saved.ok(),
        Some(Progress {
            stage: 2,
            solved: 7
        })
    );
}
