//! What the trainers of the two networks share.

/// A network is fit for use if its [`relative_error`] on new games is under this.
pub const ACCEPTABLE_ERROR: f32 = 0.4;
/// How much of a label comes from the later course of the game, rather than from its own search.
const HINDSIGHT: f32 = 0.8;
/// Draws weights toward zero, which revives units that would otherwise stay clipped for good.
const DECAY: f32 = 0.05;

pub struct Trained {
    /// The contents of `network.bin`.
    pub weights: Vec<u8>,
    /// The network's [`relative_error`] on games that it has not studied.
    pub error: f32,
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// What a search made of a position.
pub struct Estimate {
    /// The share of a point that the mover can expect.
    pub expectation: f32,
    /// Whether the rest of the game should correct this estimate. It should if the search proved
    /// nothing and its best move was the one played.
    pub uses_hindsight: bool,
}

/// The label of each position of a game: the share of a point that its mover could expect. `last`
/// is that share in the position where the game stopped.
pub fn labels(estimates: &[Estimate], last: f32) -> Vec<f32> {
    let mut labels = vec![0.0; estimates.len()];
    let mut later = last;
    for (label, estimate) in labels.iter_mut().zip(estimates).rev() {
        *label = estimate.expectation;
        if estimate.uses_hindsight {
            *label += HINDSIGHT * (1.0 - later - *label);
        }
        later = *label;
    }
    labels
}

/// Gradient descent in the manner of Adam.
pub struct Descent {
    /// For each weight, the running means of its gradient and of that gradient's square. The
    /// second starts high, so that the first steps are short.
    moments: Vec<(f32, f32)>,
    max_weight: f32,
}

impl Descent {
    pub fn new(weights: usize, max_weight: f32) -> Self {
        Self {
            moments: vec![(0.0, 10.0); weights],
            max_weight,
        }
    }

    pub fn step(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        for ((weight, (mean, square)), slope) in
            weights.iter_mut().zip(&mut self.moments).zip(slopes)
        {
            // The small constants keep unused weights' moments clear of slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-20 - *mean);
            *square += 0.005 * (slope * slope + 1e-10 - *square);
            *weight = (*weight - rate * (*mean / square.sqrt() + DECAY * *weight))
                .clamp(-self.max_weight, self.max_weight);
        }
    }
}

/// The `weights` as little-endian 16-bit numbers, in which `one` stands for 1.
pub fn to_bytes(weights: &[f32], one: i16) -> Vec<u8> {
    let whole = weights
        .iter()
        .map(|weight| (weight * f32::from(one)).round() as i16);
    whole.flat_map(i16::to_le_bytes).collect()
}

/// The squared error of expectations from their labels, as a part of that of always expecting a draw.
pub fn relative_error(expected_and_labelled: impl Iterator<Item = (f32, f32)>) -> f32 {
    let mut error = 0.0;
    let mut ignorance = 0.0;
    for (expectation, label) in expected_and_labelled {
        error += (expectation - label).powi(2);
        ignorance += (0.5 - label).powi(2);
    }
    error / ignorance
}
