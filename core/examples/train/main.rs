//! Makes a `network.bin` from nothing but the rules. `docs/searches.md` says how to run it.
//!
//! The search plays itself, the network learns to foresee what the search found, and the next round
//! is played with the better network.

mod five;
mod learning;
mod ultimate;

use std::{env, fs, process::ExitCode};

use rand::{SeedableRng, rngs::StdRng};

use learning::ACCEPTABLE_ERROR;

const USAGE: &str = "usage: train five|ultimate FILE";

fn main() -> ExitCode {
    if let Err(problem) = run() {
        eprintln!("{problem}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), String> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [game, path] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let train = match game.as_str() {
        "five" => five::train,
        "ultimate" => ultimate::train,
        _ => return Err(USAGE.into()),
    };
    let cannot_write = |error| format!("cannot write {path}: {error}");
    // Training takes many minutes, so a wrong path should be reported before it starts.
    fs::File::options()
        .append(true)
        .create(true)
        .open(path)
        .map_err(cannot_write)?;

    let trained = train(&mut StdRng::seed_from_u64(0));
    fs::write(path, trained.weights).map_err(cannot_write)?;
    println!(
        "wrote {path}, whose error on new games is {:.3}",
        trained.error
    );
    if trained.error < ACCEPTABLE_ERROR {
        Ok(())
    } else {
        Err(format!(
            "do not use this network: its error should be under {ACCEPTABLE_ERROR}"
        ))
    }
}
