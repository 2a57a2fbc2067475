use std::{
    cell::{OnceCell, RefCell},
    marker::PhantomData,
    sync::LazyLock,
};

use glib::subclass::{Signal, prelude::*};
use gtk::{gio, prelude::*};

use super::{
    List, ListedMove,
    values::{CellMark, notify_derived},
};
use crate::{
    platform::{
        NameKey, Preferences,
        i18n::{gettext_f, ngettext_f},
    },
    play::{Game, Opponent, Score, Seat, Verdict},
    ui::text::{self, Phrase, Players},
};

/// The name of the icon with the face of whoever is in `seat`.
pub fn face(seat: Seat, opponent: Opponent) -> String {
    match (seat, opponent) {
        (Seat::First, _) => "face-fox".to_owned(),
        (Seat::Second, Opponent::Human) => "face-panda".to_owned(),
        (Seat::Second, Opponent::Computer(level)) => format!("face-robot-{level}"),
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Facts {
    seat: Seat,
    opponent: Opponent,
    name: String,
    typed_name: String,
    renaming: String,
    mark: CellMark,
    wins: Phrase,
    streak: u32,
    is_leader: bool,
    is_active: bool,
}

impl Facts {
    fn level(&self) -> Option<String> {
        match (self.seat, self.opponent) {
            (Seat::Second, Opponent::Computer(level)) => Some(text::level(level)),
            _ => None,
        }
    }

    /// The computer's level, or a person's streak once it is worth a word.
    fn caption(&self) -> String {
        match self.level() {
            Some(level) => level,
            _ if self.streak < 2 => String::new(),
            // Translators: how many games a player has won one after another.
            _ => ngettext_f(
                "{count} win in a row",
                "{count} wins in a row",
                self.streak,
                &[],
            ),
        }
    }

    /// What a screen reader calls the button that opens the choice of who sits here.
    fn choice(&self) -> String {
        match self.seat {
            Seat::First => self.renaming.clone(),
            Seat::Second => gettext_f(
                "Opponent: {opponent}",
                &[("opponent", &text::opponent(self.opponent))],
            ),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Player)]
    pub struct Player {
        #[property(get, construct_only)]
        pub(super) preferences: OnceCell<Preferences>,
        #[property(name = "name", get, type = String, member = name)]
        #[property(name = "typed-name", get, type = String, member = typed_name)]
        #[property(name = "renaming", get, type = String, member = renaming)]
        #[property(name = "mark", get, type = CellMark, member = mark, builder(CellMark::Empty))]
        #[property(name = "wins", get, type = Phrase, member = wins)]
        #[property(name = "is-leader", get, type = bool, member = is_leader)]
        #[property(name = "is-active", get, type = bool, member = is_active)]
        pub(super) facts: RefCell<Facts>,
        /// Set only when it differs, since an image loads its icon again each time.
        #[property(get, set)]
        pub(super) face: RefCell<String>,
        #[property(get = |this: &Self| this.facts.borrow().caption())]
        caption: PhantomData<String>,
        #[property(get = |this: &Self| this.facts.borrow().level().unwrap_or_default())]
        level: PhantomData<String>,
        #[property(get = |this: &Self| this.facts.borrow().choice())]
        choice: PhantomData<String>,
        #[property(get = |this: &Self| this.listed.model())]
        moves: PhantomData<gio::ListModel>,
        pub(super) listed: List<ListedMove>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Player {
        const NAME: &str = "XoPlayer";
        type Type = super::Player;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Player {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("scored").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Whoever is in one of the two seats. It emits `scored` as a win is counted.
    pub struct Player(ObjectSubclass<imp::Player>);
}

impl Player {
    pub(super) fn new(preferences: &Preferences) -> Self {
        glib::Object::builder()
            .property("preferences", preferences)
            .build()
    }

    /// The opponent, if this is the seat where one is chosen.
    pub fn opponent(&self) -> Option<Opponent> {
        let facts = self.imp().facts.borrow();
        (facts.seat == Seat::Second).then_some(facts.opponent)
    }

    pub fn rename(&self, typed: &str) {
        let Facts { seat, opponent, .. } = *self.imp().facts.borrow();
        self.preferences()
            .rename(NameKey::of(seat, opponent), typed);
    }

    /// Becomes the player in `seat`, who is active on their turn and when they have won.
    pub(super) fn follow(&self, seat: Seat, game: &Game, score: Score) {
        let (seating, tally) = (game.seating(), score.of(seat));
        let (players, mark) = (
            Players::new(seating, &self.preferences()),
            seating.mark_of(seat),
        );
        let facts = Facts {
            seat,
            opponent: seating.opponent,
            name: players.name(seat),
            typed_name: players.typed_name(seat).to_owned(),
            renaming: players.renaming(seat),
            mark: CellMark::of(Some(mark)),
            wins: Phrase {
                shown: tally.wins.to_string(),
                spoken: players.wins(seat, tally.wins),
            },
            streak: tally.streak,
            is_leader: score.leader() == Some(seat),
            is_active: game.to_move() == Some(seat) || game.verdict() == Some(Verdict::Won(seat)),
        };
        self.imp()
            .listed
            .replace(ListedMove::all_of(game.position()).filter(|it| it.mark == mark));
        let face = face(seat, seating.opponent);
        if self.face() != face {
            self.set_face(face);
        }
        if self.imp().facts.replace(facts.clone()) != facts {
            notify_derived(self);
        }
    }
}
