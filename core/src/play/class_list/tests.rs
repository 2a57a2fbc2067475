use std::{fs, path::PathBuf};

use proptest::{prelude::*, sample::select};

use super::*;
use crate::play::PlayState;

const CLASSES: [[&str; 4]; 3] = [
    ["Anna Rossi", "Niccolò D’Amico", "Jean-Luc Lee", "Ed Bo"],
    ["น้ำผึ้ง ใจดี", "ต้นกล้า มีสุข", "ฟ้า แสงทอง", "ข้าวหอม รักเรียน"],
    ["Андрій Бойко", "Мар'яна Їжак", "Пётр Иванов", "Ия Ли"],
];

fn names(text: &str) -> Vec<String> {
    let table = Table::read(text, None).unwrap();
    let names = Choice::guess(&table).names(&table).into_iter();
    names.map(|listed| listed.full).collect()
}

/// Each sample list, with its text and its right names.
fn samples() -> Vec<(PathBuf, String, Vec<String>)> {
    let entries = fs::read_dir("../tests/fixtures/class-lists").unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let samples: Vec<_> = paths
        .filter(|path| *path != path.with_extension("names"))
        .map(|path| {
            let text = decode(&fs::read(&path).unwrap()).unwrap();
            let names = fs::read_to_string(path.with_extension("names")).unwrap();
            (path, text, names.lines().map(String::from).collect())
        })
        .collect();
    assert_eq!(samples.len(), 26);
    samples
}

