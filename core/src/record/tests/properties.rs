//! Random games, written in every form and then disguised or damaged.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use rand::{SeedableRng, rngs::StdRng};
use strum::IntoEnumIterator;

use super::*;
use crate::{
    engine::testing::random_game,
    record::names::names,
    rules::{EarlyEnd, Mark, Strength},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Own,
    Numbered,
    Braces,
    Chat,
    Title,
    Address,
    Sgf,
    Psq,
}

const FORMS: [Form; 8] = [
    Form::Own,
    Form::Numbered,
    Form::Braces,
    Form::Chat,
    Form::Title,
    Form::Address,
    Form::Sgf,
    Form::Psq,
];

/// A game, with its heading and its moves as one form spells them.
#[derive(Clone, Debug)]
struct Written {
    form: Form,
    position: Position,
    heading: String,
    moves: Vec<String>,
}

impl Written {
    fn new(form: Form, position: Position, name: &str) -> Self {
        let spell = |(ply, cell): (usize, &Cell)| match form {
            Form::Sgf => {
                let colour = ["B", "W"][position.mover_at(ply) as usize];
                format!(
                    "{colour}[{}{}]",
                    cell.column_letter(),
                    char::from(b'a' + cell.row)
                )
            }
            Form::Psq => format!("{},{},250", cell.column + 1, cell.row + 1),
            _ => cell.to_string(),
        };
        let heading = match form {
            Form::Title | Form::Address => name.to_owned(),
            _ => format!("{name} {}", position.first()),
        };
        let moves = position.moves().iter().enumerate().map(spell).collect();
        Self {
            form,
            position,
            heading,
            moves,
        }
    }

    fn text(&self) -> String {
        let Self { heading, moves, .. } = self;
        match self.form {
            Form::Own => format!("# X: Ann\n# O: Bo\n{heading} {}\n", moves.join(" ")),
            Form::Numbered => {
                let turns: Vec<_> = (1..)
                    .zip(moves.chunks(2))
                    .map(|(number, turn)| format!("{number}. {}", turn.join(" ")))
                    .collect();
                format!("{heading}\n{} 1-0", turns.join("\n"))
            }
            Form::Braces => format!("{heading} {} *", moves.join(" {good} ")),
            Form::Chat => format!(
                "look! # X: Ann # O: Bo {heading} {} your turn",
                moves.join(" ")
            ),
            Form::Title => format!("Game: {heading}\n{}\nSent from my phone", moves.join("\n")),
            Form::Address => format!("https://example.org/{heading}/#/{}", moves.concat()),
            Form::Sgf => format!("(;GM[4]SZ[15]C[a :\\] smile];{})", moves.join(";")),
            Form::Psq => format!(
                "Piskvorky 15x15, 11:11, 0\n{}\nann.zip\nbo.zip\n-1\n",
                moves.join("\n")
            ),
        }
    }

    /// Checks the rule: the text gives the same game, or a message quotes from the `changed` text.
    fn check_rule(&self, text: &str, changed: &str, in_view: Variant) -> Result<(), TestCaseError> {
        let result = Record::read(text.as_bytes(), in_view);
        let changed = changed.trim();
        let is_kept = match &result {
            Ok(reading) if reading.record.position == self.position => true,
            Ok(reading) => reading.remarks.iter().any(
                |remark| matches!(remark, Remark::LeftOut(quoted) if overlaps(quoted, changed)),
            ),
            Err(BadRecord::NotAMove(quoted)) => overlaps(quoted, changed),
            Err(_) => false,
        };
        prop_assert!(
            is_kept,
            "{text}\n{:?}",
            result.map(|reading| (game_line(&reading.record), reading.remarks))
        );
        Ok(())
    }
}

/// Whether the quotation holds the changed text, or is a part of it.
fn overlaps(quoted: &str, changed: &str) -> bool {
    let changed = changed.trim_matches(['{', '}']);
    quoted.contains(changed) || changed.contains(quoted)
}

/// A random game of at least two moves, which may be unfinished.
fn position(variant: Variant, first: Mark) -> impl Strategy<Value = Position> {
    (any::<u64>(), any::<Index>()).prop_map(move |(seed, length)| {
        let played = random_game(variant, &mut StdRng::seed_from_u64(seed));
        let length = 2 + length.index(played.moves().len() - 1);
        Position::replay(variant, first, &played.moves()[..length]).unwrap()
    })
}

fn record() -> impl Strategy<Value = Record> {
    let field = || proptest::option::of("[^\\s\\pC]([^\\pC\\p{Zl}\\p{Zp}]{0,20}[^\\s\\pC])?");
    let game = (
        select(Variant::iter().collect::<Vec<_>>()),
        select(&Mark::ALL),
    )
        .prop_flat_map(|(variant, first)| position(variant, first));
    let notes = (
        GameNotes::OPENING_LENGTHS,
        select(&Mark::ALL),
        any::<bool>(),
        proptest::option::of(0..=100_u8),
    );
    (game, [field(), field()], field(), notes).prop_map(|(position, names, date, notes)| {
        let (opening, resigner, is_resigned, strength) = notes;
        let early_end = Some(EarlyEnd::Resigned(resigner));
        let notes = GameNotes {
            opening: Some(opening)
                .filter(|&opening| {
                    GameNotes {
                        opening,
                        ..GameNotes::default()
                    }
                    .fit(&position)
                })
                .unwrap_or(0),
            early_end: early_end.filter(|end| is_resigned && end.fits(&position)),
            strength: strength.map(Strength::new),
        };
        Record {
            position,
            names,
            date,
            notes,
        }
    })
}

