use std::io::{self, BufReader, Read};

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use rand::{SeedableRng, rngs::StdRng};
use strum::IntoEnumIterator;

use super::{MAX_LINE_BYTES, Request, serve_engine};
use crate::{
    engine::{coach::is_solved, testing::random_game},
    rules::{Level, Mark, Variant},
};

fn serve(input: impl AsRef<[u8]>) -> String {
    let mut output = Vec::new();
    serve_engine(input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn each_request_gets_its_answer() {
    for (request, answer) in [
        ("legal classic x b2 a1", "b1 c1 a2 c2 a3 b3 c3"),
        ("legal ultimate o e5", "d4 e4 f4 d5 f5 d6 e6 f6"),
        ("legal classic x a1 b1 a2 b2 a3", "none"),
        ("result five x", "playing"),
        ("result classic x a1 b1 a2 b2 a3", "x"),
        ("result classic o a1 b1 a2 b2 a3", "o"),
        ("result classic x a1 b2 c3 b1 b3 a3 c1 c2 a2", "draw"),
        ("move classic x candidate 100 a1 b1 a2 b2", "a3"),
        ("move classic o expert 0 a1 b1 a2", "a3"),
        ("move reverse x master 18446744073709551615", "b2"),
        ("move classic x 70 0 a1 b1 a2 b2", "a3"),
        ("move reverse x 100 0", "b2"),
        ("value classic x", "draw"),
        ("value classic x a1 b1", "win 5"),
        ("value classic x a1 b1 b2", "loss 4"),
        ("value three-marks o", "win 13"),
        ("value classic x a1 b1 a2 b2 a3", "loss 0"),
        ("value reverse x a1 b1 a2 b2 a3", "win 0"),
        ("value classic x a1 b2 c3 b1 b3 a3 c1 c2 a2", "draw"),
        ("mistakes classic x a1 b2 c3 c1 a3 a2 b3", "4"),
        ("mistakes classic x a1 b1 c1 a2", "2 3 4"),
        ("mistakes classic x a1 b2", "none"),
        ("mistakes five x", "none"),
        ("hint classic x a1 b2 a2", "a3 blocks"),
        ("hint classic x a1 b2 c3 c1", "a3 forks"),
        ("hint five x h8 g8 i8 a1 j8 a2 k8 a3", "l8 wins"),
        ("line classic x a1 b2 c3 c1", "a3 a2 b3"),
        ("line classic x a1 b2 c3 c1 a3", "a2 b3"),
        ("line classic x", "none"),
        ("line classic x a1 b1 a2 b2 a3", "none"),
        ("  result\tclassic  x b2 \r", "playing"),
    ] {
        assert_eq!(serve(request), format!("{answer}\n"), "{request}");
    }
}

#[test]
fn a_bad_request_gets_its_reason_and_the_next_is_answered() {
    for (request, reason) in [
        ("", "the request is missing"),
        (
            "quit",
            r#""quit" is not one of legal, result, move, value, mistakes, hint, line"#,
        ),
        ("legal", "the game is missing"),
        ("legal classic", "the first mark is missing"),
        ("legal classic X", r#""X" is not one of x, o"#),
        ("move classic x", "the level is missing"),
        (
            "move classic x 101 9",
            r#""101" is not one of beginner, candidate, expert, master, nor a strength from 0 to 100"#,
        ),
        ("move classic x master", "the time is missing"),
        (
            "move classic x master -1",
            r#""-1" is not a number of milliseconds"#,
        ),
        ("move classic x master 9 a1 b1 a2 b2 a3", "the game is over"),
        ("hint classic x a1 b1 a2 b2 a3", "the game is over"),
        ("value classic x b2 2b", r#""2b" is not a cell such as b2"#),
        ("mistakes classic x b2 b2", "b2 is taken"),
        ("result classic x d1", "d1 is off the board"),
        (
            "legal ultimate x e5 a1",
            "a1 is not in a board where the mover may play",
        ),
    ] {
        let answers = serve(format!("{request}\nresult classic x\n"));
        assert_eq!(answers, format!("error: {reason}\nplaying\n"));
    }
}

#[test]
fn a_line_over_the_limit_gets_one_short_error_and_the_next_is_answered() {
    let request = "result classic x";
    let refusal = "error: the line is longer than 65536 bytes\n";
    let padded = |bytes: usize| request.to_owned() + &" ".repeat(bytes - request.len());
    assert_eq!(serve(padded(MAX_LINE_BYTES) + "\n"), "playing\n");
    assert_eq!(serve(padded(MAX_LINE_BYTES)), "playing\n");
    assert_eq!(serve(padded(MAX_LINE_BYTES + 1)), refusal);

    let huge = io::repeat(b'a').take(100_000_000);
    let input = BufReader::new(huge.chain(&b"\nresult classic x\n"[..]));
    let mut output = Vec::new();
    serve_engine(input, &mut output).unwrap();
    assert_eq!(output, format!("{refusal}playing\n").as_bytes());
}

/// A good request, from some point of a random game, that needs no long search.
fn request() -> impl Strategy<Value = Vec<u8>> {
    let words = (
        select(Request::iter().collect::<Vec<_>>()),
        select(Variant::iter().collect::<Vec<_>>()),
        select(&Mark::ALL),
        prop_oneof![
            select(Level::iter().collect::<Vec<_>>()).prop_map(|level| level.to_string()),
            "[1-9]?[0-9]"
        ],
    );
    let request = |((request, variant, first, level), milliseconds, seed, share)| {
        let played = random_game(variant, &mut StdRng::seed_from_u64(seed));
        let plies = (share * (played.moves().len() + 1) as f64) as usize;
        let moves = played.moves().iter().take(plies);
        let start = match request {
            Request::Legal | Request::Result => format!("{request} {variant} {first}"),
            Request::Value | Request::Mistakes | Request::Hint | Request::Line
                if is_solved(variant) =>
            {
                format!("{request} {variant} {first}")
            }
            _ => format!("move {variant} {first} {level} {milliseconds}"),
        };
        let line = moves.fold(start, |line, cell| format!("{line} {cell}"));
        line.into_bytes()
    };
    (words, 0..6, any::<u64>(), 0.0..1.0).prop_map(request)
}

/// Any bytes, or a request with one byte changed.
fn damaged_request() -> impl Strategy<Value = Vec<u8>> {
    let damage = |(mut line, place, byte): (Vec<u8>, Index, u8)| {
        *place.get_mut(&mut line) = byte;
        line
    };
    let byte = prop_oneof![any::<u8>(), b'0'..=b'9', b'a'..=b'z'];
    prop_oneof![1 => any::<Vec<u8>>(), 4 => (request(), any::<Index>(), byte).prop_map(damage)]
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn every_line_gets_one_answer(mut input in prop_oneof![request(), damaged_request()]) {
        input.push(b'\n');
        let lines = String::from_utf8_lossy(&input).lines().count();
        prop_assert_eq!(serve(&input).lines().count(), lines);
    }
}
