//! Playing on from a given position against Master, with the coach turning down bad moves.

use std::{
    cell::{Cell as StdCell, OnceCell, RefCell},
    sync::LazyLock,
    time::Duration,
};

use adw::{prelude::*, subclass::prelude::*};
use glib::{clone, subclass::Signal};

use crate::{
    engine::{
        Limit,
        coach::{self, practice},
    },
    platform::{
        Preferences,
        i18n::{gettext, gettext_f},
        sound::Sound,
    },
    random,
    rules::{Cell, Level, Mark, Outcome, Position},
    ui::{
        accessible,
        board::Board,
        feedback,
        session::{self, THINKING_TIME},
        task::Task,
        text::{self, Form::Spoken, Phrase},
        widgets::{Stage, StatusLine},
    },
};

/// What the coach asks of the player's next move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    AnyMove,
    /// One move that is no mistake, as this one was; after it, any.
    BetterThan(Cell),
    /// Every move keeps a forced win.
    Win,
}

impl Goal {
    fn is_met(self, position: &Position, cell: Cell, limit: &Limit) -> bool {
        match self {
            Self::AnyMove => true,
            Self::BetterThan(mistake) => {
                cell != mistake && coach::is_as_good(position, cell, limit)
            }
            Self::Win => practice::keeps_the_win(position, cell),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "exercise.ui")]
    pub struct Exercise {
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) status: TemplateChild<StatusLine>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        pub(super) preferences: OnceCell<Preferences>,
        pub(super) position: RefCell<Position>,
        /// The player's mark, while an exercise is on.
        pub(super) pupil: StdCell<Option<Mark>>,
        pub(super) goal: StdCell<Goal>,
        /// The coach's check of a move, or Master's search for a reply.
        pub(super) search: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Exercise {
        const NAME: &str = "XoExercise";
        type Type = super::Exercise;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Stage::ensure_type();
            class.bind_template();
        }

        fn instance_init(exercise: &glib::subclass::InitializingObject<Self>) {
            exercise.init_template();
        }
    }

    impl ObjectImpl for Exercise {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("won").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let exercise = self.obj();
            self.board.take_keys_from(&*exercise);
            self.board.connect_chosen(clone!(
                #[weak]
                exercise,
                move |cell| exercise.consider(cell)
            ));
        }
    }

    impl WidgetImpl for Exercise {
        fn unmap(&self) {
            self.search.take();
            self.parent_unmap();
        }
    }

    impl BinImpl for Exercise {}
}

glib::wrapper! {
    pub struct Exercise(ObjectSubclass<imp::Exercise>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Exercise {
    pub fn set_preferences(&self, preferences: &Preferences) {
        self.imp().preferences.get_or_init(|| preferences.clone());
    }

    /// The button under the board, whose label and action are the owner's to set.
    pub fn button(&self) -> &gtk::Button {
        &self.imp().button
    }

    pub fn connect_won(&self, handler: impl Fn() + 'static) {
        self.connect_closure("won", false, glib::closure_local!(move |_: Self| handler()));
    }

    /// Gives the player the move in `position`.
    pub fn begin(&self, position: &Position, goal: Goal, heading: &str, task: String) {
        let imp = self.imp();
        self.rest(heading, task.clone());
        imp.position.replace(position.clone());
        imp.pupil.set(Some(position.mover()));
        imp.goal.set(goal);
        imp.board.show_position(position, true);
        imp.board.grab_focus();
        accessible::announce(self, &Spoken.sentences([task, text::board::read(position)]));
    }

    /// Ends the exercise, and shows only a message.
    pub fn rest(&self, heading: &str, message: String) {
        let imp = self.imp();
        imp.search.take();
        imp.pupil.take();
        imp.heading.set_text(heading);
        imp.status.set_text(message);
    }

    pub fn is_resting(&self) -> bool {
        self.imp().pupil.get().is_none()
    }

    fn preferences(&self) -> &Preferences {
        self.imp().preferences.get_or_init(Preferences::load)
    }

    fn consider(&self, cell: Cell) {
        let imp = self.imp();
        let (position, goal) = (imp.position.borrow().clone(), imp.goal.get());
        if let Err(why) = position.check(cell) {
            imp.board.refuse(cell, why, self.preferences());
        } else if imp.pupil.get() == Some(position.mover()) {
            if matches!(goal, Goal::BetterThan(_)) && !coach::is_solved(position.variant()) {
                imp.status.set_text(Phrase::new(|form| {
                    gettext_f("Checking {cell}…", &[("cell", &form.cell(cell))])
                }));
            }
            imp.search.replace(Some(Task::background(
                Duration::ZERO,
                move |cancel| goal.is_met(&position, cell, &Limit::new(THINKING_TIME, cancel)),
                clone!(
                    #[weak(rename_to = exercise)]
                    self,
                    move |is_met| exercise.judge(cell, is_met)
                ),
            )));
        }
    }

    fn judge(&self, cell: Cell, is_met: bool) {
        let imp = self.imp();
        if !is_met {
            imp.board.shake(cell, self.preferences());
            imp.status.say(Phrase::new(|form| {
                gettext_f(
                    "There is a better move than {cell}. Try another.",
                    &[("cell", &form.cell(cell))],
                )
            }));
            return;
        }
        let goal = imp.goal.get();
        if goal != Goal::Win {
            imp.goal.set(Goal::AnyMove);
        }
        let remark = if goal == Goal::AnyMove {
            gettext("Your turn")
        } else {
            gettext("Good move! Play on.")
        };
        self.play(cell, remark);
    }

    /// Plays for either side. The status stays `remark` until the game ends.
    fn play(&self, cell: Cell, remark: String) {
        let imp = self.imp();
        let Ok(position) = imp.position.borrow().after(cell) else {
            return;
        };
        imp.position.replace(position.clone());
        let is_pupils_turn = imp.pupil.get() == Some(position.mover());
        imp.board.show_move(&position, is_pupils_turn);
        imp.board.highlight_lines();

        let (sound, status) = match position.outcome() {
            None => (Sound::Move, remark.clone()),
            Some(Outcome::Draw) => (Sound::Draw, gettext("It’s a draw!")),
            Some(Outcome::Win(winner)) if imp.pupil.get() == Some(winner) => {
                (Sound::Win, gettext("You win!"))
            }
            Some(Outcome::Win(_)) => (
                Sound::Loss,
                gettext_f("{name} wins!", &[("name", &text::level(Level::Master))]),
            ),
        };
        feedback::play(self.preferences(), sound);
        imp.status.set_text(status.clone());
        if sound == Sound::Win {
            self.emit_by_name::<()>("won", &[]);
        }
        if is_pupils_turn || position.is_over() {
            accessible::announce(
                self,
                &Spoken.sentences([text::board::last_move(&position), status]),
            );
        } else {
            let reply = clone!(
                #[weak(rename_to = exercise)]
                self,
                move |cell| exercise.play(cell, remark)
            );
            imp.search.replace(Some(session::think(
                position,
                Level::Master,
                random::generator(),
                reply,
            )));
        }
    }
}
