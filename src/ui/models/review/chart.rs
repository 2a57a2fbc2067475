use xo_core::{
    engine::coach::{Findings, MistakeKind},
    rules::Position,
};

/// Who was winning through a game, and the moves that the coach has something against.
#[derive(Clone, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoChart")]
pub struct Chart {
    /// X's lead, from -100 to 100, at the start and after each move.
    pub leads: Vec<i8>,
    /// Each with the move's number, from 1.
    pub faults: Vec<(usize, MistakeKind)>,
    /// How many moves, from the first, have not yet been searched in depth.
    pub unjudged: usize,
}

impl Chart {
    pub(super) fn new(findings: &Findings, game: &Position) -> Self {
        Self {
            leads: findings.leads(game),
            faults: findings
                .mistakes
                .iter()
                .map(|mistake| (mistake.ply + 1, mistake.kind))
                .collect(),
            unjudged: findings.unjudged,
        }
    }

    /// What was wrong with the move of this `number`.
    pub fn fault_of(&self, number: usize) -> Option<MistakeKind> {
        self.faults
            .iter()
            .find_map(|&(at, kind)| (at == number).then_some(kind))
    }
}
