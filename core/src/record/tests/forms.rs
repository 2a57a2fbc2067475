//! The game's own form, and bare moves.

use super::*;
use crate::rules::{Mark, Outcome};

#[test]
fn the_own_form_keeps_the_players_and_the_date() {
    assert_players(OWN, ["น้ำผึ้ง", "Lee: the #1"]);
    assert_eq!(reading(OWN).unwrap().record.to_string(), OWN);
}

#[test]
fn braces_in_a_name_are_no_comment() {
    let text = "# X: Tom {Jr}\n# O: Bo\n1. b2 {centre} a1";
    assert_opens(text, "classic x b2 a1", &[]);
    assert_players(text, ["Tom {Jr}", "Bo"]);
}

#[test]
fn a_name_that_the_game_wrote_is_never_taken_for_anything_else() {
    for name in [
        "R2D2",
        "Five",
        "a1",
        "five x h8",
        "A # O: B",
        "{a1",
        "(;B[hh])",
        "Piskvorky 20x20",
        &"น้ำ".repeat(32),
    ] {
        let text = format!("# X: {name}\n# O: {name}\nclassic x b2\n");
        assert_opens(&text, "classic x b2", &[]);
        assert_players(&text, [name, name]);
    }
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    for text in [OWN, PSQ, SGF, "1. h8 i9\n2. j7\n"] {
        let clean = reading(text).unwrap();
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
        "ｈ８ ｉ９ ｊ７",
        "１．Ｈ８ І9 ２．ј7",
        "h\u{200B}8 i9 j7",
        "1. h8 {centre} i9 2. j7",
        "1. h8 {a comment\nof two lines} i9 2. j7",
        "https://www.gomocalc.com/#/h8i9j7",
        "Gomoku\nh8 i9 j7",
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
    let game = reading(PSQ).unwrap().record.position;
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
    let record = reading("# Date: \0a\0b\nclassic x a1").unwrap().record;
    assert_eq!(record.to_string(), "# Date: a b\nclassic x a1\n");
}

#[test]
fn more_moves_than_the_limit_are_refused_before_they_are_played() {
    let moves = "a1 ".repeat(MAX_MOVES + 1);
    assert_eq!(
        read(&format!("three-marks x {moves}")),
        Err(BadRecord::TooManyMoves)
    );
}

#[test]
fn a_bad_record_gets_its_cause() {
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
        ("Dear Ann,\nthank you", BadRecord::NoMoves),
        ("chess x e4", not_a_move("chess x e4")),
        ("h 8 i 9 j 7", not_a_move("h 8 i 9 j 7")),
        ("[12:30] Ann: h8 i9", not_a_move("[12:30] Ann: h8 i9")),
        ("h8 i9 jj7\nk6", not_a_move("jj7")),
        ("h8 9 j7", not_a_move("9")),
        ("1. b2 a1 (1... c1) 2. c3", not_a_move("1")),
        ("a1 б2", not_a_move("б2")),
        ("a1 В2", not_a_move("В2")),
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
        (&PSQ.replace("12,8,", "12,B,"), not_a_move("12,B,7")),
        (&PSQ.replace("9,8,310", "oops"), not_a_move("oops")),
        (
            &format!("h8 {}1", "a".repeat(MAX_BYTES - 4)),
            not_a_move(&"a".repeat(text::MAX_CHARACTERS)),
        ),
        (&"a".repeat(MAX_BYTES + 1), BadRecord::TooLarge),
    ] {
        assert_eq!(read(text), Err(fault), "{text}");
    }
}

#[test]
fn a_result_may_follow_the_moves() {
    for result in ["1-0", "0-1", "½-½", "1/2-1/2", "1–0", "*", "\n1-0"] {
        let text = format!("1. b2 a1 2. c1 a3 3. a2 b1 4. c2 {result}");
        assert_opens(&text, "classic x b2 a1 c1 a3 a2 b1 c2", &[]);
    }
}

#[test]
fn a_first_move_is_read_however_it_is_typed() {
    for text in ["а1\nb2\nс3", "#1 a1 b2\n#2 c3"] {
        assert_opens(text, "classic x a1 b2 c3", &[]);
    }
    assert_opens("a 1\nb2\nc3", "classic x b2 c3", &[left_out("a 1")]);
    assert_opens("#1 b2 a1\n2. c3 a3", "classic x b2 a1 c3 a3", &[]);
}

#[test]
fn dots_that_skip_the_first_move_are_quoted() {
    for line in [
        "1... b2",
        "1. ... b2",
        "1… b2",
        "... b2",
        "classic x 1...b2",
    ] {
        let text = format!("{line}\n2. a1");
        assert_opens(&text, "classic x b2 a1", &[left_out(line)]);
    }
    assert_opens("1...\nb2 a1", "classic x b2 a1", &[left_out("1...")]);
    assert_opens("Well...\n1. b2 {good}\n1... a1", "classic x b2 a1", &[]);
}

#[test]
fn only_the_first_of_several_games_is_read() {
    for text in [
        "classic x a1 b1 a2 b2 a3\nclassic o c3 c2",
        "classic x a1 b1 a2 b2 a3 classic o c3 c2",
        "a1 b1 a2 b2 a3 1-0\nc3 c2",
        "Classic\na1 b1 a2 b2 a3\nReverse\nc3 c2",
        "classic x a1 b1 a2 b2 a3\n# X: Ann\nclassic x c3 c2",
    ] {
        assert_opens(text, "classic x a1 b1 a2 b2 a3", &[Remark::MoreGames]);
        assert_eq!(reading(text).unwrap().record.names, [None, None]);
    }
}

#[test]
fn a_game_that_goes_on_after_six_in_a_row_stops_there() {
    let six = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1";
    for heading in ["five x", ""] {
        let text = format!("{heading} {six} k3 m3");
        assert_opens(&text, &format!("five x {six}"), &[Remark::OtherRules]);
    }
    assert_opens(six, &format!("five x {six}"), &[]);
    let after_five = reading("five x a1 a3 b1 c3 c1 e3 d1 g3 e1 i3");
    assert!(matches!(
        after_five,
        Err(BadRecord::Illegal { number: 10, .. })
    ));
}
