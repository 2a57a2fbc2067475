use crate::{
    play::{Computer, Contender, PlayerId, Score},
    rules::Variant,
    ui::models::{Portrait, Session},
};

/// A player's scores against one opponent, in the order of [`Variant::ALL`].
#[derive(Clone, PartialEq, Eq)]
pub struct StatisticsRow {
    pub opponent: Portrait,
    pub scores: [Option<Score>; Variant::ALL.len()],
}

impl StatisticsRow {
    /// Every computer, and then each person whom `player` has played. There are no rows if the
    /// scores cannot be read.
    pub(super) fn all_of(session: &Session, player: PlayerId) -> Vec<Self> {
        let Some(lines) = session.storage().read(|store| store.scores_of(player)) else {
            return Vec::new();
        };
        let people = session.with_state(Portrait::of_everyone);
        let rows = Computer::ALL
            .map(Portrait::of_computer)
            .into_iter()
            .chain(people)
            .map(|opponent| {
                let score = |variant| {
                    let line = lines
                        .iter()
                        .find(|it| (it.variant, it.contenders[1]) == (variant, opponent.contender));
                    line.map(|it| it.score)
                };
                Self {
                    scores: Variant::ALL.map(score),
                    opponent,
                }
            });
        let is_shown = |row: &Self| {
            matches!(row.opponent.contender, Contender::Computer(_))
                || row.scores.iter().any(Option::is_some)
        };
        rows.filter(is_shown).collect()
    }
}
