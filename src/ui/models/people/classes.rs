//! What the roster knows of classes, and does with them.

use xo_core::play::{ClassId, PlayState, PlayerId};

use super::Roster;
use crate::{
    platform::i18n::{gettext, gettext_f, isolate},
    ui::models::{ModelExt, trace},
};

impl Roster {
    /// The class in view.
    pub fn class(&self) -> Option<ClassId> {
        self.shared().read(PlayState::class_in_view)
    }

    /// The players of the class in view, in its order.
    pub fn members(&self) -> Vec<PlayerId> {
        self.shared()
            .read(|state| state.people().members(state.class_in_view()))
    }

    /// Every class, and last `None` for the players of no class.
    pub fn classes(&self) -> Vec<Option<ClassId>> {
        self.shared().read(|state| {
            let classes = state.people().classes().keys();
            classes.copied().map(Some).chain([None]).collect()
        })
    }

    pub fn class_of(&self, id: PlayerId) -> Option<ClassId> {
        self.shared().read(|state| state.people().get(id)?.class)
    }

    pub fn size_of(&self, class: Option<ClassId>) -> usize {
        self.shared()
            .read(|state| state.people().members(class).len())
    }

    /// The name of `class`, which is empty for no class.
    pub fn name_of(&self, class: Option<ClassId>) -> String {
        let name = |state: &PlayState| state.people().classes().get(&class?).cloned();
        self.shared().read(name).unwrap_or_default()
    }

    pub fn title_of(&self, class: Option<ClassId>) -> String {
        match class {
            Some(_) => self.name_of(class),
            // Translators: the players who are in no school class.
            None => gettext("No Class"),
        }
    }

    /// This is not an edit, so the game on the board keeps its hint and its search.
    pub fn show_class(&self, class: Option<ClassId>) {
        let shared = self.shared();
        shared.update(|state| state.show_class(class));
        shared.save();
        shared.publish();
    }

    /// Returns whether the players have moved. An empty name means no class.
    pub fn move_players(&self, ids: &[PlayerId], class_name: &str) -> bool {
        let outcome = self
            .shared()
            .edit(|state| state.move_players(ids, class_name));
        let has_moved = self.unless_refused(outcome).is_some();
        if let Some(&first) = ids.first().filter(|_| has_moved) {
            let class = isolate(&self.title_of(self.class_of(first)));
            self.feedback()
                // Translators: spoken only, after one or more players have been moved to a class.
                .announce(&gettext_f("Moved to: {class}", &[("class", &class)]));
        }
        has_moved
    }

    pub fn rename_class(&self, class: ClassId, typed: &str) {
        self.unless_refused(self.shared().edit(|state| state.rename_class(class, typed)));
    }

    /// Deletes a class, and erases its players from every file.
    pub fn delete_class(&self, class: ClassId) {
        let shared = self.shared();
        let erased: Vec<_> = shared.read(|state| {
            let players = state
                .people()
                .all()
                .filter(|(_, player)| player.class == Some(class));
            players.map(|(id, _)| id).collect()
        });
        shared.read(|state| {
            for (id, _) in state
                .tournaments()
                .iter()
                .filter(|(_, tournament)| tournament.class == Some(class))
            {
                trace::step(format_args!("Deleting {id:?}"));
            }
        });
        trace::step(format_args!("Erasing {erased:?}"));
        for id in erased {
            shared.preferences().forget_name_of(id);
        }
        let setup = shared.setup();
        shared.edit(|state| state.delete_class(class, setup));
        shared.storage().back_up_now();
        self.feedback().show_toast(gettext("Class deleted"));
    }
}
