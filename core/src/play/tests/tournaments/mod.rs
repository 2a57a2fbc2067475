//! Both formats of the Battle for the Crown.

mod everyone_plays;
mod knock_outs;
mod on_the_screen;

use rand::{SeedableRng, rngs::StdRng};

use super::{people::add, *};

pub const THREE_ROUNDS: RoundsPlan = RoundsPlan {
    rounds: 3,
    minutes: 4,
    finalists: 4,
};

fn terms(format: Format) -> Terms {
    Terms {
        class: None,
        variant: Variant::Classic,
        length: MatchLength::Two,
        format,
    }
}

/// A tournament of the players with the ids from 1 to `entrants`.
fn drawn(format: Format, entrants: usize, seed: u64) -> Tournament {
    let ids: Vec<_> = (1..=entrants as u32).map(PlayerId).collect();
    Tournament::draw(terms(format), &ids, 0, &mut StdRng::seed_from_u64(seed)).unwrap()
}

/// Begins a tournament in the class in view.
pub fn begin(state: &mut PlayState, format: Format, entrants: &[PlayerId], seed: u64) {
    let terms = Terms {
        class: state.class_in_view(),
        ..terms(format)
    };
    if let Some(tournament) = Tournament::draw(terms, entrants, 0, &mut StdRng::seed_from_u64(seed))
    {
        state.begin_tournament(tournament);
    }
}

/// A state with a knock-out of new players.
pub fn with_tournament(entrants: usize, seed: u64) -> PlayState {
    let mut state = PlayState::default();
    let names: Vec<_> = (0..entrants)
        .map(|number| format!("Child {number}"))
        .collect();
    let ids = add(&mut state, &names.join(","));
    begin(&mut state, Format::KnockOut, &ids, seed);
    state
}

pub fn ready_pairs(state: &PlayState) -> Vec<Pair> {
    state
        .tournament()
        .map(Tournament::ready_pairs)
        .unwrap_or_default()
}

pub fn seat_first_pair(state: &mut PlayState) {
    if let Some(&pair) = ready_pairs(state).first() {
        state.seat_pair(pair);
    }
}

/// Plays the next game of the first match that is due, which `winner` wins or else is drawn.
pub fn play_tournament_game(state: &mut PlayState, winner: Option<Seat>) {
    seat_first_pair(state);
    state.new_game(GameSetup::default());
    let is_starter = winner == state.game().to_move();
    play(
        state,
        match winner {
            None if !state.slot().is_decider() => DRAW,
            _ if is_starter => STARTER_WINS,
            _ => STARTER_LOSES,
        },
    );
}
