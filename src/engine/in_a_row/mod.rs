use rand::{rngs::StdRng, seq::IndexedRandom};

use super::{Analysis, Engine, Limit};
use crate::rules::{Cell, Level, Position};

pub struct InARow;

impl Engine for InARow {
    fn choose(&self, position: &Position, _: Level, _: &Limit, rng: &mut StdRng) -> Cell {
        position.legal().choose(rng).copied().unwrap_or_default()
    }

    fn analyse(&self, _: &Position, among: &[Cell], _: &Limit) -> Analysis {
        Analysis {
            best: among[0],
            value: None,
        }
    }
}
