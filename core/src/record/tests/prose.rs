//! Titles, comments and chat around the moves.

use std::{fs, path::Path};

use strum::IntoEnumIterator;

use super::*;

#[test]
fn plain_prose_is_passed_over() {
    for text in [
        "h8 i9\nSent from my phone",
        "your move! five x h8 i9",
        "five x h8 i9 your move!",
        "Hi Bo,\nh8 i9, and now it is your turn",
        "# a fine start\nh8\n# so far so good\ni9",
    ] {
        assert_opens(text, "five x h8 i9", &[]);
    }
}

#[test]
fn a_record_that_a_chat_put_on_one_line_keeps_its_players() {
    for text in [
        "# X: Ann # O: Bo five x h8 i9",
        "look! # X: Ann # O: Bo # Date: 2026-12-25 five x h8 i9",
        "# X: Ann # O: Bo five x h8\ni9",
    ] {
        assert_opens(text, "five x h8 i9", &[]);
        assert_players(text, ["Ann", "Bo"]);
    }
}

#[test]
fn what_may_hold_a_move_is_quoted() {
    for line in [
        "Room B2",
        "B2 is our room",
        "then с3",
        "б2",
        "jj7",
        "a-1",
        "2b",
        "8,8,0",
        "W[ii]",
        "# b2 a1",
        "# 1 b2",
        "ตาคุณb2",
        "\u{FFFD}1",
    ] {
        for text in [format!("{line}\nh8 i9 j7"), format!("h8 i9 j7\n{line}")] {
            assert_opens(&text, "five x h8 i9 j7", &[left_out(line)]);
        }
    }
    for (text, quoted) in [
        ("h8 {or k6} i9", "or k6"),
        ("h8\npass\ni9", "pass"),
        ("h8 i9 j", "j"),
        ("# O: Bo g7\nh8 i9", "Bo g7"),
    ] {
        assert_opens(text, "five x h8 i9", &[left_out(quoted)]);
    }
}

#[test]
fn a_quotation_is_short_and_printable_and_shows_the_move() {
    let text = format!(
        "see{}b2\u{202E}{}\nfive x h8",
        "-".repeat(500),
        "!".repeat(500)
    );
    let quoted = format!("…{}b2 {}", "-".repeat(33), "!".repeat(27));
    assert_opens(&text, "five x h8", &[left_out(&quoted)]);
}

#[test]
fn an_annotated_game_opens_with_a_quotation_for_each_comment() {
    let comments = ["or a1", "or b2", "or c3", "or d4"];
    let text = format!("five x h8 {{{}}} i9", comments.join("} {"));
    assert_opens(&text, "five x h8 i9", &comments.map(left_out));

    let count = MAX_BYTES / 5;
    let longest = format!("five x h8 {}", "{a1}".repeat(count));
    assert_opens(&longest, "five x h8", &vec![left_out("a1"); count]);
}

#[test]
fn a_move_that_was_left_out_is_blamed_before_the_moves_after_it() {
    assert_eq!(
        read("ultimate x e5\nthen e4\ne2"),
        Err(not_a_move("then e4"))
    );
}

#[test]
fn a_heading_or_a_title_names_the_game() {
    for (text, game) in [
        ("reverse 0\nb2 a1", "reverse o b2 a1"),
        ("Поддавки О b2 a1", "reverse o b2 a1"),
        ("Four in a Row\nb2 a1 c3", "four x b2 a1 c3"),
        ("Game: Reverse\na1 b2 a2 c3 a3", "reverse x a1 b2 a2 c3 a3"),
        ("Ultimate game with Bob\ne5 e4 e2", "ultimate x e5 e4 e2"),
        ("Classic O\nb2", "classic o b2"),
        ("Classico\nb2", "classic x b2"),
        ("П'ять у ряд\nb2", "five x b2"),
        ("Пʼять у ряд\nb2", "five x b2"),
    ] {
        assert_opens(text, game, &[]);
    }
}

#[test]
fn another_game_or_first_mover_is_quoted_and_changes_nothing() {
    for line in [
        "see you at four",
        "Bob: four",
        "Reverse psychology",
        "# Game: Reverse",
        "เกมเรียงสี่",
        "MyThreeMarks",
        "Renju",
    ] {
        for text in [
            format!("{line}\nclassic x b2 a1"),
            format!("classic x\n{line}\nb2 a1"),
            format!("classic x b2 a1\n{line}"),
        ] {
            assert_opens(&text, "classic x b2 a1", &[left_out(line)]);
        }
    }
    for line in [
        "Four games today",
        "I had to reverse the car",
        "O starts",
        "Classic O against Bob",
        "Ultimate fun",
    ] {
        assert_opens(
            &format!("{line}\nb2 a1"),
            "classic x b2 a1",
            &[left_out(line)],
        );
    }
}

#[test]
fn each_game_is_known_by_its_name_in_the_protocol_and_in_every_catalogue() {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let po = folders
        .find(|folder| folder.join("po").is_dir())
        .unwrap()
        .join("po");
    let languages = fs::read_to_string(po.join("LINGUAS")).unwrap();
    let shown = [
        "Classic",
        "Reverse",
        "Three Marks",
        "Four in a Row",
        "Five in a Row",
        "Ultimate",
    ];
    for language in languages.lines().filter(|line| !line.starts_with('#')) {
        let catalogue = fs::read_to_string(po.join(format!("{language}.po"))).unwrap();
        for (variant, english) in Variant::iter().zip(shown) {
            let entry = format!("\nmsgid \"{english}\"\nmsgstr \"");
            let (_, rest) = catalogue.split_once(&entry).unwrap();
            let (translated, _) = rest.split_once('"').unwrap();
            for name in [variant.into_str(), english, translated] {
                assert_opens(&format!("{name} o b2"), &format!("{variant} o b2"), &[]);
            }
        }
    }
}
