//! Tic-tac-toe for the Linux desktop.

mod engine;
mod named;
mod random;
mod rules;

pub use engine::protocol::serve_engine;
