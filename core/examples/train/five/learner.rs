//! The network's weights in floating point, fitted by gradient descent on the cross-entropy of the
//! result and of the move chosen. The forward pass uses the engine's own whole-number network.

use std::array;

use rand::{RngExt, rngs::StdRng};
use xo_core::engine::in_a_row::five::{
    Board, DIRECTIONS, Point, Points, View,
    network::{
        self, FULL, HIDDEN_LAYER, Halves, Network, Node, ONE, ROW, ROWS, Row, SCORE_ROW,
        TASTE_GAIN, TASTE_LAYER, VIEW_ROWS, WIDTH, add_scaled, dot,
    },
    threats,
};

use super::self_play::Example;
use crate::learning::{self, Descent, logistic};

/// Keeps the sums of the whole-number network in range.
const MAX_WEIGHT: f32 = 0.999;
/// How much the choice of a move counts beside the result.
const MOVE_WEIGHT: f32 = 0.1;
const ZERO: Row = [0.0; ROW];

pub struct Learner {
    weights: Vec<Row>,
    descent: Descent,
}

impl Learner {
    /// Starts with weights under which a unit only counts marks, and is zero where there are none.
    pub fn random(rng: &mut StdRng) -> Self {
        let per_mark: Row = array::from_fn(|unit| {
            let is_viewers = unit < WIDTH;
            rng.random_range(if is_viewers { 0.05..0.2 } else { -0.08..0.08 })
        });
        let views = View::marks_in_each().cycle().take(VIEW_ROWS);
        let mut weights: Vec<_> = views
            .map(|marks| per_mark.map(|weight| weight * marks as f32 - 0.005))
            .collect();
        weights.resize_with(ROWS, || array::from_fn(|_| rng.random_range(-0.1..0.1)));
        Self {
            weights,
            descent: Descent::new(ROWS * ROW, MAX_WEIGHT),
        }
    }

    /// The weights as `Network::from_bytes` reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        learning::to_bytes(self.weights.as_flattened(), ONE)
    }

    /// Takes one step toward the examples of `batch`.
    pub fn learn(&mut self, batch: impl Iterator<Item = (Board, Example)>, rate: f32) {
        let network = Network::from_bytes(&self.to_bytes());
        let mut gradient = Gradient {
            network: &network,
            rows: vec![ZERO; ROWS],
        };
        for (board, example) in batch {
            gradient.add(&network.node(&board), example);
        }
        self.descent.step(
            self.weights.as_flattened_mut(),
            gradient.rows.as_flattened(),
            rate,
        );
    }
}

/// The derivative of the loss with respect to each weight. Its derivative with respect to any other
/// value is called a slope.
struct Gradient<'a> {
    network: &'a Network,
    rows: Vec<Row>,
}

/// A free point on its way through the network, with the mover's half first in each row.
struct Place {
    point: Point,
    sums: Row,
    units: Row,
    /// The slope of the log of its odds of being chosen.
    choice_slope: f32,
}

impl Gradient<'_> {
    fn add(&mut self, node: &Node, example: Example) {
        let network = self.network;
        let inputs = node.inputs();
        let free = node.board.free().into_iter();
        let mut places: Vec<_> = free.map(|point| self.place(node, point)).collect();
        let hidden = network.hidden(&inputs);
        let taste = network.layer(TASTE_LAYER, &hidden);
        if let Some(best) = example.best {
            weigh_choices(&mut places, &node.board, &taste, best);
        }

        let mut taste_slopes = ZERO;
        for place in &places {
            add_scaled(
                &mut taste_slopes,
                &place.units,
                TASTE_GAIN * place.choice_slope,
            );
        }
        let mut hidden_slopes = self.through_layer(TASTE_LAYER, &hidden, &taste_slopes);
        let error = logistic(network.log_odds(&hidden)) - example.label;
        add_scaled(&mut self.rows[SCORE_ROW], &hidden, error);
        add_scaled(&mut hidden_slopes, network.row(SCORE_ROW), error);
        let active = array::from_fn(|at| {
            if hidden[at] > 0.0 {
                hidden_slopes[at]
            } else {
                0.0
            }
        });
        let input_slopes = self.through_layer(HIDDEN_LAYER, &inputs, &active);

        for place in &places {
            let mut unit_slopes = input_slopes;
            add_scaled(&mut unit_slopes, &taste, TASTE_GAIN * place.choice_slope);
            self.through_place(node, place, &unit_slopes);
        }
    }

    fn place(&self, node: &Node, point: Point) -> Place {
        let sums = self.network.sums(node, point);
        let turn = node.board.turn();
        let row = |halves: Halves<i16>, one: f32| {
            let halves = [halves[turn], halves[1 - turn]];
            array::from_fn(|at| f32::from(halves.as_flattened()[at]) / one)
        };
        Place {
            point,
            sums: row(sums, ONE.into()),
            units: row(network::units(&sums), FULL),
            choice_slope: 0.0,
        }
    }

    /// Adds the gradient of a layer, and returns the slopes of its inputs.
    fn through_layer(&mut self, start: usize, inputs: &Row, output_slopes: &Row) -> Row {
        add_scaled(&mut self.rows[start + ROW], output_slopes, 1.0);
        array::from_fn(|at| {
            add_scaled(&mut self.rows[start + at], output_slopes, inputs[at]);
            dot(self.network.row(start + at), output_slopes)
        })
    }

    fn through_place(&mut self, node: &Node, place: &Place, unit_slopes: &Row) {
        let for_mover: Row = array::from_fn(|at| {
            let sum = place.sums[at].max(0.0);
            if sum < 1.0 {
                2.0 * sum * unit_slopes[at]
            } else {
                0.0
            }
        });
        let for_waiter = array::from_fn(|at| for_mover[at ^ WIDTH]);
        for direction in 0..DIRECTIONS {
            let rows = network::view_rows(node.views(place.point, direction), direction);
            add_scaled(&mut self.rows[rows[node.board.turn()]], &for_mover, 1.0);
            add_scaled(
                &mut self.rows[rows[1 - node.board.turn()]],
                &for_waiter,
                1.0,
            );
        }
    }
}

/// The moves that the search would rank.
pub fn ranked_moves(board: &Board) -> Points {
    threats::defences(board).unwrap_or(board.free_near_marks())
}

/// Gives a slope to each of the ranked moves.
fn weigh_choices(places: &mut [Place], board: &Board, taste: &Row, best: Point) {
    let ranked = ranked_moves(board);
    let mut choices: Vec<_> = (places.iter_mut())
        .filter(|place| place.point == best || ranked.contains(place.point))
        .map(|place| (TASTE_GAIN * dot(taste, &place.units), place))
        .collect();
    let highest = choices
        .iter()
        .map(|&(appeal, _)| appeal)
        .fold(f32::MIN, f32::max);
    // The floor keeps hopeless moves clear of slow subnormal numbers.
    let odds = |appeal: f32| (appeal - highest).max(-20.0).exp();
    let all: f32 = choices.iter().map(|&(appeal, _)| odds(appeal)).sum();
    for (appeal, place) in &mut choices {
        place.choice_slope = MOVE_WEIGHT * (odds(*appeal) / all - f32::from(place.point == best));
    }
}
