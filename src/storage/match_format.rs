//! `match.json`: the unfinished games and the scores, which change in one write.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Damage, Saved, format::Word};
use crate::{
    play::{Clock, Game, Opponent, PlayState, Score, Scores, Seat, Seating, Slot, Tally},
    rules::{Cell, Mark, Variant},
};

#[derive(Serialize, Deserialize)]
pub struct PlayRecord {
    #[serde(rename = "game")]
    variant: Word<Variant>,
    #[serde(rename = "tables")]
    slots: BTreeMap<Word<Variant>, SlotRecord>,
    scores: Vec<ScoreRecord>,
    cleared_scores: Vec<ScoreRecord>,
}

impl Saved for PlayState {
    const NAME: &str = "match";
    const VERSION: u64 = 1;
    type Record = PlayRecord;

    fn to_record(&self) -> PlayRecord {
        let entry = |slot: &Slot| (Word(slot.variant()), SlotRecord::new(slot));
        PlayRecord {
            variant: Word(self.variant()),
            slots: self.slots().map(entry).collect(),
            scores: ScoreRecord::list(self.scores()),
            cleared_scores: ScoreRecord::list(self.cleared_scores()),
        }
    }

    fn from_record(record: PlayRecord) -> Result<Self, Damage> {
        let mut slots = BTreeMap::new();
        for (Word(variant), slot) in record.slots {
            slots.insert(variant, slot.to_slot(variant)?);
        }
        let slot = slots.remove(&record.variant.0);
        Ok(Self::resumed(
            slot.ok_or("the game in view is missing")?,
            slots,
            ScoreRecord::gather(&record.scores),
            ScoreRecord::gather(&record.cleared_scores),
        ))
    }
}

#[derive(Serialize, Deserialize)]
struct SlotRecord {
    #[serde(rename = "round")]
    game: GameRecord,
    abandoned: Option<GameRecord>,
}

impl SlotRecord {
    fn new(slot: &Slot) -> Self {
        Self {
            game: GameRecord::new(&slot.game),
            abandoned: slot.abandoned.as_ref().map(GameRecord::new),
        }
    }

    fn to_slot(&self, variant: Variant) -> Result<Slot, Damage> {
        let abandoned = self.abandoned.as_ref().map(|game| game.to_game(variant));
        Ok(Slot {
            game: self.game.to_game(variant)?,
            abandoned: abandoned.transpose()?,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct GameRecord {
    opponent: Word<Opponent>,
    mark: Word<Mark>,
    starter: Word<Seat>,
    first_move: Word<Seat>,
    moves: String,
    undone: String,
    assisted: bool,
    milliseconds: u64,
}

impl GameRecord {
    fn new(game: &Game) -> Self {
        let seating = game.seating();
        Self {
            opponent: Word(seating.opponent),
            mark: Word(seating.mark),
            starter: Word(seating.starter),
            first_move: Word(seating.first_move),
            moves: Cell::join(game.position().moves(), " "),
            undone: Cell::join(game.undone(), " "),
            assisted: game.is_assisted(),
            milliseconds: game.clock().milliseconds(),
        }
    }

    fn to_game(&self, variant: Variant) -> Result<Game, Damage> {
        let seating = Seating {
            opponent: self.opponent.0,
            mark: self.mark.0,
            starter: self.starter.0,
            first_move: self.first_move.0,
        };
        let (moves, undone) = (
            Cell::parse_all(&self.moves)?,
            Cell::parse_all(&self.undone)?,
        );
        let clock = Clock::stopped_at(self.milliseconds);
        Ok(Game::new(variant, seating).resumed(&moves, &undone, self.assisted, clock)?)
    }
}

/// Each pair is the first player's number, then the opponent's.
#[derive(Serialize, Deserialize)]
struct ScoreRecord {
    #[serde(rename = "game")]
    variant: Word<Variant>,
    opponent: Word<Opponent>,
    wins: [u32; 2],
    draws: u32,
    streak: [u32; 2],
    longest_streak: [u32; 2],
}

impl ScoreRecord {
    fn list(scores: &Scores) -> Vec<Self> {
        let records = scores.iter().map(|((variant, opponent), score)| Self {
            variant: Word(variant),
            opponent: Word(opponent),
            wins: score.tallies.map(|tally| tally.wins),
            draws: score.draws,
            streak: score.tallies.map(|tally| tally.streak),
            longest_streak: score.tallies.map(|tally| tally.longest_streak),
        });
        records.collect()
    }

    fn gather(records: &[Self]) -> Scores {
        let scores = records.iter().map(|record| {
            let tallies = [0, 1].map(|seat| Tally {
                wins: record.wins[seat],
                streak: record.streak[seat],
                longest_streak: record.longest_streak[seat],
            });
            let draws = record.draws;
            (
                (record.variant.0, record.opponent.0),
                Score { tallies, draws },
            )
        });
        scores.collect()
    }
}
