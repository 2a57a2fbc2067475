use super::Value;

/// The lead that only a proven win has.
const CERTAIN: i8 = 100;
const BEST_GUESS: i8 = 95;

/// How a position stands for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Outlook {
    Proven(Value),
    /// The [lead](Self::lead) that a search expects.
    Guessed(i8),
}

impl Outlook {
    pub const UNKNOWN: Self = Self::Guessed(0);
    /// As bad as a position can look without a proof.
    pub const GRIM: Self = Self::Guessed(-BEST_GUESS);

    /// A guess from the log of the mover's odds.
    pub fn of_odds(log_odds: f32) -> Self {
        Self::Guessed(((log_odds / 2.0).tanh() * f32::from(BEST_GUESS)) as i8)
    }

    pub const fn value(self) -> Option<Value> {
        match self {
            Self::Proven(value) => Some(value),
            Self::Guessed(_) => None,
        }
    }

    /// The chance of a win less that of a loss, in percent.
    pub fn lead(self) -> i8 {
        match self {
            Self::Proven(Value::Win(_)) => CERTAIN,
            Self::Proven(Value::Draw) => 0,
            Self::Proven(Value::Loss(_)) => -CERTAIN,
            Self::Guessed(lead) => lead.clamp(-BEST_GUESS, BEST_GUESS),
        }
    }

    /// The outlook of the move that led here, for the player who made it.
    pub fn for_last_mover(self) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(value.for_last_mover()),
            Self::Guessed(_) => Self::Guessed(-self.lead()),
        }
    }

    /// The outlook of a player who can choose between a move with this outlook and one with
    /// `other`.
    pub fn or_better(self, other: Self) -> Self {
        match (self, other) {
            (Self::Proven(one), Self::Proven(other)) => Self::Proven(one.max(other)),
            (win @ Self::Proven(Value::Win(_)), _) | (_, win @ Self::Proven(Value::Win(_))) => win,
            _ => Self::Guessed(self.lead().max(other.lead())),
        }
    }
}

impl From<Option<Value>> for Outlook {
    fn from(proven: Option<Value>) -> Self {
        proven.map_or(Self::UNKNOWN, Self::Proven)
    }
}
