//! Speaks the engine's line protocol on standard input and output. See `docs/engine.md`.

use std::io;

fn main() -> io::Result<()> {
    xo_duel::serve_engine(io::stdin().lock(), io::stdout().lock())
}
