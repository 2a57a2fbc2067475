//! A first choice of rows and columns, mostly by their shape.

use std::collections::{BTreeSet, HashSet};

use super::{Cell, Choice, Part, Source, Table, vocabulary};
use crate::play::name;

/// A column with so few values, each repeated, holds a class, a sex or a role.
const MOST_CATEGORIES: usize = 4;
/// A heading is looked for in so many rows at the top.
const MOST_TITLE_ROWS: usize = 15;

impl Choice {
    pub fn guess(table: &Table) -> Self {
        let heading = heading(table);
        let body = body(table, heading);
        let mut choice = Self {
            columns: name_columns(table, heading, &body),
            ..Self::default()
        };
        choice.rows = children(table, &choice, &body);
        let is_nicknames = |&column: &usize| is_over_nicknames(table, heading, column);
        choice.short_names = match (0..table.width()).find(is_nicknames) {
            Some(column) => Source {
                column,
                part: Part::Whole,
            },
            None => first_names(table, &choice),
        };
        choice
    }
}

/// Whether more than half of `items` pass `test`.
fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let votes = items
        .into_iter()
        .map(|item| if test(item) { 1 } else { -1 });
    votes.sum::<i32>() > 0
}

/// The row that heads the columns, if a word such as "Name" shows it. That word alone is not enough,
/// since it may be a child's surname, or stand in every row as "Student" does.
fn heading(table: &Table) -> Option<usize> {
    let filled = |row: usize| table.rows()[row].iter().filter(|cell| !cell.is_empty());
    let heads_columns = |&row: &usize| {
        let below = |column| (row + 1..table.height()).map(move |row| table.cell(row, column));
        let has_word = |column| {
            let text = table.cell(row, column).text();
            vocabulary::is_heading(text) && !most(below(column), |cell| cell.text() == text)
        };
        let is_over_codes =
            |column| table.cell(row, column).is_words() && most(below(column), Cell::is_code);
        let is_first_of_its_width =
            (0..row).all(|above| filled(above).count() < filled(row).count());
        let first_with_words =
            (0..table.width()).find(|&column| table.cell(row, column).is_words());
        (0..table.width()).any(has_word)
            && (filled(row).all(|cell| vocabulary::is_label(cell.text()))
                || (0..table.width()).any(is_over_codes)
                || (is_first_of_its_width && first_with_words.is_some_and(has_word)))
    };
    (0..table.height().saturating_sub(1).min(MOST_TITLE_ROWS)).find(heads_columns)
}

fn heading_words(table: &Table, heading: Option<usize>, column: usize) -> Vec<String> {
    let text = heading.map(|row| table.cell(row, column).text());
    vocabulary::words(text.unwrap_or_default())
}

fn is_over_nicknames(table: &Table, heading: Option<usize>, column: usize) -> bool {
    let words = heading_words(table, heading, column);
    words
        .iter()
        .any(|word| vocabulary::has(vocabulary::NICKNAME, word))
}

fn is_over_surnames(table: &Table, heading: Option<usize>, column: usize) -> bool {
    let words = heading_words(table, heading, column);
    words
        .first()
        .is_some_and(|word| vocabulary::has(vocabulary::SURNAME, word))
}

/// The rows that look alike. A title or a signature leaves most of the usual columns empty, and a
/// heading has words where the others have numbers or addresses.
fn body(table: &Table, heading: Option<usize>) -> Vec<usize> {
    let number = |row| table.cell(row, 0).number().unwrap_or_default();
    let is_first = |&row: &usize| matches!([number(row), number(row + 1)], ["1", "2"] | ["๑", "๒"]);
    let start = heading
        .map(|row| row + 1)
        .or_else(|| (0..=table.height() / 2).find(is_first));
    let rows = start.unwrap_or(0)..table.height();
    let columns_where = |test: fn(&Cell) -> bool| -> Vec<usize> {
        let columns = 0..table.width();
        let passes = |&column: &usize| most(rows.clone(), |row| test(table.cell(row, column)));
        columns.filter(passes).collect()
    };
    let usual = columns_where(|cell| !cell.is_empty());
    let coded = columns_where(Cell::is_code);
    let fits = |&row: &usize| {
        let is_full = table.cell(row, 0).number().is_some()
            || most(&usual, |&column| !table.cell(row, column).is_empty());
        let has_words = most(&coded, |&column| table.cell(row, column).is_words());
        // In a list of bare names, one without a surname is as good as the others.
        (is_full || coded.is_empty()) && (!has_words || usual.len() == 1)
    };
    rows.clone().filter(fits).collect()
}

