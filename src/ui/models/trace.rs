//! The steps that `G_MESSAGES_DEBUG=xo-duel` prints, for bug reports and for the monkey test's
//! ledger. They have players' ids and never their names.

use std::fmt::Display;

use xo_core::{play::PlayState, rules::Cell};

use crate::config::PACKAGE;

pub fn step(words: impl Display) {
    glib::g_debug!(PACKAGE, "{words}");
}

/// What is on the board after a change: the slot, the game, the players, the starter, how the match
/// stands and the moves.
pub fn board(change: &str, state: &PlayState) {
    let game = state.game();
    let position = state.game().position();
    let slot = if state.is_free_play() {
        state.slot().variant.into_str()
    } else {
        "crown"
    };
    let [first, second] = game.lineup().contenders();
    let starter = game.seating().starter;
    let standing = game.standing().map_or("-".to_owned(), |standing| {
        format!(
            "{}/{}/{}/{}",
            standing.length, standing.wins[0], standing.wins[1], standing.draws_running
        )
    });
    let variant = position.variant();
    let moves = Cell::join(position.moves(), " ");
    step(format_args!(
        "{change} {slot} {variant} {first} {second} {starter} {standing} {moves}"
    ));
}
