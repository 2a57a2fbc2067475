mod bank;
mod exercises;
mod mistakes;
mod problems;
mod progress;
mod referee;
mod training;
