use proptest::{
    prelude::*,
    sample::{Index, select},
};
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{engine::testing::random_game, rules::Outcome};

const OWN: &str = "# X: น้ำผึ้ง\n# O: Lee: the #1\n# Date: 2026-12-25\nthree-marks o a1 b2 c3\n";
const PSQ: &str = include_str!("../../tests/fixtures/five.psq");

/// The game in its own form, without the comments.
fn read_in(in_view: Variant, text: &str) -> Result<String, BadRecord> {
    let record = Record::read(text.as_bytes(), in_view)?;
    Ok(record.to_string().lines().last().unwrap().to_owned())
}

fn read(text: &str) -> Result<String, BadRecord> {
    read_in(Variant::Classic, text)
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

#[test]
fn the_own_form_keeps_the_players_and_the_date() {
    let record = Record::read(OWN.as_bytes(), Variant::Five).unwrap();
    assert_eq!(
        record.names,
        ["น้ำผึ้ง", "Lee: the #1"].map(|it| Some(it.to_owned()))
    );
    assert_eq!(record.to_string(), OWN);
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    for text in [OWN, PSQ, "1. h8 i9\n2. j7\n"] {
        let clean = Record::read(text.as_bytes(), Variant::Classic).unwrap();
        for bytes in as_saved(text) {
            assert_eq!(Record::read(&bytes, Variant::Classic).as_ref(), Ok(&clean));
        }
        assert_eq!(read(&text.to_uppercase()), read(text));
    }
}

#[test]
fn moves_are_read_as_people_write_them() {
    for text in [
        "h8i9j7",
        "H8_I9_J7",
        "1. h8, i9 2. j7",
        "1) h8 2) i9 3) j7.",
        "1\th8\ti9\n2\tj7\t\n",
        "\"h8\";\"i9\";\"j7\"",
        "h8\u{A0}–\u{A0}i9 → j7",
        "Five X\nh8 i9\nj7",
        "five h8 i9 j7",
        "Five in a Row, 25 December\nh8 i9 j7",
    ] {
        assert_eq!(read(text).as_deref(), Ok("five x h8 i9 j7"), "{text}");
    }
    assert_eq!(read("Three Marks O b2").as_deref(), Ok("three-marks o b2"));
}

#[test]
fn bare_moves_are_of_the_game_in_view_or_else_of_the_smallest_that_they_fit() {
    use Variant::*;
    for (in_view, moves, game) in [
        (Reverse, "a1 b2", Reverse),
        (Five, "a1 b2", Five),
        (Ultimate, "a1 i9", Five),
        (Ultimate, "b2 a1", Classic),
        (Classic, "a1 d4", Four),
        (Classic, "e5 f6", Ultimate),
        (Classic, "a1 b2 c3 b1 b3 a3 c1 a1", ThreeMarks),
    ] {
        assert_eq!(read_in(in_view, moves), Ok(format!("{game} x {moves}")));
    }
}

#[test]
fn a_psq_file_gives_its_moves_and_the_rules_give_its_result() {
    let game = Record::read(PSQ.as_bytes(), Variant::Classic)
        .unwrap()
        .position;
    assert_eq!(
        Cell::join(game.moves(), " "),
        "h8 a15 i8 b15 j8 c15 k8 o1 l8"
    );
    assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
    for separator in [";", "\t", ", "] {
        assert_eq!(read(&PSQ.replace(',', separator)), read(PSQ));
    }
}

#[test]
fn a_date_loses_what_would_cut_a_copy_short() {
    let record = Record::read(b"# Date: \0a\0b\nclassic x a1", Variant::Classic).unwrap();
    assert_eq!(record.to_string(), "# Date: a b\nclassic x a1\n");
}

#[test]
fn more_moves_than_the_limit_are_refused_before_they_are_played() {
    let moves = "a1 ".repeat(super::MAX_MOVES + 1);
    assert_eq!(
        read(&format!("three-marks x {moves}")),
        Err(BadRecord::TooManyMoves)
    );
}

#[test]
fn a_bad_record_gets_its_cause() {
    let word = |it: &str| BadRecord::NotAMove(it.to_owned());
    let illegal = |number, cell: &str, why: fn(Cell) -> IllegalMove| {
        let cell = cell.parse().unwrap();
        BadRecord::Illegal {
            number,
            cell,
            why: why(cell),
        }
    };
    for (text, fault) in [
        ("", BadRecord::NoMoves),
        ("# X: Ann\nclassic x", BadRecord::NoMoves),
        ("Dear Ann,\nthank you", word("Dear")),
        ("chess x e4", word("chess")),
        ("h8 i9 jj7\nk6", word("jj7")),
        ("h8 9 j7", word("9")),
        ("a1 а2", word("а2")),
        ("classic x a1\nclassic x b2", word("classic")),
        ("classic x a1 b2 a1", illegal(3, "a1", IllegalMove::Taken)),
        ("classic x a1 d1", illegal(2, "d1", IllegalMove::OffBoard)),
        ("ultimate x e5 a1", illegal(2, "a1", IllegalMove::Barred)),
        (
            "classic x a1 b1 a2 b2 a3 b3",
            illegal(6, "b3", |_| IllegalMove::GameOver),
        ),
        ("h8 i9 j7 h8", illegal(4, "h8", IllegalMove::Taken)),
        (
            &PSQ.replace("15x15", "20x20"),
            BadRecord::BoardSize {
                columns: 20,
                rows: 20,
            },
        ),
        (
            &PSQ.replace("15,1,", "16,1,"),
            illegal(8, "p1", IllegalMove::OffBoard),
        ),
        (&PSQ.replace("12,8,", "12,B,"), word("12,B,7")),
        (&PSQ.replace("9,8,310", "oops"), word("oops")),
        (&"a".repeat(MAX_BYTES), word(&"a".repeat(QUOTED_CHARACTERS))),
        (&"a".repeat(MAX_BYTES + 1), BadRecord::TooLarge),
    ] {
        assert_eq!(read(text), Err(fault), "{text}");
    }
}

fn record() -> impl Strategy<Value = Record> {
    let field = || proptest::option::of("[^\\s\\pC]([^\\pC]{0,20}[^\\s\\pC])?");
    let game = (
        select(&Variant::ALL),
        select(&Mark::ALL),
        any::<u64>(),
        any::<Index>(),
    );
    (game, [field(), field()], field()).prop_map(|((variant, first, seed, length), names, date)| {
        let played = random_game(variant, &mut StdRng::seed_from_u64(seed));
        let moves = &played.moves()[..=length.index(played.moves().len())];
        let position = Position::replay(variant, first, moves).unwrap();
        Record {
            position,
            names,
            date,
        }
    })
}

/// Any bytes, or a record with some of its own changed.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let whole = prop_oneof![record().prop_map(|it| it.to_string()), Just(PSQ.to_owned())];
    let byte = prop_oneof![any::<u8>(), b'0'..=b'9', b'a'..=b'z', select(b" \n#,.:")];
    let edits = proptest::collection::vec((any::<Index>(), byte), 1..4);
    let changed = (whole, edits).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes
    });
    prop_oneof![1 => any::<Vec<u8>>(), 1 => any::<String>().prop_map(Into::into), 6 => changed]
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn what_is_written_is_read_back(record in record(), in_view in select(&Variant::ALL)) {
        for bytes in as_saved(&record.to_string()) {
            prop_assert_eq!(Record::read(&bytes, in_view), Ok(record.clone()));
        }
    }

    #[test]
    fn anything_is_refused_or_is_a_game_that_can_be_passed_on(bytes in damaged()) {
        if let Ok(record) = Record::read(&bytes, Variant::Classic) {
            prop_assert_eq!(Record::read(record.to_string().as_bytes(), Variant::Five), Ok(record));
        }
    }
}
