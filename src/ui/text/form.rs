//! The same words for the eye and for the ear.

use xo_core::rules::Cell;

use crate::platform::i18n::{Values, gettext_f, ngettext_f, pgettext_f};

/// A voice needs some things spelled out: it reads a Latin letter in English whatever its
/// language, and takes 1:05 for the time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Shown,
    Spoken,
}

impl Form {
    pub fn cell(self, cell: Cell) -> String {
        match self {
            Self::Shown => cell.to_string(),
            Self::Spoken => spoken_cell(cell),
        }
    }

    pub fn cells(self, cells: impl IntoIterator<Item = Cell>) -> String {
        let names: Vec<_> = cells.into_iter().map(|cell| self.cell(cell)).collect();
        names.join(", ")
    }

    /// The size of a square board.
    pub fn size(self, side: u8) -> String {
        match self {
            Self::Shown => format!("{side}×{side}"),
            // Translators: a size such as 3×3, as a screen reader should say it.
            Self::Spoken => gettext_f("{side} by {side}", &[("side", &side)]),
        }
    }

    pub fn duration(self, seconds: u64) -> String {
        let [hours, minutes, seconds] = [seconds / 3600, seconds / 60 % 60, seconds % 60];
        match (self, hours) {
            (Self::Shown, 0) => format!("{minutes}:{seconds:02}"),
            (Self::Shown, _) => format!("{hours}:{minutes:02}:{seconds:02}"),
            (Self::Spoken, _) => spoken_duration(hours as u32, minutes as u32, seconds as u32),
        }
    }

    /// Whole sentences, one after another.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let join = |first: String, second: String| match self {
            Self::Shown => pgettext_f(
                "shown sentences",
                // Translators: two sentences on the screen.
                "{first} {second}",
                &[("first", &first), ("second", &second)],
            ),
            // A voice pauses only at a stop, which a heading or a Thai sentence lacks.
            Self::Spoken if first.ends_with(['.', '!', '?', '…']) => format!("{first} {second}"),
            Self::Spoken => format!("{first}. {second}"),
        };
        sentences
            .into_iter()
            .filter(|sentence| !sentence.is_empty())
            .reduce(join)
            .unwrap_or_default()
    }
}

/// Words in both forms.
#[derive(Clone, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoPhrase")]
pub struct Phrase {
    pub shown: String,
    pub spoken: String,
}

impl Phrase {
    pub fn new(words: impl Fn(Form) -> String) -> Self {
        Self {
            shown: words(Form::Shown),
            spoken: words(Form::Spoken),
        }
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self::new(|_| words.clone())
    }
}

fn spoken_cell(cell: Cell) -> String {
    let row: Values = &[("row", &(cell.row + 1))];
    match cell.column_letter() {
        // Translators: a cell, as a screen reader should say it. Spell the letter if your voice needs that.
        'a' => pgettext_f("spoken cell", "a{row}", row),
        'b' => pgettext_f("spoken cell", "b{row}", row),
        'c' => pgettext_f("spoken cell", "c{row}", row),
        'd' => pgettext_f("spoken cell", "d{row}", row),
        'e' => pgettext_f("spoken cell", "e{row}", row),
        'f' => pgettext_f("spoken cell", "f{row}", row),
        'g' => pgettext_f("spoken cell", "g{row}", row),
        'h' => pgettext_f("spoken cell", "h{row}", row),
        'i' => pgettext_f("spoken cell", "i{row}", row),
        'j' => pgettext_f("spoken cell", "j{row}", row),
        'k' => pgettext_f("spoken cell", "k{row}", row),
        'l' => pgettext_f("spoken cell", "l{row}", row),
        'm' => pgettext_f("spoken cell", "m{row}", row),
        'n' => pgettext_f("spoken cell", "n{row}", row),
        _ => pgettext_f("spoken cell", "o{row}", row),
    }
}

fn spoken_duration(hours: u32, minutes: u32, seconds: u32) -> String {
    let parts = [
        // Translators: hours, minutes and seconds are spoken one after another, as a length of time.
        (hours > 0).then(|| ngettext_f("{count} hour", "{count} hours", hours, &[])),
        (minutes > 0).then(|| ngettext_f("{count} minute", "{count} minutes", minutes, &[])),
        (seconds > 0 || hours + minutes == 0)
            .then(|| ngettext_f("{count} second", "{count} seconds", seconds, &[])),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;
    use xo_core::rules::Variant;

    use super::*;

    #[test]
    fn in_english_a_cell_is_spoken_as_it_is_written() {
        for cell in Variant::iter().flat_map(Variant::cells) {
            assert_eq!(Form::Spoken.cell(cell), cell.to_string());
        }
    }

    #[test]
    fn a_voice_pauses_between_sentences() {
        let sentences = ["Classic", "", "You win!", "Your turn"].map(String::from);
        assert_eq!(
            Form::Spoken.sentences(sentences),
            "Classic. You win! Your turn"
        );
    }

    #[test]
    fn a_time_is_spoken_in_words() {
        for (seconds, shown, spoken) in [
            (0, "0:00", "0 seconds"),
            (65, "1:05", "1 minute 5 seconds"),
            (120, "2:00", "2 minutes"),
            (7201, "2:00:01", "2 hours 1 second"),
        ] {
            let phrase = Phrase::new(|form| form.duration(seconds));
            assert_eq!([phrase.shown, phrase.spoken], [shown, spoken]);
        }
    }
}
