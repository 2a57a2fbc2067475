use gtk::gdk::RGBA;

use crate::rules::Mark;

/// The game's own colours, for both the style sheet and what is drawn by hand.
pub struct Palette {
    x: RGBA,
    o: RGBA,
    /// A mark on a cell that is filled with its colour.
    pub on_filled: RGBA,
    /// The line through a win.
    pub strike: RGBA,
    /// The coach's marks.
    pub advice: RGBA,
    pub mistake: RGBA,
    /// Secondary text.
    pub quiet: RGBA,
    pub tile: RGBA,
}

pub const fn rgb(hex: u32) -> RGBA {
    let [_, red, green, blue] = hex.to_be_bytes();
    RGBA::new(
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
        1.0,
    )
}

impl Palette {
    /// The opacity of a mark that is about to vanish.
    pub const FADED: f32 = 0.75;

    const LIGHT: Self = Self {
        x: rgb(0x137a48),
        o: rgb(0xc01c28),
        on_filled: rgb(0xffffff),
        strike: rgb(0x241f31),
        advice: rgb(0x1a5fb4),
        mistake: rgb(0x9c5000),
        quiet: rgb(0x5e5c64),
        tile: rgb(0xe9e9eb),
    };

    const DARK: Self = Self {
        x: rgb(0x57e389),
        o: rgb(0xff8a80),
        on_filled: rgb(0x1e1e1e),
        strike: rgb(0xffffff),
        advice: rgb(0x99c1f1),
        mistake: rgb(0xffbe6f),
        quiet: rgb(0xc4c3c8),
        tile: rgb(0x38383b),
    };

    pub fn current() -> &'static Self {
        if adw::StyleManager::default().is_dark() {
            &Self::DARK
        } else {
            &Self::LIGHT
        }
    }

    pub const fn of(&self, mark: Mark) -> RGBA {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub(super) fn css(&self) -> String {
        let colours = [
            ("x", self.x),
            ("o", self.o),
            ("advice", self.advice),
            ("mistake", self.mistake),
            ("quiet", self.quiet),
            ("tile", self.tile),
        ];
        colours
            .map(|(name, colour)| format!("@define-color {name}_color {colour};\n"))
            .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::tests::contrast::{channels, contrast};

    fn over(top: RGBA, opacity: f32, ground: RGBA) -> RGBA {
        let mixed = |i: usize| channels(top)[i] * opacity + channels(ground)[i] * (1.0 - opacity);
        RGBA::new(mixed(0), mixed(1), mixed(2), 1.0)
    }

    #[test]
    fn text_and_marks_stand_out_from_their_ground() {
        for (palette, window) in [
            (Palette::LIGHT, rgb(0xfafafa)),
            (Palette::DARK, rgb(0x242424)),
        ] {
            for colour in [palette.x, palette.o] {
                let tint = over(colour, 0.14, window);
                assert!(contrast(colour, tint) >= 3.0, "a mark on its tint");
                assert!(contrast(palette.on_filled, colour) >= 3.0, "a winning mark");
                assert!(
                    contrast(palette.o, tint) >= 4.5,
                    "the leader on the turn highlight"
                );
                let faded = over(colour, Palette::FADED, window);
                assert!(contrast(faded, window) >= 3.0, "a mark about to vanish");
            }
            for text in [palette.o, palette.advice, palette.mistake, palette.quiet] {
                assert!(
                    contrast(text, window).min(contrast(text, palette.tile)) >= 4.5,
                    "{text}"
                );
            }
        }
    }
}
