//! Playing on from a given position against Master, with the coach turning down bad moves.

use std::time::Duration;

use super::Goal;
use crate::{
    engine::{Cancel, Limit},
    rules::{Cell, IllegalMove, Mark, Outcome, Position},
};

/// How an exercise stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// The player has not moved yet.
    #[default]
    NotStarted,
    /// The player's last move met a goal, and there is more to do.
    GoodMove,
    PlayingOn,
    /// Nothing more is asked, though nobody has won.
    Answered,
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Debug, Default)]
pub struct Exercise {
    position: Position,
    pupil: Mark,
    goal: Goal,
    /// The number of moves on the board before each of the player's, and what was asked of it.
    turns: Vec<(usize, Goal)>,
    phase: Phase,
}

impl Exercise {
    /// Gives the player the move in `position`.
    pub fn new(position: Position, goal: Goal) -> Self {
        Self {
            pupil: position.mover(),
            position,
            goal,
            turns: Vec::new(),
            phase: Phase::NotStarted,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What is asked of the player's next move.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// What was asked at the start, and the player's mark.
    pub fn first_task(&self) -> (Goal, Mark) {
        let goal = self.turns.first().map_or(self.goal, |&(_, goal)| goal);
        (goal, self.pupil)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_over(&self) -> bool {
        self.position.is_over() || self.phase == Phase::Answered
    }

    pub fn is_pupils_turn(&self) -> bool {
        !self.is_over() && self.position.mover() == self.pupil
    }

    pub fn is_masters_turn(&self) -> bool {
        !self.is_over() && !self.is_pupils_turn()
    }

    /// Takes no more moves.
    pub fn end(&mut self) {
        self.phase = Phase::Answered;
    }

    /// Plays Master's move, or one of the player's that the goal accepts.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let is_pupils_move = self.is_pupils_turn();
        self.position.play(cell)?;
        self.phase = match self.position.outcome() {
            Some(Outcome::Win(winner)) if winner == self.pupil => Phase::Won,
            Some(Outcome::Win(_)) => Phase::Lost,
            _ if is_pupils_move && self.goal.is_one_move() => Phase::Answered,
            Some(Outcome::Draw) => Phase::Drawn,
            None if !is_pupils_move => self.phase,
            None if self.goal == Goal::AnyMove => Phase::PlayingOn,
            None => Phase::GoodMove,
        };
        if is_pupils_move {
            self.turns
                .push((self.position.moves().len() - 1, self.goal));
            self.goal = self.goal.after_a_move();
        }
        Ok(())
    }

    /// The moves of both sides from here to the end, with so much `time` to choose each.
    pub fn solution(&self, time: Duration, cancel: &Cancel) -> Option<Vec<Cell>> {
        let mut exercise = self.clone();
        while !exercise.is_over() {
            let goal = if exercise.is_pupils_turn() {
                exercise.goal
            } else {
                Goal::AnyMove
            };
            let advice = goal.hint(&exercise.position, &Limit::new(time, cancel))?;
            exercise.play(advice.cell).ok()?;
        }
        Some(exercise.position.moves()[self.position.moves().len()..].to_vec())
    }

    pub fn can_undo(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Goes back to before the player's last move.
    pub fn undo(&mut self) {
        if let Some((plies, goal)) = self.turns.pop() {
            self.position = self.position.rewound(plies);
            self.goal = goal;
            self.phase = if self.can_undo() {
                Phase::PlayingOn
            } else {
                Phase::NotStarted
            };
        }
    }
}
