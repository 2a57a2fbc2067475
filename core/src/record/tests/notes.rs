//! The lines that give the strength, the opening and an early end.

use super::*;
use crate::{play::tests::endings::dead_game, rules::Mark};

const RESIGNED: &str =
    "# X: Ann\n# O: Rival\n# Strength: 64\n# Opening: 3\n# End: O resigned\nfive x h8 i9 j7 g9\n";

#[test]
fn an_early_end_survives_saving_and_a_chat() {
    let dead = format!("# End: no line left\nfour x {}\n", dead_game(Variant::Four));
    for (text, outcome) in [(RESIGNED, Outcome::Win(Mark::X)), (&dead, Outcome::Draw)] {
        let mut forms = as_saved(text);
        forms.push(format!("look! {}", text.replace('\n', " ")).into_bytes());
        forms.push(
            text.replace("End: ", "END:  ")
                .replace("O res", "o  Res")
                .into_bytes(),
        );
        for bytes in forms {
            let reading = Record::read(&bytes, Variant::Classic).unwrap();
            assert_eq!(reading.remarks, []);
            assert_eq!(reading.record.outcome(), Some(outcome));
            assert_eq!(reading.record.to_string(), text);
        }
    }
}

#[test]
fn a_note_that_cannot_be_true_is_quoted_and_not_believed() {
    for (note, game) in [
        ("# End: no line left", "five x h8 i9"),
        ("# End: X resigned", "classic x a1 b2"),
        ("# End: Ann gave up", "five x h8 i9"),
        ("# Opening: 3", "five x h8 i9"),
        ("# Opening: 3", "classic x a1 b2 c3"),
        ("# Opening: 1", "five x h8 i9"),
        ("# Opening: five x h8", "five x h8 i9"),
    ] {
        let text = format!("{note}\n{game}");
        assert_opens(&text, game, &[left_out(note)]);
        assert_eq!(reading(&text).unwrap().record.notes, GameNotes::default());
    }
}
