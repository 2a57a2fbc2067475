//! Tests of real widgets.

mod board;
mod classes;
mod coach;
mod contrast;
mod crown;
mod fair_play;
mod history;
mod layout;
mod lessons;
mod matches;
mod memory;
mod mnemonics;
mod names;
mod pages;
mod pixels;
mod puzzles;
mod records;
mod review;
mod rig;
mod runner;
#[path = "../../../tests/e2e/support/screen.rs"]
mod screen;
mod structure;
mod tour;
mod window;
