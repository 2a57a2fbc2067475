//! Adding, editing and removing people.

use super::PlayState;
use crate::play::{Face, GameSetup, People, PeopleRefusal, PlayerId, Seat, name};

impl PlayState {
    pub fn people(&self) -> &People {
        &self.parts.people
    }

    /// Adds all of `names` or none. A name that is already there is that player.
    pub fn add_players(&mut self, names: &[String]) -> Result<Vec<PlayerId>, PeopleRefusal> {
        let mut people = self.people().clone();
        let ids = names
            .iter()
            .map(|name| people.add(name))
            .collect::<Result<_, _>>()?;
        self.parts.people = people;
        Ok(ids)
    }

    /// Corrects a name. The player stays who they were.
    pub fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), PeopleRefusal> {
        self.parts.people.rename(id, typed)
    }

    /// Names the original two in a first state. Unlike [`Self::rename`], this allows one name twice.
    pub fn name_originals(&mut self, names: [&str; 2]) {
        for (id, typed) in PlayerId::ORIGINAL.into_iter().zip(names) {
            self.parts
                .people
                .change(id, |player| player.name = name::clean(typed));
        }
    }

    /// Keeps the ids of players who are added from now on clear of any below `id`.
    pub fn number_new_players_from(&mut self, id: u32) {
        self.parts.people.lowest_new_id = id;
    }

    pub fn set_face(&mut self, id: PlayerId, face: Face) {
        self.parts.people.change(id, |player| player.face = face);
    }

    pub fn set_shows_threats(&mut self, id: PlayerId, is_on: bool) {
        // Turning it off again does not undo having looked.
        self.note_threats_shown();
        self.parts
            .people
            .change(id, |player| player.shows_threats = is_on);
    }

    /// Someone else takes the player's seat. In a bracket the player stays, to be awarded against.
    pub fn remove_player(&mut self, id: PlayerId, setup: GameSetup) -> Result<(), PeopleRefusal> {
        self.parts.people.remove(id)?;
        if !self.parts.slot.game.lineup().is_present(self.people()) {
            self.new_free_game(self.free_lineup(), setup);
        }
        Ok(())
    }

    pub fn undo_removal(&mut self) -> Result<(), PeopleRefusal> {
        self.parts.people.undo_removal()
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
