//! Tests of real widgets.

mod board;
mod contrast;
mod history;
mod layout;
mod matches;
mod memory;
mod mnemonics;
mod names;
mod pages;
mod pixels;
mod rig;
mod runner;
#[path = "../../../tests/e2e/support/screen.rs"]
mod screen;
mod structure;
mod tour;
mod window;
