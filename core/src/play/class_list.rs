//! The names in a list as a teacher has it: typed, numbered, or copied from a spreadsheet.

use unicode_normalization::UnicodeNormalization;

use super::name;

/// The longest text that is read. A register of 200 pupils is far shorter.
pub const MAX_BYTES: usize = 64 << 10;

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{B}', '\u{2028}', '\u{2029}'];
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
const INVISIBLE: [char; 2] = ['\u{FEFF}', '\u{200B}'];

const MOST_HEADINGS: usize = 6;
/// If a list has at least this many rows, a cell that stands in every one of them is taken for
/// something other than a name, such as the class.
const ROWS_TO_TELL: usize = 4;

/// A line that begins the list is a heading if one of its words is among these.
const HEADING_WORDS: &str = "name names surname student students pupil pupils class list \
    nome nomi cognome alunno alunni studente studenti classe elenco \
    имя фамилия фио ученик ученики класс список ім'я прізвище піб учень учні клас \
    ชื่อ นามสกุล สกุล ชื่อเล่น เลขที่";
/// Thai has no spaces between words, so its titles are known by how they begin.
const HEADING_STARTS: [&str; 3] = ["รายชื่อ", "ชั้น", "ห้อง"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassList {
    /// Each name once, in the order of the list.
    pub names: Vec<String>,
    /// The names that appear more than once, which may belong to different children.
    pub repeated: Vec<String>,
}

/// Finds the names in `text`, or returns `None` if it is longer than [`MAX_BYTES`]. Each row is one
/// person, except that a text of a single row has one person in each cell.
pub fn read(text: &str) -> Option<ClassList> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let text: String = text.replace(INVISIBLE, "").nfc().collect();
    let lines: Vec<_> = text
        .split(LINE_ENDS)
        .map(str::trim)
        .filter(|line| has_letter(line))
        .collect();
    let names = match without_headings(&lines) {
        [only] => cells(only.rsplit_once(':').map_or(only, |(_title, names)| names)),
        rows => names_in_rows(rows),
    };
    let mut list = ClassList::default();
    let mut keys = std::collections::HashSet::new();
    for name in names
        .iter()
        .map(|name| name::clean(name))
        .filter(|name| !name.is_empty())
    {
        if keys.insert(name::key(&name)) {
            list.names.push(name);
        } else if !list.repeated.contains(&name) {
            list.repeated.push(name);
        }
    }
    Some(list)
}

fn without_headings<'a>(mut lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_numbered = |line: &&str| line.starts_with(char::is_numeric);
    // An export may put a title or a date above its column headings. Those lines are skipped too.
    let names_columns =
        |line: &&str| !is_numbered(line) && cells(line).len() > 1 && is_heading(line);
    let top = &lines[..lines.len().saturating_sub(1).min(MOST_HEADINGS)];
    lines = &lines[top.iter().rposition(names_columns).unwrap_or_default()..];
    while let [first, rest @ ..] = lines {
        let stands_above_numbers =
            rest.len() > 1 && rest.iter().all(is_numbered) && !is_numbered(first);
        if rest.is_empty() || !(stands_above_numbers || is_heading(first)) {
            break;
        }
        lines = rest;
    }
    lines
}

fn is_heading(line: &str) -> bool {
    let key = name::key(line);
    let mut words = key.split(|letter: char| {
        letter.is_whitespace() || (letter.is_ascii_punctuation() && letter != '\'')
    });
    line.trim_end_matches(SEPARATORS).ends_with(':')
        || HEADING_STARTS.iter().any(|start| line.starts_with(start))
        || words.any(|word| {
            HEADING_WORDS
                .split(' ')
                .any(|heading| name::key(heading) == word)
        })
}

/// Joins a first name and a surname, and leaves out a class, a date or a letter for boy or girl.
fn names_in_rows(rows: &[&str]) -> Vec<String> {
    let rows: Vec<_> = rows.iter().map(|row| cells(row)).collect();
    let is_shared =
        |cell: &String| rows.len() >= ROWS_TO_TELL && rows.iter().all(|row| row.contains(cell));
    let is_name = |cell: &&String| {
        cell.chars().count() > 1 && !cell.contains(char::is_numeric) && !is_shared(cell)
    };
    let name = |row: &Vec<String>| {
        let parts: Vec<_> = row.iter().filter(is_name).cloned().collect();
        if parts.is_empty() {
            row.join(" ")
        } else {
            parts.join(" ")
        }
    };
    rows.iter().map(name).collect()
}

/// The cells that could hold a name, tidied.
fn cells(row: &str) -> Vec<String> {
    let tidy = |cell: &str| {
        let words: Vec<_> = without_number(cell.trim().trim_matches('"'))
            .split_whitespace()
            .collect();
        words.join(" ").replace("\"\"", "\"")
    };
    let cells = row.split(SEPARATORS).map(tidy);
    cells
        .filter(|cell| has_letter(cell) && !cell.contains('@'))
        .collect()
}

/// The cell without a leading `1.`, `1)`, `(1)`, `1 -` or bullet.
fn without_number(cell: &str) -> &str {
    let is_filler = |letter: char| letter.is_whitespace() || ".()-–—*•·#".contains(letter);
    let cell = cell.trim_start_matches(is_filler);
    let rest = cell.trim_start_matches(char::is_numeric);
    if rest.starts_with(is_filler) {
        rest.trim_start_matches(is_filler)
    } else {
        cell
    }
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
