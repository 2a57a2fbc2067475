//! The steps that `G_MESSAGES_DEBUG=xo-duel` prints, for bug reports and for the monkey test's
//! ledger. They have players' ids and never their names.

use std::fmt::Display;

use xo_core::{
    play::{PlayState, PlayerId, Stage},
    rules::Cell,
};

use crate::config::PACKAGE;

pub fn step(words: impl Display) {
    glib::g_debug!(PACKAGE, "{words}");
}

/// Something that the organizer does to `players` in the tournament in view.
pub fn tournament(event: &str, state: &PlayState, players: &[PlayerId]) {
    step(format_args!(
        "{event} {:?} {players:?}",
        state.tournament_id()
    ));
}

/// What is on the board after a change: the slot, the game, the players, the starter, how the match
/// stands and the moves.
pub fn board(change: &str, state: &PlayState) {
    let game = state.game();
    let position = state.game().position();
    let slot = match state.match_on_board() {
        None => state.slot().variant.to_string(),
        Some(seated) => {
            let part = match state.stage_on_board() {
                Some(Stage::Table(_)) | None => "table",
                Some(Stage::PlayOff) => "play-off",
                Some(Stage::Bracket(_)) => "bracket",
            };
            format!(
                "crown/{}/{}/{part}",
                seated.tournament.0,
                seated.pair()[0].0
            )
        }
    };
    let [first, second] = game.lineup().contenders();
    let starter = game.seating().starter;
    let standing = game.standing().map_or("-".to_owned(), |standing| {
        format!(
            "{}/{}/{}/{}/{}",
            standing.length,
            standing.wins[0],
            standing.wins[1],
            standing.draws_running,
            standing.draws
        )
    });
    let variant = position.variant();
    let moves = Cell::join(position.moves(), " ");
    step(format_args!(
        "{change} {slot} {variant} {first} {second} {starter} {standing} {moves}"
    ));
}