/// The first column of names, and those after it that complete a name: two words, or three in
/// Russian and Ukrainian.
fn name_columns(table: &Table, heading: Option<usize>, body: &[usize]) -> BTreeSet<usize> {
    let cells = |column| body.iter().map(move |&row| table.cell(row, column));
    let filled = |column| cells(column).filter(|cell| !cell.is_empty());
    let is_varied = |column| {
        let values: HashSet<_> = filled(column).map(Cell::name).collect();
        values.len() > MOST_CATEGORIES.min(filled(column).count() / 2)
    };
    let may_hold_names = |&column: &usize| {
        most(filled(column), Cell::is_words)
            && is_varied(column)
            && !is_over_nicknames(table, heading, column)
    };
    let is_lower_case = |cell: &Cell| cell.name().starts_with(char::is_lowercase);
    let columns = || 0..table.width();
    let full_of_names = || {
        columns().filter(|&column| most(cells(column), Cell::is_words) && may_hold_names(&column))
    };
    let first = full_of_names()
        .find(|&column| !most(cells(column), is_lower_case))
        .or_else(|| full_of_names().next())
        .or_else(|| columns().find(|&column| most(cells(column), Cell::has_letter)));
    let Some(first) = first else {
        return BTreeSet::new();
    };

    let usual_words = |column| {
        let has_more = |&count: &usize| {
            most(cells(column), |cell| {
                cell.name().split_whitespace().count() > count
            })
        };
        (0..3).filter(has_more).count()
    };
    let wanted = if most(cells(first), is_cyrillic) {
        3
    } else {
        2
    };
    let mut words = usual_words(first);
    let mut chosen = BTreeSet::from([first]);
    for column in (first + 1..table.width()).take_while(may_hold_names) {
        words += usual_words(column);
        let is_part = words <= wanted || (chosen.len() == 1 && usual_words(first) == 1);
        if !is_part && !is_over_surnames(table, heading, column) {
            break;
        }
        chosen.insert(column);
    }
    chosen
}

/// The rows of `body` with a name. One with a digit in it counts only among the others, since above
/// or below them it is a title or a sum.
fn children(table: &Table, choice: &Choice, body: &[usize]) -> BTreeSet<usize> {
    let is_named = |&row: &usize| {
        let name = choice.full_name(table, row);
        name.contains(char::is_alphabetic)
            && !name.contains(':')
            && name::is_within(name::FULL, &name)
            && !vocabulary::is_label(&name)
    };
    let is_plain = |&row: &usize| {
        let mut cells = choice.columns.iter().map(|&column| table.cell(row, column));
        cells.all(|cell| cell.is_words() || cell.name().is_empty())
    };
    let named: Vec<_> = body.iter().copied().filter(is_named).collect();
    let plain = named
        .iter()
        .position(is_plain)
        .zip(named.iter().rposition(is_plain));
    let range = match plain {
        Some((first, last)) if most(&named, is_plain) => first..last + 1,
        _ => 0..named.len(),
    };
    named[range].iter().copied().collect()
}

/// Where the first names are in the ticked columns.
pub fn first_names(table: &Table, choice: &Choice) -> Source {
    let heading = heading(table);
    let mut columns = choice.columns.iter().copied();
    let first = columns.next().unwrap_or_default();
    let cells: Vec<_> = choice
        .rows
        .iter()
        .map(|&row| table.cell(row, first))
        .collect();
    let is_in_cyrillic = most(cells.iter().copied(), is_cyrillic);
    // A register is sorted by its surnames, or sets them off by capitals or a comma.
    let is_sorted = most(cells.windows(4), |run| {
        run.is_sorted_by_key(|cell| cell.name())
    }) || cells.len() < 4 && cells.is_sorted_by_key(|cell| cell.name());
    let is_set_off = |cell: &&Cell| {
        let word = cell.name().split(' ').next().unwrap_or_default();
        word.ends_with(',')
            || word.contains(char::is_uppercase) && !word.contains(char::is_lowercase)
    };
    let has_patronymic =
        choice.columns.len() > 2 || most(&cells, |cell| cell.name().split(' ').count() > 2);
    let is_surname_first = is_over_surnames(table, heading, first)
        || (is_in_cyrillic && (is_sorted || has_patronymic))
        || most(&cells, is_set_off);

    let (column, part) = match columns.next() {
        Some(second) if is_surname_first && !is_over_surnames(table, heading, second) => {
            (second, Part::Whole)
        }
        Some(_) => (first, Part::Whole),
        None if !is_surname_first => (first, Part::FirstWord),
        None if is_in_cyrillic => (first, Part::SecondWord),
        None => (first, Part::LastWord),
    };
    Source { column, part }
}

fn is_cyrillic(cell: &Cell) -> bool {
    cell.name()
        .starts_with(|letter| ('Ѐ'..='ӿ').contains(&letter))
}
