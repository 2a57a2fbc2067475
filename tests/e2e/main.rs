//! The real program, with real clicks and keys, read through AT-SPI.

mod access;
mod classes;
mod coach;
mod command_line;
mod crown;
mod disks;
mod fair_play;
mod fifteen;
mod kills;
mod languages;
mod lessons;
mod machine;
mod monkey;
mod names;
mod orca;
mod play;
mod preferences;
mod puzzles;
mod records;
mod rival;
mod sound;
mod support;
mod unseen;

/// Moves in Classic, and the digits that play them.
const X_WINS: &str = "a1 b1 a2 b2 a3";
const X_WINS_KEYS: &str = "1 2 4 5 7";
