use std::cmp::Ordering;

use super::{Computer, Game, Seat, Verdict};
use crate::rules::Variant;

/// One player's part of a score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub streak: u32,
    pub longest_streak: u32,
}

/// The score between two contenders in one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub tallies: [Tally; 2],
    pub draws: u32,
    /// Whether the person has done all that can be done against this computer, without help.
    pub has_star: bool,
}

impl Score {
    pub const fn of(&self, seat: Seat) -> Tally {
        self.tallies[seat as usize]
    }

    pub fn leader(&self) -> Option<Seat> {
        let [first, second] = self.tallies;
        match first.wins.cmp(&second.wins) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Seat::Second),
        }
    }

    pub fn swapped(mut self) -> Self {
        self.tallies.reverse();
        self
    }

    /// Counts a finished game. A person's helped win neither adds to their streak nor ends it.
    pub fn record(&mut self, game: &Game) {
        let Some(verdict) = game.verdict() else {
            return;
        };
        self.has_star |= earns_star(game, verdict);
        self.draws = self
            .draws
            .saturating_add((verdict == Verdict::Drawn).into());
        for (seat, tally) in Seat::ALL.into_iter().zip(&mut self.tallies) {
            if verdict == Verdict::Won(seat) {
                tally.wins = tally.wins.saturating_add(1);
                let was_helped = game.is_won_by_person() && game.help().reached(seat);
                tally.streak = tally.streak.saturating_add((!was_helped).into());
                tally.longest_streak = tally.longest_streak.max(tally.streak);
            } else {
                tally.streak = 0;
            }
        }
    }

    /// Adds games that were played before all of these.
    pub fn add_earlier(&mut self, earlier: &Self) {
        let later = *self;
        self.has_star |= earlier.has_star;
        self.draws = later.draws.saturating_add(earlier.draws);
        for (seat, tally) in Seat::ALL.into_iter().zip(&mut self.tallies) {
            let before = earlier.of(seat);
            tally.wins = tally.wins.saturating_add(before.wins);
            if later.draws == 0 && later.of(seat.other()).wins == 0 {
                tally.streak = tally.streak.saturating_add(before.streak);
            }
            let longest = tally.longest_streak.max(before.longest_streak);
            tally.longest_streak = longest.max(tally.streak);
        }
    }
}

fn earns_star(game: &Game, verdict: Verdict) -> bool {
    // Rival gives no star, since everyone beats it sooner or later.
    let Some(computer) = game
        .seating()
        .computer_in(Seat::Second)
        .filter(|&computer| computer != Computer::Rival)
    else {
        return false;
    };
    // Master plays these perfectly, and with perfect play they are draws.
    let is_unbeatable = computer == Computer::Master
        && matches!(
            game.position().variant(),
            Variant::Classic | Variant::Reverse | Variant::Four
        );
    let is_enough =
        verdict == Verdict::Won(Seat::First) || (verdict == Verdict::Drawn && is_unbeatable);
    is_enough && !game.help().reached(Seat::First)
}
