//! The rule of reading: text that may hold a move or name a game is either understood or quoted.

use super::{
    BadRecord, Reading, Record, Remark,
    replay::Game,
    text::excerpt,
    words::{Meaning, Word, words},
};
use crate::rules::Variant;

/// A text that needs more quotations than this is refused.
const MAX_QUOTATIONS: usize = 3;

/// What has been understood of a text, and what has not.
#[derive(Default)]
pub struct Draft {
    pub game: Game,
    pub names: [Option<String>; 2],
    pub date: Option<String>,
    pub has_more_games: bool,
    unused: Vec<Unused>,
}

/// A piece of the text that gave no moves.
struct Unused {
    text: String,
    /// Whether it stands where a move should, and so is quoted whatever it says.
    is_in_place_of_move: bool,
}

impl Draft {
    /// Takes prose or a comment, which is quoted if it may hold a move or name another game.
    pub fn pass_over(&mut self, text: &str) {
        self.unused.push(Unused {
            text: text.to_owned(),
            is_in_place_of_move: false,
        });
    }

    /// Takes text that stands where a move should, which is always quoted.
    pub fn leave_out(&mut self, text: &str) {
        self.unused.push(Unused {
            text: text.to_owned(),
            is_in_place_of_move: true,
        });
    }

    /// Plays the moves, and quotes the unused text that could have made it another game.
    pub fn finish(mut self, in_view: Variant) -> Result<Reading, BadRecord> {
        let position = match self.game.replay(in_view) {
            Ok(position) => position,
            // A move that was left out is the likely reason why the others cannot be played.
            Err(fault) => return Err(self.unused_move().map_or(fault, BadRecord::NotAMove)),
        };
        let casts_doubt = |word: &Word| match word.meaning {
            Meaning::Move(_) | Meaning::Doubtful | Meaning::Renju => true,
            Meaning::Game(_, Some(first)) if first != position.first() => true,
            Meaning::Game(variant, _) | Meaning::Mention(variant) => variant != position.variant(),
            Meaning::Nought => self.game.first.is_none(),
            Meaning::Numbering | Meaning::Result | Meaning::Plain => false,
        };
        let mut quotations: Vec<_> = self.quotations(casts_doubt).collect();
        if quotations.len() > MAX_QUOTATIONS {
            return Err(BadRecord::NotAMove(quotations.remove(0)));
        }
        let mut remarks: Vec<_> = quotations.into_iter().map(Remark::LeftOut).collect();
        if self.has_more_games {
            remarks.push(Remark::MoreGames);
        }
        if self.game.has_other_rules {
            remarks.push(Remark::OtherRules);
        }
        let record = Record {
            position,
            names: self.names,
            date: self.date,
        };
        Ok(Reading { record, remarks })
    }

    /// Quotes the first unused piece that may hold a move.
    pub fn unused_move(&self) -> Option<String> {
        self.quotations(Word::may_be_move).next()
    }

    /// Quotes each unused piece that stands in place of a move or has a word that `casts_doubt`.
    fn quotations<'a>(
        &'a self,
        casts_doubt: impl Fn(&Word<'a>) -> bool,
    ) -> impl Iterator<Item = String> {
        self.unused.iter().filter_map(move |unused| {
            match words(&unused.text).into_iter().find(&casts_doubt) {
                Some(word) => Some(excerpt(&unused.text, word.start)),
                None => unused.is_in_place_of_move.then(|| excerpt(&unused.text, 0)),
            }
        })
    }
}
