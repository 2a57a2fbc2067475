//! The application, its windows and their widgets.

mod accessible;
mod action;
mod animation;
mod application;
mod board;
mod coach;
mod command_line;
mod dialogs;
mod feedback;
mod fifteen;
mod focus;
mod keyboard;
mod look;
mod session;
mod shortcuts;
mod task;
#[cfg(test)]
mod tests;
mod text;
mod widgets;
mod window;

pub use application::run;
