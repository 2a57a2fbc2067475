//! The one source of chance.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, RandomState},
    sync::LazyLock,
};

use rand::{SeedableRng, rngs::StdRng};

const SEED_VARIABLE: &str = "XO_DUEL_SEED";

static FIXED_SEED: LazyLock<Option<u64>> = LazyLock::new(|| {
    let text = std::env::var_os(SEED_VARIABLE)?;
    let seed = text.to_str().and_then(|text| text.trim().parse().ok());
    if seed.is_none() {
        eprintln!("{SEED_VARIABLE} is ignored: it must be a whole number from 0 up");
    }
    seed
});

/// A fresh generator, or the same one every time if `XO_DUEL_SEED` is set.
pub fn generator() -> StdRng {
    FIXED_SEED.map_or_else(unrepeatable, StdRng::seed_from_u64)
}

/// A fresh generator. If `XO_DUEL_SEED` is set, it is the same one for the same `occasion`.
pub fn generator_for(occasion: impl Hash) -> StdRng {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let seed = FIXED_SEED.map(|seed| hasher.hash_one((seed, occasion)));
    seed.map_or_else(unrepeatable, StdRng::seed_from_u64)
}

/// A fresh generator, whatever `XO_DUEL_SEED` says.
pub fn unrepeatable() -> StdRng {
    StdRng::seed_from_u64(RandomState::new().hash_one(()))
}

/// The same cases on every run of a property test, unless `PROPTEST_RNG_SEED` asks for others.
#[cfg(test)]
pub fn seeded_cases() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    let mut config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}
