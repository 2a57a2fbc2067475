//! Play From Here, in which the computer may take one side.

use glib::{clone, subclass::prelude::*};
use xo_core::{
    engine::Skill,
    play::{Computer, Opponent},
    random,
    record::Record,
    rules::{Mark, Position, Strength},
};

use super::{Exploration, Purpose};
use crate::{
    platform::i18n::gettext,
    ui::{
        models::{Feedback, SharedState, opponent},
        text,
    },
};

#[derive(Clone, Copy)]
pub struct Sparring {
    opponent: Opponent,
    /// The opponent's mark.
    mark: Mark,
    rivals_strength: Strength,
}

impl Sparring {
    pub(super) fn title(self) -> String {
        match self.opponent {
            // Translators: the opponent in Play From Here is another person.
            Opponent::Human => gettext("Two Players"),
            Opponent::Computer(Computer::Rival) => {
                format!(
                    "{} · {}",
                    text::title(Computer::Rival),
                    self.rivals_strength
                )
            }
            Opponent::Computer(computer) => text::title(computer),
        }
    }

    fn skill(self) -> Option<Skill> {
        let Opponent::Computer(computer) = self.opponent else {
            return None;
        };
        Some(
            computer
                .level()
                .map_or(self.rivals_strength.into(), Skill::from),
        )
    }
}

impl Exploration {
    /// Gives the player `side` in `position`, against the computer that is seated on Play, or else
    /// against Rival.
    pub fn play_from(
        position: Position,
        side: Mark,
        shared: &SharedState,
        feedback: &Feedback,
    ) -> Self {
        let sparring = shared.read(|state| Sparring {
            opponent: match state.game().lineup().opponent {
                Opponent::Human => Opponent::RIVAL,
                computer @ Opponent::Computer(_) => computer,
            },
            mark: side.other(),
            rivals_strength: state.rivals_strength_in(position.variant()),
        });
        let exploration = Self::new(feedback, Purpose::Sparring, Record::of(position));
        exploration.set_sparring(sparring);
        exploration
    }

    /// The opponent, which only Play From Here has.
    pub fn opponent(&self) -> Option<Opponent> {
        Some(self.imp().sparring.get()?.opponent)
    }

    pub fn choose_opponent(&self, opponent: Opponent) {
        if let Some(sparring) = self.imp().sparring.get() {
            self.set_sparring(Sparring {
                opponent,
                ..sparring
            });
        }
    }

    pub(super) fn computers_mark(&self) -> Option<Mark> {
        let sparring = self.imp().sparring.get()?;
        sparring.skill().map(|_| sparring.mark)
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.computers_mark() == Some(self.position().mover()) && self.record().outcome().is_none()
    }

    pub(super) fn change_sides(&self) {
        if let Some(sparring) = self.imp().sparring.get() {
            self.set_sparring(Sparring {
                mark: sparring.mark.other(),
                ..sparring
            });
        }
    }

    /// Says who the opponent is, which side the player has, and whose turn it is.
    pub(super) fn introduce_opponent(&self) {
        if self.in_view() && self.opponent().is_some() {
            let words = [
                text::chosen_opponent(&self.title()),
                self.remark().spoken,
                self.status().spoken,
            ];
            self.feedback().announce(&words.join("\n"));
        }
    }

    /// Starts the computer's search if it is due, in place of any earlier one.
    pub(super) fn let_computer_think(&self) {
        let position = self.position();
        let is_due = self.in_view() && self.is_computers_turn();
        let skill = self.imp().sparring.get().and_then(Sparring::skill);
        let search = skill.filter(|_| is_due).map(|skill| {
            let play = clone!(
                #[weak(rename_to = exploration)]
                self,
                move |cell| {
                    let position = exploration.position();
                    exploration.feedback().note_advice(&position);
                    exploration.note_help();
                    if let Ok(after) = position.after(cell) {
                        exploration.make_move(after);
                    }
                }
            );
            opponent::think(
                &self.feedback(),
                &position,
                skill,
                random::generator(),
                play,
            )
        });
        self.imp().search.replace(search);
    }

    fn set_sparring(&self, sparring: Sparring) {
        self.imp().sparring.set(Some(sparring));
        self.set(self.position());
        self.introduce_opponent();
    }
}