/// A game in one of `forms`. Some forms hold only Five in a Row, or only games that X starts.
fn written(forms: &'static [Form]) -> impl Strategy<Value = Written> {
    (
        select(forms),
        select(Variant::iter().collect::<Vec<_>>()),
        select(&Mark::ALL),
    )
        .prop_flat_map(|(form, variant, first)| {
            let game = match form {
                Form::Psq => position(Variant::Five, Mark::X),
                Form::Sgf => position(Variant::Five, first),
                Form::Title | Form::Address => position(variant, Mark::X),
                _ => position(variant, first),
            };
            let names: Vec<_> = names(variant).collect();
            (game, select(names))
                .prop_map(move |(position, name)| Written::new(form, position, name))
        })
}

/// Ways to disguise a move or a name, or to put it in prose or a comment.
fn disguises(text: &str) -> Vec<String> {
    let widen = |character: char| match character {
        '!'..='~' => char::from_u32(u32::from(character) + 0xFEE0).unwrap(),
        _ => character,
    };
    let (head, tail) = text.split_at(text.chars().next().unwrap().len_utf8());
    vec![
        text.chars().map(widen).collect(),
        text.replace('a', "а")
            .replace('c', "с")
            .replace('e', "е")
            .replace('B', "В"),
        format!("{head}\u{200B}{tail}"),
        format!("\n# {text}\n"),
        format!("\nand then {text} maybe\n"),
        format!(" {{{text}}} "),
    ]
}

/// Any bytes, or a game in any form with some of its bytes replaced.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let whole = prop_oneof![
        1 => record().prop_map(|record| record.to_string()),
        1 => Just(PSQ.to_owned()),
        8 => written(&FORMS).prop_map(|written| written.text()),
    ];
    let patch = prop_oneof![
        any::<[u8; 1]>().prop_map(Vec::from),
        any::<char>().prop_map(|character| character.to_string().into_bytes()),
        "[a-z0-9]?|[ \n#,.:;(){}\\[\\]\\\\-]{1,3}| five o |# X:|1-0".prop_map(String::into_bytes),
    ];
    let edits = proptest::collection::vec((any::<Index>(), patch), 1..5);
    let changed = (whole, edits).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (place, patch) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, patch);
        }
        bytes
    });
    prop_oneof![1 => any::<Vec<u8>>(), 1 => any::<String>().prop_map(Into::into), 12 => changed]
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn what_is_written_is_read_back(record in record(), in_view in select(Variant::iter().collect::<Vec<_>>())) {
        let expected = Ok(Reading { record: record.clone(), remarks: Vec::new() });
        for bytes in as_saved(&record.to_string()) {
            prop_assert_eq!(&Record::read(&bytes, in_view), &expected);
        }
    }

    #[test]
    fn a_game_in_any_form_is_read_back(game in written(&FORMS), in_view in select(Variant::iter().collect::<Vec<_>>())) {
        let expected = game_line(&Record::of(game.position.clone()));
        prop_assert_eq!(read_in(in_view, &game.text()), Ok(expected));
    }

    #[test]
    fn a_disguised_move_is_read_or_quoted(
        game in written(&FORMS),
        ply: Index,
        in_view in select(Variant::iter().collect::<Vec<_>>()),
    ) {
        let original = ply.get(&game.moves);
        let mut ways = disguises(original);
        // Parting the digits of a `.psq` line would make another move, and not disguise this one.
        if game.form != Form::Psq {
            let (column, row) = original.split_at(1);
            ways.extend([format!("{column} {row}"), format!("{column}-{row}")]);
        }
        for disguised in ways {
            let mut changed = game.clone();
            ply.get_mut(&mut changed.moves).clone_from(&disguised);
            game.check_rule(&changed.text(), &disguised, in_view)?;
        }
    }

    #[test]
    fn a_disguised_name_is_read_or_quoted(game in written(&FORMS), in_view in select(Variant::iter().collect::<Vec<_>>())) {
        for heading in disguises(&game.heading) {
            let changed = Written { heading: heading.clone(), ..game.clone() };
            game.check_rule(&changed.text(), &heading, in_view)?;
        }
    }

    #[test]
    fn anything_is_refused_or_is_a_game_that_can_be_passed_on(bytes in damaged()) {
        if let Ok(Reading { record, .. }) = Record::read(&bytes, Variant::Classic) {
            let again = Record::read(record.to_string().as_bytes(), Variant::Five);
            prop_assert_eq!(again, Ok(Reading { record, remarks: Vec::new() }));
        }
    }
}
