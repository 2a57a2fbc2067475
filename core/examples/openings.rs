//! Makes the even openings of Five in a Row. `docs/searches.md` says how to run it, and how the
//! openings are measured.

use std::{collections::HashSet, fmt::Write, fs, io, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use xo_core::{
    engine::{
        self, Budget, Limit,
        in_a_row::five::{Board, Goal, Memory, Root, Search, network::TRAINED},
    },
    record::Record,
    rules::{Cell, Mark, Outcome, Position, Strength, Variant},
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/play/openings.txt");
const LENGTHS: [usize; 3] = [3, 4, 5];
const OPENINGS_OF_EACH_LENGTH: usize = 72;
/// The marks of an opening are at most so many steps from one cell, so that they belong together.
const SPREAD: i8 = 2;
/// Ever longer searches, as their nodes and the largest lead that each lets pass.
const SEARCHES: [(u64, u8); 3] = [(1 << 10, 35), (1 << 14, 22), (1 << 18, 12)];
/// A search can misjudge an opening, so it is also played out this often.
const GAMES: u32 = 12;
/// The half points that the side to move must score in those games.
const EVEN_SCORE: std::ops::RangeInclusive<u32> = GAMES - 3..=GAMES + 3;
const PLAYERS: Strength = Strength::new(76);

fn main() -> io::Result<()> {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut seen = HashSet::new();
    let mut text = String::new();
    for length in LENGTHS.repeat(OPENINGS_OF_EACH_LENGTH) {
        let opening = loop {
            let candidate = random_opening(length, rng);
            if seen.insert(candidate.canonical_pattern())
                && looks_even(&candidate)
                && EVEN_SCORE.contains(&half_points(&candidate, rng))
            {
                break Record::of(candidate);
            }
        };
        print!("{opening}");
        write!(text, "{opening}").map_err(io::Error::other)?;
    }
    fs::write(FILE, text)
}

/// So many marks near one another, with none on the edge of the board.
fn random_opening(length: usize, rng: &mut StdRng) -> Position {
    let side = Variant::Five.side();
    let inner = 1..side - 1;
    let centre = Cell::new(
        rng.random_range(inner.clone()),
        rng.random_range(inner.clone()),
    );
    let mut position = Position::new(Variant::Five, Mark::X);
    while position.moves().len() < length {
        let mut offset = || rng.random_range(-SPREAD..=SPREAD);
        let cell = centre.step((offset(), offset()), side);
        let inside = cell.filter(|cell| inner.contains(&cell.column) && inner.contains(&cell.row));
        if let Some(Ok(next)) = inside.map(|cell| position.after(cell)) {
            position = next;
        }
    }
    position
}

/// The searches count nodes and not time, so every machine makes the same file.
fn looks_even(position: &Position) -> bool {
    let board = Board::of(position);
    let limit = Limit::of(Duration::MAX);
    SEARCHES.into_iter().all(|(nodes, largest_lead)| {
        let mut search = Search::new(&TRAINED, Budget::new(&limit), Memory::new(nodes as usize));
        search.budget.allow(nodes);
        let found = Root::new(search, &board, board.free_near_marks()).search(Goal::Value);
        found.outlook.lead().unsigned_abs() <= largest_lead
    })
}

/// What the side to move scores over the games, with two for a win and one for a draw.
fn half_points(opening: &Position, rng: &mut StdRng) -> u32 {
    let limit = Limit::of(Duration::MAX);
    let mut total = 0;
    for _ in 0..GAMES {
        let mut position = opening.clone();
        while let Some(cell) = engine::choose(&position, PLAYERS, &limit, rng) {
            position.play(cell).expect("the engine's move is legal");
        }
        total += match position.outcome() {
            Some(Outcome::Win(winner)) => 2 * u32::from(winner == opening.mover()),
            _ => 1,
        };
    }
    total
}
