use std::{
    cell::{Cell, OnceCell, RefCell},
    time::{Duration, Instant},
};

use glib::{clone, prelude::*, subclass::prelude::*};
use xo_core::{
    engine::Cancel,
    learn::{Puzzle, puzzles_from_mistakes},
    play::{Contender, PlayerId, Seat, unix_now},
    storage::{GameId, OwnMistake, PastGame},
};

use super::{Course, Model, ModelExt, ModelImpl, Task, skill::day_number};

/// The search reports after about this long, so that short games are saved together.
const BATCH_TIME: Duration = Duration::from_millis(500);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Mistakes)]
    pub struct Mistakes {
        #[property(get, construct_only)]
        pub(super) course: OnceCell<Course>,
        /// The games are read and searched only while this is set.
        #[property(get, set = Self::set_in_view)]
        pub(super) in_view: Cell<bool>,
        pub(super) unsolved: RefCell<Vec<OwnMistake>>,
        pub(super) search: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Mistakes {
        const NAME: &str = "XoMistakes";
        type Type = super::Mistakes;
        type ParentType = Model;
    }

    impl ModelImpl for Mistakes {}

    #[glib::derived_properties]
    impl ObjectImpl for Mistakes {}

    impl Mistakes {
        fn set_in_view(&self, in_view: bool) {
            self.in_view.set(in_view);
            self.obj().refresh();
        }
    }
}

glib::wrapper! {
    /// The learner's own mistakes. It looks for more in the games that they have finished since.
    pub struct Mistakes(ObjectSubclass<imp::Mistakes>) @extends Model;
}

impl Mistakes {
    pub fn new(course: &Course) -> Self {
        let mistakes = glib::Object::builder().property("course", course).build();
        course.connect_changed(&mistakes, Self::refresh);
        mistakes
    }

    /// The mistakes to try today. One that has been missed today comes back tomorrow.
    pub fn due(&self) -> Vec<OwnMistake> {
        let today = day_number(unix_now());
        let mut due = self.unsolved();
        due.retain(|mistake| mistake.missed_at.map(day_number) != Some(today));
        due
    }

    pub fn unsolved(&self) -> Vec<OwnMistake> {
        self.imp().unsolved.borrow().clone()
    }

    pub fn is_searching(&self) -> bool {
        self.imp().search.borrow().is_some()
    }

    fn refresh(&self) {
        self.imp().search.take();
        if !self.in_view() {
            return;
        }
        let learner = self.course().learner();
        let storage = self.course().shared().storage();
        let unsolved = storage.read(|store| store.mistakes(learner));
        self.imp().unsolved.replace(unsolved.unwrap_or_default());

        let ids = storage.read(|store| store.unsearched_games(learner));
        // History tells of a game that cannot be read, so here it is passed over.
        let read = |id| Some((id, storage.with_store(|store| store.past_game(id)).ok()??));
        let games: Vec<_> = ids.into_iter().flatten().filter_map(read).collect();
        if !games.is_empty() {
            let search = self.start_search(learner, games);
            self.imp().search.replace(Some(search));
        }
        self.publish();
    }

    fn start_search(&self, learner: PlayerId, games: Vec<(GameId, PastGame)>) -> Task {
        let storage = self.course().shared().storage();
        let search = move |cancel: &Cancel| {
            let start = Instant::now();
            let batch = games
                .into_iter()
                .take_while(|_| start.elapsed() < BATCH_TIME);
            let found = batch.map(|(id, game)| (id, mistakes_in(game, learner, cancel)));
            Some(found.collect())
        };
        let keep = clone!(
            #[weak(rename_to = mistakes)]
            self,
            move |found| {
                if let Some(found) = found {
                    let storage = mistakes.course().shared().storage();
                    storage.change(|store| store.add_mistakes(learner, found));
                    mistakes.refresh();
                } else {
                    mistakes.imp().search.take();
                    mistakes.publish();
                }
            }
        );
        Task::search(&storage.feedback(), Duration::ZERO, search, keep)
    }
}

fn mistakes_in(game: PastGame, learner: PlayerId, cancel: &Cancel) -> Vec<Puzzle> {
    let is_first = game.seating.lineup.contender(Seat::First) == Contender::Person(learner);
    let seat = if is_first { Seat::First } else { Seat::Second };
    let mark = game.seating.mark_of(seat);
    puzzles_from_mistakes(
        &game.position,
        game.notes.opening,
        game.findings,
        mark,
        cancel,
    )
}
