//! Tests of real widgets.

mod board;
pub mod contrast;
mod layout;
mod memory;
mod mnemonics;
mod names;
mod rig;
#[path = "../../../tests/e2e/support/screen.rs"]
mod screen;
mod window;
