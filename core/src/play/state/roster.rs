//! Adding, editing and removing people and their classes.

use super::Parts;
use super::PlayState;
use crate::play::{
    ClassId, Face, GameSetup, ListedName, People, PeopleRefusal, PlayerId, Seat, name,
};

impl PlayState {
    pub fn people(&self) -> &People {
        &self.parts.people
    }

    /// The class that lists of players show.
    pub fn class_in_view(&self) -> Option<ClassId> {
        self.parts.class_in_view
    }

    pub fn show_class(&mut self, class: Option<ClassId>) {
        if self.people().has_class(class) {
            self.parts.class_in_view = class;
        }
    }

    /// The player of this name in the class in view, who is added if there is none.
    pub fn add_player(&mut self, typed: &str) -> Result<PlayerId, PeopleRefusal> {
        let class = self.class_in_view();
        match self.people().find(typed, class) {
            Some(id) => Ok(id),
            None => self.parts.people.add(typed, class),
        }
    }

    /// Adds all of `names` or none of them to the class called `class_name`, and shows that class.
    /// Returns the player of each name, new or not.
    pub fn enrol(
        &mut self,
        names: &[ListedName],
        class_name: &str,
    ) -> Result<Vec<PlayerId>, PeopleRefusal> {
        let mut people = self.people().clone();
        let ids = people.enrol(names, class_name)?;
        self.parts.class_in_view = people.find_class(class_name);
        self.parts.people = people;
        Ok(ids)
    }

    /// Moves players to the class called `class_name`, which is made if need be. An empty name means
    /// no class.
    pub fn move_players(
        &mut self,
        ids: &[PlayerId],
        class_name: &str,
    ) -> Result<(), PeopleRefusal> {
        self.parts.people.move_to_class(ids, class_name)
    }

    pub fn rename_class(&mut self, class: ClassId, typed: &str) -> Result<(), PeopleRefusal> {
        self.parts.people.rename_class(class, typed)
    }

    /// Deletes a class with its tournaments, and erases its players for good.
    pub fn delete_class(&mut self, class: ClassId, setup: GameSetup) {
        self.parts.delete_class(class);
        self.fill_empty_seats(setup);
    }

    /// Changes a player's short name. They keep their id, and so their games and scores.
    pub fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), PeopleRefusal> {
        self.parts.people.rename(id, typed)
    }

    pub fn set_full_name(&mut self, id: PlayerId, typed: &str) {
        let full_name = name::clean(name::FULL, typed);
        self.parts
            .people
            .change(id, |player| player.full_name = full_name);
    }

    /// Names the two original players of a new state.
    pub fn name_originals(&mut self, names: [&str; 2]) {
        for (id, typed) in PlayerId::ORIGINAL.into_iter().zip(names) {
            self.parts
                .people
                .change(id, |player| player.name = name::clean(name::SHORT, typed));
        }
    }

    /// Gives players and classes that are added from now on an id of at least `id`.
    pub fn number_new_players_from(&mut self, id: u32) {
        self.parts.people.lowest_new_id = id;
    }

    pub fn set_face(&mut self, id: PlayerId, face: Face) {
        self.parts.people.change(id, |player| player.face = face);
    }

    pub fn set_shows_threats(&mut self, id: PlayerId, is_on: bool) {
        // A player who has seen the threats has been helped, even if they now turn them off.
        self.note_threats_shown();
        self.parts
            .people
            .change(id, |player| player.shows_threats = is_on);
    }

    /// Removes a player, and gives their seat in free play to someone else. In a tournament
    /// they forfeit.
    pub fn remove_player(&mut self, id: PlayerId, setup: GameSetup) -> Result<(), PeopleRefusal> {
        self.parts.people.remove(id)?;
        self.parts.settle_tournaments();
        self.fill_empty_seats(setup);
        Ok(())
    }

    fn fill_empty_seats(&mut self, setup: GameSetup) {
        if !self.parts.slot.game.lineup().is_present(self.people()) {
            self.new_free_game(self.free_lineup(), setup);
        }
    }

    pub fn undo_removal(&mut self) -> Result<(), PeopleRefusal> {
        let returning = self.people().last_removed();
        self.parts.people.undo_removal()?;
        if let Some(id) = returning {
            self.parts.rejoin(id);
        }
        Ok(())
    }

    /// Whether it is the turn of someone who has Show Threats on.
    pub fn shows_threats(&self) -> bool {
        self.seat_with_threats().is_some()
    }

    pub(super) fn note_threats_shown(&mut self) {
        if let Some(seat) = self.seat_with_threats() {
            self.slot_mut().game.note_threats_shown(seat);
        }
    }

    fn seat_with_threats(&self) -> Option<Seat> {
        let seat = self.game().to_move()?;
        let player = self
            .people()
            .get(self.game().lineup().contender(seat).person()?)?;
        player.shows_threats.then_some(seat)
    }
}

impl Parts {
    pub(super) fn delete_class(&mut self, class: ClassId) {
        self.people.delete_class(class);
        self.tournaments
            .retain(|_, tournament| tournament.class != Some(class));
        self.settle_tournaments();
        if self.class_in_view == Some(class) {
            self.class_in_view = self.people.classes().keys().next().copied();
        }
    }
}