/// `text` as a spreadsheet would save it again, with every row as wide as the widest.
fn saved_again(text: &str, separator: u8, quotes: csv::QuoteStyle) -> String {
    let table = Table::read(text, Some(Layout::ByLine)).unwrap();
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .quote_style(quotes)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in 0..table.height() + 2 {
        let cells = (0..=table.width()).map(|column| table.cell(row, column).text());
        writer.write_record(cells).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn the_guess_ticks_the_right_names_in_every_sample_however_it_was_saved() {
    let mut misread = Vec::new();
    for (path, text, expected) in samples() {
        let mut forms = vec![
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
        ];
        for separator in *b",;\t" {
            for quotes in [csv::QuoteStyle::Necessary, csv::QuoteStyle::Always] {
                forms.push(saved_again(&text, separator, quotes));
            }
        }
        forms.push(format!(
            "sep=;\r\n{}",
            saved_again(&text, b';', csv::QuoteStyle::Necessary)
        ));
        let is_misread = |form: &String| {
            let marked = format!("\u{FEFF}{form}");
            let wide = |bytes: fn(u16) -> [u8; 2]| {
                marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
            };
            let files = [
                form.clone().into_bytes(),
                wide(u16::to_le_bytes),
                wide(u16::to_be_bytes),
                marked.clone().into_bytes(),
            ];
            files
                .iter()
                .any(|file| names(&decode(file).unwrap()) != expected)
        };
        if let Some(form) = forms.iter().position(is_misread) {
            misread.push(format!(
                "{}, form {form}: {:?}",
                path.display(),
                names(&forms[form])
            ));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// `row` has `#` for a number and `N` for a name, in which `within` stands for the space.
fn list(class: [&str; 4], row: &str, separator: &str, within: &str) -> String {
    let rows = (1..).zip(class).map(|(number, name)| {
        row.replace('#', &format!("{number}"))
            .replace('N', &name.replace(' ', within))
    });
    rows.collect::<Vec<_>>().join(separator)
}

#[test]
fn rows_give_the_same_names_however_they_are_numbered_and_ended() {
    let rows = [
        "N",
        "  N\u{A0}",
        "#. N",
        "#.N",
        "#) N",
        "(#) N",
        "# N",
        "# - N",
        "• N",
        "- N",
        "#\tN",
        "#.\tN\t\t",
        "\"N\"",
        "#,\"N\",",
        "N;",
        "N\tpresent",
        "#;N;3b;f;2018-01-0#",
        "N\tchild#@example.org",
        "| # | N |",
    ];
    for class in CLASSES {
        for row in rows {
            for end in ["\n", "\r\n", "\r", "\r\n\r\n", "\n\t\t\n", "\n;;\n"] {
                let text = list(class, row, end, " ");
                assert_eq!(names(&text), class, "{text:?}");
                assert_eq!(
                    names(&format!("\u{FEFF}{end}{text}{end}")),
                    class,
                    "{text:?}"
                );
            }
        }
    }
}

#[test]
fn one_line_is_split_at_commas_semicolons_and_tabs() {
    for class in CLASSES {
        for separator in [",", ", ", ";", " ; ", "\t", ",,"] {
            for row in ["N", "#. N", "\"N\""] {
                let line = list(class, row, separator, " ");
                for text in [
                    format!("{line}\r\n"),
                    format!("Class 3B: {line}"),
                    format!("Class 3B\n{line}"),
                ] {
                    assert_eq!(names(&text), class, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn a_spreadsheets_columns_of_first_names_and_surnames_are_joined() {
    for class in CLASSES {
        for tab in ["\t", ";", ","] {
            assert_eq!(
                names(&list(class, &format!("#{tab}N"), "\r\n", tab)),
                class,
                "{tab:?}"
            );
        }
    }
}

#[test]
fn titles_and_headers_are_left_out() {
    let headings = [
        "Name",
        "NAME",
        "First name\tSurname",
        "Class 3B\n\nNo.\tName",
        "Monday’s group:",
        "Cognome;Nome",
        "sep=;\nSunflower School\nExported: 2026-01-02\nNo;Name",
        "№\tПрізвище\tІм’я",
        "Список 3 «А»",
        "รายชื่อนักเรียน ป.3/1\nเลขที่\tชื่อ-สกุล",
    ];
    for heading in headings {
        let text = format!("{heading}\n{}", list(CLASSES[0], "N", "\n", " "));
        assert_eq!(names(&text), CLASSES[0], "{heading}");
    }
    assert_eq!(names("Sunflowers\n1. Ann\n2. Bob"), ["Ann", "Bob"]);
    assert_eq!(names("Sunflowers\nAnn\nBob"), ["Sunflowers", "Ann", "Bob"]);
}

#[test]
fn no_child_is_dropped_joined_or_made_up() {
    for (text, expected) in [
        ("Tom Dale\n2. Anna\n3. Mia", "Tom Dale|Anna|Mia"),
        ("First name,Surname\nAnna,Berg", "Anna Berg"),
        ("Boys: Tom, Leo\nGirls: Anna, Mia", "Tom|Leo|Anna|Mia"),
        ("Ann,Lee\nMia,Frost\nTom,", "Ann Lee|Mia Frost|Tom"),
        (
            "Anna “Nan”\nLeo \"Lion\"\nEva O",
            "Anna “Nan”|Leo \"Lion\"|Eva O",
        ),
        ("\"Anna\nTom\nMia", "\"Anna|Tom|Mia"),
        (
            "Name\tA\tB\nDate\t1.9\t8.9\nPoints\t10\t10\nAnn\t9\t7\nBob\t5\t\nTotal\t14\t7",
            "Ann|Bob",
        ),
        ("Class 4B\nAnn\nBob\nCy\nTotal: 3", "Ann|Bob|Cy"),
        (
            "Ann\nR2-D2\nTom & <b>Jerry\n๑. ฟ้า\nANN\nAnn 2\nЕ\u{308}ж",
            "Ann|R2-D2|Tom & <b>Jerry|ฟ้า|ANN|Ann 2|Ёж",
        ),
        ("Child 1\nChild 2\nAnn", "Child 1|Child 2|Ann"),
        ("ann\nbob", "ann|bob"),
        ("Anna\nTom\nNick\nMia", "Anna|Tom|Nick|Mia"),
        ("Anna, Tom, Nick, Mia", "Anna|Tom|Nick|Mia"),
        (
            "Ann,Berg\nTom,Last\nMia,Frost",
            "Ann Berg|Tom Last|Mia Frost",
        ),
        (
            "Ann Berg,4E\nTom Dale,4E\nMia Frost,4E",
            "Ann Berg|Tom Dale|Mia Frost",
        ),
        (
            "Ann Berg,Student\nTom Dale,Student\nMia Frost,Student",
            "Ann Berg|Tom Dale|Mia Frost",
        ),
        ("ต้น\nนาย\nนายน์\nนายสมชาย\nนาย กร", "ต้น|นาย|นายน์|สมชาย|กร"),
        (" \n1.\n,,", ""),
    ] {
        assert_eq!(names(text).join("|"), expected, "{text:?}");
    }
}

#[test]
fn a_wrong_guess_is_mended_by_a_tick_a_source_or_the_layout() {
    let text = "Berg,Anna,Nan\nDale,Tom,\nFrost,Mia,Mimi\nGray,Leo,";
    let table = Table::read(text, None).unwrap();
    let mut choice = Choice::guess(&table);
    let short_names = |choice: &Choice| {
        let names = choice.names(&table).into_iter();
        names.map(|listed| listed.short).collect::<Vec<_>>()
    };
    choice.tick_column(&table, 0, false);
    choice.tick_column(&table, 2, false);
    assert_eq!(short_names(&choice), ["Anna", "Tom", "Mia", "Leo"]);
    assert_eq!(choice.sources(&table).len(), 3);
    choice.short_names = choice.sources(&table)[2];
    assert_eq!(short_names(&choice), ["Nan", "Tom", "Mimi", "Leo"]);
    assert_eq!(
        Table::read(text, Some(Layout::ByCell)).unwrap().height(),
        10
    );
}

#[test]
fn what_is_no_text_or_too_large_is_refused() {
    let in_windows_1251 = encoding_rs::WINDOWS_1251.encode("Иванов Пётр").0;
    let spreadsheet = [b"PK\x03\x04\x14\0".as_slice(), &vec![7; MAX_BYTES]].concat();
    assert_eq!(decode(&in_windows_1251), Err(BadList::NotText));
    assert_eq!(decode(&spreadsheet), Err(BadList::NotText));
    assert_eq!(
        decode("ก".repeat(MAX_BYTES / 3 + 1).as_bytes()),
        Err(BadList::TooLarge)
    );
    for (piece, most, fault) in [
        ("\n", MAX_BYTES, BadList::TooLarge),
        ("ก", MAX_LINE, BadList::LineTooLong),
        ("Ann\n", MAX_ROWS, BadList::TooManyCells),
        ("1;", MAX_COLUMNS, BadList::TooManyCells),
        (
            &format!("{}\n", "1;".repeat(50)),
            MAX_CELLS / 50,
            BadList::TooManyCells,
        ),
    ] {
        assert!(Table::read(&piece.repeat(most), None).is_ok());
        assert_eq!(Table::read(&piece.repeat(most + 1), None), Err(fault));
    }
}

fn any_text() -> impl Strategy<Value = String> {
    let pieces = "Anna|Berg|O|List|Name|Class|4B|1.|2|Total:|ด.ญ.|ฟ้า|Пётр|a@example.org|<b@example.org>\
        |D'Arcy|•|\"|\"|,|,|, |;|\t|\t| | | |\n|\n|\n|\r\n";
    let pieces = select(pieces.split('|').collect::<Vec<_>>());
    prop::collection::vec(pieces, 0..80).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn every_word_is_in_some_cell(text in any_text(), layout in prop::option::of(select(&[Layout::ByLine, Layout::ByCell]))) {
        let table = Table::read(&text, layout).unwrap();
        let is_gap = |letter: char| letter.is_whitespace() || ",;\"".contains(letter);
        let cells: Vec<_> = table.rows().iter().flatten().map(Cell::text).collect();
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            prop_assert!(cells.iter().any(|cell| cell.contains(word)), "{word} is not in {cells:?}");
        }
        prop_assert_eq!(cells.concat().replace(is_gap, ""), text.replace(is_gap, ""));
    }

    #[test]
    fn what_is_added_is_exactly_what_was_ticked(text in any_text(), rows: u64, columns: u64) {
        let table = Table::read(&text, None).unwrap();
        let is_on = |bits: u64, index: usize| bits >> (index % 64) & 1 == 1;
        let mut choice = Choice::guess(&table);
        choice.rows = (0..table.height()).filter(|&row| is_on(rows, row)).collect();
        for column in 0..table.width() {
            choice.tick_column(&table, column, is_on(columns, column));
        }
        let mut ticked = Vec::new();
        for (_, cells) in table.rows().iter().enumerate().filter(|&(row, _)| is_on(rows, row)) {
            let cells = cells.iter().enumerate().filter(|&(column, _)| is_on(columns, column));
            let words: Vec<_> = cells.flat_map(|(_, cell)| cell.name().split_whitespace()).collect();
            ticked.extend((!words.is_empty()).then(|| words.join(" ")));
        }

        let mut state = PlayState::default();
        let outcome = state.enrol(&choice.names(&table), "4B");
        let people = state.people();
        let added: Vec<_> = people.all().skip(2).map(|(_, player)| player.full_name()).collect();
        if ticked.iter().all(|name| crate::play::name::is_within(crate::play::name::FULL, name)) {
            prop_assert_eq!(added, ticked);
            let short_names: BTreeSet<_> = people.all().skip(2).map(|(_, player)| &player.name).collect();
            prop_assert_eq!(short_names.len(), outcome.unwrap().len());
        } else {
            prop_assert!(outcome.is_err() && added.is_empty());
        }
    }
}
