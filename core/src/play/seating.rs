use std::{fmt, str::FromStr};

use super::{Computer, Opponent, Order, People, PlayerId, Seat, Verdict};
use crate::{
    named::UnknownName,
    rules::{Mark, Outcome, Variant},
};

/// The preferences by which a new game is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameSetup {
    /// The first seat's mark.
    pub mark: Mark,
    pub order: Order,
    /// Whether Five in a Row starts from an even opening.
    pub even_opening: bool,
}

impl GameSetup {
    pub fn deals_opening(self, variant: Variant) -> bool {
        self.even_opening && variant == Variant::Five
    }
}

/// Whoever can have a score. People sort before computers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contender {
    Person(PlayerId),
    Computer(Computer),
}

impl Contender {
    pub const fn person(self) -> Option<PlayerId> {
        match self {
            Self::Person(id) => Some(id),
            Self::Computer(_) => None,
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Person(id) => id.0.fmt(formatter),
            Self::Computer(computer) => computer.fmt(formatter),
        }
    }
}

impl FromStr for Contender {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        let person = word.parse().map(|id| Self::Person(PlayerId(id)));
        person.or_else(|_| word.parse().map(Self::Computer))
    }
}

/// Who sits where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// Two different people. The second does not play while the opponent is a computer.
    pub people: [PlayerId; 2],
    pub opponent: Opponent,
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            people: PlayerId::ORIGINAL,
            opponent: Opponent::default(),
        }
    }
}

impl Lineup {
    pub const fn of_people(people: [PlayerId; 2]) -> Self {
        Self {
            people,
            opponent: Opponent::Human,
        }
    }

    pub const fn against(self, opponent: Opponent) -> Self {
        Self { opponent, ..self }
    }

    pub const fn contender(self, seat: Seat) -> Contender {
        match (seat, self.opponent) {
            (Seat::Second, Opponent::Computer(computer)) => Contender::Computer(computer),
            _ => Contender::Person(self.people[seat as usize]),
        }
    }

    pub fn contenders(self) -> [Contender; 2] {
        Seat::ALL.map(|seat| self.contender(seat))
    }

    /// This lineup with `id` in `seat`. If they had the other seat, the two people change places.
    pub fn with(mut self, seat: Seat, id: PlayerId) -> Self {
        if self.people[seat.other() as usize] == id {
            self.people.reverse();
        }
        self.people[seat as usize] = id;
        match seat {
            Seat::First => self,
            Seat::Second => self.against(Opponent::Human),
        }
    }

    /// Whether nobody in a seat has been removed.
    pub fn is_present(self, people: &People) -> bool {
        let mut seated = self.contenders().into_iter().filter_map(Contender::person);
        seated.all(|id| people.is_present(id))
    }

    /// This lineup with a present player in the place of anyone who has been removed.
    pub(super) fn among(mut self, people: &People) -> Self {
        for index in 0..2 {
            if !people.is_present(self.people[index]) {
                let free = people.present().find(|(id, _)| !self.people.contains(id));
                self.people[index] = free.map_or(self.people[index], |(id, _)| id);
            }
        }
        self
    }
}

/// Who plays what in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub lineup: Lineup,
    /// The first seat's mark.
    pub mark: Mark,
    pub starter: Seat,
    /// The preference for the first move when this game was set up. It is kept so that a change of
    /// that preference can be noticed.
    pub first_move: Seat,
}

impl Seating {
    /// The seating for the first game of `lineup`.
    pub const fn of_first_game(lineup: Lineup, setup: GameSetup) -> Self {
        Self {
            lineup,
            mark: setup.mark,
            starter: setup.order.first_move,
            first_move: setup.order.first_move,
        }
    }

    pub fn follows(self, setup: GameSetup) -> bool {
        (self.mark, self.first_move) == (setup.mark, setup.order.first_move)
    }

    pub const fn mark_of(self, seat: Seat) -> Mark {
        match seat {
            Seat::First => self.mark,
            Seat::Second => self.mark.other(),
        }
    }

    pub fn seat_of(self, mark: Mark) -> Seat {
        if mark == self.mark {
            Seat::First
        } else {
            Seat::Second
        }
    }

    /// The computer in `seat`, or `None` for a person.
    pub const fn computer_in(self, seat: Seat) -> Option<Computer> {
        match self.lineup.contender(seat) {
            Contender::Computer(computer) => Some(computer),
            Contender::Person(_) => None,
        }
    }

    pub fn verdict(self, outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Win(mark) => Verdict::Won(self.seat_of(mark)),
            Outcome::Draw => Verdict::Drawn,
        }
    }
}
