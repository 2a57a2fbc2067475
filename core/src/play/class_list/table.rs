//! From the bytes of a list to its cells.

use unicode_normalization::UnicodeNormalization;

use super::{Cell, vocabulary};
use crate::play::name;

// The limits leave room for a large register with its marks, and keep the table quick to show.
pub const MAX_BYTES: usize = 128 << 10;
/// The most characters in a line.
pub const MAX_LINE: usize = 5000;
pub const MAX_ROWS: usize = 250;
pub const MAX_COLUMNS: usize = 60;
/// The most cells that are not empty.
pub const MAX_CELLS: usize = 3000;

/// Of two that split as many lines, the later one is taken.
const SEPARATORS: [u8; 4] = *b",|;\t";
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{B}', '\u{2028}', '\u{2029}'];
const INVISIBLE: [char; 2] = ['\u{FEFF}', '\u{200B}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadList {
    #[error("it is not text in UTF-8, nor in UTF-16 with a byte-order mark")]
    NotText,
    #[error("it has too many bytes")]
    TooLarge,
    #[error("one of its lines is too long")]
    LineTooLong,
    #[error("it has too many rows, columns or cells")]
    TooManyCells,
}

/// How the people stand in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Each line is one person, as in a spreadsheet.
    #[default]
    ByLine,
    /// Each cell is one person, as in "Anna, Tom, Mia". The table gives each a row.
    ByCell,
}

/// The cells of a list, without its empty rows and columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    rows: Vec<Vec<Cell>>,
    layout: Layout,
    has_separators: bool,
}

pub fn decode(bytes: &[u8]) -> Result<String, BadList> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_BYTES)]);
    let is_too_large = bytes.len() > MAX_BYTES;
    // A text that is too large may have been cut inside a character.
    if text.contains('\0') || (has_errors && !is_too_large) {
        Err(BadList::NotText)
    } else if is_too_large {
        Err(BadList::TooLarge)
    } else {
        Ok(text.into_owned())
    }
}

/// Refuses a text that would take too long even to show in a field.
pub fn check_size(text: &str) -> Result<(), BadList> {
    let is_long = |line: &str| line.chars().count() > MAX_LINE;
    if text.len() > MAX_BYTES {
        Err(BadList::TooLarge)
    } else if text.split(LINE_ENDS).any(is_long) {
        Err(BadList::LineTooLong)
    } else {
        Ok(())
    }
}

impl Table {
    /// Reads `text` in `layout`, or with `None` in the one that it seems to have.
    pub fn read(text: &str, layout: Option<Layout>) -> Result<Self, BadList> {
        check_size(text)?;
        let is_invisible = |letter| INVISIBLE.contains(&letter) || name::steers_direction(letter);
        let text = text.replace(is_invisible, "").replace(LINE_ENDS, "\n");
        let text = with_tabs_for_gaps(text.nfc().collect());
        let count_split = |&separator: &u8| {
            let has_word =
                |line: &csv::StringRecord| line.as_slice().contains(char::is_alphanumeric);
            let split: Vec<_> = records(&text, separator)
                .filter(|line| line.len() > 1)
                .collect();
            (
                split.iter().filter(|line| has_word(line)).count(),
                split.len(),
            )
        };
        let separator = SEPARATORS.into_iter().max_by_key(count_split);
        let lines: Vec<Vec<_>> = records(&text, separator.unwrap_or_default())
            .filter(|line| !line.as_slice().chars().all(is_filler))
            .map(|line| line.iter().map(Cell::new).collect())
            .collect();

        let has_separators = lines.iter().any(|line| filled(line).count() > 1);
        let layout = layout.unwrap_or_else(|| guess_layout(&text, &lines));
        let rows = match layout {
            Layout::ByLine => without_empty_columns(lines),
            Layout::ByCell => one_to_a_row(&lines),
        };
        let table = Self {
            rows,
            layout,
            has_separators,
        };
        let cells = table.rows.iter().flat_map(|row| filled(row)).count();
        if table.height() > MAX_ROWS || table.width() > MAX_COLUMNS || cells > MAX_CELLS {
            return Err(BadList::TooManyCells);
        }
        Ok(table)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or_default()
    }

