//! Games of the search against itself, as positions to learn from.

use std::iter::repeat_with;

use rand::{RngExt, rngs::StdRng, seq::IteratorRandom};
use xo_core::{
    engine::{
        Budget,
        in_a_row::five::{
            Board, Goal, Memory, Point, Root, SIDE, Search, Threat,
            network::{Network, SCORE_SCALE},
            score::{self, Score},
            threats,
        },
    },
    rules::Cell,
};

use crate::learning::{self, Estimate, logistic};

const MAX_RANDOM_OPENING: usize = 7;
/// Most openings are soon won, and teach little. So a game tries up to this many, and takes the
/// most even.
const MAX_OPENINGS_TRIED: usize = 12;
/// Slips show the network the bad positions that a search must be able to dismiss.
const CHANCE_OF_SLIP: f64 = 0.05;
/// A slip is chosen at random from this many of the moves that look best.
const SLIPS: usize = 12;
/// A game that lasts longer is nearly always drawn.
const MOST_MARKS: usize = 110;

/// The search for each move.
#[derive(Clone, Copy)]
pub struct Effort {
    pub nodes: u64,
    /// How many of the best-looking moves the search weighs.
    pub choices: usize,
}

pub struct Game {
    moves: Vec<Point>,
    pub examples: Vec<Example>,
}

/// A position where the mover had a choice.
#[derive(Clone, Copy)]
pub struct Example {
    marks: u8,
    /// The share of a point that the mover can expect.
    pub label: f32,
    /// The move that the search chose, unless all lose.
    pub best: Option<Point>,
}

impl Game {
    pub fn play(network: &Network, effort: Effort, rng: &mut StdRng) -> Self {
        let mut moves = even_opening(network, rng);
        let mut board = Board::replay(&moves);
        let mut estimates = Vec::<Estimate>::new();
        let mut choices = Vec::new();
        let last = loop {
            if let Some(score) = threats::settled(&board) {
                break expectation(score);
            } else if moves.len() >= MOST_MARKS {
                break 0.5;
            }
            let (play, estimate) = if let Some(block) = board.waiter().makes(Threat::Five).first() {
                let expectation = estimates
                    .last()
                    .map_or(0.5, |previous| 1.0 - previous.expectation);
                (
                    block,
                    Estimate {
                        expectation,
                        uses_hindsight: true,
                    },
                )
            } else {
                let (score, best, play) = choose(network, &board, effort, rng);
                choices.push((
                    estimates.len(),
                    board.marks(),
                    (!score::is_loss(score)).then_some(best),
                ));
                let is_guess = !score::is_loss(score) && !score::is_win(score);
                (
                    play,
                    Estimate {
                        expectation: expectation(score),
                        uses_hindsight: is_guess && play == best,
                    },
                )
            };
            estimates.push(estimate);
            moves.push(play);
            board.play(play);
        };
        let labels = learning::labels(&estimates, last);
        let example = |(turn, marks, best)| Example {
            marks,
            label: labels[turn],
            best,
        };
        Self {
            moves,
            examples: choices.into_iter().map(example).collect(),
        }
    }

    pub fn board(&self, example: Example) -> Board {
        Board::replay(&self.moves[..example.marks.into()])
    }
}

/// The score of a search, its best move, and the move to play, which may be a slip.
fn choose(
    network: &Network,
    board: &Board,
    Effort { nodes, choices }: Effort,
    rng: &mut StdRng,
) -> (Score, Point, Point) {
    let search = Search::new(
        network,
        Budget::of_nodes(nodes),
        Memory::new(nodes as usize),
    );
    let defences = threats::defences(board).filter(|defences| !defences.is_empty());
    let mut root = Root::new(search, board, defences.unwrap_or(board.free_near_marks()));
    root.narrow(choices);
    let slip = root.choices().take(SLIPS).choose(rng);
    let best = root.search(Goal::Value).best.into();
    let play = slip
        .filter(|_| rng.random_bool(CHANCE_OF_SLIP))
        .unwrap_or(best);
    (root.score, best, play)
}

/// The share of a point that `score` promises.
pub fn expectation(score: Score) -> f32 {
    logistic(score as f32 / SCORE_SCALE)
}

fn even_opening(network: &Network, rng: &mut StdRng) -> Vec<Point> {
    let tries = rng.random_range(1..=MAX_OPENINGS_TRIED);
    let openings = repeat_with(|| random_opening(rng)).take(tries);
    let lead = |moves: &Vec<_>| network.estimate(&network.node(&Board::replay(moves))).abs();
    openings.min_by_key(lead).unwrap()
}

/// A few marks around one place, which may be anywhere.
fn random_opening(rng: &mut StdRng) -> Vec<Point> {
    let middle = Cell::new(rng.random_range(1..SIDE - 1), rng.random_range(1..SIDE - 1));
    let count = rng.random_range(1..=MAX_RANDOM_OPENING);
    let spread = rng.random_range(2..=4);
    let mut moves = Vec::new();
    while moves.len() < count {
        let step = (
            rng.random_range(-spread..=spread),
            rng.random_range(-spread..=spread),
        );
        let point = middle.step(step, SIDE).map(Point::from);
        moves.extend(point.filter(|point| !moves.contains(point)));
    }
    moves
}
