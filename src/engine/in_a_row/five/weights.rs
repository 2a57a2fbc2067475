//! What patterns are worth, fitted by logistic regression to the engine's games against itself.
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
pub const TEMPO: Score = 110;

/// Summed over the free points, these predict who wins.
pub const VALUE: [Weights; 2] = [
    Weights {
        pairs: [
            &[0],
            &[-2, -3],
            &[-2, -1, -1],
            &[5, -4, 1, 0],
            &[1, -3, 3, 5, 13],
            &[7, -2, 4, 10, 21, 25],
            &[7, 3, 12, 9, 22, 31, 23],
            &[25, 19, 42, 33, 59, 63, 58, 81],
            &[6, 5, 31, 35, 64, 83, 62, 49, 34],
            &[29, 35, 63, 61, 101, 116, 96, 125, 95, 86],
            &[60, 54, 65, 67, 87, 99, 91, 102, 86, 86, 86],
        ],
        others: [0, 0, 1, 3, 12, 19, 18, 16, 20, 19, 19],
    },
    Weights {
        pairs: [
            &[0],
            &[-3, -4],
            &[-3, -1, 1],
            &[3, -4, 1, 1],
            &[2, -2, 3, 5, 10],
            &[7, -3, 6, 8, 20, 21],
            &[7, 3, 9, 10, 18, 25, 21],
            &[26, 17, 36, 34, 49, 52, 55, 96],
            &[7, -14, 24, 28, 50, 66, 52, 68, 84],
            &[37, 42, 58, 63, 95, 102, 109, 264, 251, 190],
            &[151, 138, 144, 167, 203, 205, 203, 230, 244, 247, 274],
        ],
        others: [0, 0, 0, 4, 14, 27, 35, 43, 79, 80, 90],
    },
];

/// These predict the move that a search will choose.
pub const APPEAL: [Weights; 2] = [
    Weights {
        pairs: [
            &[0],
            &[-1, -8],
            &[3, -2, -4],
            &[6, 11, 0, 6],
            &[25, 25, 23, 24, 64],
            &[37, 43, 69, 53, 98, 123],
            &[32, 45, 44, 46, 88, 112, 98],
            &[71, 73, 86, 91, 145, 164, 145, 246],
            &[126, 121, 146, 136, 184, 193, 180, 256, 274],
            &[109, 88, 110, 105, 137, 148, 141, 179, 182, 207],
            &[82, 85, 94, 95, 138, 156, 145, 207, 207, 207, 207],
        ],
        others: [0, 4, 20, 16, 55, 64, 45, 95, 93, 93, 93],
    },
    Weights {
        pairs: [
            &[0],
            &[-5, -15],
            &[-9, -8, -6],
            &[0, -4, -6, -13],
            &[10, 9, 3, 3, 19],
            &[21, 21, 32, 22, 43, 57],
            &[18, 20, 21, 20, 37, 58, 51],
            &[56, 56, 65, 61, 90, 107, 109, 153],
            &[92, 75, 113, 104, 132, 146, 141, 175, 181],
            &[77, 78, 100, 102, 131, 148, 143, 214, 220, 176],
            &[160, 159, 174, 186, 214, 219, 210, 254, 278, 231, 223],
        ],
        others: [0, 2, 7, 9, 31, 46, 40, 67, 73, 56, 46],
    },
];
