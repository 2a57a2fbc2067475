mod levels;
mod values;
