//! The application, its window and their widgets. Each module uses only those above it.

mod tree;

mod action;

mod text;

mod compat;

mod style;

mod models;

mod widgets;

mod board;

mod dialogs;

mod pages;

mod window;

mod application;

#[cfg(test)]
mod tests;

pub use self::application::run;
