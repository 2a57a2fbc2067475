//! The style of each strength. The steps are placed so that play improves evenly along the scale,
//! as `benches/strength.py` measures it.

use super::Style;
use crate::rules::{Level, Strength, Variant};

/// A strength, with its sight, judgement, patience and thought.
type Step = (u8, [f32; 4]);

const CLASSIC: &[Step] = &[
    (0, [0.0, 0.0, 0.0, 0.0]),
    (10, [1.0, 0.5, 0.0, 0.0]),
    (34, [1.6, 0.5, 0.0, 0.0]),
    (50, [2.0, 0.5, 0.0, 0.0]),
    (60, [4.0, 0.5, 0.0, 0.0]),
    (100, [6.0, 0.6, 0.0, 0.0]),
];
const REVERSE: &[Step] = &[
    (0, [0.0, 0.0, 0.0, 0.0]),
    (28, [1.0, 0.0, 0.0, 0.0]),
    (100, [9.0, 0.0, 0.0, 0.0]),
];
const THREE_MARKS: &[Step] = &[
    (0, [0.0, 0.0, 0.0, 0.0]),
    (5, [0.35, 0.15, 0.0, 0.0]),
    (10, [1.0, 0.4, 0.0, 0.0]),
    (32, [2.0, 0.4, 0.0, 0.0]),
    (50, [5.0, 0.4, 0.0, 0.0]),
    (58, [7.2, 0.4, 0.0, 0.0]),
    (67, [8.0, 0.4, 0.0, 0.0]),
    (74, [11.2, 0.4, 0.0, 0.0]),
    (81, [11.7, 0.4, 0.0, 0.0]),
    (90, [12.0, 0.4, 0.0, 0.0]),
    (100, [14.0, 0.4, 0.0, 0.0]),
];
const FOUR: &[Step] = &[
    (0, [0.0, 0.0, 0.0, 0.0]),
    (5, [0.25, 0.025, 0.0, 0.0]),
    (10, [1.0, 0.05, 0.0, 0.0]),
    (15, [1.2, 0.11, 0.0, 0.0]),
    (30, [2.0, 0.13, 0.0, 0.0]),
    (60, [4.0, 0.17, 0.0, 0.0]),
    (88, [8.0, 0.22, 0.0, 0.0]),
    (100, [12.0, 0.3, 0.0, 0.0]),
];
const FIVE: &[Step] = &[
    (0, [0.0, 0.0, 0.0, 0.0]),
    (5, [0.12, 0.0, 0.0, 0.0]),
    (10, [1.0, 0.02, 0.0, 0.0]),
    (22, [2.0, 0.2, 0.0, 0.0]),
    (38, [3.0, 0.5, 0.0, 0.0]),
    (51, [4.0, 1.2, 0.0, 7.0]),
    (64, [4.0, 3.0, 0.7, 8.0]),
    (74, [4.0, 3.0, 1.0, 10.0]),
    (90, [4.0, 3.0, 1.0, 14.6]),
    (95, [4.0, 3.0, 1.0, 16.8]),
    (100, [4.0, 3.0, 1.0, 18.0]),
];
const ULTIMATE: &[Step] = &[
    (0, [0.0, 0.0, 0.0, 0.0]),
    (5, [1.0, 0.2, 0.0, 0.0]),
    (14, [1.0, 1.0, 0.0, 0.0]),
    (27, [2.0, 2.5, 0.0, 0.0]),
    (33, [2.0, 6.0, 0.0, 6.0]),
    (43, [2.0, 15.0, 0.6, 7.0]),
    (53, [2.0, 15.0, 1.0, 9.0]),
    (90, [2.0, 15.0, 1.0, 18.45]),
    (95, [2.0, 15.0, 1.0, 20.5]),
    (100, [2.0, 15.0, 1.0, 21.5]),
];

impl Style {
    /// The style of `strength`, interpolated between the two steps around it.
    pub fn of(variant: Variant, strength: Strength) -> Self {
        let steps = match variant {
            Variant::Classic => CLASSIC,
            Variant::Reverse => REVERSE,
            Variant::ThreeMarks => THREE_MARKS,
            Variant::Four => FOUR,
            Variant::Five => FIVE,
            Variant::Ultimate => ULTIMATE,
        };
        let points = strength.points();
        let above = steps.partition_point(|step| step.0 < points).max(1);
        let ((from, low), (to, high)) = (steps[above - 1], steps[above]);
        let share = f32::from(points - from) / f32::from(to - from);
        let [sight, judgement, patience, thought] =
            std::array::from_fn(|at| low[at] + share * (high[at] - low[at]));
        Self {
            sight,
            judgement,
            patience,
            thought,
        }
    }

    /// In the large games Candidate and Expert lie a third and two thirds along the scale, and
    /// never miss a win or a block.
    pub fn of_level(variant: Variant, level: Level) -> Self {
        let strength = Strength::new(Strength::FULL.points() / 3 * level as u8);
        let mut style = Self::of(variant, strength);
        style.sight = style.sight.max(2.0);
        style
    }
}
