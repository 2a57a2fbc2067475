//! What the Play page says of the game, the match and the tournament.

use xo_core::play::{PlayState, Seat, Stage, Verdict};

use crate::{
    platform::i18n::gettext_f,
    ui::text::{self, Form, Players, crown},
};

pub fn of(form: Form, state: &PlayState, players: &Players) -> String {
    let slot = state.slot();
    let game = state.game();
    let is_final = matches!(state.stage_on_board(), Some(Stage::Bracket(round)) if round.rounds_to_follow == 0);
    let is_decider_next = game.verdict() == Some(Verdict::Drawn)
        && !slot.is_decider()
        && game
            .standing()
            .is_some_and(|standing| standing.next_variant(slot.variant) != slot.variant);
    match game.match_winner() {
        Some(winner) if is_final => players.after_early_end(
            game.notes().early_end,
            crown::crowned(&players.name(winner)),
        ),
        _ if is_decider_next => crown::decider_is_next(),
        _ if slot.is_decider() && game.is_untouched() => crown::decider(form, players.status(game)),
        _ => players.status(game),
    }
}

pub fn stakes(state: &PlayState) -> String {
    let round = state.stage_on_board().map(crown::stage);
    let length = state
        .slot()
        .match_length()
        .map(|length| crown::length(Some(length)));
    let game = state.game();
    let opening = (!game.opening().is_empty()).then(|| {
        let number = 1 + u8::from(game.repeats_opening());
        // Translators: each opening is played twice, with the sides exchanged.
        gettext_f("Even opening: game {number} of 2", &[("number", &number)])
    });
    let lines: Vec<_> = [round, length, opening].into_iter().flatten().collect();
    lines.join("\n")
}

/// The game and its size, what is being played for, and who plays whom.
pub fn introduction(state: &PlayState, players: &Players) -> String {
    let variant = state.game().position().variant();
    let game = format!(
        "{}, {}",
        text::variant(variant).title,
        Form::Spoken.size(variant.side())
    );
    let pairing = crown::pairing(&Seat::ALL.map(|seat| players.name(seat)));
    [game, stakes(state), pairing].join("\n")
}
