//! The names in a list as a teacher has it: typed, numbered, or copied from a spreadsheet.
//!
//! The text becomes a [`Table`], which loses no word. A [`Choice`] says which of its rows and
//! columns hold names. The program only guesses a first choice, and the teacher can change all of it.

mod cell;
mod guess;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::collections::BTreeSet;

pub use cell::Cell;
pub use table::{
    BadList, Layout, MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_LINE, MAX_ROWS, Table, check_size,
    decode,
};

use super::ListedName;

/// A list's own numbers have at most so many digits. A longer one is an identity number.
const MOST_DIGITS: usize = 3;

/// The ticked rows and columns of a table, and where its short names come from.
///
/// # Examples
///
/// ```
/// use xo_core::play::class_list::{Choice, Table};
///
/// let table = Table::read("No.;Name;Born\n1;Anna Berg;2016\n2;Tom Dale;2017", None)?;
/// let choice = Choice::guess(&table);
/// let names = choice.names(&table);
/// assert_eq!((names[0].full.as_str(), names[1].short.as_str()), ("Anna Berg", "Tom"));
/// # Ok::<(), xo_core::play::class_list::BadList>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub rows: BTreeSet<usize>,
    pub columns: BTreeSet<usize>,
    pub short_names: Source,
}

/// A part of one column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub column: usize,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Whole,
    FirstWord,
    SecondWord,
    LastWord,
}

impl Source {
    /// What this source gives in `row`, unless that is nothing or only an initial.
    pub fn text(self, table: &Table, row: usize) -> Option<&str> {
        let name = table.cell(row, self.column).name();
        let mut words = name.split(' ').map(|word| word.trim_end_matches(','));
        let text = match self.part {
            Part::Whole => Some(name),
            Part::FirstWord => words.next(),
            Part::SecondWord => words.nth(1),
            Part::LastWord => words.next_back(),
        };
        let is_initial = |text: &str| text.ends_with('.') && !text.contains(' ');
        text.filter(|text| !text.is_empty() && !is_initial(text))
    }
}

impl Choice {
    /// The ticked cells of `row`, joined. It is empty if they hold no name.
    pub fn full_name(&self, table: &Table, row: usize) -> String {
        let parts = self.columns.iter().map(|&column| table.cell(row, column));
        let parts: Vec<_> = parts
            .map(Cell::name)
            .filter(|name| !name.is_empty())
            .collect();
        parts.join(" ")
    }

    /// The ticked rows that hold a name.
    pub fn named_rows(&self, table: &Table) -> Vec<usize> {
        let has_name = |&row: &usize| !self.full_name(table, row).is_empty();
        self.rows.iter().copied().filter(has_name).collect()
    }

    /// One name for each of [`Self::named_rows`].
    pub fn names(&self, table: &Table) -> Vec<ListedName> {
        let name_in = |row| {
            let full = self.full_name(table, row);
            let first_word = full.split([' ', ',']).find(|word| !word.is_empty());
            let first_word = first_word.unwrap_or(&full);
            let short = self.short_names.text(table, row).unwrap_or(first_word);
            let number = table.cell(row, 0).number();
            ListedName {
                short: short.to_owned(),
                number: number
                    .filter(|number| number.chars().count() <= MOST_DIGITS)
                    .map(String::from),
                full,
            }
        };
        self.named_rows(table).into_iter().map(name_in).collect()
    }

    /// Ticks or unticks a column. Short names then come from the ticked columns, unless they come
    /// from another one, such as that of the nicknames.
    pub fn tick_column(&mut self, table: &Table, column: usize, is_ticked: bool) {
        let follows_ticks =
            self.columns.is_empty() || self.columns.contains(&self.short_names.column);
        if is_ticked {
            self.columns.insert(column);
        } else {
            self.columns.remove(&column);
        }
        if follows_ticks {
            self.short_names = guess::first_names(table, self);
        }
    }

    /// The sources that short names can come from. No two give the same names, and none gives
    /// numbers or addresses, which must not be stored.
    pub fn sources(&self, table: &Table) -> Vec<Source> {
        let texts = |source: Source| -> Vec<_> {
            let rows = self.rows.iter();
            rows.map(|&row| source.text(table, row)).collect()
        };
        let mut sources = Vec::new();
        for column in 0..table.width() {
            let has_words = |&row: &usize| table.cell(row, column).is_words();
            if !self.columns.contains(&column) && !self.rows.iter().any(has_words) {
                continue;
            }
            let mut seen = vec![vec![None; self.rows.len()]];
            for part in [
                Part::Whole,
                Part::FirstWord,
                Part::LastWord,
                Part::SecondWord,
            ] {
                let source = Source { column, part };
                if !seen.contains(&texts(source)) {
                    seen.push(texts(source));
                    let is_present = column == self.short_names.column
                        && texts(self.short_names) == texts(source);
                    sources.push(if is_present { self.short_names } else { source });
                }
            }
        }
        sources
    }
}
