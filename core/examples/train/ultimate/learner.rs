//! The network in floating point, fitted by gradient descent on the cross-entropy.

use std::array;

use rand::{RngExt, rngs::StdRng};
use xo_core::engine::{
    bits,
    ultimate::{
        Board,
        features::{self, GRIDS},
        network::{self, ONE, ROWS, Row, WIDTH},
    },
};

use crate::learning::{self, Descent, logistic};

const ZERO: Row<f32> = [[0.0; WIDTH]; 2];
/// Keeps the sums of the whole-number network in range.
const MAX_WEIGHT: f32 = 2.0;

pub struct Learner {
    weights: Vec<Row<f32>>,
    descent: Descent,
}

impl Learner {
    pub fn random(rng: &mut StdRng) -> Self {
        let mut half = || array::from_fn(|_| rng.random_range(-0.04..0.06));
        Self {
            weights: (0..ROWS).map(|_| [half(), half()]).collect(),
            descent: Descent::new(ROWS * 2 * WIDTH, MAX_WEIGHT),
        }
    }

    /// The weights as `Network::from_bytes` reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        learning::to_bytes(self.weights.as_flattened().as_flattened(), ONE)
    }

    /// Takes one step toward the labels of `batch`.
    pub fn learn(&mut self, batch: &[(Board, f32)], rate: f32) {
        let mut gradient = vec![ZERO; ROWS];
        for (board, label) in batch {
            self.add_gradient(board, *label, &mut gradient);
        }

        let weights = self.weights.as_flattened_mut().as_flattened_mut();
        let slopes = gradient.as_flattened().as_flattened();
        self.descent.step(weights, slopes, rate);
    }

    fn add_gradient(&self, board: &Board, label: f32, gradient: &mut [Row<f32>]) {
        let add = |sum, term| sum + term;
        let mut inputs = Vec::with_capacity(128);
        inputs.push((network::bias_row(board), 0));
        for grid in 0..GRIDS {
            for (owner, features) in features::of_both(board, grid).into_iter().enumerate() {
                let rows = bits::each(features).map(|bit| network::feature_row(grid, bit));
                inputs.extend(rows.map(|row| (row, owner)));
            }
        }

        let mut sums = ZERO;
        for &(row, owner) in &inputs {
            network::combine(&mut sums, &self.weights[row], owner, add);
        }
        let output = network::output_row(board);
        let units = sums.map(|half| half.map(|sum| sum.clamp(0.0, 1.0).powi(2)));
        let terms = units
            .as_flattened()
            .iter()
            .zip(self.weights[output].as_flattened());
        let error = logistic(terms.map(|(unit, weight)| unit * weight).sum()) - label;

        network::combine(&mut gradient[output], &units, 0, |sum, unit| {
            sum + error * unit
        });
        let mut slopes = sums;
        network::combine(&mut slopes, &self.weights[output], 0, |sum, weight| {
            let is_clipped = !(0.0..1.0).contains(&sum);
            if is_clipped {
                0.0
            } else {
                2.0 * sum * weight * error
            }
        });
        for &(row, owner) in &inputs {
            network::combine(&mut gradient[row], &slopes, owner, add);
        }
    }
}
