//! What patterns are worth.
//! Each table comes twice: for the side to move, and for the side that waits.

use super::{score::Score, shape::Shape};

/// Weights by [`Shape`], from `Dead` to `OpenFour`.
pub struct Weights {
    /// A row for the best of a point's four shapes, and a column for the second best.
    pairs: [&'static [i16]; 11],
    /// For each of the other two.
    others: [i16; 11],
}

impl Weights {
    /// The weight of four shapes, best first. A five is played or blocked, never weighed.
    pub fn weigh(&self, shapes: [Shape; 4]) -> i16 {
        let [best, second, third, fourth] = shapes.map(|shape| shape.min(Shape::OpenFour) as usize);
        self.pairs[best][second] + self.others[third] + self.others[fourth]
    }
}

/// The worth of being the one to move.
pub const TEMPO: Score = 30;

/// Summed over the free points, these predict who wins.
pub const VALUE: [Weights; 2] = [
    Weights {
        pairs: [
            &[0],
            &[0, 0],
            &[1, 1, 3],
            &[3, 3, 4, 6],
            &[6, 6, 8, 10, 15],
            &[8, 8, 10, 12, 17, 19],
            &[8, 8, 10, 12, 17, 19, 19],
            &[21, 21, 24, 26, 35, 38, 38, 65],
            &[26, 26, 29, 32, 42, 45, 45, 77, 89],
            &[21, 21, 24, 26, 35, 38, 38, 65, 77, 65],
            &[78, 78, 85, 92, 112, 119, 119, 188, 215, 188, 490],
        ],
        others: [0, 0, 1, 3, 6, 8, 8, 21, 26, 21, 78],
    },
    Weights {
        pairs: [
            &[0],
            &[0, 0],
            &[1, 1, 2],
            &[2, 2, 3, 4],
            &[5, 5, 6, 8, 12],
            &[6, 6, 7, 9, 13, 15],
            &[6, 6, 7, 9, 13, 15, 15],
            &[16, 16, 18, 20, 27, 29, 29, 50],
            &[20, 20, 22, 25, 32, 35, 35, 59, 69],
            &[16, 16, 18, 20, 27, 29, 29, 50, 59, 50],
            &[60, 60, 65, 71, 86, 92, 92, 145, 166, 145, 377],
        ],
        others: [0, 0, 1, 2, 5, 6, 6, 16, 20, 16, 60],
    },
];

/// These predict the move that a search will choose.
pub const APPEAL: [Weights; 2] = [
    Weights {
        pairs: [
            &[0],
            &[0, 0],
            &[4, 4, 8],
            &[8, 8, 13, 17],
            &[20, 20, 25, 31, 47],
            &[24, 24, 30, 35, 53, 58],
            &[24, 24, 30, 35, 53, 58, 58],
            &[64, 64, 73, 81, 107, 115, 115, 201],
            &[80, 80, 90, 99, 129, 138, 138, 235, 274],
            &[64, 64, 73, 81, 107, 115, 115, 201, 235, 201],
            &[240, 240, 261, 282, 346, 367, 367, 578, 663, 578, 1509],
        ],
        others: [0, 0, 4, 8, 20, 24, 24, 64, 80, 64, 240],
    },
    Weights {
        pairs: [
            &[0],
            &[0, 0],
            &[3, 3, 6],
            &[6, 6, 9, 13],
            &[15, 15, 19, 23, 35],
            &[18, 18, 22, 27, 39, 44],
            &[18, 18, 22, 27, 39, 44, 44],
            &[48, 48, 54, 61, 80, 87, 87, 151],
            &[60, 60, 67, 75, 96, 104, 104, 177, 206],
            &[48, 48, 54, 61, 80, 87, 87, 151, 177, 151],
            &[180, 180, 196, 212, 259, 275, 275, 434, 497, 434, 1131],
        ],
        others: [0, 0, 3, 6, 15, 18, 18, 48, 60, 48, 180],
    },
];
