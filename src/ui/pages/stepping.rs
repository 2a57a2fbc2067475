use super::PageExt;
use crate::ui::{
    action::{Action, STEP_BACK, STEP_FORWARD},
    models::Demonstration,
};

/// A page whose only use for Page Up and Page Down is to step through Show Me.
pub trait StepsThroughWins: PageExt {
    fn demonstration(&self) -> Demonstration;

    fn add_stepping(&self) {
        self.add_actions(
            [(STEP_BACK, -1), (STEP_FORWARD, 1)].map(|(command, moves)| {
                Action::new(command, move |page: &Self| {
                    page.demonstration().step_by(moves);
                })
                .when(|page| page.demonstration().has_line())
            }),
        );
    }
}
