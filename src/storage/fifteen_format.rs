//! `fifteen.json`: the puzzle in hand, and the records.

use serde::{Deserialize, Serialize};

use super::{Damage, Saved};
use crate::{
    fifteen::{Attempt, Best, Fifteen, Tiles},
    play::Clock,
    rules::Cell,
};

#[derive(Serialize, Deserialize)]
pub struct FifteenRecord {
    #[serde(flatten)]
    attempt: AttemptRecord,
    abandoned: Option<AttemptRecord>,
    best: Option<BestRecord>,
}

#[derive(Serialize, Deserialize)]
struct AttemptRecord {
    start: [u8; 16],
    moves: String,
    milliseconds: u64,
}

impl AttemptRecord {
    fn new(attempt: &Attempt) -> Self {
        Self {
            start: attempt.start().numbers(),
            moves: Cell::join(attempt.moves(), " "),
            milliseconds: attempt.clock().milliseconds(),
        }
    }

    fn into_attempt(self) -> Result<Attempt, Damage> {
        let start = Tiles::new(self.start).ok_or("the tiles cannot be put in order")?;
        let clock = Clock::stopped_at(self.milliseconds);
        let attempt = Attempt::resumed(start, Cell::parse_all(&self.moves)?, clock);
        Ok(attempt.ok_or("a move is not in line with the gap")?)
    }
}

#[derive(Serialize, Deserialize)]
struct BestRecord {
    seconds: u64,
    moves: usize,
}

impl Saved for Fifteen {
    const NAME: &str = "fifteen";
    const VERSION: u64 = 1;
    type Record = FifteenRecord;

    fn to_record(&self) -> FifteenRecord {
        FifteenRecord {
            attempt: AttemptRecord::new(&self.attempt),
            abandoned: self.abandoned.as_ref().map(AttemptRecord::new),
            best: self
                .best
                .map(|Best { seconds, moves }| BestRecord { seconds, moves }),
        }
    }

    fn from_record(record: FifteenRecord) -> Result<Self, Damage> {
        Ok(Self {
            attempt: record.attempt.into_attempt()?,
            abandoned: record
                .abandoned
                .map(AttemptRecord::into_attempt)
                .transpose()?,
            best: record
                .best
                .map(|BestRecord { seconds, moves }| Best { seconds, moves }),
        })
    }
}

#[test]
fn version_1_opens_whole() {
    let sample = include_str!("../../tests/fixtures/fifteen-1.json");
    let open = |text: &str| super::format::decode::<Fifteen>(text.as_bytes());
    let Fifteen {
        attempt,
        abandoned,
        best,
    } = open(sample).unwrap();
    assert_eq!(abandoned, None);
    assert_eq!(attempt.tiles().gap(), Cell::new(0, 2));
    assert_eq!((attempt.moves().len(), attempt.clock().seconds()), (1, 42));
    assert_eq!(
        best,
        Some(Best {
            seconds: 30,
            moves: 95
        })
    );
    assert!(open(&sample.replace("a3", "c1")).is_err());
    assert!(open(&sample.replace("1, 2", "2, 1")).is_err());
}
