//! What one side sees from a free point along one line: the network's only input.

use std::collections::HashMap;

use super::shape::{REACH, Window};

/// How much room the side has to the left and to the right, and where its own marks stand there.
/// Mirror images are the same view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View(u16);

/// A hand is one direction of a view. This is the number of ways to fill from 0 to [`REACH`] cells
/// with marks and gaps.
const HANDS: u16 = (2 << REACH) - 1;

impl View {
    pub const COUNT: usize = (HANDS * (HANDS + 1) / 2) as usize;

    fn of(window: Window, side: usize) -> Self {
        let left = hand(window, side, [3, 2, 1, 0]);
        let right = hand(window, side, [4, 5, 6, 7]);
        let (longer, shorter) = (left.max(right), left.min(right));
        Self(longer * (longer + 1) / 2 + shorter)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number of marks in each view, in the order of their indices.
    pub fn marks_in_each() -> impl Iterator<Item = u32> + Clone {
        let marks = |hand: u16| (hand + 1).count_ones() - 1;
        (0..HANDS)
            .flat_map(move |longer| (0..=longer).map(move |shorter| marks(longer) + marks(shorter)))
    }
}

/// The views of both sides from one point along one line, as a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook(u16);

impl Outlook {
    /// The size of a table of outlooks. It is a power of two above their number, so that a look-up
    /// needs no bounds check.
    pub const ROOM: usize = 1 << 13;

    pub const fn index(self) -> usize {
        self.0 as usize % Self::ROOM
    }
}

/// The outlook through each window, and the views of each outlook.
pub fn outlooks() -> (Box<[Outlook]>, Vec<[View; 2]>) {
    let mut known = HashMap::new();
    let mut all = Vec::new();
    let outlook = |window| {
        let views = [View::of(window, 0), View::of(window, 1)];
        *known.entry(views).or_insert_with(|| {
            all.push(views);
            Outlook(all.len() as u16 - 1)
        })
    };
    ((0..=Window::MAX).map(outlook).collect(), all)
}

/// A number under [`HANDS`] for the cells at `places`, up to the first that `side` cannot use.
fn hand(window: Window, side: usize, places: [u32; REACH as usize]) -> u16 {
    let cells = places.into_iter().map(|place| window >> (2 * place) & 0b11);
    let usable = cells.take_while(|cell| cell >> side & 1 != 0);
    usable.fold(1, |bits, cell| bits << 1 | u16::from(cell != 0b11)) - 1
}
