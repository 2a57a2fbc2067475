use crate::play::class_list::{MAX_BYTES, read};

const CLASSES: [[&str; 4]; 3] = [
    ["Anna Rossi", "Niccolò D’Amico", "Jean-Luc Lee", "Ed Bo"],
    ["น้ำผึ้ง ใจดี", "ต้นกล้า มีสุข", "ฟ้า แสงทอง", "ข้าวหอม รักเรียน"],
    ["Андрій Бойко", "Мар'яна Їжак", "Пётр Иванов", "Ия Ли"],
];

fn names(text: &str) -> Vec<String> {
    read(text).unwrap().names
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
fn odd_names_stay_and_repeats_are_reported() {
    let list = read("Ann\nR2-D2\nTom & <b>Jerry\n๑. ฟ้า\nANN\nAnn 2\nЕ\u{308}ж").unwrap();
    assert_eq!(
        list.names,
        ["Ann", "R2-D2", "Tom & <b>Jerry", "ฟ้า", "Ann 2", "Ёж"]
    );
    assert_eq!(list.repeated, ["ANN"]);
    assert_eq!(names(" \n1.\n,,"), [""; 0]);
}

#[test]
fn a_text_over_the_limit_is_refused() {
    assert!(read(&"a".repeat(MAX_BYTES)).is_some());
    assert_eq!(read(&"a".repeat(MAX_BYTES + 1)), None);
}
