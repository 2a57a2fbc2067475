mod contrast;
mod hints;
mod lines;
mod reviews;
pub mod sheet;
mod truth;

use crate::{
    engine::{Value, samples::exact_value},
    rules::{Cell, Position},
};

/// 1 for a win, 0 for a draw and -1 for a loss, however far off.
fn result(value: Value) -> i8 {
    value.cmp(&Value::Draw) as i8
}

/// What a move in a 3×3 game leaves its player.
fn result_after(position: &Position, cell: Cell) -> i8 {
    -result(exact_value(&position.after(cell).unwrap()))
}
