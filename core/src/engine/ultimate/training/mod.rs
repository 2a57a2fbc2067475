//! Makes `network.bin` from nothing but the rules: the search plays itself, the network learns
//! to foresee its estimates, and the next round is played with the better network.
//!
//! It is a test so that it can reach the engine's private parts and stay out of the app.

mod learner;
mod self_play;

use rand::{
    SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    board::Board,
    network::{Network, TRAINED},
};
use crate::engine::learning;
use learner::Learner;
use self_play::Game;

/// The search for each move grows from the first round to the last.
const FIRST_NODES: f32 = 50.0;
const LAST_NODES: f32 = 550.0;
/// The games studied in a round, for each one played.
const STUDIED_PER_GAME: usize = 8;
const BATCH: usize = 1024;
/// The learning rate falls from this to nothing.
const FIRST_RATE: f32 = 0.002;

fn train(rounds: usize, games_per_round: usize, rng: &mut StdRng) -> Vec<u8> {
    let mut learner = Learner::random(rng);
    let mut games = Vec::new();
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let network = Network::from_bytes(&learner.to_bytes());
        let nodes = FIRST_NODES + (LAST_NODES - FIRST_NODES) * progress;
        games.extend((0..games_per_round).map(|_| Game::play(&network, nodes as u64, rng)));

        let recent = &games[games.len() / 3..];
        let mut examples = Vec::new();
        for game in recent.sample(rng, STUDIED_PER_GAME * games_per_round) {
            examples.extend(game.examples(rng));
        }
        examples.shuffle(rng);
        for batch in examples.chunks_exact(BATCH) {
            learner.learn(batch, FIRST_RATE * (1.0 - progress));
        }
        println!("round {} of {rounds}", round + 1);
    }
    learner.to_bytes()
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
    assert!(error < 0.4, "{error}");
}

#[test]
#[ignore = "takes ten minutes, and writes target/network.bin"]
fn train_the_network() {
    let mut rng = StdRng::seed_from_u64(0);
    let weights = train(75, 2400, &mut rng);
    learning::save(&weights);

    let network = Network::from_bytes(&weights);
    let error = relative_error(&network, &fresh_examples(&network, 200, &mut rng));
    assert!(error < 0.4, "{error}");
}
