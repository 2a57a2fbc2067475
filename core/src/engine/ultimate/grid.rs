//! Quick answers about a 3×3 grid, from tables.

use crate::rules::places::{ALL, LINES, Places};

static COMPLETING: [Places; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < table.len() * LINES.len() {
        let places = index / LINES.len();
        let line = LINES[index % LINES.len()];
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
        let places = index / LINES.len();
        let line = LINES[index % LINES.len()];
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
