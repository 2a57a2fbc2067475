//! Trains the network of Ultimate.

mod learner;
mod self_play;

use rand::{
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use xo_core::engine::ultimate::{Board, network::Network};

use crate::learning::{self, Trained};
use learner::Learner;
use self_play::Game;

const ROUNDS: usize = 75;
const GAMES_PER_ROUND: usize = 2400;
/// The search for each move grows from the first round to the last.
const FIRST_NODES: f32 = 50.0;
const LAST_NODES: f32 = 550.0;
/// The games studied in a round, for each one played.
const STUDIED_PER_GAME: usize = 8;
const BATCH: usize = 1024;
/// The learning rate falls from this to nothing.
const FIRST_RATE: f32 = 0.002;

pub fn train(rng: &mut StdRng) -> Trained {
    let mut learner = Learner::random(rng);
    let mut games = Vec::new();
    for round in 0..ROUNDS {
        let progress = round as f32 / ROUNDS as f32;
        let network = Network::from_bytes(&learner.to_bytes());
        let nodes = FIRST_NODES + (LAST_NODES - FIRST_NODES) * progress;
        games.extend((0..GAMES_PER_ROUND).map(|_| Game::play(&network, nodes as u64, rng)));

        let recent = &games[games.len() / 3..];
        let mut examples = Vec::new();
        for game in recent.sample(rng, STUDIED_PER_GAME * GAMES_PER_ROUND) {
            examples.extend(game.examples(rng));
        }
        examples.shuffle(rng);
        for batch in examples.chunks_exact(BATCH) {
            learner.learn(batch, FIRST_RATE * (1.0 - progress));
        }
        println!("round {} of {ROUNDS}", round + 1);
    }
    let weights = learner.to_bytes();
    let network = Network::from_bytes(&weights);
    let error = relative_error(&network, &fresh_examples(&network, 200, rng));
    Trained { weights, error }
}

fn relative_error(network: &Network, examples: &[(Board, f32)]) -> f32 {
    let expect = |board| self_play::expectation(network.estimate(&network.node(board)));
    learning::relative_error(
        examples
            .iter()
            .map(|&(board, label)| (expect(board), label)),
    )
}

fn fresh_examples(network: &Network, games: usize, rng: &mut StdRng) -> Vec<(Board, f32)> {
    let mut examples = Vec::new();
    for _ in 0..games {
        examples.extend(Game::play(network, 0, rng).examples(rng));
    }
    examples
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use xo_core::engine::ultimate::network::TRAINED;

    use super::*;

    #[test]
    fn what_the_learner_learns_holds_in_whole_numbers() {
        let mut rng = StdRng::seed_from_u64(0);
        let examples = fresh_examples(&TRAINED, 2, &mut rng);
        let mut learner = Learner::random(&mut rng);
        for _ in 0..800 {
            learner.learn(&examples, FIRST_RATE);
        }
        let error = relative_error(&Network::from_bytes(&learner.to_bytes()), &examples);
        assert!(error < 0.05, "{error}");
    }

    #[test]
    fn the_trained_network_foresees_new_games() {
        let examples = fresh_examples(&TRAINED, 100, &mut StdRng::seed_from_u64(1));
        let error = relative_error(&TRAINED, &examples);
        assert!(error < learning::ACCEPTABLE_ERROR, "{error}");
    }
}
