use proptest::prelude::*;
use rand::SeedableRng;

use super::*;

const NEARLY_SOLVED: [u8; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15];

/// Another proof than the puzzle's own: the swaps that sort all sixteen pieces are as even or odd
/// as the gap's distance from its corner.
fn has_even_parity(tiles: Tiles) -> bool {
    let mut homes = tiles
        .numbers()
        .map(|number| (usize::from(number) + 15) % 16);
    let gap = homes.iter().position(|&home| home == 15).unwrap();
    let mut swaps = 0;
    for place in 0..16 {
        while homes[place] != place {
            let home = homes[place];
            homes.swap(place, home);
            swaps += 1;
        }
    }
    (swaps + (3 - gap / 4) + (3 - gap % 4)) % 2 == 0
}

fn nearly_solved(best: Option<Best>) -> Fifteen {
    let start = Tiles::new(NEARLY_SOLVED).unwrap();
    let attempt =
        Attempt::resumed(start.numbers(), Vec::new(), Clock::stopped_at(3_600_000)).unwrap();
    Fifteen {
        best,
        ..Fifteen::new(attempt)
    }
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn shuffles_are_solvable_and_moves_keep_them_so(
        seed: u64,
        pushes in prop::collection::vec(0..16_usize, 0..100),
    ) {
        let attempt = Attempt::new(&mut StdRng::seed_from_u64(seed));
        let mut fifteen = Fifteen::new(attempt);
        let mut history = vec![fifteen.attempt.tiles()];
        prop_assert!(!history[0].is_solved());
        for push in pushes {
            if fifteen.slide(Cell::from_index(push, SIDE)) {
                history.push(fifteen.attempt.tiles());
            }
        }
        for tiles in history.into_iter().rev() {
            prop_assert!(has_even_parity(tiles));
            prop_assert_eq!(fifteen.attempt.tiles(), tiles);
            fifteen.attempt.undo();
        }
    }
}

#[test]
fn a_shuffle_puts_every_tile_everywhere_about_equally() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut counts = [[0_u32; 16]; 16];
    for _ in 0..16_000 {
        for (place, number) in Tiles::shuffled(&mut rng).numbers().into_iter().enumerate() {
            counts[place][usize::from(number)] += 1;
        }
    }
    // Each count has a mean of 1,000 and a standard deviation of 31.
    assert!(
        counts
            .as_flattened()
            .iter()
            .all(|count| count.abs_diff(1_000) < 140)
    );
}

#[test]
fn an_impossible_arrangement_is_refused() {
    let mut swapped = NEARLY_SOLVED;
    let mut repeated = NEARLY_SOLVED;
    swapped.swap(0, 1);
    repeated[0] = 2;
    assert_eq!([swapped, repeated].map(Tiles::new), [None, None]);
}

#[test]
fn only_tiles_in_line_with_the_gap_slide() {
    let mut fifteen = nearly_solved(None);
    for cell in Cell::parse_all("b3 a4 e4 a9").unwrap() {
        assert!(!fifteen.slide(cell), "{cell}");
    }
    assert!(fifteen.slide(Cell::new(0, 1)));
    let column = [0, 1, 2, 3].map(|row| fifteen.attempt.tiles().at(Cell::new(0, row)));
    assert_eq!(column, [Some(1), None, Some(5), Some(9)]);
}

#[test]
fn only_an_attempt_under_way_can_be_interrupted() {
    let mut fifteen = nearly_solved(None);
    let untouched = fifteen.attempt.clone();
    assert!(!fifteen.turn_to(untouched.clone()));
    fifteen.slide(Cell::new(0, 1));
    assert!(fifteen.turn_to(untouched.clone()));
    let interrupted = fifteen.abandoned.clone().unwrap();
    assert_eq!(interrupted.moves(), [Cell::new(0, 1)]);
    fifteen.slide(Cell::new(3, 3));
    assert!(!fifteen.turn_to(untouched));
    fifteen.bring_back();
    assert_eq!(fifteen.attempt.moves(), interrupted.moves());
    assert_eq!(fifteen.abandoned, None);
}

#[test]
fn each_record_is_kept_by_itself_and_a_solved_puzzle_is_final() {
    let mut fifteen = nearly_solved(Some(Best {
        seconds: 50,
        moves: 80,
    }));
    assert!(fifteen.slide(Cell::new(3, 3)));
    assert_eq!(
        fifteen.best,
        Some(Best {
            seconds: 50,
            moves: 1
        })
    );
    assert!(!fifteen.slide(Cell::new(2, 3)));
    fifteen.attempt.undo();
    assert!(fifteen.attempt.tiles().is_solved());
}
