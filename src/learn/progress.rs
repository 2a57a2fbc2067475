use super::Lesson;

/// The points that one, two and three stars take. So one slip still leaves three stars, and a
/// child who needs help every time still gets one.
const POINTS_FOR_STARS: [u8; 3] = [3, 8, 11];

/// How one problem went, and the points that it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Skipped = 0,
    /// Solved after a hint or a wrong move.
    Helped = 1,
    Unaided = 2,
}

/// How far a player has got in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The most that any round has earned.
    pub stars: u8,
    /// The problems done in the present round, and their points.
    pub done: u8,
    pub points: u8,
}

impl Progress {
    pub const MOST_STARS: u8 = POINTS_FOR_STARS.len() as u8;

    pub const fn is_round_over(self) -> bool {
        self.done >= Lesson::LENGTH
    }

    pub fn stars_of_round(self) -> u8 {
        POINTS_FOR_STARS
            .iter()
            .filter(|&&it| it <= self.points)
            .count() as u8
    }

    pub fn after(mut self, grade: Grade) -> Self {
        self.done = self.done.saturating_add(1);
        self.points = self.points.saturating_add(grade as u8);
        self.stars = self.stars.max(self.stars_of_round());
        self
    }

    /// The round that is under way, or a new one.
    pub fn resumed(self) -> Self {
        let stars = self.stars;
        if self.is_round_over() {
            Self {
                stars,
                ..Self::default()
            }
        } else {
            self
        }
    }
}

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

    /// Three stars for each finished stage. The one under way keeps its share, and a star at least.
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
            (0..done).fold(start, |it, _| it.after(Grade::Unaided))
        };
        Self::STAGES.into_iter().zip(done.map(progress))
    }
}
