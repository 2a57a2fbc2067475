use strum::IntoEnumIterator;
use xo_core::{
    play::{Computer, Contender, PlayerId, Score},
    rules::Variant,
};

use crate::ui::models::{Portrait, SharedState};

/// A player's scores against one opponent, in the order of the variants.
#[derive(Clone, PartialEq, Eq)]
pub struct StatisticsRow {
    pub opponent: Portrait,
    pub scores: Vec<Option<Score>>,
}

impl StatisticsRow {
    /// The opponents whom `player` has played, and then the other computers. There are no rows if the
    /// scores cannot be read.
    pub(super) fn all_of(shared: &SharedState, player: PlayerId) -> Vec<Self> {
        let Some(lines) = shared.storage().read(|store| store.scores_of(player)) else {
            return Vec::new();
        };
        let people = shared.read(|state| {
            let has_played = |&id: &PlayerId| {
                lines
                    .iter()
                    .any(|line| line.contenders[1] == Contender::Person(id))
            };
            let opponents = state
                .people()
                .present()
                .map(|(id, _)| id)
                .filter(has_played);
            opponents
                .map(|id| Portrait::of_person(id, state))
                .collect::<Vec<_>>()
        });
        let rows = Computer::iter()
            .map(Portrait::of_computer)
            .chain(people)
            .map(|opponent| {
                let score = |variant| {
                    let line = lines.iter().find(|line| {
                        (line.variant, line.contenders[1]) == (variant, opponent.contender)
                    });
                    line.map(|line| line.score)
                };
                Self {
                    scores: Variant::iter().map(score).collect(),
                    opponent,
                }
            });
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|row| row.scores.iter().all(Option::is_none));
        rows
    }
}
