//! The cells where the game could be won at once.

use super::{Cell, Mark, Outcome, Position};

impl Position {
    /// Each free cell where a mark would end the game, with who would then have won. The mover's
    /// own marks come first, then those that the opponent could place next.
    pub fn threats(&self) -> Vec<(Cell, Mark)> {
        let mut threats: Vec<_> = self.winning_cells().collect();
        // The opponent's threats are found by trying the mover's moves. One move can block only one
        // of them, so two tries show them all. In Ultimate a move also decides where the opponent
        // may play, so every move is tried.
        let tries = if self.variant().has_small_boards() {
            usize::MAX
        } else {
            2
        };
        let replies = self
            .successors()
            .map(|(_, next)| next)
            .filter(|next| !next.is_over());
        for next in replies.take(tries) {
            for (cell, winner) in next.winning_cells() {
                let is_new = threats.iter().all(|&(known, _)| known != cell);
                if winner == next.mover() && is_new && self.mark(cell).is_none() {
                    threats.push((cell, winner));
                }
            }
        }
        threats
    }

    fn winning_cells(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.successors()
            .filter_map(|(cell, next)| match next.outcome()? {
                Outcome::Win(winner) => Some((cell, winner)),
                Outcome::Draw => None,
            })
    }
}

#[test]
fn threats_follow_the_rules_of_each_game() {
    use super::Variant::{Classic, Five, Reverse, ThreeMarks};
    for (variant, moves, expected) in [
        (Classic, "a1", ""),
        (Classic, "a1 b2 b1", "c1 x"),
        (Classic, "a1 a2 b1 b2", "c1 x, c2 o"),
        (Classic, "a1 b2 c3 c1 a3", "a2 x, b3 x"),
        // X's own line would win the game for O.
        (Reverse, "a1 a3 b1 b3", "c1 o"),
        // X's a1 vanishes with the next move, so c1 makes no line.
        (ThreeMarks, "a1 a2 b1 c3 b3 a3", "b2 x"),
        (Five, "h8 a1 i8 a3 j8 a5 k8", "g8 x, l8 x"),
    ] {
        let threats = Position::of(variant, moves).threats();
        let named: Vec<_> = threats
            .iter()
            .map(|(cell, mark)| format!("{cell} {mark}"))
            .collect();
        assert_eq!(named.join(", "), expected, "{variant} {moves}");
    }
}
