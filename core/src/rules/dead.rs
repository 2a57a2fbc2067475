//! Positions in which neither side can make a line any more.

use super::{Cell, Line, Mark, Outcome, Position, Variant, ultimate};

impl Variant {
    /// Whether a game may end by a resignation or a dead draw. The 3×3 games are too short for that.
    pub const fn may_end_early(self) -> bool {
        matches!(self, Self::Four | Self::Five | Self::Ultimate)
    }
}

impl Position {
    /// Whether a game that [may end early](Variant::may_end_early) is not over, though neither side
    /// could win it even with the other's help.
    pub fn is_dead(&self) -> bool {
        let has_room = |mark| match self.variant() {
            Variant::Classic | Variant::Reverse | Variant::ThreeMarks => true,
            Variant::Four => self.has_room_for_row(mark, 4),
            Variant::Five => self.has_room_for_row(mark, 5),
            Variant::Ultimate => self.has_room_for_boards(mark),
        };
        !self.is_over() && !Mark::ALL.into_iter().any(has_room)
    }

    /// Whether `mark` has enough turns left to fill a row that the opponent has not entered.
    fn has_room_for_row(&self, mark: Mark, length: i8) -> bool {
        let side = self.variant().side();
        let free = usize::from(side).pow(2) - self.moves().len();
        let turns = if mark == self.mover() {
            free.div_ceil(2)
        } else {
            free / 2
        };
        rows(side, length).any(|row| {
            let marks = || row.cells().map(|cell| self.mark(cell));
            !marks().any(|found| found == Some(mark.other()))
                && marks().filter(Option::is_none).count() <= turns
        })
    }

    /// Whether three small boards in a row have each been won by `mark`, or still could be. It does
    /// not ask whether play can be sent there, so a few dead games go on a little longer.
    fn has_room_for_boards(&self, mark: Mark) -> bool {
        let has_room = |board| match ultimate::board_result(self, board) {
            Some(result) => result == Outcome::Win(mark),
            None => rows(3, 3).any(|row| {
                row.cells()
                    .all(|place| self.mark(ultimate::cell_at(board, place)) != Some(mark.other()))
            }),
        };
        rows(3, 3).any(|row| row.cells().all(has_room))
    }
}

/// Every run of `length` cells on a board that is `side` cells wide.
fn rows(side: u8, length: i8) -> impl Iterator<Item = Line> {
    Cell::square(side).flat_map(move |from| {
        Line::DIRECTIONS
            .into_iter()
            .filter_map(move |(across, down)| {
                let to = from.step((across * (length - 1), down * (length - 1)), side)?;
                Some(Line { from, to })
            })
    })
}

#[cfg(test)]
pub mod tests {
    use std::{cmp::Reverse, collections::HashSet};

    use proptest::prelude::*;
    use rand::{
        SeedableRng,
        rngs::StdRng,
        seq::{IndexedRandom, SliceRandom},
    };

    use super::*;
    use crate::random::seeded_cases;

    /// Brute force can try every way to fill so many cells.
    const FEW_CELLS: usize = 10;

    /// How many of the opponent's rows of five a mark at `cell` would spoil.
    fn rows_spoiled(position: &Position, cell: Cell) -> usize {
        let is_unspoiled = |row: &Line| {
            row.cells()
                .all(|at| position.mark(at) != Some(position.mover()))
        };
        let is_near = |row: &Line| row.from.distance(cell) < 5 && row.contains(cell);
        rows(15, 5).filter(is_near).filter(is_unspoiled).count()
    }

    /// Random moves that do not end the game, for as long as there are any. On the largest board they
    /// lean towards blocking, or the game would never be dead.
    pub fn timid_game(variant: Variant, seed: u64) -> Position {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut position = Position::new(variant, Mark::X);
        loop {
            let mut cells = position.legal();
            cells.shuffle(rng);
            if variant == Variant::Five {
                let weighed = cells.len().min(8);
                cells[..weighed].sort_by_cached_key(|&cell| Reverse(rows_spoiled(&position, cell)));
            }
            let mut successors = cells.into_iter().flat_map(|cell| position.after(cell));
            match successors.find(|next| !next.is_over()) {
                Some(next) => position = next,
                None => return position,
            }
        }
    }

    /// The cells where a mark may yet be placed.
    fn open_cells(position: &Position) -> Vec<Cell> {
        let is_closed = |cell| {
            position.variant().has_small_boards()
                && ultimate::board_result(position, ultimate::board_of(cell)).is_some()
        };
        let cells = position.variant().cells();
        cells
            .filter(|&cell| position.mark(cell).is_none() && !is_closed(cell))
            .collect()
    }

    /// Whether any sequence of legal moves ends in a win, by the rules alone.
    fn can_be_won(position: &Position, open: &[Cell], seen: &mut HashSet<String>) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome != Outcome::Draw;
        }
        let marks: Vec<_> = open.iter().map(|&cell| position.mark(cell)).collect();
        let legal: Vec<_> = open
            .iter()
            .filter(|&&cell| position.check(cell).is_ok())
            .collect();
        seen.insert(format!("{marks:?}{legal:?}"))
            && legal
                .into_iter()
                .any(|&cell| can_be_won(&position.after(cell).unwrap(), open, seen))
    }

    /// Compares the last positions of `game` with brute force, and returns how many were dead.
    fn check_ending(game: &Position) -> usize {
        let mut dead = 0;
        for plies in (0..=game.moves().len()).rev() {
            let position = game.rewound(plies);
            let open = open_cells(&position);
            if open.len() > FEW_CELLS {
                break;
            }
            // Only in Ultimate may a dead game go unnoticed.
            if position.is_dead() || !position.variant().has_small_boards() {
                let is_alive = can_be_won(&position, &open, &mut HashSet::new());
                assert_eq!(position.is_dead(), !is_alive, "{position:?}");
            }
            dead += usize::from(position.is_dead());
        }
        dead
    }

    #[test]
    fn a_game_is_dead_only_if_brute_force_finds_no_line() {
        for (variant, games) in [
            (Variant::Four, 200),
            (Variant::Five, 20),
            (Variant::Ultimate, 300),
        ] {
            let dead = (0..games).map(|seed| check_ending(&timid_game(variant, seed)));
            assert!(dead.sum::<usize>() >= 50, "{variant}");
        }
    }

    proptest! {
        #![proptest_config(seeded_cases())]

        /// This reaches the dead positions that have too many free cells for brute force.
        #[test]
        fn random_play_from_the_first_dead_position_is_drawn(
            variant in prop::sample::select(&[Variant::Four, Variant::Five, Variant::Ultimate][..]),
            seed: u64,
        ) {
            let mut position = Position::new(variant, Mark::X);
            for &cell in timid_game(variant, seed).moves() {
                if !position.is_dead() {
                    position.play(cell).unwrap();
                }
            }
            let rng = &mut StdRng::seed_from_u64(seed);
            for _ in 0..if position.is_dead() { 20 } else { 0 } {
                let mut end = position.clone();
                while let Some(&cell) = end.legal().choose(rng) {
                    end.play(cell).unwrap();
                }
                prop_assert_eq!(end.outcome(), Some(Outcome::Draw));
            }
        }
    }

    #[test]
    fn the_small_games_are_always_played_out() {
        assert!(!Position::of(Variant::Classic, "a1 b1 c1 b2 a2 c2 b3 a3").is_dead());
    }
}
