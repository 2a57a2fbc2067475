//! Tests of real widgets.

mod board;
mod contrast;
mod layout;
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
mod window;
