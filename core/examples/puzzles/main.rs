//! Makes the bank of puzzles. `docs/puzzles.md` says how to run it, and what it asks of a puzzle.

mod difficulty;
mod proof;
mod shelves;

use std::{collections::HashSet, env, error::Error, fs, ops::RangeInclusive, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use xo_core::{
    engine::samples::game_between,
    learn::Puzzle,
    rules::{Cell, Mark, Position, Symmetry, Variant, three_marks},
};

use self::{difficulty::Trial, proof::Finding, shelves::Shelves};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learn/puzzles.txt");

/// One pass through new games, in search of one kind of puzzle.
struct Sweep {
    games: u32,
    /// The strengths of the games' players.
    players: RangeInclusive<u8>,
    /// The moves that a puzzle's position may have.
    plies: RangeInclusive<usize>,
    /// The moves that a puzzle's proof may take.
    lengths: RangeInclusive<u16>,
    difficulties: RangeInclusive<u8>,
    /// Too few hard puzzles would be left if no other first move could win more slowly.
    allows_slower_wins: bool,
    seeks_defences: bool,
    /// The time of the search that picks out a position for a closer look.
    glance: Duration,
    /// The sweep goes back from a game's end until so many positions running are undecided.
    patience: u32,
}

/// The room on each shelf, and the sweeps that fill them.
fn plan(variant: Variant) -> Option<(usize, Vec<Sweep>)> {
    let plain = |games, plies, longest, glance, patience| Sweep {
        games,
        players: 25..=70,
        plies,
        lengths: 1..=longest,
        difficulties: 0..=76,
        allows_slower_wins: false,
        seeks_defences: true,
        glance: Duration::from_millis(glance),
        patience,
    };
    let hard = |difficulties, lengths, plain| Sweep {
        players: 45..=70,
        lengths,
        difficulties,
        allows_slower_wins: true,
        ..plain
    };
    Some(match variant {
        Variant::Classic | Variant::Reverse => return None,
        // This game has few positions, so one that chance has turned down gets a second sweep.
        Variant::ThreeMarks => (
            200,
            vec![
                plain(1500, 4..=30, 9, 50, 1),
                plain(1500, 4..=30, 9, 50, 1),
                // A beginner needs 300 easy puzzles, so the short ones get two sweeps more.
                plain(3000, 4..=30, 2, 50, 1),
                plain(3000, 4..=30, 2, 50, 1),
                hard(45..=99, 3..=9, plain(1000, 4..=30, 9, 50, 1)),
                hard(45..=99, 3..=9, plain(1000, 4..=30, 9, 50, 1)),
            ],
        ),
        Variant::Four => (
            100,
            vec![
                plain(1500, 5..=19, 8, 50, 1),
                hard(70..=99, 4..=8, plain(600, 5..=19, 8, 50, 1)),
            ],
        ),
        Variant::Five => (
            340,
            vec![
                plain(7000, 9..=60, 6, 3, 3),
                Sweep {
                    seeks_defences: false,
                    ..hard(78..=96, 5..=6, plain(1600, 10..=30, 6, 20, 60))
                },
            ],
        ),
        Variant::Ultimate => (
            340,
            vec![
                plain(3500, 28..=60, 9, 15, 1),
                hard(74..=94, 6..=12, plain(9000, 28..=60, 12, 70, 1)),
            ],
        ),
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    for name in env::args().skip(1) {
        let variant = name.parse()?;
        let (room, sweeps) = plan(variant).ok_or(format!("{variant} has no puzzles"))?;
        let mut maker = Maker {
            variant,
            rng: StdRng::seed_from_u64(variant as u64),
            seen: HashSet::new(),
            shelves: Shelves::new(room),
        };
        for sweep in &sweeps {
            maker.seen = maker.shelves.positions().map(identity).collect();
            for _ in 0..sweep.games {
                maker.look_through_a_game(sweep);
            }
        }
        let made = maker.shelves.into_lines();

        // The file is read only now, so that two games can be made at the same time.
        let old = fs::read_to_string(FILE)?;
        let others = old.lines().filter(|line| game_of(line) != Some(&name));
        let mut lines: Vec<_> = others.chain(made.iter().map(String::as_str)).collect();
        lines.sort_by_key(|line| game_of(line));
        fs::write(FILE, lines.join("\n") + "\n")?;
    }
    Ok(())
}

fn game_of(line: &str) -> Option<&str> {
    line.split(' ').nth(2)
}

struct Maker {
    variant: Variant,
    rng: StdRng,
    /// The [`identity`] of each puzzle so far, and of each position that this sweep has considered.
    seen: HashSet<Vec<Cell>>,
    shelves: Shelves,
}

impl Maker {
    /// A game gives one puzzle at most, since its positions look alike.
    fn look_through_a_game(&mut self, sweep: &Sweep) {
        let strengths = [(); 2].map(|()| self.rng.random_range(sweep.players.clone()));
        let game = game_between(self.variant, strengths, &mut self.rng);
        // Short wins are plentiful, so the earliest candidate comes first.
        for puzzle in self.candidates(&game, sweep).into_iter().rev() {
            if self.seen.insert(identity(&puzzle.position))
                && let Some(difficulty) = self.examine(&puzzle, sweep)
            {
                println!("{difficulty} {puzzle}");
                return self.shelves.add(difficulty, puzzle);
            }
        }
    }

    /// The positions of `game` that may be puzzles, from the last one back.
    fn candidates(&self, game: &Position, sweep: &Sweep) -> Vec<Puzzle> {
        let mut candidates = Vec::new();
        let mut undecided = 0;
        for ply in (*sweep.plies.start()..game.moves().len()).rev() {
            let position = as_set_for_x(&game.rewound(ply));
            if !sweep.plies.contains(&ply) || self.seen.contains(&identity(&position)) {
                continue;
            }
            match proof::glance(&position, sweep.glance, sweep.seeks_defences) {
                Finding::Undecided => undecided += 1,
                Finding::Task { goal, length } if sweep.lengths.contains(&length) => {
                    undecided = 0;
                    candidates.push(Puzzle { goal, position });
                }
                _ => undecided = 0,
            }
            if undecided == sweep.patience {
                break;
            }
        }
        candidates
    }

    /// The difficulty of a puzzle that is sound and has room. The cheaper tests come first.
    fn examine(&mut self, puzzle: &Puzzle, sweep: &Sweep) -> Option<u8> {
        if !sweep.allows_slower_wins && proof::has_slower_win(puzzle) {
            return None;
        }
        let mut trial = Trial::new(puzzle, &mut self.rng);
        let has_room = |difficulty| self.shelves.has_room(difficulty, puzzle.goal);
        let rough = trial.estimate(&sweep.difficulties)?;
        if !has_room(rough) || !proof::is_proven(puzzle) {
            return None;
        }
        let difficulty = trial.measure(rough);
        (has_room(difficulty) && (1..=97).contains(&difficulty)).then_some(difficulty)
    }
}

/// The position with X to move. A solver cannot see earlier positions of Three Marks, so they are
/// left out, and none of them counts towards a draw by repetition.
fn as_set_for_x(position: &Position) -> Position {
    let moves = match position.variant() {
        Variant::ThreeMarks => three_marks::vanishing_order(position),
        _ => position.moves(),
    };
    let first = if moves.len() % 2 == 0 {
        Mark::X
    } else {
        Mark::O
    };
    Position::replay(position.variant(), first, moves).expect("the marks are the same")
}

/// What stays the same however a position is turned, and in whatever order its marks came. Only in
/// Three Marks does the order matter, since the oldest mark vanishes.
fn identity(position: &Position) -> Vec<Cell> {
    let variant = position.variant();
    let image = |symmetry: Symmetry| {
        let newest_first = position.moves().iter().rev();
        let cells: Vec<_> = newest_first
            .map(|&cell| symmetry.apply(cell, variant))
            .collect();
        if variant == Variant::ThreeMarks {
            return cells;
        }
        let sides = [0, 1].map(|side| {
            let mut own: Vec<_> = cells.iter().copied().skip(side).step_by(2).collect();
            own.sort();
            own
        });
        sides.concat()
    };
    Symmetry::all().map(image).min().unwrap_or_default()
}
