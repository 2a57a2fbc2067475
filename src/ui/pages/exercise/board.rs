use gtk::prelude::*;

use crate::ui::{board::Board, models::ExerciseModel, pages::Page};

/// Has `board` on `page` take the player's moves in `exercise`.
pub fn connect(page: &impl IsA<Page>, board: &Board, exercise: &ExerciseModel) {
    page.bind_property("in-view", exercise, "in-view").build();
    board.connect_chosen(glib::clone!(
        #[weak]
        exercise,
        move |board, cell| board.shake_if_refused(cell, exercise.consider(cell))
    ));
}
