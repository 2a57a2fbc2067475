//! Sets of places in a 3×3 grid: the cells of a board, or Ultimate's small boards.

/// Bit `n` stands for the `n`th place in reading order, so each octal digit is a row.
pub type Places = u16;

pub const ALL: Places = 0o777;

pub const LINES: [Places; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

pub fn has_line(places: Places) -> bool {
    LINES.iter().any(|line| line & !places == 0)
}
