use super::{Advice, Proof};
use crate::{
    engine::{Outlook, Value},
    rules::{Mark, Outcome, Position},
};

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
    /// A better move. Its reason is never [`Lost`](super::Reason::Lost).
    pub better: Advice,
    /// The opponent's winning reply, if there is one and it is quick to find.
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

    pub fn proven_mistakes(&self) -> impl DoubleEndedIterator<Item = &Mistake> {
        self.mistakes
            .iter()
            .filter(|mistake| mistake.kind != MistakeKind::Doubtful)
    }

    /// The loser's last proven mistake, which is the one that lost the game.
    pub fn turning_point(&self, game: &Position) -> Option<&Mistake> {
        self.proven_mistakes().rfind(|mistake| {
            game.outcome() == Some(Outcome::Win(game.mover_at(mistake.ply).other()))
        })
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
        if let Some(answer) = mistake.and_then(|mistake| mistake.answer.as_ref()) {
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
