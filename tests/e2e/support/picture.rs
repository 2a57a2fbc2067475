use super::screen::Screen;

/// What is on the screen, as a player sees it.
pub struct Picture {
    pixels: Vec<u32>,
    width: usize,
}

impl Picture {
    pub fn of(screen: &Screen) -> Self {
        const COLOUR_ENTRY_BYTES: usize = 12;
        // Xvfb keeps its screen in this file, in the format of xwd.
        let dump = std::fs::read(screen.path("run/Xvfb_screen0")).unwrap();
        let words = dump.as_chunks::<4>().0;
        let [header, width, colours] =
            [0, 4, 19].map(|index| u32::from_be_bytes(words[index]) as usize);
        let pixels = dump[header + colours * COLOUR_ENTRY_BYTES..].as_chunks().0;
        Self {
            pixels: pixels.iter().copied().map(u32::from_le_bytes).collect(),
            width,
        }
    }

    /// The middle of the first square of `edge` pixels that is all of nearly this `colour`.
    pub fn patch(&self, colour: u32, edge: usize) -> Option<(usize, usize)> {
        let is_alike = |index: usize| {
            let [seen, wanted] =
                [*self.pixels.get(index).unwrap_or(&0), colour].map(u32::to_le_bytes);
            (0..3).all(|channel| seen[channel].abs_diff(wanted[channel]) <= 2)
        };
        let is_corner = |&at: &usize| {
            (0..edge * edge).all(|pixel| is_alike(at + pixel / edge * self.width + pixel % edge))
        };
        let corner = (0..self.pixels.len()).find(is_corner)?;
        Some((
            corner % self.width + edge / 2,
            corner / self.width + edge / 2,
        ))
    }
}
