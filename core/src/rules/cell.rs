use std::{fmt, str::FromStr};

/// A place on a board, counted from the top left. Cells sort in reading order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The cell at `index` in reading order, on a board `side` cells wide.
    pub const fn from_index(index: usize, side: u8) -> Self {
        Self::new((index % side as usize) as u8, (index / side as usize) as u8)
    }

    pub const fn index(self, side: u8) -> usize {
        self.row as usize * side as usize + self.column as usize
    }

    /// Every cell of a board `side` cells wide, in reading order.
    pub fn square(side: u8) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |row| (0..side).map(move |column| Self::new(column, row)))
    }

    pub const fn is_within(self, side: u8) -> bool {
        self.column < side && self.row < side
    }

    /// The cell so many columns and rows away, unless that is off the board.
    pub fn step(self, (columns, rows): (i8, i8), side: u8) -> Option<Self> {
        let column = self.column.checked_add_signed(columns)?;
        let row = self.row.checked_add_signed(rows)?;
        Some(Self::new(column, row)).filter(|cell| cell.is_within(side))
    }

    /// The number of steps to `other`, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> u8 {
        self.row
            .abs_diff(other.row)
            .max(self.column.abs_diff(other.column))
    }

    /// The cells in a text such as `"a1 b2"`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, BadCell> {
        text.split_whitespace().map(str::parse).collect()
    }

    pub fn join(cells: &[Self], separator: &str) -> String {
        let names: Vec<_> = cells.iter().map(Self::to_string).collect();
        names.join(separator)
    }

    pub fn column_letter(self) -> char {
        char::from(b'a' + self.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.column_letter(), self.row + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a cell such as b2")]
pub struct BadCell(String);

impl FromStr for Cell {
    type Err = BadCell;

    fn from_str(text: &str) -> Result<Self, BadCell> {
        let cell = match text.as_bytes() {
            [letter @ b'a'..=b'z', b'1'..=b'9', ..] => {
                let number = text[1..].parse::<u8>().ok();
                number.map(|number| Self::new(letter - b'a', number - 1))
            }
            _ => None,
        };
        cell.ok_or_else(|| BadCell(text.to_owned()))
    }
}
