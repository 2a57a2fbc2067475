/// How far the player has got in Practice. Both numbers count from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stage: usize,
    /// The puzzles solved in that stage.
    pub solved: usize,
}

impl Progress {
    /// The progress after one more puzzle, in a stage of `puzzles`.
    pub const fn advanced(self, puzzles: usize) -> Self {
        if self.solved + 1 < puzzles {
            Self {
                solved: self.solved + 1,
                ..self
            }
        } else {
            Self {
                stage: self.stage + 1,
                solved: 0,
            }
        }
    }
}
