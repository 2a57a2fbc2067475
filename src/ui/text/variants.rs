use xo_core::rules::Variant;

use super::Phrase;
use crate::platform::i18n::{gettext, gettext_f};

pub struct VariantText {
    pub title: String,
    pub tagline: Phrase,
    /// The paragraphs of How to Play.
    pub rules: Vec<String>,
}

pub fn variant(variant: Variant) -> VariantText {
    let (title, tagline, mut rules) = match variant {
        Variant::Classic => (
            // Translators: the name of a game: plain tic-tac-toe.
            gettext("Classic"),
            gettext("Three in a row wins").into(),
            vec![
                gettext(
                    "Take turns to put your mark on a free cell. Three of your marks in a row, across, down or diagonally, win the game.",
                ),
                gettext("A full board with no line is a draw."),
                gettext(
                    "Try to make two threats with one move. That is a fork, and your opponent can block only one of them.",
                ),
            ],
        ),
        Variant::Reverse => (
            // Translators: the name of a game in which three in a row loses.
            gettext("Reverse"),
            gettext("Three in a row loses").into(),
            vec![
                gettext(
                    "Take turns to put your mark on a free cell. Whoever makes three in a row loses.",
                ),
                gettext("A full board with no line is a draw."),
                gettext("Going first is harder: only one first move is safe."),
            ],
        ),
        Variant::ThreeMarks => (
            // Translators: the name of a game in which each player keeps only three marks.
            gettext("Three Marks"),
            gettext("Your oldest mark vanishes").into(),
            vec![
                gettext(
                    "Three in a row wins, but you keep only three marks. When you place a fourth, your oldest vanishes and no longer counts.",
                ),
                gettext(
                    "The dotted mark will vanish next. You cannot play on its cell until it has gone.",
                ),
                gettext("The third time that the same position comes up, the game is a draw."),
                gettext("With perfect play, the first player can always win."),
            ],
        ),
        Variant::Four => (
            gettext("Four in a Row"),
            Phrase::new(|form| {
                gettext_f(
                    "A longer line on a {size} board",
                    &[("size", &form.size(5))],
                )
            }),
            vec![
                gettext(
                    "Take turns to put your mark on a free cell. Four or more of your marks in a row, across, down or diagonally, win the game.",
                ),
                gettext("A full board with no line is a draw."),
                gettext("Three in a row with both ends free cannot be stopped."),
            ],
        ),
        Variant::Five => (
            gettext("Five in a Row"),
            Phrase::new(|form| gettext_f("Gomoku on a {size} board", &[("size", &form.size(15))])),
            vec![
                gettext(
                    "Take turns to put your mark on a free cell. Five or more of your marks in a row, across, down or diagonally, win the game.",
                ),
                gettext(
                    "Block three in a row while both its ends are free: one move later it cannot be stopped.",
                ),
                gettext("With perfect play, the first player can always win."),
                gettext(
                    "On a small touch screen, the first touch selects a cell and the second plays it.",
                ),
            ],
        ),
        Variant::Ultimate => (
            // Translators: the name of a game with nine small boards inside a large one.
            gettext("Ultimate"),
            gettext("Nine boards in one").into(),
            vec![
                gettext(
                    "Three in a row wins a small board. Three small boards in a row win the game.",
                ),
                gettext(
                    "The cell that you play picks your opponent’s board: play a top left cell, and they must answer in the top left board. The board to play in is outlined.",
                ),
                gettext(
                    "A won or full board is closed. A player who is sent there may play in any open board.",
                ),
                gettext(
                    "A drawn board counts for nobody. If all boards close without a line, the game is a draw.",
                ),
            ],
        ),
    };
    rules.extend(super::board::keys(variant));
    VariantText {
        title,
        tagline,
        rules,
    }
}

pub fn fifteen() -> VariantText {
    VariantText {
        // Translators: the name of the sliding puzzle.
        title: gettext("Fifteen"),
        tagline: gettext("A sliding puzzle for one").into(),
        rules: vec![
            gettext(
                "Slide the tiles until they read from 1 to 15, row by row, with the gap last. A tile in its place turns green.",
            ),
            gettext(
                "Click a tile in the gap’s row or column to slide it and those between. That counts as one move.",
            ),
            gettext(
                "The arrow keys go from tile to tile, and Space or Enter slides. Shift and an arrow key slide a tile into the gap.",
            ),
        ],
    }
}
