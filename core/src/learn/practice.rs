//! Carrying the first release's Practice over to the lessons.

use super::{Grade, Lesson, Progress};

/// How far a player got in the first release's Practice. Both numbers count from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PracticePlace {
    pub stage: usize,
    /// The puzzles solved in that stage.
    pub solved: usize,
}

impl PracticePlace {
    const PUZZLES_PER_STAGE: usize = 10;
    /// Each stage asked for a win in one move more.
    const STAGES: [Lesson; 8] = [
        Lesson::ThreeInARow,
        Lesson::Fork,
        Lesson::WinIn3,
        Lesson::WinIn4,
        Lesson::WinIn5,
        Lesson::WinIn6,
        Lesson::WinIn7,
        Lesson::LongWins,
    ];

    /// The progress in the lessons that this place is worth. A finished stage gives three stars.
    /// The stage under way gives the same share of its lesson's round, and at least one star.
    pub fn carried_over(self) -> impl Iterator<Item = (Lesson, Progress)> {
        let length = usize::from(Lesson::LENGTH);
        let share = self
            .solved
            .saturating_mul(length)
            .div_ceil(Self::PUZZLES_PER_STAGE);
        let done = std::iter::repeat_n(length, self.stage.min(Self::STAGES.len()))
            .chain((share > 0).then_some(share.min(length - 1)));
        let progress = |done| {
            let start = Progress {
                stars: 1,
                ..Progress::default()
            };
            (0..done).fold(start, |progress, _| progress.after(Grade::Unaided))
        };
        Self::STAGES.into_iter().zip(done.map(progress))
    }
}
