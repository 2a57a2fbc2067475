//! Trains the network of Five in a Row, which learns both the result and the move to choose.

mod learner;
mod self_play;

use std::{iter::repeat_with, thread};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use xo_core::engine::in_a_row::five::{Board, network::Network};

use crate::learning::{self, Trained};
use learner::Learner;
use self_play::{Effort, Example, Game};

const ROUNDS: usize = 100;
const GAMES_PER_ROUND: usize = 800;
/// Until the network can tell good moves from bad, the search must weigh every move, or no game is
/// ever won.
const WARM_UP: Effort = Effort {
    nodes: 600,
    choices: usize::MAX,
};
const WARM_UP_ROUNDS: usize = 7;
const WARM_UP_GAMES: usize = 300;
/// After that the search for each move grows from the first round to the last.
const FIRST_NODES: f32 = 400.0;
const LAST_NODES: f32 = 2600.0;
const CHOICES: usize = 24;
/// The positions studied in a round, for each one played.
const STUDIED_PER_POSITION: usize = 10;
const BATCH: usize = 512;
/// The learning rate falls from this to nothing.
const FIRST_RATE: f32 = 0.002;
/// The number is fixed, so that the weights do not depend on the machine.
const THREADS: usize = 2;

pub fn train(rng: &mut StdRng) -> Trained {
    let mut learner = Learner::random(rng);
    let mut games = Vec::new();
    for round in 0..ROUNDS {
        let progress = round as f32 / ROUNDS as f32;
        let network = Network::from_bytes(&learner.to_bytes());
        let nodes = FIRST_NODES + (LAST_NODES - FIRST_NODES) * progress;
        let fresh = if round < WARM_UP_ROUNDS {
            play(&network, WARM_UP_GAMES, WARM_UP, rng)
        } else {
            play(&network, GAMES_PER_ROUND, narrow(nodes as u64), rng)
        };
        let positions = examples(&fresh).len();
        let error = relative_error(&network, &fresh);
        let agreement = agreement(&network, &fresh);
        println!(
            "round {} of {ROUNDS}: {positions} positions, error {error:.3}, agreement {agreement:.3}",
            round + 1
        );
        games.extend(fresh);

        let recent = examples(&games[games.len() / 3..]);
        for _ in 0..STUDIED_PER_POSITION * positions / BATCH {
            let batch = recent
                .sample(rng, BATCH)
                .map(|&(game, example)| (game.board(example), example));
            learner.learn(batch, FIRST_RATE * (1.0 - progress));
        }
    }
    let weights = learner.to_bytes();
    let network = Network::from_bytes(&weights);
    let error = relative_error(&network, &play(&network, 200, narrow(500), rng));
    Trained { weights, error }
}

fn narrow(nodes: u64) -> Effort {
    Effort {
        nodes,
        choices: CHOICES,
    }
}

fn play(network: &Network, games: usize, effort: Effort, rng: &mut StdRng) -> Vec<Game> {
    thread::scope(|scope| {
        let start = |_| {
            let mut rng = StdRng::seed_from_u64(rng.random());
            let share = repeat_with(move || Game::play(network, effort, &mut rng));
            scope.spawn(move || share.take(games / THREADS).collect::<Vec<_>>())
        };
        let threads: Vec<_> = (0..THREADS).map(start).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

fn examples(games: &[Game]) -> Vec<(&Game, Example)> {
    let each = games
        .iter()
        .flat_map(|game| game.examples.iter().map(move |&example| (game, example)));
    each.collect()
}

fn boards(games: &[Game]) -> impl Iterator<Item = (Board, Example)> {
    examples(games)
        .into_iter()
        .map(|(game, example)| (game.board(example), example))
}

fn relative_error(network: &Network, games: &[Game]) -> f32 {
    let expect = |board: Board| self_play::expectation(network.estimate(&network.node(&board)));
    learning::relative_error(boards(games).map(|(board, example)| (expect(board), example.label)))
}

/// How often the move that looks best is the one that the search chose.
fn agreement(network: &Network, games: &[Game]) -> f32 {
    let mut agreed = 0;
    let mut chosen = 0;
    for (board, example) in boards(games).filter(|(_, example)| example.best.is_some()) {
        let ranked = learner::ranked_moves(&board);
        let node = network.node(&board);
        let taste = network.taste(&node);
        let favourite = ranked
            .into_iter()
            .max_by_key(|&point| network.appeal(&taste, &node, point));
        agreed += usize::from(favourite == example.best);
        chosen += 1;
    }
    agreed as f32 / chosen as f32
}

#[cfg(test)]
mod tests {
    use xo_core::engine::in_a_row::five::network::TRAINED;

    use super::*;

    #[test]
    fn what_the_learner_learns_holds_in_the_search() {
        let mut rng = StdRng::seed_from_u64(0);
        let games = play(&TRAINED, 2, narrow(500), &mut rng);
        let mut learner = Learner::random(&mut rng);
        for _ in 0..800 {
            learner.learn(boards(&games), FIRST_RATE);
        }
        let network = Network::from_bytes(&learner.to_bytes());
        let error = relative_error(&network, &games);
        let agreement = agreement(&network, &games);
        assert!(error < 0.05 && agreement > 0.8, "{error} {agreement}");
    }

    #[test]
    fn the_trained_network_foresees_new_games() {
        let games = play(&TRAINED, 40, narrow(500), &mut StdRng::seed_from_u64(1));
        let error = relative_error(&TRAINED, &games);
        let agreement = agreement(&TRAINED, &games);
        assert!(
            error < learning::ACCEPTABLE_ERROR && agreement > 0.4,
            "{error} {agreement}"
        );
    }
}
