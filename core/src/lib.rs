//! Everything in XO Duel that knows nothing of GTK, and holds no text for the player.
//!
//! Start with [`rules::Position`], [`engine::choose`] and [`play::PlayState`].

#![allow(
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these are for published libraries, and only the app uses this one"
)]

pub mod engine;
pub mod fifteen;
pub mod learn;
pub mod named;
pub mod play;
pub mod random;
pub mod record;
pub mod rules;
pub mod storage;
