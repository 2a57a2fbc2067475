//! `match.json`: the unfinished games and the scores, which change in one write.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Damage, Saved, format::Word};
use crate::{
    play::{Clock, Match, Opponent, Player, Round, Score, Scores, Seating, Table, Tally},
    rules::{Cell, Game, Mark},
};

#[derive(Serialize, Deserialize)]
pub struct MatchRecord {
    game: Word<Game>,
    tables: BTreeMap<Word<Game>, TableRecord>,
    scores: Vec<ScoreRecord>,
    cleared_scores: Vec<ScoreRecord>,
}

impl Saved for Match {
    const NAME: &str = "match";
    const VERSION: u64 = 1;
    type Record = MatchRecord;

    fn to_record(&self) -> MatchRecord {
        let entry = |table: &Table| (Word(table.game()), TableRecord::new(table));
        MatchRecord {
            game: Word(self.game()),
            tables: self.tables().map(entry).collect(),
            scores: ScoreRecord::list(self.scores()),
            cleared_scores: ScoreRecord::list(self.cleared_scores()),
        }
    }

    fn from_record(record: MatchRecord) -> Result<Self, Damage> {
        let mut tables = BTreeMap::new();
        for (Word(game), table) in record.tables {
            tables.insert(game, table.to_table(game)?);
        }
        let table = tables.remove(&record.game.0);
        Ok(Self::resumed(
            table.ok_or("the present game has no table")?,
            tables,
            ScoreRecord::gather(&record.scores),
            ScoreRecord::gather(&record.cleared_scores),
        ))
    }
}

#[derive(Serialize, Deserialize)]
struct TableRecord {
    round: RoundRecord,
    abandoned: Option<RoundRecord>,
}

impl TableRecord {
    fn new(table: &Table) -> Self {
        Self {
            round: RoundRecord::new(&table.round),
            abandoned: table.abandoned.as_ref().map(RoundRecord::new),
        }
    }

    fn to_table(&self, game: Game) -> Result<Table, Damage> {
        let abandoned = self.abandoned.as_ref().map(|round| round.to_round(game));
        Ok(Table {
            round: self.round.to_round(game)?,
            abandoned: abandoned.transpose()?,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct RoundRecord {
    opponent: Word<Opponent>,
    mark: Word<Mark>,
    starter: Word<Player>,
    first_move: Word<Player>,
    moves: String,
    undone: String,
    assisted: bool,
    milliseconds: u64,
}

impl RoundRecord {
    fn new(round: &Round) -> Self {
        let seating = round.seating();
        Self {
            opponent: Word(seating.opponent),
            mark: Word(seating.mark),
            starter: Word(seating.starter),
            first_move: Word(seating.first_move),
            moves: Cell::join(round.position().moves(), " "),
            undone: Cell::join(round.undone(), " "),
            assisted: round.is_assisted(),
            milliseconds: round.clock().milliseconds(),
        }
    }

    fn to_round(&self, game: Game) -> Result<Round, Damage> {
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
        Ok(Round::new(game, seating).resumed(&moves, &undone, self.assisted, clock)?)
    }
}

/// Each pair is the first player's number, then the opponent's.
#[derive(Serialize, Deserialize)]
struct ScoreRecord {
    game: Word<Game>,
    opponent: Word<Opponent>,
    wins: [u32; 2],
    draws: u32,
    streak: [u32; 2],
    longest_streak: [u32; 2],
}

impl ScoreRecord {
    fn list(scores: &Scores) -> Vec<Self> {
        let records = scores.iter().map(|((game, opponent), score)| Self {
            game: Word(game),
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
            ((record.game.0, record.opponent.0), Score { tallies, draws })
        });
        scores.collect()
    }
}
