//! Tic-tac-toe for the Linux desktop.

mod engine;
mod named;
mod play;
mod random;
mod rules;
mod storage;

pub use engine::protocol::serve_engine;
