mod exercises;
mod problems;
mod progress;
mod referee;