    /// The cells of each row. A row may end before the last column.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// A cell outside the table is empty.
    pub fn cell(&self, row: usize, column: usize) -> &Cell {
        static EMPTY: Cell = Cell::EMPTY;
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.unwrap_or(&EMPTY)
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether any line has several cells, so that the layout makes a difference.
    pub fn has_separators(&self) -> bool {
        self.has_separators
    }
}

/// A printed report lines up its columns with spaces, and has no other separator.
fn with_tabs_for_gaps(text: String) -> String {
    fn pieces(line: &str) -> Vec<&str> {
        line.split("  ")
            .filter(|piece| !piece.trim().is_empty())
            .collect()
    }
    let lines: Vec<_> = text
        .lines()
        .map(pieces)
        .filter(|line| !line.is_empty())
        .collect();
    let aligned = lines.iter().filter(|line| line.len() > 2).count();
    if 2 * aligned > lines.len() && !text.contains(['\t', ';', '"']) {
        let lines: Vec<_> = lines.iter().map(|line| line.join("\t")).collect();
        lines.join("\n")
    } else {
        text
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> + use<> {
    // A mail program puts a space before a quoted name, where CSV allows none.
    let mark = char::from(separator);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        // A quotation mark that is never closed would join all the rest into one cell.
        .quoting(text.matches('"').count() % 2 == 0)
        .from_reader(std::io::Cursor::new(text))
        .into_records()
        // With text from memory and rows of any length, there is no error to report.
        .flatten()
}

/// Whether `letter` can stand in an empty row, whichever program wrote that.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || SEPARATORS.map(char::from).contains(&letter)
}

fn filled(line: &[Cell]) -> impl Iterator<Item = &Cell> {
    line.iter().filter(|cell| !cell.is_empty())
}

fn without_empty_columns(mut lines: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let mut is_used = vec![false; lines.iter().map(Vec::len).max().unwrap_or_default()];
    for (column, cell) in lines.iter().flat_map(|line| line.iter().enumerate()) {
        is_used[column] |= !cell.is_empty();
    }
    for line in &mut lines {
        let mut is_kept = is_used.iter();
        line.retain(|_| is_kept.next() == Some(&true));
    }
    lines
}

/// A label such as "Boys:" gets a row of its own.
fn one_to_a_row(lines: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let cells = lines.iter().flat_map(|line| filled(line));
    let pieces = cells.flat_map(|cell| cell.text().split_inclusive(": "));
    let unquoted = pieces.map(|piece| {
        let inner = piece
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        inner.unwrap_or(piece)
    });
    unquoted.map(|piece| vec![Cell::new(piece)]).collect()
}

/// Names run along the lines if nothing but names is there, and the lines are not like the rows of
/// a table: there is only one, or they are labelled, or they are long.
fn guess_layout(text: &str, lines: &[Vec<Cell>]) -> Layout {
    let split: Vec<_> = lines
        .iter()
        .filter(|line| filled(line).count() > 1)
        .collect();
    let cells = || split.iter().flat_map(|line| filled(line));
    let width = split.iter().map(|line| filled(line).count()).max();
    let width = width.unwrap_or_default();
    let is_name = |cell: &Cell| cell.has_letter() && !vocabulary::is_heading(cell.name());
    let is_labelled = |line: &&Vec<Cell>| line[0].text().contains(": ");
    let has_address = |cell: &Cell| cell.name_range().end < cell.text().len();

    let is_one_line = split.len() == 1 && (lines.len() <= 2 || width > 2);
    let are_long = width > 2
        && (width > split.len() || text.matches(", ").count() >= cells().count() / 2)
        && cells().all(Cell::is_words);
    let runs_along =
        is_one_line || are_long || split.iter().all(is_labelled) || cells().all(has_address);
    if !split.is_empty() && cells().all(is_name) && runs_along {
        Layout::ByCell
    } else {
        Layout::ByLine
    }
}
