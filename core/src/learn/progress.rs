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
    /// The most stars that any round has earned.
    pub stars: u8,
    /// The problems done in the present round, and their points.
    pub done: u8,
    pub points: u8,
    /// Whether the problem in hand has had a hint or a wrong move.
    pub is_helped: bool,
}

impl Progress {
    pub const MOST_STARS: u8 = POINTS_FOR_STARS.len() as u8;

    pub const fn is_round_over(self) -> bool {
        self.done >= Lesson::LENGTH
    }

    pub fn stars_of_round(self) -> u8 {
        POINTS_FOR_STARS
            .iter()
            .filter(|&&needed| needed <= self.points)
            .count() as u8
    }

    pub fn after(mut self, grade: Grade) -> Self {
        self.is_helped = false;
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
