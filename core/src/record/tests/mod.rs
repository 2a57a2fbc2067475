mod files;
mod forms;
mod notes;
mod properties;
mod prose;

use super::*;

const OWN: &str = "# X: น้ำผึ้ง\n# O: Lee: the #1\n# Date: 2026-12-25\nthree-marks o a1 b2 c3\n";
const PSQ: &str = include_str!("../../../../tests/fixtures/five.psq");
const SGF: &str = "(;GM[4]SZ[15];B[hh];W[ii];B[jg])";

fn reading(text: &str) -> Result<Reading, BadRecord> {
    Record::read(text.as_bytes(), Variant::Classic)
}

/// The game in its own form, without the `#` lines.
fn game_line(record: &Record) -> String {
    record.to_string().lines().last().unwrap().to_owned()
}

/// The game in a text that must need no remark.
#[track_caller]
fn read_in(in_view: Variant, text: &str) -> Result<String, BadRecord> {
    let reading = Record::read(text.as_bytes(), in_view)?;
    assert_eq!(reading.remarks, [], "{text}");
    Ok(game_line(&reading.record))
}

#[track_caller]
fn read(text: &str) -> Result<String, BadRecord> {
    read_in(Variant::Classic, text)
}

#[track_caller]
fn assert_opens(text: &str, game: &str, remarks: &[Remark]) {
    let found = reading(text).map(|reading| (game_line(&reading.record), reading.remarks));
    assert_eq!(found, Ok((game.to_owned(), remarks.to_vec())), "{text}");
}

#[track_caller]
fn assert_players(text: &str, names: [&str; 2]) {
    let expected = names.map(|name| Some(name.to_owned()));
    assert_eq!(reading(text).unwrap().record.names, expected, "{text}");
}

fn left_out(text: &str) -> Remark {
    Remark::LeftOut(text.to_owned())
}

fn not_a_move(text: &str) -> BadRecord {
    BadRecord::NotAMove(text.to_owned())
}

/// `text` as editors and Windows save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf_16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let texts = [
        marked.clone(),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n  "),
        text.trim_end().to_owned(),
        format!("My best game of 2026\n\n{text}"),
    ];
    let encoded = [utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain(encoded)
        .collect()
}
