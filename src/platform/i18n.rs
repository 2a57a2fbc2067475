//! Translation of whole sentences with named placeholders.

use std::fmt::Display;

pub use gettextrs::{gettext, pgettext};
use gtk::pango;

/// What goes in place of each `{name}`.
pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

pub fn gettext_f(message: &str, values: Values) -> String {
    fill(&gettext(message), values)
}

pub fn pgettext_f(context: &str, message: &str, values: Values) -> String {
    fill(&pgettext(context, message), values)
}

/// The plural form for `count`, which also goes in place of `{count}`.
pub fn ngettext_f(singular: &str, plural: &str, count: u32, values: Values) -> String {
    let sentence = gettextrs::ngettext(singular, plural, count);
    fill(&sentence, &[values, &[("count", &count)]].concat())
}

/// Fills the placeholders in one pass, so that braces inside a value stay as they are.
fn fill(sentence: &str, values: Values) -> String {
    let mut pieces = sentence.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(key, _)| *key == name)?;
            Some(format!("{value}{rest}"))
        });
        filled += &known.unwrap_or_else(|| format!("{{{piece}"));
    }
    filled
}

/// Wraps a player's text in Unicode isolates, so that a right-to-left name cannot reorder the
/// sentence around it.
pub fn isolate(text: &str) -> String {
    let is_right_to_left = |character| pango::unichar_direction(character) == pango::Direction::Rtl;
    if text.chars().any(is_right_to_left) {
        // Pango takes a paragraph's direction from its first strong character, isolated or not.
        format!("\u{200E}\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_expanded_again() {
        let values: Values = &[("name", &"{cell} %s"), ("cell", &"{name}")];
        assert_eq!(fill("{name}: {cell}.", values), "{cell} %s: {name}.");
    }

    #[test]
    fn stray_braces_stay() {
        assert_eq!(fill("{ {other} {a} }", &[("a", &1)]), "{ {other} 1 }");
    }

    #[test]
    fn an_arabic_name_leaves_the_sentence_left_to_right() {
        let direction = |name: &str| pango::find_base_dir(&format!("{name} wins!"));
        assert_eq!(direction("علي"), pango::Direction::Rtl);
        assert_eq!(direction(&isolate("علي")), pango::Direction::Ltr);
        assert_eq!(isolate("Ann"), "Ann");
    }
}
