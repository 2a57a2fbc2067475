use crate::{
    engine::{Value, coach::Advice},
    rules::{Cell, Mark, Position},
    ui::text::{self, Form},
};

/// What a board shows, apart from the widgets that show it.
#[derive(Clone, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoBoardState")]
pub struct BoardState {
    pub position: Position,
    /// Whether a click on a free cell would play it.
    pub is_inviting: bool,
    /// Whether the last move has just been played in a game that counts.
    pub is_live: bool,
    pub advice: Option<Advice>,
    /// Whether the last move was a mistake, which the advice would have avoided.
    pub is_mistake: bool,
    pub values: Vec<(Cell, Value)>,
    /// The cells that Show Threats marks, each with who would win by it.
    pub threats: Vec<(Cell, Mark)>,
}

impl BoardState {
    pub fn of(position: &Position) -> Self {
        Self {
            position: position.clone(),
            ..Self::default()
        }
    }

    pub fn may_play(&self, cell: Cell) -> bool {
        self.is_inviting && self.position.check(cell).is_ok()
    }

    /// The mark that the coach would put on `cell`.
    pub fn advised_mark(&self, cell: Cell) -> Option<Mark> {
        let mover = self.position.mover();
        let is_advised = self.advice.as_ref().is_some_and(|it| it.cell == cell);
        is_advised.then_some(if self.is_mistake {
            mover.other()
        } else {
            mover
        })
    }

    pub fn value(&self, cell: Cell) -> Option<Value> {
        self.values
            .iter()
            .find_map(|&(at, value)| (at == cell).then_some(value))
    }

    pub fn threat(&self, cell: Cell) -> Option<Mark> {
        self.threats
            .iter()
            .find_map(|&(at, winner)| (at == cell).then_some(winner))
    }

    /// What a sighted player sees of a cell, beyond its mark.
    pub fn description(&self, cell: Cell) -> String {
        let about = text::board::about_cell(&self.position, cell);
        Form::Spoken.sentences(
            about
                .into_iter()
                .chain(self.value(cell).map(text::advice::value))
                .chain(
                    self.threat(cell)
                        .map(|winner| text::board::threat(cell, winner)),
                ),
        )
    }
}
