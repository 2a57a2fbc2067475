//! What the games are called.

use crate::rules::Variant;

/// The name in the line protocol, those that the window shows in each language, and a few more
/// that people use. Letter case and the signs between words do not count.
pub fn names(variant: Variant) -> impl Iterator<Item = &'static str> {
    let list = match variant {
        Variant::Classic => "Classic, Classico, Классика, Класика, คลาสสิก",
        Variant::Reverse => "Reverse, Al contrario, Поддавки, Піддавки, กลับกติกา",
        Variant::ThreeMarks => "Three Marks, Tre segni, Три знака, Три знаки, ฝ่ายละสามตัว",
        Variant::Four => {
            "four, Four in a Row, Quattro in fila, Четыре в ряд, Чотири в ряд, เรียงสี่, 4 in a Row"
        }
        Variant::Five => {
            "five, Five in a Row, Cinque in fila, Пять в ряд, П’ять у ряд, เรียงห้า, 5 in a Row, \
             gomoku, гомоку"
        }
        Variant::Ultimate => "Ultimate, Super tris, Суперполе, อัลติเมต",
    };
    list.split(", ")
}

/// Whether the name of an event or of a rule set is not that of free-style Five in a Row.
pub fn means_other_rules(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("renju") || name.contains("standard") || name.contains("caro")
}
