//! What a new mark would make along all four lines together.

use std::array;

use super::shape::Shape;

/// The shapes that one side would make at a free point, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    pub const DEAD: Self = Self(0);

    pub const fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(0xf << shift) | (shape as u16) << shift)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether the shape in some direction is `least` or better.
    pub fn reaches(self, least: Shape) -> bool {
        let codes = [0, 4, 8, 12].map(|shift| self.0 >> shift & 0xf);
        codes.into_iter().fold(0, u16::max) >= least as u16
    }

    /// The shapes, best first, unless the bits spell none.
    fn shapes(self) -> Option<[Shape; 4]> {
        let mut codes: [usize; 4] =
            array::from_fn(|direction| self.index() >> (4 * direction) & 0xf);
        codes.sort_unstable_by(|one, other| other.cmp(one));
        (codes[0] < Shape::ALL.len()).then(|| codes.map(|code| Shape::ALL[code]))
    }
}

/// How forcing a move is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    DoubleThree,
    /// A four that builds nothing on another line.
    BareFour,
    Four,
    FourThree,
    /// Two ways to five, on one line or on two.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    const fn of([best, second, ..]: [Shape; 4]) -> Self {
        use Shape::{Five, Four, OpenFour, OpenThree, OpenTwo, Three, WideThree, WideTwo};
        match (best, second) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::OpenFour,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, Three | WideTwo | OpenTwo) => Self::Four,
            (Four, _) => Self::BareFour,
            (OpenThree | WideThree, OpenThree | WideThree) => Self::DoubleThree,
            _ => Self::None,
        }
    }
}

pub fn threats_by_pattern() -> Box<[Threat]> {
    let threat = |bits| Pattern(bits).shapes().map(Threat::of).unwrap_or_default();
    (0..=u16::MAX).map(threat).collect()
}
