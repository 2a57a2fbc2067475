use crate::ui::{
    board::Board,
    models::{CellValue, ExerciseModel},
    pages::Page,
};
use gtk::prelude::*;

/// Has `board` on `page` take the player's moves in `exercise`.
pub fn connect(page: &impl IsA<Page>, board: &Board, exercise: &ExerciseModel) {
    page.bind_property("in-view", exercise, "in-view").build();
    board.connect_closure(
        "chosen",
        false,
        glib::closure_local!(
            #[watch]
            exercise,
            move |board: Board, cell: CellValue| board
                .shake_if_refused(cell.0, exercise.consider(cell.0))
        ),
    );
}
