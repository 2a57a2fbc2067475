//! What a player may be called.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The longest short name, in characters as a reader counts them. It holds for a class's name too.
pub const SHORT: usize = 32;
/// The longest full name.
pub const FULL: usize = 100;

/// No real character is longer than this; a pile of combining marks can be any length.
const MAX_CHARACTER_BYTES: usize = 64;

/// `typed` as a name: trimmed, on one line and within `limit`. Empty means the default name.
pub fn clean(limit: usize, typed: &str) -> String {
    fit(limit, "", typed.trim_start()).trim_end().to_owned()
}

/// Whether [`clean`] would leave `name` as it is.
pub fn is_within(limit: usize, name: &str) -> bool {
    clean(limit, name) == name
}

/// What two spellings of one name have in common, whatever their case, spaces and apostrophes.
pub fn key(typed: &str) -> String {
    let lower = typed.to_lowercase().replace(['’', 'ʼ'], "'");
    let words: Vec<_> = lower.split_whitespace().collect();
    words.join(" ").nfkc().collect()
}

/// As much of `added`, on one line, as fits in a name that already holds `present`.
pub fn fit(limit: usize, present: &str, added: &str) -> String {
    let mut name = present.to_owned();
    let line = added.chars().take(limit * MAX_CHARACTER_BYTES);
    name.extend(line.filter(|&c| !steers_direction(c)).map(flatten));
    // Counting characters is slow, and a school's names are all read at the start.
    let is_surely_short = name.chars().count() <= limit
        && name.split(' ').all(|word| word.len() < MAX_CHARACTER_BYTES);
    if is_surely_short {
        return name.split_off(present.len());
    }
    let characters = name.graphemes(true).take(limit).map(str::len);
    let end = characters.take_while(|&bytes| bytes <= MAX_CHARACTER_BYTES);
    let fitting = name.get(present.len()..end.sum());
    fitting.unwrap_or_default().to_owned()
}

fn flatten(c: char) -> char {
    let breaks_line = c.is_control() || matches!(u32::from(c), 0x2028 | 0x2029);
    if breaks_line { ' ' } else { c }
}

/// Whether `c` is a control of text direction, which would reorder the sentence around the name.
pub(super) fn steers_direction(c: char) -> bool {
    matches!(u32::from(c), 0x202A..=0x202E | 0x2066..=0x2069)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_names_stay_as_typed() {
        for name in ["Tom & Jerry", "<b>Ann", "%s", "{name}", "a_b", "علي"] {
            assert_eq!(clean(SHORT, name), name);
        }
    }

    #[test]
    fn a_name_is_one_trimmed_line() {
        assert_eq!(clean(SHORT, "\n Ann\nLee\u{2028}Jr\0\t"), "Ann Lee Jr");
        assert_eq!(clean(SHORT, "\u{202E}Ann"), "Ann");
        assert_eq!(clean(SHORT, " \r\n "), "");
    }

    #[test]
    fn a_long_name_is_cut_between_characters() {
        for character in ["a", "น้ำ", "ที่", "عَ", "👨‍👩‍👧‍👦", "🇺🇦"]
        {
            assert_eq!(
                clean(SHORT, &character.repeat(1 << 20)),
                character.repeat(32)
            );
        }
    }

    #[test]
    fn an_endless_character_is_left_out() {
        assert_eq!(
            clean(SHORT, &format!("Anne{}", "\u{301}".repeat(1 << 20))),
            "Ann"
        );
    }

    #[test]
    fn a_full_name_takes_a_tone_mark_but_no_letter() {
        let full = "ท".repeat(32);
        assert_eq!(fit(SHORT, &full, "\u{E48}"), "\u{E48}");
        assert_eq!(fit(SHORT, &full, "ท"), "");
    }
}
