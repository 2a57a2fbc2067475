//! Adding, editing and removing people.

use super::PlayState;
use crate::play::{Face, GameSetup, People, PeopleRefusal, PlayerId, Seat, name};

impl PlayState {
    pub fn people(&self) -> &People {
        &self.parts.people
    }

    /// Adds all of `names` or none of them, and returns their ids. A name that is already in use
    /// gives the id of that player.
    pub fn add_players(&mut self, names: &[String]) -> Result<Vec<PlayerId>, PeopleRefusal> {
        let mut people = self.people().clone();
        let ids = names
            .iter()
            .map(|name| people.add(name))
            .collect::<Result<_, _>>()?;
        self.parts.people = people;
        Ok(ids)
    }

    /// Changes a player's name. They keep their id, and so their games and scores.
    pub fn rename(&mut self, id: PlayerId, typed: &str) -> Result<(), PeopleRefusal> {
        self.parts.people.rename(id, typed)
    }

    /// Names the two original players of a new state. Unlike [`Self::rename`], this allows both to
    /// have the same name.
    pub fn name_originals(&mut self, names: [&str; 2]) {
        for (id, typed) in PlayerId::ORIGINAL.into_iter().zip(names) {
            self.parts
                .people
                .change(id, |player| player.name = name::clean(typed));
        }
    }

    /// Gives players who are added from now on an id of at least `id`.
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

    /// Removes a player, and gives their seat in free play to someone else. They stay in a
    /// tournament's bracket, where their match can be awarded to their opponent.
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
