//! The fields of `match.json`, `practice.json` and `fifteen.json`.

use std::{collections::BTreeMap, fmt::Display, str::FromStr};

use serde::Deserialize;

use super::Contents;
use crate::{
    fifteen::{Attempt, Best, Fifteen},
    learn::PracticePlace,
    play::{Clock, Game, Help, Lineup, Opponent, Parts, PlayState, Score, Seating, Slot, Tally},
    rules::{Cell, Variant},
    storage::{
        ScoreLine,
        error::{Result, StorageError},
    },
};

fn parse<T: FromStr<Err: Display>>(word: &str) -> Result<T> {
    word.parse().map_err(StorageError::invalid)
}

fn cells(text: &str) -> Result<Vec<Cell>> {
    Cell::parse_all(text).map_err(StorageError::invalid)
}

/// The first release had seats but no players, so its seats go to the two original players.
fn lineup(opponent: &str) -> Result<Lineup> {
    Ok(Lineup::default().against(parse(opponent)?))
}

#[derive(Deserialize)]
pub struct PlayRecord {
    game: String,
    tables: BTreeMap<String, SlotRecord>,
    scores: Vec<ScoreRecord>,
    cleared_scores: Vec<ScoreRecord>,
}

impl PlayRecord {
    pub fn into_contents(self) -> Result<Contents> {
        let mut other_slots = BTreeMap::new();
        for (name, SlotRecord { round, abandoned }) in self.tables {
            let variant = parse(&name)?;
            let abandoned = abandoned
                .map(|record| record.to_game(variant))
                .transpose()?;
            other_slots.insert(
                variant,
                Slot {
                    variant,
                    game: round.to_game(variant)?,
                    abandoned,
                },
            );
        }
        let slot = other_slots
            .remove(&parse(&self.game)?)
            .ok_or_else(|| StorageError::invalid("the game in view is missing"))?;
        let lines = |records: &[ScoreRecord]| {
            records
                .iter()
                .map(ScoreRecord::to_line)
                .collect::<Result<_>>()
        };
        Ok(Contents {
            state: PlayState::resumed(Parts {
                slot,
                other_slots,
                ..PlayState::default().parts().clone()
            }),
            scores: lines(&self.scores)?,
            cleared_scores: lines(&self.cleared_scores)?,
            ..Contents::default()
        })
    }
}

#[derive(Deserialize)]
struct SlotRecord {
    round: GameRecord,
    abandoned: Option<GameRecord>,
}

#[derive(Deserialize)]
struct GameRecord {
    opponent: String,
    mark: String,
    starter: String,
    first_move: String,
    moves: String,
    undone: String,
    assisted: bool,
    milliseconds: u64,
}

impl GameRecord {
    fn to_game(&self, variant: Variant) -> Result<Game> {
        let seating = Seating {
            lineup: lineup(&self.opponent)?,
            mark: parse(&self.mark)?,
            starter: parse(&self.starter)?,
            first_move: parse(&self.first_move)?,
        };
        let help = Help {
            is_assisted: self.assisted,
            ..Help::default()
        };
        Game::new(variant, seating, None)
            .resumed(
                &cells(&self.moves)?,
                &cells(&self.undone)?,
                help,
                Clock::stopped_at(self.milliseconds),
            )
            .map_err(StorageError::invalid)
    }
}

/// Each pair is the first player's number, then the opponent's.
#[derive(Deserialize)]
struct ScoreRecord {
    game: String,
    opponent: String,
    wins: [u32; 2],
    draws: u32,
    streak: [u32; 2],
    longest_streak: [u32; 2],
}

impl ScoreRecord {
    fn to_line(&self) -> Result<ScoreLine> {
        let lineup = lineup(&self.opponent)?;
        let tallies = [0, 1].map(|seat| Tally {
            wins: self.wins[seat],
            streak: self.streak[seat],
            longest_streak: self.longest_streak[seat],
        });
        // The first release had no stars. A streak shows that the player has won without help,
        // which earns one.
        let has_star = lineup.opponent != Opponent::Human && self.longest_streak[0] > 0;
        Ok(ScoreLine {
            variant: parse(&self.game)?,
            contenders: lineup.contenders(),
            score: Score {
                tallies,
                draws: self.draws,
                has_star,
            },
        })
    }
}

#[derive(Deserialize)]
pub struct PracticeRecord {
    stage: usize,
    solved: usize,
}

impl From<PracticeRecord> for PracticePlace {
    fn from(PracticeRecord { stage, solved }: PracticeRecord) -> Self {
        Self { stage, solved }
    }
}

#[derive(Deserialize)]
pub struct FifteenRecord {
    #[serde(flatten)]
    attempt: AttemptRecord,
    abandoned: Option<AttemptRecord>,
    best: Option<BestRecord>,
}

impl FifteenRecord {
    pub fn into_fifteen(self) -> Result<Fifteen> {
        Ok(Fifteen {
            attempt: self.attempt.to_attempt()?,
            abandoned: self
                .abandoned
                .as_ref()
                .map(AttemptRecord::to_attempt)
                .transpose()?,
            best: self
                .best
                .map(|BestRecord { seconds, moves }| Best { seconds, moves }),
        })
    }
}

#[derive(Deserialize)]
struct AttemptRecord {
    start: [u8; 16],
    moves: String,
    milliseconds: u64,
}

impl AttemptRecord {
    fn to_attempt(&self) -> Result<Attempt> {
        Attempt::resumed(
            self.start,
            cells(&self.moves)?,
            Clock::stopped_at(self.milliseconds),
        )
        .ok_or_else(|| StorageError::invalid("its puzzle is impossible"))
    }
}

#[derive(Deserialize)]
struct BestRecord {
    seconds: u64,
    moves: usize,
}
