use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    marker::PhantomData,
};

use glib::{prelude::*, subclass::prelude::*};
use rand::rngs::StdRng;
use xo_core::{
    fifteen::{Attempt, Best, Fifteen},
    random,
    rules::Cell,
    storage::Store,
};

use super::{ClockValue, Feedback, Model, ModelExt, ModelImpl, Storage, TilesValue, Toast};
use crate::{
    platform::{
        i18n::{gettext, gettext_f},
        sound::Sound,
    },
    ui::text::{self, Form, Phrase},
};

struct State {
    fifteen: Fifteen,
    rng: StdRng,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::FifteenModel)]
    pub struct FifteenModel {
        #[property(get, construct_only)]
        pub(super) feedback: OnceCell<Feedback>,
        #[property(get, construct_only)]
        pub(super) storage: OnceCell<Storage>,
        /// The clock runs only while this is set.
        #[property(get, set = Self::set_in_view, explicit_notify)]
        pub(super) in_view: StdCell<bool>,
        #[property(get = |this: &Self| TilesValue(this.obj().fifteen().attempt.tiles()))]
        tiles: PhantomData<TilesValue>,
        #[property(get = |this: &Self| this.obj().tiles().0.is_solved())]
        is_solved: PhantomData<bool>,
        #[property(get = |this: &Self| this.obj().fifteen().best.is_none())]
        lacks_record: PhantomData<bool>,
        #[property(get = Self::status)]
        status: PhantomData<Phrase>,
        #[property(get = |this: &Self| text::moves(this.obj().fifteen().attempt.moves().len()))]
        move_count: PhantomData<String>,
        #[property(get = |this: &Self| ClockValue(this.obj().fifteen().attempt.clock()))]
        clock: PhantomData<ClockValue>,
        #[property(get = |this: &Self| this.record(|form, best| form.duration(best.seconds)))]
        best_time: PhantomData<Phrase>,
        #[property(get = |this: &Self| this.record(|_, best| best.moves.to_string()))]
        fewest_moves: PhantomData<Phrase>,
        pub(super) state: OnceCell<RefCell<State>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FifteenModel {
        const NAME: &str = "XoFifteenModel";
        type Type = super::FifteenModel;
        type ParentType = Model;
    }

    impl ModelImpl for FifteenModel {}

    #[glib::derived_properties]
    impl ObjectImpl for FifteenModel {}

    impl FifteenModel {
        fn set_in_view(&self, in_view: bool) {
            if self.in_view.replace(in_view) != in_view {
                self.obj().change(|_| ());
                self.obj().notify_in_view();
            }
        }

        fn status(&self) -> Phrase {
            if self.obj().is_solved() {
                gettext("Solved!").into()
            } else {
                gettext("Put the tiles in order").into()
            }
        }

        fn record(&self, figure: fn(Form, Best) -> String) -> Phrase {
            let best = self.obj().fifteen().best;
            best.map(|best| Phrase::new(|form| figure(form, best)))
                .unwrap_or_default()
        }
    }
}

glib::wrapper! {
    /// The Fifteen puzzle: every change goes through here, is saved, and only then is shown.
    pub struct FifteenModel(ObjectSubclass<imp::FifteenModel>) @extends Model;
}

impl FifteenModel {
    pub(super) fn open(storage: &Storage, feedback: &Feedback) -> Self {
        let puzzle: Self = glib::Object::builder()
            .property("feedback", feedback)
            .property("storage", storage)
            .build();
        let saved = storage.read(Store::fifteen).flatten();
        let mut rng = random::generator();
        let fifteen = saved.unwrap_or_else(|| Fifteen::new(Attempt::new(&mut rng)));
        puzzle
            .imp()
            .state
            .get_or_init(|| RefCell::new(State { fifteen, rng }));
        puzzle
    }

    /// Returns a copy of the puzzle, so that no handler runs while the state is borrowed.
    pub fn fifteen(&self) -> Fifteen {
        self.state().borrow().fifteen.clone()
    }

    /// Slides the tile at `cell`, and those between it and the gap.
    pub fn push(&self, cell: Cell) {
        let feedback = self.feedback();
        if self.slide(|fifteen| fifteen.slide(cell)) {
            feedback.play(if self.is_solved() {
                Sound::Win
            } else {
                Sound::Move
            });
        } else {
            feedback.play(Sound::Taken);
            feedback.announce(&gettext("Only a tile in line with the gap can slide."));
        }
    }

    pub fn undo(&self) {
        self.slide(|fifteen| fifteen.attempt.undo());
    }

    pub fn shuffle(&self) {
        if self.change(|state| state.fifteen.turn_to(Attempt::new(&mut state.rng))) {
            self.feedback()
                .show_toast(Toast::of_abandoned_game(self, Self::bring_back));
        }
    }

    pub fn bring_back(&self) {
        self.feedback().withdraw_toast();
        self.change(|state| state.fifteen.bring_back());
    }

    fn state(&self) -> &RefCell<State> {
        self.imp()
            .state
            .get()
            .expect("`open` gives every puzzle its state")
    }

    /// Makes a change of one move, and says which tiles slid.
    fn slide<T>(&self, change: impl FnOnce(&mut Fifteen) -> T) -> T {
        let before = self.tiles().0;
        let result = self.change(|state| change(&mut state.fifteen));
        let tiles = self.tiles().0;
        let slid = before
            .steps(tiles.gap())
            .into_iter()
            .filter_map(|(_, cell)| {
                Some(gettext_f(
                    // Translators: spoken only. {number} is the number on a tile.
                    "{number} slides to {cell}.",
                    &[
                        ("number", &tiles.at(cell)?),
                        ("cell", &Form::Spoken.cell(cell)),
                    ],
                ))
            });
        let news =
            Form::Spoken.sentences(slid.chain(tiles.is_solved().then(|| self.status().spoken)));
        if !news.is_empty() {
            self.feedback().announce(&news);
        }
        result
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state().borrow_mut();
        let result = change(&mut state);
        state.fifteen.attempt.run_clock(self.in_view());
        drop(state);
        self.storage()
            .change(|store| store.save_fifteen(&self.fifteen()));
        self.publish();
        result
    }
}
