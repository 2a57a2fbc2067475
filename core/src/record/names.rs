//! What the games are called.

use crate::rules::Variant;

/// The names in the line protocol, those that the window shows in each language, and a few more
/// that people use. Letter case and the signs between words do not count.
pub const NAMES: [(Variant, &[&str]); 6] = [
    (
        Variant::Classic,
        &["Classic", "Classico", "Классика", "Класика", "คลาสสิก"],
    ),
    (
        Variant::Reverse,
        &["Reverse", "Al contrario", "Поддавки", "Піддавки", "กลับกติกา"],
    ),
    (
        Variant::ThreeMarks,
        &[
            "Three Marks",
            "Tre segni",
            "Три знака",
            "Три знаки",
            "ฝ่ายละสามตัว",
        ],
    ),
    (
        Variant::Four,
        &[
            "four",
            "4 in a Row",
            "Four in a Row",
            "Quattro in fila",
            "Четыре в ряд",
            "Чотири в ряд",
            "เรียงสี่",
        ],
    ),
    (
        Variant::Five,
        &[
            "five",
            "gomoku",
            "гомоку",
            "5 in a Row",
            "Five in a Row",
            "Cinque in fila",
            "Пять в ряд",
            "П’ять у ряд",
            "เรียงห้า",
        ],
    ),
    (
        Variant::Ultimate,
        &["Ultimate", "Super tris", "Суперполе", "อัลติเมต"],
    ),
];

/// The names that are more often mere numbers, as in "Four games with Bob" or "fourth".
pub const NUMBER_NAMES: [&str; 2] = ["four", "five"];

pub const RENJU_NAMES: [&str; 2] = ["renju", "рэндзю"];
