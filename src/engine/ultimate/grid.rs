//! Sets of places in a 3×3 grid: the cells of a small board, or the small boards themselves.

/// Bit `n` stands for the `n`th place in reading order.
pub type Places = u16;

pub const ALL: Places = 0o777;

pub const LINES: [Places; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

static COMPLETING: [Places; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < table.len() * LINES.len() {
        let (places, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        let missing = line & !(places as Places);
        if missing.is_power_of_two() {
            table[places] |= missing;
        }
        index += 1;
    }
    table
};

static HAS_LINE: [bool; 512] = {
    let mut table = [false; 512];
    let mut index = 0;
    while index < table.len() * LINES.len() {
        let (places, line) = (index / LINES.len(), LINES[index % LINES.len()]);
        table[places] |= line & !(places as Places) == 0;
        index += 1;
    }
    table
};

/// The places that would each complete a line with two of `places`.
pub fn completing(places: Places) -> Places {
    COMPLETING[usize::from(places & ALL)]
}

pub fn has_line(places: Places) -> bool {
    HAS_LINE[usize::from(places & ALL)]
}

pub fn count(places: Places) -> u8 {
    places.count_ones() as u8
}

/// The numbers of the bits that are set, from the lowest.
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros())?;
        rest &= rest - 1;
        Some(lowest as usize)
    })
}
