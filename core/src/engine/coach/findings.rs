use std::cmp::Reverse;

use super::{Advice, Proof};
use crate::{
    engine::{Outlook, Value},
    rules::{Mark, Position},
};

/// A player can be expected to see a win of so many moves.
const SHORT_ANSWER: u16 = 3;

/// What a review has found in a game so far.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Findings {
    /// How the mover stood at the start, and after each move.
    pub outlooks: Vec<Outlook>,
    /// The mistakes of both players, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// How many moves at the start of the game are still to be judged. A review works backwards.
    pub unjudged: usize,
}

/// A move that made its player's prospects worse.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Mistake {
    /// The move's index in the game's moves, so `rewound(ply)` is the position just before it.
    pub ply: usize,
    pub kind: MistakeKind,
    /// A better move. Its reason is not true of the move that was played, and is never
    /// [`Lost`](super::Reason::Lost).
    pub better: Advice,
    /// The reply that the move allowed: one that wins, if that is quick to find, or else the best
    /// one if there is nothing to say of the better move.
    pub answer: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum MistakeKind {
    /// The player had a forced win. After this move a 3×3 game is a draw with best play; in a
    /// larger game a longer search proves neither a win nor a loss.
    MissedWin,
    /// After this move the opponent has a forced win. The better move draws a 3×3 game; in a
    /// larger game it avoids a loss as far as the search sees.
    AllowedLoss,
    /// The player had a forced win, and after this move the opponent has one.
    TurnedWinIntoLoss,
    /// Another move looks much better, but nothing is proven. Never in a 3×3 game.
    Doubtful,
}

impl Mistake {
    /// How hard it was to avoid: the moves of the win that it missed or allowed, whichever is shorter.
    fn difficulty(&self) -> u16 {
        let advice = [Some(&self.better), self.answer.as_ref()]
            .into_iter()
            .flatten();
        let wins = advice.filter_map(|advice| advice.reason.moves_to_win());
        wins.min().unwrap_or(u16::MAX).max(SHORT_ANSWER)
    }
}

impl Findings {
    pub const fn is_complete(&self) -> bool {
        self.unjudged == 0
    }

    /// Whether these findings can be shown in `game`. Findings that were read from a file may hold
    /// anything.
    pub fn fit(&self, game: &Position) -> bool {
        let plies = game.moves().len();
        let fits = |mistake: &Mistake| {
            mistake.ply < plies
                && mistake.better.fits(&game.rewound(mistake.ply))
                && mistake
                    .answer
                    .iter()
                    .all(|reply| reply.fits(&game.rewound(mistake.ply + 1)))
        };
        self.outlooks.len() == plies + 1 && self.unjudged <= plies && self.mistakes.iter().all(fits)
    }

    /// What was wrong with the move that brought the game to so many `plies`.
    pub fn mistake_at(&self, plies: usize) -> Option<&Mistake> {
        self.mistakes
            .iter()
            .find(|mistake| mistake.ply + 1 == plies)
    }

    pub fn proven_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes
            .iter()
            .filter(|mistake| mistake.kind != MistakeKind::Doubtful)
    }

    /// The mistake that there is most to learn from: the last one with a short answer, or else the
    /// one with the shortest. It is one of the `learner`'s if they have made any, and a doubtful move
    /// only if they have no proven mistake.
    pub fn leading_mistake(&self, game: &Position, learner: Option<Mark>) -> Option<&Mistake> {
        self.mistakes.iter().min_by_key(|mistake| {
            (
                learner.is_some_and(|mark| mark != game.mover_at(mistake.ply)),
                mistake.kind == MistakeKind::Doubtful,
                mistake.difficulty(),
                Reverse(mistake.ply),
            )
        })
    }

    /// The [leading mistake](Self::leading_mistake), as soon as the rest of the review is not expected to find a better
    /// one. The outlooks tell, since the quick searches for the graph find nearly every short win.
    pub fn settled_leading_mistake(
        &self,
        game: &Position,
        learner: Option<Mark>,
    ) -> Option<&Mistake> {
        let leading = self.leading_mistake(game, learner)?;
        let is_learners = |ply| learner.is_none_or(|mark| mark == game.mover_at(ply));
        let value_at = |plies: usize| self.outlooks.get(plies)?.value();
        let may_be_easier = |ply: usize| match (value_at(ply), value_at(ply + 1)) {
            (Some(Value::Loss(_)), _) | (_, Some(Value::Loss(_))) => false,
            (_, Some(Value::Win(plies))) | (Some(Value::Win(plies)), _) => {
                plies.div_ceil(2).max(SHORT_ANSWER) < leading.difficulty()
            }
            _ => false,
        };
        let is_settled = is_learners(leading.ply)
            && leading.kind != MistakeKind::Doubtful
            && !(0..self.unjudged).any(|ply| is_learners(ply) && may_be_easier(ply));
        (is_settled || self.is_complete()).then_some(leading)
    }

    /// X's [lead](Outlook::lead) at the start, and after each move.
    pub fn leads(&self, game: &Position) -> Vec<i8> {
        let for_x = |(plies, outlook): (_, &Outlook)| match game.mover_at(plies) {
            Mark::X => outlook.lead(),
            Mark::O => -outlook.lead(),
        };
        self.outlooks.iter().enumerate().map(for_x).collect()
    }

    /// The win that there is to show after so many `plies`: the one that the last move missed, or
    /// else the one that is on the board.
    pub fn proof(&self, game: &Position, plies: usize) -> Option<Proof> {
        let mistake = self.mistake_at(plies);
        if let Some(missed) = mistake.filter(|mistake| mistake.kind == MistakeKind::MissedWin) {
            return Proof::of_advice(&game.rewound(missed.ply), &missed.better);
        }
        let position = game.rewound(plies);
        let answer = mistake.and_then(|mistake| mistake.answer.as_ref());
        if let Some(answer) = answer.filter(|answer| answer.reason.is_win()) {
            return Proof::of_advice(&position, answer);
        }
        let value_at = |plies: usize| self.outlooks.get(plies).and_then(|outlook| outlook.value());
        let proof = Proof::of(&position, value_at(plies)?)?;
        // A win that was proven from the game's end may be too deep for a search from here.
        let keeps_win = |&ply: &usize| {
            let value = value_at(ply + 1).unwrap_or(Value::Draw);
            value.winner(game.mover_at(ply + 1)) == Some(proof.winner)
        };
        let played = (plies..game.moves().len()).take_while(keeps_win);
        Some(Proof {
            known: played.map(|ply| game.moves()[ply]).collect(),
            ..proof
        })
    }
}
