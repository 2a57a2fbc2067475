use std::{cell::RefCell, marker::PhantomData, sync::LazyLock};

use glib::subclass::{Signal, prelude::*};
use gtk::{gio, prelude::*};
use xo_core::{
    play::{Computer, Game, Match, MatchLength, PlayState, Score, Seat, Verdict},
    rules::Strength,
};

use super::{
    List, ListedMove, Model, ModelExt, ModelImpl, Portrait, connect_weakly, values::CellMark,
};
use crate::{
    platform::i18n::ngettext_f,
    ui::text::{self, Phrase, Players},
};

/// A player's wins in a match, and its length. Free play has none.
#[derive(Clone, Copy, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "XoCrownCount")]
pub struct CrownCount(pub Option<(u32, MatchLength)>);

/// What the counters and Start show.
#[derive(Clone, Copy, Default)]
pub struct Counted {
    pub score: Score,
    pub standing: Option<Match>,
    pub verdict: Option<Verdict>,
}

impl Counted {
    /// The score on the counters, which in a match is the match's.
    pub fn shown(self) -> Score {
        let mut score = self.score;
        if let Some(standing) = self.standing {
            score.draws = standing.draws;
            for (tally, wins) in score.tallies.iter_mut().zip(standing.wins) {
                tally.wins = wins;
            }
        }
        score
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Facts {
    seat: Seat,
    computer: Option<Computer>,
    strength: Option<Strength>,
    name: String,
    face: String,
    wears_crown: bool,
    seated: String,
    mark: CellMark,
    wins: Phrase,
    crowns: CrownCount,
    streak: u32,
    is_leader: bool,
    is_active: bool,
}

impl Facts {
    /// The facts about the player in `seat`, who is active on their turn and when they have won.
    pub fn of(seat: Seat, state: &PlayState, players: &Players, counted: Counted) -> Self {
        let game = state.game();
        let tally = counted.shown().of(seat);
        let mark = game.seating().mark_of(seat);
        let Portrait {
            face, wears_crown, ..
        } = Portrait::of(game.lineup().contender(seat), state);
        Self {
            seat,
            computer: game.seating().computer_in(seat),
            strength: state.rivals_strength().filter(|_| seat == Seat::Second),
            name: players.name(seat),
            face,
            wears_crown,
            seated: players.seated(seat),
            mark: CellMark::of(Some(mark)),
            wins: Phrase {
                shown: tally.wins.to_string(),
                spoken: players.wins(seat, tally.wins),
            },
            crowns: CrownCount(
                counted
                    .standing
                    .map(|standing| (standing.wins[seat as usize], standing.length)),
            ),
            streak: tally.streak,
            is_leader: counted.shown().leader() == Some(seat),
            is_active: game.to_move() == Some(seat) || game.verdict() == Some(Verdict::Won(seat)),
        }
    }

    /// Rival's strength, or another computer's level.
    fn rank(&self) -> Option<String> {
        self.strength
            .map(text::strength)
            .or(self.computer.map(text::title))
    }

    /// A computer's rank, or a person's streak if it is at least two wins.
    fn caption(&self) -> String {
        match self.rank() {
            Some(rank) => rank,
            _ if self.streak < 2 => String::new(),
            _ => ngettext_f(
                // Translators: how many games a player has won one after another.
                "{count} win in a row",
                "{count} wins in a row",
                self.streak,
                &[],
            ),
        }
    }

    /// A narrow card has room for the rank or the crowns, but not both.
    fn short_caption(&self) -> String {
        self.rank()
            .filter(|_| self.crowns.0.is_none())
            .unwrap_or_default()
    }

    /// What a screen reader calls the button that opens the choice of who sits here.
    fn choice(&self) -> String {
        match self.computer {
            None => self.seated.clone(),
            Some(computer) => text::chosen_opponent(&text::computer(computer)),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Occupant)]
    pub struct Occupant {
        #[property(name = "name", get, type = String, member = name)]
        #[property(name = "face", get, type = String, member = face)]
        #[property(name = "wears-crown", get, type = bool, member = wears_crown)]
        #[property(name = "seated", get, type = String, member = seated)]
        #[property(name = "mark", get, type = CellMark, member = mark, builder(CellMark::Empty))]
        #[property(name = "wins", get, type = Phrase, member = wins)]
        #[property(name = "crowns", get, type = CrownCount, member = crowns)]
        #[property(name = "is-leader", get, type = bool, member = is_leader)]
        #[property(name = "is-active", get, type = bool, member = is_active)]
        pub(super) facts: RefCell<Facts>,
        #[property(get = |this: &Self| this.facts.borrow().caption())]
        caption: PhantomData<String>,
        #[property(get = |this: &Self| this.facts.borrow().short_caption())]
        short_caption: PhantomData<String>,
        #[property(get = |this: &Self| this.facts.borrow().choice())]
        choice: PhantomData<String>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        pub(super) listed: List<ListedMove>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Occupant {
        const NAME: &str = "XoOccupant";
        type Type = super::Occupant;
        type ParentType = Model;
    }

    impl ModelImpl for Occupant {}

    #[glib::derived_properties]
    impl ObjectImpl for Occupant {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("scored").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Whoever is in one of the two seats. It emits `scored` as a win is counted.
    pub struct Occupant(ObjectSubclass<imp::Occupant>) @extends Model;
}

impl Occupant {
    pub(super) fn emit_scored(&self) {
        self.emit_by_name::<()>("scored", &[]);
    }

    pub fn connect_scored<F: IsA<glib::Object>>(&self, follower: &F, respond: fn(&F)) {
        connect_weakly(self, "scored", follower, move |follower, _| {
            respond(follower);
        });
    }

    pub fn seat(&self) -> Seat {
        self.imp().facts.borrow().seat
    }

    /// The computer's strength, which only Rival has.
    pub fn strength(&self) -> Option<Strength> {
        self.imp().facts.borrow().strength
    }

    pub fn has_won_match(&self) -> bool {
        self.crowns()
            .0
            .is_some_and(|(wins, length)| wins >= length.wins())
    }

    pub(super) fn follow(&self, facts: &Facts, game: &Game) {
        let mark = game.seating().mark_of(facts.seat);
        self.imp()
            .listed
            .replace(ListedMove::all_of(game.position()).filter(|listed| listed.mark == mark));
        if self.imp().facts.replace(facts.clone()) != *facts {
            self.publish();
        }
    }
}
