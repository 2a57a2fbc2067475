//! Times the pairing of Everyone Plays for the largest field. `docs/performance.md` has the figure.

use std::time::Instant;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use xo_core::{
    play::{Format, MatchLength, PlayerId, RoundsPlan, Terms, Tournament, Verdict},
    rules::Variant,
};

const TOURNAMENTS: u64 = 100;

fn main() {
    let entrants: Vec<_> = (1..=Tournament::MOST_ENTRANTS as u32)
        .map(PlayerId)
        .collect();
    let plan = RoundsPlan {
        rounds: *RoundsPlan::possible_rounds(entrants.len()).end(),
        minutes: 4,
        finalists: 4,
    };
    let terms = Terms {
        class: None,
        variant: Variant::Classic,
        length: MatchLength::Two,
        format: Format::EveryonePlays(plan),
    };
    let mut times = Vec::new();
    for seed in 0..TOURNAMENTS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut tournament =
            Tournament::draw(terms, &entrants, 0, rng).expect("the field is not too large");
        for _ in 1..plan.rounds {
            for pair in tournament.ready_pairs() {
                tournament.set_result(pair, Verdict::ALL.choose(rng).copied());
            }
            let start = Instant::now();
            assert!(tournament.pair_next_round());
            times.push(start.elapsed());
        }
    }
    times.sort();
    println!(
        "{} rounds of {}: median {:.2?}, worst {:.2?}",
        times.len(),
        entrants.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
